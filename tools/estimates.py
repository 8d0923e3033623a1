"""Figures from a sample of games, each with its 95% interval."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import t as student


@dataclass(frozen=True)
class Estimate:
    value: float
    margin: float  # either way

    def __sub__(self, other: "Estimate") -> "Estimate":
        """For figures from different games."""
        return Estimate(self.value - other.value, math.hypot(self.margin, other.margin))

    def __str__(self) -> str:
        return f"{self.value:.1f} ± {self.margin:.1f}"


def mean(values: ArrayLike) -> Estimate:
    """Of a value for each of two games or more."""
    games = np.asarray(values, float)
    error = games.std(ddof=1) / math.sqrt(games.size)
    return Estimate(float(games.mean()), float(student.ppf(0.975, games.size - 1) * error))


def ratio(counts: ArrayLike, chances: ArrayLike) -> Estimate:
    """Of the totals. Whole games are the sample, since a game's chances hang together."""
    top, bottom = np.asarray(counts, float), np.asarray(chances, float)
    rate = float(top.sum() / bottom.sum())
    return Estimate(rate, mean((top - rate * bottom) / bottom.mean()).margin)


def per_hundred(counts: ArrayLike, chances: ArrayLike) -> Estimate:
    return ratio(100 * np.asarray(counts, float), chances)
