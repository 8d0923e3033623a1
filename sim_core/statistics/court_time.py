"""Who was on a basketball court for how long, and how the score moved meanwhile."""

from dataclasses import dataclass

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.statistics.clock import played, played_after
from sim_core.statistics.real import sightings
from sim_core.statistics.seen import seen, track_at

STARTERS = 5
_PER_SECOND = 10  # a SUBSTITUTION's value is the game clock, in tenths of a second
_NOTED = (Kind.SUBSTITUTION, Kind.SCORE, Kind.FOUL, Kind.VIOLATION)
_TIMED = (Kind.PERIOD_START, Kind.PERIOD_END, Kind.SUBSTITUTION, Kind.GAME_END)


@dataclass
class CourtTime:
    started: bool
    played: bool
    seconds: float = 0.0  # of the game clock
    plus_minus: int = 0


def court_times(recording: Recording, until: float) -> dict[int, CourtTime]:
    """For each player in the cast."""
    header = recording.header
    if header.origin:
        return _as_tracked(recording, until)
    since = dict.fromkeys(_starters(header), 0.0)  # of those on court: when they came on
    times = {
        body: CourtTime(started=body in since, played=body in since)
        for body, person in enumerate(header.cast)
        if person.team in (HOME, AWAY)
    }
    at_the_whistle = list(since)
    events = seen(recording, until, *_NOTED).events
    columns = ["kind", "period", "team", "player", "to_player", "value"]
    for kind, period, team, on, off, value in events[columns].tolist():
        if kind == Kind.SUBSTITUTION:
            now = _elapsed(header, period, value / _PER_SECOND)
            times[off].seconds += now - since.pop(off, now)
            since[on], times[on].played = now, True
        elif kind == Kind.SCORE:
            # A free throw belongs to those who were on when it was given, whoever has left since.
            for body in at_the_whistle if value == 1 else since:
                times[body].plus_minus += value if header.cast[body].team == team else -value
        else:
            at_the_whistle = list(since)
    end = _elapsed_by_the_end(recording, until)
    for body, came_on in since.items():
        times[body].seconds += max(end - came_on, 0.0)
    return times


def _as_tracked(recording: Recording, until: float) -> dict[int, CourtTime]:
    """A real game's file may begin at any time, and need not tell of its substitutions."""
    header, (track, present) = recording.header, sightings(recording, until)
    seconds = np.diff(played(header, track)).clip(0.0) @ (present[:-1] & present[1:])
    scores = seen(recording, until, Kind.SCORE).events
    samples = np.searchsorted(track["time"], scores["time"], side="right") - 1
    swings = (np.where(scores["team"] == HOME, 1, -1) * scores["value"]) @ present[samples]
    return {
        body: CourtTime(
            started=bool(present[0, body]),
            played=bool(present[:, body].any()),
            seconds=float(seconds[body]),
            plus_minus=int(swings[body]) * (1 if person.team == HOME else -1),
        )
        for body, person in enumerate(header.cast)
        if person.team in (HOME, AWAY)
    }


def _starters(header: Header) -> list[int]:
    squads = (
        [body for body, person in enumerate(header.cast) if person.team == team]
        for team in (HOME, AWAY)
    )
    return [body for squad in squads for body in squad[:STARTERS]]


def _elapsed(header: Header, period: int, left: float) -> float:
    """Seconds of the game played, when that many are left in the period."""
    return float(played_after(header, period)) - left


def _elapsed_by_the_end(recording: Recording, until: float) -> float:
    """Events tell the clock only at a buzzer or a substitution; in between, the frames do."""
    header, timed = recording.header, seen(recording, until, *_TIMED).events
    if (timed["kind"] == Kind.GAME_END).any():
        return _elapsed(header, int(timed["period"][-1]), 0.0)
    if recording.frame_count:
        frame = track_at(recording, np.array([until]))[0]
        return max(_elapsed(header, int(frame.period), float(frame.game_clock)), 0.0)
    if not len(timed):
        return 0.0
    last = timed[-1]
    period = int(last["period"]) - (last["kind"] == Kind.PERIOD_START)
    return _elapsed(header, int(period), int(last["value"]) / _PER_SECOND)
