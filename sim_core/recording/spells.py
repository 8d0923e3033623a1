"""Things that last: dribbles, shots and stoppages, each with a start and a stop."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import TOUCHES, Kind
from sim_core.recording.frames import NOBODY
from sim_core.records import Table

OPEN = math.inf  # the stop of a spell that has not ended
_WHISTLES = (
    Kind.SCORE, Kind.TURNOVER, Kind.OUT_OF_BOUNDS, Kind.PERIOD_END, Kind.RESTART, Kind.TIME_OUT,
    Kind.HELD_BALL, Kind.VIOLATION, Kind.FOUL,
)  # fmt: skip
_ON_THE_BALL = (Kind.DRIBBLE, Kind.COLLECT)
_VERDICTS = (Kind.SCORE, Kind.MISS, Kind.SHOOT_OUT_KICK)
_SUPERSEDING = (Kind.SHOT, Kind.RESTART, Kind.PERIOD_END)  # a shot that was never ruled on


class Spell(NamedTuple):
    start: float  # recording time
    stop: float = OPEN
    team: int = NOBODY
    player: int = NOBODY
    opened_by: int = NOBODY  # rows of the Recording's events
    closed_by: int = NOBODY

    def as_of(self, time: float) -> "Spell":
        """Without its end, if that is still to come."""
        return self if self.stop <= time else self._replace(stop=OPEN, closed_by=NOBODY)


class Spells:
    """Of one sort, in order. They never overlap."""

    def __init__(self) -> None:
        self._spells: list[Spell] = []

    def __iter__(self) -> Iterator[Spell]:
        return iter(self._spells)

    def __len__(self) -> int:
        return len(self._spells)

    def at(self, time: float) -> Spell | None:
        """The one under way, with its end as far as the recording knows it: this looks ahead."""
        begun = self._begun(time)
        return self._spells[begun - 1] if begun and time < self._spells[begun - 1].stop else None

    def between(self, start: float, stop: float) -> list[Spell]:
        """Those under way at some time in that span. This looks ahead too."""
        begun = self._spells[max(self._begun(start) - 1, 0) : self._begun(stop)]
        return [spell for spell in begun if spell.stop > start]

    def until(self, time: float) -> list[Spell]:
        """As a spectator knows them at `time`."""
        begun = self._spells[: self._begun(time)]
        return [*begun[:-1], *(spell.as_of(time) for spell in begun[-1:])]

    @property
    def under_way(self) -> Spell | None:
        return self._spells[-1] if self._spells and self._spells[-1].stop == OPEN else None

    def open(self, spell: Spell) -> None:
        self._spells.append(spell)

    def close(self, time: float, row: int = NOBODY) -> None:
        if spell := self.under_way:
            self._spells[-1] = spell._replace(stop=time, closed_by=row)

    def _begun(self, time: float) -> int:
        return bisect_right(self._spells, time, key=lambda spell: spell.start)


def follow_dribbles(dribbles: Spells, events: Table, first: int) -> None:
    """Read `events` from row `first` on. A dribble runs from a player's first push of the ball
    until he does something else with it, another touches it, or the whistle goes."""
    for row, time, kind, team, player in _rows(events, first, (*TOUCHES, *_WHISTLES)):
        current = dribbles.under_way
        if current and kind in _ON_THE_BALL and player == current.player:
            continue
        dribbles.close(time, row)
        if kind == Kind.DRIBBLE:
            dribbles.open(Spell(time, OPEN, team, player, row))


def follow_shots(shots: Spells, events: Table, first: int) -> None:
    """Likewise. A shot runs from its release until it is ruled a score or a miss."""
    for row, time, kind, team, player in _rows(events, first, (*_VERDICTS, *_SUPERSEDING)):
        shots.close(time, row)
        if kind == Kind.SHOT:
            shots.open(Spell(time, OPEN, team, player, row))


def follow_stoppages(stoppages: Spells, track: Table) -> None:
    """Read the next rows of a stream's track. A stoppage is as long as the ball is dead."""
    was_live = stoppages.under_way is None
    for row in np.flatnonzero(np.diff(track["live"], prepend=was_live)):
        if track["live"][row]:
            stoppages.close(float(track["time"][row]))
        else:
            stoppages.open(Spell(float(track["time"][row])))


def _rows(
    events: Table, first: int, kinds: tuple[Kind, ...]
) -> Iterator[tuple[int, float, int, int, int]]:
    rows = first + np.flatnonzero(np.isin(events["kind"][first:], kinds))
    columns = (events[name][rows].tolist() for name in ("time", "kind", "team", "player"))
    return zip(rows.tolist(), *columns, strict=True)
