"""Each use of a play in a simulated match, and what came of it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import TOUCHES, Kind, PlayEnd, Restart
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.records import Table
from tools.trials.outcome import Fate, fate_of

FATES = tuple(Fate)


class _Reckoning(NamedTuple):
    control: tuple[Kind, ...]  # the events which show that a team has the ball
    follows_s: float  # after a play's end, for which its attack's score is still its doing
    break_s: float  # after the ball is lost, for which the opponents' is


_RECKONINGS = {
    "basketball": _Reckoning(
        (Kind.THROW_IN, Kind.PASS, Kind.SHOT, Kind.REBOUND, Kind.STEAL), np.inf, 7.0
    ),
    "soccer": _Reckoning(
        (Kind.CATCH, Kind.DRIBBLE, Kind.PASS, Kind.SHOT, Kind.RESTART), 20.0, 20.0
    ),
}


class Use(NamedTuple):
    """Plain numbers, so that it is the same after a trip through JSON."""

    team: int
    time: float  # at which its first transition began
    steps: tuple[int, ...]  # among the transitions of the team's Side at that time
    done: int  # how many of them were completed
    fate: int  # a place in FATES
    shot: int  # 1 if its attack reached one
    points: int  # or goals, until the opponents had the ball
    conceded: int  # on the break that followed
    defence: int  # the phase that the opponents' strategy was in

    @property
    def completed(self) -> bool:
        return FATES[self.fate] is Fate.COMPLETED


def uses_in(recording: Recording) -> list[Use]:
    """In order of time. A call that was broken up while the team was setting up is no use, and an
    option ends one use and begins another."""
    events, reckoning = recording.events, _RECKONINGS[recording.header.sport]
    teams = [_Ledger(events, team, reckoning) for team in (HOME, AWAY)]
    ends = {int(end["cause"]): end for end in events[events["kind"] == Kind.PLAY_END]}
    uses = []
    for row in np.flatnonzero(events["kind"] == Kind.PLAY_START).tolist():
        start = events[row]
        team, call, end = (
            int(start["team"]),
            recording.calls[start["cause"]],
            ends.get(start["cause"]),
        )
        if end is None or not call["step_count"]:
            continue
        ours, theirs = teams[team], teams[1 - team]
        lost = theirs.gains_after(row)
        stop = ours.attack_stop(row, lost, float(end["time"]))
        points = ours.points(row, stop)
        conceded = 0 if points or stop < lost else theirs.on_the_break(lost, ours.gains_after(lost))
        steps = tuple(call["steps"][: call["step_count"]].tolist())
        fate = FATES.index(fate_of(PlayEnd(end["detail"]), float(end["time"]), theirs.touches))
        done, shot, phase = int(end["value"]), ours.shoots(row, stop), theirs.phase_at(row)
        time = round(float(start["time"]), 2)
        uses.append(Use(team, time, steps, done, fate, shot, points, conceded, phase))
    return uses


def points_from(
    events: Table, sport: str, team: int, plays: Iterable[tuple[float, float]]
) -> Iterator[int]:
    """What a team earned by each play, given only the times at which it began and ended."""
    ours, theirs = (_Ledger(events, side, _RECKONINGS[sport]) for side in (team, 1 - team))
    times = events["time"].tolist()
    for start, end in plays:
        # From its middle, since it may be timed from just before the ball was won.
        row = max(bisect_left(times, (start + end) / 2) - 1, 0)
        yield ours.points(row, ours.attack_stop(row, theirs.gains_after(row), end))


class _Ledger:
    """One team's events, by their rows."""

    def __init__(self, events: Table, team: int, reckoning: _Reckoning) -> None:
        kinds, own = events["kind"], events["team"] == team
        self._events, self._reckoning, self._times = events, reckoning, events["time"].tolist()
        gains = (own & np.isin(kinds, reckoning.control)) | (kinds == Kind.PERIOD_END)
        self._gains = [*np.flatnonzero(gains).tolist(), len(events)]
        self._points = np.r_[0, np.cumsum(events["value"] * (own & (kinds == Kind.SCORE)))]
        self._shots = np.r_[0, np.cumsum(own & (kinds == Kind.SHOT))]
        penalties = own & (kinds == Kind.RESTART) & (events["detail"] == Restart.PENALTY)
        self._penalties = np.r_[0, np.cumsum(penalties)]
        self._phases = np.flatnonzero(own & (kinds == Kind.PHASE)).tolist()
        self.touches = events["time"][own & np.isin(kinds, TOUCHES)]

    def gains_after(self, row: int) -> int:
        """The row at which it next has the ball, or the period ends."""
        return self._gains[min(bisect_right(self._gains, row), len(self._gains) - 1)]

    def attack_stop(self, row: int, lost: int, play_end: float) -> int:
        """A penalty is waited for."""
        stop = min(lost, bisect_right(self._times, play_end + self._reckoning.follows_s))
        return lost if self._penalties[stop] > self._penalties[row] else stop

    def points(self, first: int, stop: int) -> int:
        return int(self._points[stop] - self._points[first])

    def shoots(self, first: int, stop: int) -> int:
        return int(self._shots[stop] > self._shots[first])

    def on_the_break(self, won: int, lost: int) -> int:
        if won == len(self._times) or self._events[won]["kind"] == Kind.PERIOD_END:
            return 0
        over = bisect_right(self._times, self._times[won] + self._reckoning.break_s)
        return self.points(won, min(lost, over))

    def phase_at(self, row: int) -> int:
        changes = bisect_left(self._phases, row)
        return int(self._events[self._phases[changes - 1]]["value"]) if changes else 0
