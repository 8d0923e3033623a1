"""95% intervals from counts that are kept as whole numbers, so that no order of adding matters."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tools.estimates import Z, ratio, wilson
from tools.lab.findings import Figure

_DOUBT = 2  # added to the squares: a play that has never scored may yet


@dataclass
class Sums:
    """Of the points from single uses, which are all but independent."""

    count: int = 0
    total: int = 0
    squares: int = 0

    def add(self, points: int) -> None:
        self.count, self.total = self.count + 1, self.total + points
        self.squares += points * points

    @property
    def mean(self) -> float:
        return self.total / max(self.count, 1)

    def figure(self, least: float = -math.inf) -> Figure:
        if self.count < 2:
            return Figure(value=self.mean)
        variance = (self.squares - self.total * self.mean + _DOUBT) / (self.count - 1)
        reach = Z * math.sqrt(variance / self.count)
        return Figure(value=self.mean, interval=(max(self.mean - reach, least), self.mean + reach))


def paired_mean(values: Sequence[float]) -> Figure:
    """Of matches in order. Each two may share a seed, so pairs are the sample."""
    size = 2 if len(values) > 2 else 1
    pairs = [values[at : at + size] for at in range(0, len(values), size)]
    if len(pairs) < 2:
        return Figure(value=values[0])
    found = ratio([sum(pair) for pair in pairs], [len(pair) for pair in pairs])
    return Figure(value=found.value, interval=found.interval())


def paired_share(values: Sequence[float]) -> Figure:
    """Wilson's interval, which stays within 0 and 1, for as many matches as the pairs are worth."""
    plain = paired_mean(values)
    if plain.interval is None:
        return plain
    share, error = plain.value, (plain.interval[1] - plain.value) / Z
    worth = share * (1 - share) / error**2 if error > 0 else len(values) / 2
    return Figure(value=share, interval=wilson(share, worth))
