"""Passes and what came of them. One that is on its way is neither complete nor a failure."""

from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.recording import Recording
from sim_core.statistics.ground import ground_of
from sim_core.statistics.seen import THE_END, Numbers, seen, turned
from sim_core.statistics.soccer import OPEN_PLAY

_SETTLING = (
    Kind.PASS, Kind.CATCH, Kind.SHOT, Kind.CLEARANCE, Kind.OUT_OF_BOUNDS, Kind.OFFSIDE,
    Kind.RESTART, Kind.TURNOVER, Kind.SCORE, Kind.PERIOD_END,
)  # fmt: skip


class Passing(NamedTuple):
    completed: int
    failed: int
    in_attack: int  # completed in the final third, or within the arc's distance of the hoop
    longest_chain: int  # completed one after another, with no pass by the other team between

    @property
    def accuracy(self) -> float | None:
        settled = self.completed + self.failed
        return self.completed / settled if settled else None


class Passes(NamedTuple):
    """A column for each fact, and a row for each of the box score's passes."""

    team: Numbers
    player: Numbers
    completed: Numbers
    failed: Numbers
    in_attack: Numbers

    def of_team(self, team: int) -> Passing:
        return self._totals(self.team == team)

    def _totals(self, chosen: Numbers) -> Passing:
        good = chosen & self.completed
        chains = np.diff(np.flatnonzero(np.concatenate([[True], ~good, [True]]))) - 1
        totals = good.sum(), (chosen & self.failed).sum(), (good & self.in_attack).sum()
        return Passing(*map(int, (*totals, chains.max())))


def passes_of(recording: Recording, until: float = THE_END) -> Passes:
    ground = ground_of(recording)
    everything = seen(recording, until, *_SETTLING)
    kind, value = everything.events["kind"], everything.events["value"]
    counted = (kind == Kind.PASS) & (ground.has_hoops | np.isin(value, OPEN_PLAY))
    rows, passes = everything.where(counted)
    catches = everything.events[kind == Kind.CATCH]
    completed = np.isin(rows, catches["cause"])
    settled = rows < everything.rows.max(initial=-1)
    in_attack = np.isin(rows, catches["cause"][ground.in_attack(*turned(recording, catches))])
    return Passes(passes["team"], passes["player"], completed, settled & ~completed, in_attack)
