"""A basketball game's possessions, read from its events: were they finished as the coach drew?"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from sim_core.recording.events import Foul, Kind, PlayEnd
from sim_core.recording.frames import NOBODY
from sim_core.records import Table

BREAK_S = 7.0  # from winning a live ball to the first shot or turnover
READ_S = 3.0  # from the end of a play to a shot that is still its doing
_HAS_THE_BALL = (Kind.THROW_IN, Kind.PASS, Kind.SHOT, Kind.TURNOVER, Kind.REBOUND, Kind.STEAL)
_LOOSE_OR_DEAD = (Kind.DEFLECTION, Kind.REBOUND, Kind.OUT_OF_BOUNDS, Kind.HELD_BALL)


class Happening(NamedTuple):
    """The fields of an Event that matter here, as Python's own numbers, which compare quickly."""

    time: float
    kind: int
    team: int
    detail: int
    value: int


@dataclass
class Possession:
    team: int
    began: float
    is_break: bool = False
    from_play: bool = False  # whether it ended in a shot from a play, or from a read out of one
    _may_break: bool = True
    _in_play: bool = False
    _counts_until: float = -math.inf

    def see(self, event: Happening) -> None:
        kind, ours = event.kind, event.team == self.team
        if kind == Kind.PLAY_START:
            self._in_play = True
        elif kind == Kind.PLAY_END and self._in_play:
            self._end_play(event)
        elif kind in _LOOSE_OR_DEAD:
            self._counts_until = -math.inf
        elif kind == Kind.THROW_IN:
            self._may_break, self._counts_until = False, -math.inf
        elif kind == Kind.SHOT and event.value > 1:
            self._finish(event.time, shot=True)
        elif kind == Kind.FOUL and not ours and event.value > 0:
            self._finish(event.time, shot=event.detail == Foul.SHOOTING)
        elif kind == Kind.TURNOVER:
            self._finish(event.time, shot=False)

    def _end_play(self, event: Happening) -> None:
        """A play that the whistle stops still counts for that instant, which may be a foul's."""
        goes_on = event.detail in (PlayEnd.COMPLETED, PlayEnd.READ)
        self._in_play, self._counts_until = False, event.time + (READ_S if goes_on else 0.0)

    def _finish(self, time: float, shot: bool) -> None:
        """After an offensive rebound there is another finish, and the last one stands."""
        self.is_break |= self._may_break and time < self.began + BREAK_S
        self.from_play = shot and (self._in_play or time <= self._counts_until)
        self._may_break = False


def possessions(events: Table) -> list[Possession]:
    """Each lasts until the other team has the ball, or the period ends."""
    found: list[Possession] = []
    team = NOBODY
    for event in map(Happening._make, events[list(Happening._fields)].tolist()):
        if event.kind == Kind.PERIOD_END:
            team = NOBODY
        elif _changes_hands(event, team):
            team = event.team
            found.append(Possession(team, event.time))
        if team != NOBODY:
            found[-1].see(event)
    return found


def _changes_hands(event: Happening, team: int) -> bool:
    return event.kind in _HAS_THE_BALL and event.team not in (team, NOBODY)
