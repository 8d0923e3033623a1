"""Many tries, counted."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from tools.estimates import Estimate, Z, wilson
from tools.trials.outcome import Fate, Outcome, Result

K = TypeVar("K", bound=Hashable)


class Rate(NamedTuple):
    """A mean, with its 95% interval."""

    value: float
    low: float
    high: float


class Tally:
    """Each grouping gives the tries that went each way, the commonest way first."""

    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self.outcomes = outcomes

    @property
    def completed(self) -> list[Outcome]:
        return [each for each in self.outcomes if each.fate is Fate.COMPLETED]

    @property
    def breakdowns(self) -> dict[tuple[str, Fate], list[Outcome]]:
        """By step and reason."""
        return self._grouped(
            lambda each: [] if each.fate is Fate.COMPLETED else [(each.step, each.fate)]
        )

    @property
    def options(self) -> dict[str, list[Outcome]]:
        return self._grouped(lambda each: dict.fromkeys(each.options))

    @property
    def results(self) -> dict[Result, list[Outcome]]:
        return self._grouped(lambda each: [each.ending.result])

    @property
    def shots(self) -> int:
        return sum(each.ending.shots for each in self.outcomes)

    @property
    def points_per_try(self) -> Rate:
        """Or goals. It takes two tries."""
        points = [each.ending.points for each in self.outcomes]
        count, mean = len(points), fmean(points)
        if max(points) <= 1:
            return Rate(mean, *wilson(mean, count))
        return Rate(mean, *Estimate(mean, Z * stdev(points) / math.sqrt(count)).interval(least=0.0))

    def _grouped(self, keys: Callable[[Outcome], Iterable[K]]) -> dict[K, list[Outcome]]:
        groups: dict[K, list[Outcome]] = defaultdict(list)
        for outcome in self.outcomes:
            for key in keys(outcome):
                groups[key].append(outcome)
        return dict(sorted(groups.items(), key=lambda group: -len(group[1])))
