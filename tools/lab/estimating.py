"""Risks and rewards from the uses of a strategy's plays (Otranto 3.1.3)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sim_core.recording.drawings import Drawings
from tools.lab.intervals import Sums
from tools.lab.uses import FATES, Use
from tools.trials.outcome import Fate

_FAILURES = (Fate.CUT_OUT, Fate.FAILED, Fate.CLOCK)
_PRIOR_TRIES = 10  # worth of belief that a transition is as risky as the rest
_FULL_REWARD_AT = 0.97  # of the visits, in order of their map's worth
_SHARPEST = 12.0
_LEAST_REWARD = 0.01


class Evidence:
    def __init__(self, drawings: Drawings) -> None:
        self._steps = drawings.transitions
        self.failures = [Sums() for _ in drawings.transitions]  # 1 for each try that failed
        self.points = [Sums() for _ in drawings.maps]  # net, after each visit

    def add(self, use: Use) -> None:
        """A transition that was left for something better has neither failed nor come off."""
        done = use.steps[: use.done]
        for step in done:
            self.failures[step].add(0)
        fate = FATES[use.fate]
        gave_it_away = fate is Fate.WHISTLE and not (use.shot or use.points)
        if len(done) < len(use.steps) and (fate in _FAILURES or gave_it_away):
            self.failures[use.steps[use.done]].add(1)
        visited = [self._steps[use.steps[0]].origin, *(self._steps[s].destination for s in done)]
        # An option's map is counted once, as the start of the next use.
        for place in visited[:-1] if fate is Fate.OPTION else visited:
            self.points[place].add(use.points - use.conceded)

    def risks(self) -> list[float | None]:
        """None for a transition that was never tried."""
        usual = _pooled(self.failures).mean
        return [
            (tries.total + _PRIOR_TRIES * usual) / (tries.count + _PRIOR_TRIES)
            if tries.count
            else None
            for tries in self.failures
        ]

    def rewards(self) -> list[float | None]:
        """None for a map that was never reached, and for all if nobody scored.

        Plays are chosen in proportion to their rewards, and in basketball a good map is worth only
        a fifth more than a poor one. So worth is raised to a power that spreads it over 0 to 1.
        """
        if _pooled(self.points).mean <= 0:
            return [None] * len(self.points)
        worth = _worth_of(self.points)
        counts = [visits.count for visits in self.points]
        full = float(
            np.quantile(worth.each, _FULL_REWARD_AT, weights=counts, method="inverted_cdf")
        )
        power = min(max(worth.mean / max(worth.spread, 1e-9), 1.0), _SHARPEST)
        shares = np.clip(np.array(worth.each) / max(full, worth.mean), 0.0, 1.0) ** power
        return [
            max(float(share), _LEAST_REWARD) if count else None
            for share, count in zip(shares, counts, strict=True)
        ]


class _Worth(NamedTuple):
    each: list[float]
    mean: float
    spread: float  # between maps, beyond what luck would give


def _worth_of(maps: Sequence[Sums]) -> _Worth:
    """Each map's mean, drawn toward that of all as far as it may be luck."""
    whole, seen = _pooled(maps), [each for each in maps if each.count]
    noise = whole.squares / whole.count - whole.mean**2
    between = sum(each.count * (each.mean - whole.mean) ** 2 for each in seen)
    real = max(between - (len(seen) - 1) * noise, 0.0) / whole.count
    trusts = (each.count * real / (each.count * real + noise) if real else 0.0 for each in maps)
    each = [whole.mean + t * (m.mean - whole.mean) for t, m in zip(trusts, maps, strict=True)]
    return _Worth(each, whole.mean, math.sqrt(real))


def _pooled(parts: Sequence[Sums]) -> Sums:
    return Sums(
        sum(part.count for part in parts),
        sum(part.total for part in parts),
        sum(part.squares for part in parts),
    )
