"""Each way of predicting, scored against what really came."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from sim_core.prediction import predicting
from sim_core.prediction.correcting import best_so_far, settled_by, trust_in
from sim_core.prediction.presence import (
    Floats,
    Grid,
    agreements,
    fits,
    likeness,
    likeness_from,
    presence,
    standardised,
)
from sim_core.prediction.situations import STEP_S, Indices
from tools.prediction.samples import Database, Sample

PLAIN_RATE, BLENDED_RATE = 0.5, 0.05  # the corrector's ε, for each forecast that is settled
_LASTINGS = (1.0, 0.25, 0.5, 2.0, 4.0)  # the corrector's choices of how long the present counts
_TINY = 1e-12


class Outlook(NamedTuple):
    """What one look-ahead adds."""

    steps: int
    truth: Floats  # standardised maps of what came, for each moment
    settled: Indices

    @property
    def seconds(self) -> float:
        return self.steps * STEP_S


class Judge:
    def __init__(self, sport: str, grid: Grid, database: Database, judged: Sample) -> None:
        self._sport, self._grid, self._database, self._judged = sport, grid, database, judged
        self._now = judged.now
        self._present = presence(grid, self._now.places)
        self._entries = standardised(presence(grid, database.after(0)))
        self._alike = likeness_from(agreements(standardised(self._present), self._entries))
        everyone = np.arange(len(self._entries))
        self._near = predicting.nearest(grid, self._now.places, self._entries, everyone)

    def scores(self, steps: int) -> dict[str, float]:
        """The mean likeness of each method's forecasts to what came."""
        truth = standardised(presence(self._grid, self._judged.after(steps)))
        return {
            method: float(likeness(standardised(maps), truth).mean())
            for method, maps in self.forecasts(steps, truth)
        }

    def forecasts(self, steps: int, truth: Floats) -> Iterator[tuple[str, Floats]]:
        """`truth` is for the corrector, which hears each part of it when its time has come."""
        outlook = Outlook(steps, truth, settled_by(self._judged.chosen, steps))
        successors = presence(self._grid, predicting.turned(self._database.after(steps)))
        yield "still", self._present
        yield "kinematic", presence(self._grid, predicting.extrapolated(self._now, outlook.seconds))
        yield from self._plain(outlook, successors[0])
        yield from self._blended(outlook, successors.reshape(-1, *successors.shape[2:]))

    def _plain(self, outlook: Outlook, successors: Floats) -> Iterator[tuple[str, Floats]]:
        """The paper's equation 4: every entry has a say."""
        standard = standardised(successors)
        weights = self._alike * likeness(self._entries, standard)
        yield "plain", _mean_of_all(successors, weights)
        rewards = likeness_from(agreements(outlook.truth, standard))
        everyone = np.broadcast_to(np.arange(len(successors)), weights.shape)
        trust = trust_in(everyone, rewards, outlook.settled, PLAIN_RATE)
        yield "plain_corrected", _mean_of_all(successors, weights * trust)

    def _blended(self, outlook: Outlook, successors: Floats) -> Iterator[tuple[str, Floats]]:
        used = self._near.turn * len(self._entries) + self._near.entry
        followed = _mean_of_some(successors, used, self._near.weight)
        yield "blended", predicting.blended(self._present, followed, self._shares(outlook))
        yield "blended_corrected", self._corrected(outlook, successors, used)
        moving = presence(self._grid, predicting.carried_on(self._now, outlook.seconds))
        shares = self._shares(outlook, predicting.LASTS_WITH_MOMENTUM)
        yield "momentum", predicting.blended(moving, followed, shares)

    def _corrected(self, outlook: Outlook, successors: Floats, used: Indices) -> Floats:
        standard, truth = standardised(successors), outlook.truth
        pairs = zip(used, truth, strict=True)
        rewards = np.stack([likeness(standard[some], came) for some, came in pairs])
        trust = trust_in(used, rewards, outlook.settled, BLENDED_RATE)
        followed = _mean_of_some(successors, used, self._near.weight * trust)
        choices = np.stack([self._shares(outlook, lasting) for lasting in _LASTINGS])
        tried = (predicting.blended(self._present, followed, shares) for shares in choices)
        results = np.stack([fits(standardised(maps), truth) for maps in tried], axis=1)
        shares = np.take_along_axis(choices, best_so_far(results, outlook.settled), axis=0)
        return predicting.blended(self._present, followed, shares)

    def _shares(self, outlook: Outlook, lasting: float = 1.0) -> Floats:
        return predicting.present_shares(self._sport, outlook.seconds, lasting)


def _mean_of_all(maps: Floats, weights: Floats) -> Floats:
    return np.tensordot(weights / (weights.sum(axis=1, keepdims=True) + _TINY), maps, 1)


def _mean_of_some(maps: Floats, used: Indices, weights: Floats) -> Floats:
    shares = weights / weights.sum(axis=1, keepdims=True)
    rows = np.arange(0, used.size + 1, used.shape[1])
    mixer = csr_array((shares.ravel(), used.ravel(), rows), shape=(len(used), len(maps)))
    means: Floats = mixer @ maps.reshape(len(maps), -1)
    return means.reshape(len(used), *maps.shape[1:])
