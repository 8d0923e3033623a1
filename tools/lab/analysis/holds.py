"""Who had the ball, from when until when, and what he did with it."""

from dataclasses import dataclass, fields
from enum import IntEnum

import numpy as np

from sim_core.basketball.attacking.attack import SetPiece
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.statistics.seen import Numbers
from tools.lab.analysis.movement import Movement

_IN_CONTROL = (Kind.CATCH, Kind.DRIBBLE, Kind.COLLECT, Kind.PASS, Kind.SHOT)
_KNOCKED_AWAY = (Kind.DEFLECTION, Kind.TACKLE, Kind.CLEARANCE, Kind.SAVE)
_LOST_BY = (Kind.TURNOVER, Kind.OFFSIDE, Kind.OUT_OF_BOUNDS)
_STOPPED_BY = (Kind.FOUL, Kind.RESTART, Kind.HELD_BALL, Kind.TIME_OUT, Kind.VIOLATION)
_STANDS_OVER_IT_S = 5.0  # before a restart, when its runs may begin
_WAS_DEAD_S = 0.15  # a pass is a restart if the ball was dead this long before


class End(IntEnum):
    PASSED = 0  # to the man of the next hold
    SHOT = 1
    MISPASSED = 2
    LOST = 3
    STOPPED = 4  # by a whistle, or because the ball went out of sight


@dataclass
class Hold:
    team: int
    player: int
    start: float  # s of the recording
    stop: float
    restart: int = 0  # the number of the maps' `restart` that it takes
    won: bool = False  # he took it over from the other team, in live play
    end: int = End.STOPPED
    receiver: int = NOBODY  # whom his pass reached, or was meant for


@dataclass(frozen=True)
class Holds:
    """One team's, in order of time: an array for each field of a Hold."""

    player: Numbers
    start: Numbers
    stop: Numbers
    restart: Numbers
    won: Numbers
    end: Numbers
    receiver: Numbers
    line_up: Numbers  # (holds, a side): the team's columns, the holder's first

    def __len__(self) -> int:
        return len(self.player)

    @property
    def until(self) -> Numbers:
        """With the flight of a pass that arrives."""
        return np.where(self.end == End.PASSED, np.roll(self.start, -1), self.stop)

    @property
    def spell(self) -> Numbers:
        """A number that holds share while passes link them."""
        return np.cumsum(np.roll(self.end, 1) != End.PASSED)


def holds_of(movement: Movement, team: int) -> Holds:
    own = [hold for hold in _Teller(movement).told() if hold.team == team]
    columns = {
        field.name: np.array([getattr(hold, field.name) for hold in own], field.type)
        for field in fields(Hold)[1:]
    }
    line_ups = [movement.line_up(team, hold.player, hold.start, hold.stop) for hold in own]
    return Holds(**columns, line_up=np.array(line_ups, int).reshape(len(own), movement.a_side))


class _Teller:
    def __init__(self, movement: Movement) -> None:
        self._movement = movement
        self._holds: list[Hold] = []
        self._open: Hold | None = None  # he has the ball, or his pass is on its way

    def told(self) -> list[Hold]:
        events = self._movement.events
        names = ["time", "kind", "team", "player", "to_player", "value"]
        for time, kind, team, player, to_player, value in events[names].tolist():
            if self._open and time > self._movement.next_break(self._open.stop):
                self._close(self._movement.next_break(self._open.stop), End.STOPPED)
            if kind in _IN_CONTROL and team in (HOME, AWAY) and player != NOBODY:
                self._touch(time, kind, team, player, to_player, value)
            elif self._open and self._loses(self._open, kind, team):
                self._close(time, End.LOST)
            elif kind in _STOPPED_BY and not self._movement.is_live(time + _WAS_DEAD_S):
                self._close(time, End.STOPPED)
        return self._holds

    def _loses(self, hold: Hold, kind: int, team: int) -> bool:
        if kind == Kind.DEFLECTION and self._movement.header.sport == "soccer":
            return False  # the ball often runs on to where it was going
        return kind in _KNOCKED_AWAY or (kind in _LOST_BY and team == hold.team)

    def _touch(self, time: float, kind: int, team: int, player: int, to: int, value: int) -> None:
        restart = self._restart(time, kind, value)
        if not (restart or self._movement.is_live(time - _WAS_DEAD_S)):
            return  # a dead ball being fetched, or a free throw
        hold = self._open
        if restart or not hold or hold.player != player or hold.end == End.MISPASSED:
            hold = self._take(time, team, player, restart)
        hold.stop = time
        if kind == Kind.PASS:
            hold.end, hold.receiver = End.MISPASSED, to  # until it arrives
        elif kind == Kind.SHOT:
            self._close(time, End.SHOT)

    def _take(self, time: float, team: int, player: int, restart: int) -> Hold:
        last = self._open
        linked = last and last.team == team and last.player != player and not restart
        if last and linked and last.end == End.MISPASSED:
            last.end, last.receiver = End.PASSED, player
        else:
            self._close(time, End.STOPPED if restart else End.LOST)
        before = self._holds[-1] if self._holds else None
        start = max(time - _STANDS_OVER_IT_S, before.stop if before else 0.0) if restart else time
        won = not restart and before is not None and before.team != team
        self._open = Hold(team, player, start, time, restart, won)
        self._holds.append(self._open)
        return self._open

    def _close(self, time: float, end: End) -> None:
        hold, self._open = self._open, None
        if hold and hold.end != End.MISPASSED:
            hold.stop, hold.end = max(time, hold.stop), end

    def _restart(self, time: float, kind: int, value: int) -> int:
        if self._movement.header.sport == "basketball":
            thrown_in = kind == Kind.PASS and not self._movement.is_live(time - _WAS_DEAD_S)
            return SetPiece.THROW_IN if thrown_in else 0
        if kind not in (Kind.PASS, Kind.SHOT) or value > Restart.PENALTY:
            return 0
        return Restart.FREE_KICK if value == Restart.INDIRECT_FREE_KICK else value
