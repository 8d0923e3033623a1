"""Figures from a sample, each with its 95% interval."""

import math
from collections.abc import Callable, Sequence
from statistics import NormalDist
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

T = TypeVar("T")

_UPPER_TAIL = 0.975
Z = NormalDist().inv_cdf(_UPPER_TAIL)  # standard errors either way, for a large sample


class Estimate(NamedTuple):
    value: float
    margin: float  # either way; NaN with fewer than two parts to judge it by

    def interval(self, least: float = -math.inf, most: float = math.inf) -> tuple[float, float]:
        return max(self.value - self.margin, least), min(self.value + self.margin, most)

    def __sub__(self, other: "Estimate") -> "Estimate":
        """For figures from different games."""
        return Estimate(self.value - other.value, math.hypot(self.margin, other.margin))

    def __str__(self) -> str:
        return f"{self.value:.1f} ± {self.margin:.1f}"


def mean(values: ArrayLike) -> Estimate:
    """Of a value for each of two games or more."""
    games = np.asarray(values, float)
    error = games.std(ddof=1) / math.sqrt(games.size)
    return Estimate(float(games.mean()), _margin(error, games.size))


def ratio(counts: ArrayLike, chances: ArrayLike) -> Estimate:
    """Of the totals. Whole games are the sample, since a game's chances hang together."""
    top, bottom = np.asarray(counts, float), np.asarray(chances, float)
    rate = float(top.sum() / bottom.sum())
    return Estimate(rate, mean((top - rate * bottom) / bottom.mean()).margin)


def per_hundred(counts: ArrayLike, chances: ArrayLike) -> Estimate:
    return ratio(100 * np.asarray(counts, float), chances)


def wilson(share: float, tries: float) -> tuple[float, float]:
    """Wilson's interval, which stays within 0 and 1, and holds even if no try has come off."""
    pull = Z**2 / tries
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return middle - reach if share > 0 else 0.0, middle + reach if share < 1 else 1.0


def jackknifed(figure: Callable[[Sequence[T]], float], parts: Sequence[T]) -> Estimate:
    """Any figure of all the parts, which are taken to be independent."""
    parts = list(parts)
    if len(parts) < 2:
        return Estimate(figure(parts) if parts else np.nan, np.nan)
    without = [figure(parts[:at] + parts[at + 1 :]) for at in range(len(parts))]
    return Estimate(figure(parts), _jackknife_margin(np.array(without)))


def jackknifed_ratio(tops: np.ndarray, bottoms: np.ndarray) -> Estimate:
    """Like `ratio`, for parts that are few, or very unequal, or empty."""
    tops, bottoms = tops[bottoms > 0], bottoms[bottoms > 0]
    top, bottom = tops.sum(), bottoms.sum()
    if len(tops) < 2:
        return Estimate(float(top / bottom) if bottom else np.nan, np.nan)
    return Estimate(float(top / bottom), _jackknife_margin((top - tops) / (bottom - bottoms)))


def _jackknife_margin(without_each: np.ndarray) -> float:
    parts = len(without_each)
    return _margin(np.sqrt((parts - 1) * without_each.var()), parts)


def _margin(error: float, parts: int) -> float:
    """By Student's t."""
    from scipy.special import stdtrit  # the designer would start slower, and needs only Z

    return float(stdtrit(parts - 1, _UPPER_TAIL) * error)
