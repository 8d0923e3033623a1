"""All that the analysis may see of a match: where everyone was, and what happened to the ball."""

import math
from bisect import bisect_right

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, HOME, NOBODY
from sim_core.recording.header import Header
from sim_core.recording.recording import CHUNK_FRAMES, Recording
from sim_core.soccer.markings import marked_pitch
from sim_core.statistics.line_ups import A_SIDE
from sim_core.statistics.seen import Numbers
from tools.runs import runs_of

INTENTS = (Kind.PLAY_START, Kind.PLAY_END, Kind.SCREEN, Kind.PHASE, Kind.MISHEARD)
_LONGEST_UNSEEN_S = 3.0  # a ball that was out of sight for longer may have been played again
_DEAD_FOR_S = 0.2  # the event that stops play may come a little after the frame that shows it
_STATE = ("live", "home_attacks", "period", "ball_unseen")


class Movement:
    """Places are complex, x + iy, on the rules' own field, and NaN where nobody was seen."""

    def __init__(self, recording: Recording) -> None:
        self.header = header = recording.header
        self.a_side = A_SIDE[header.rules]
        self.events = recording.events[~np.isin(recording.events["kind"], INTENTS)]
        count = max(recording.frame_count, 1)
        # The last column is nobody's, so that NOBODY is an index too.
        self._places = np.full((count, len(header.cast) + 1), np.nan, np.complex64)
        state = np.zeros((4, count), int)
        along, across = _stretch(header)
        for first in range(0, recording.frame_count, CHUNK_FRAMES):
            match, bodies = recording.frames(first, first + CHUNK_FRAMES)
            span, places = slice(first, first + len(match)), along * bodies["x"] + 0j
            places.imag = across * bodies["y"]
            self._places[span, :-1] = np.where(bodies["present"] > 0, places, np.nan)
            state[:, span] = [match[name] for name in _STATE]
        self._live, self._home_way = state[0] > 0, np.where(state[1] < 0, -1, 1)
        self._breaks = _breaks(self._live, state[2], state[3] > 0)
        self._teams = np.array([person.team for person in header.cast])

    def frame_at(self, times: Numbers) -> Numbers:
        return np.clip(np.rint(times * FRAME_RATE).astype(int), 0, len(self._live) - 1)

    def is_live(self, time: float) -> bool:
        return bool(self._live[min(max(round(time * FRAME_RATE), 0), len(self._live) - 1)])

    def next_break(self, time: float) -> float:
        """When play next stops or can no longer be followed."""
        return self._breaks[min(bisect_right(self._breaks, time), len(self._breaks) - 1)]

    def line_up(self, team: int, holder: int, start: float, stop: float) -> list[int]:
        """The holder, then the team-mates who were seen most, then NOBODY for each unseen."""
        first, last = self.frame_at(np.array([start, stop + 1.0]))
        seen = np.isfinite(self._places[first : last + 1 : FRAME_RATE // 5, :-1]).sum(axis=0)
        seen[(self._teams != team) | (np.arange(len(seen)) == holder)] = 0
        mates = [int(who) for who in np.argsort(-seen, kind="stable") if seen[who]]
        return [holder, *mates, *[NOBODY] * self.a_side][: self.a_side]

    def opponents(self, team: int) -> Numbers:
        return np.flatnonzero(self._teams == 1 - team)

    def places(self, team: int, times: Numbers, columns: Numbers) -> Numbers:
        """Turned so that the team attacks +x. `times` and `columns` broadcast together."""
        frames = self.frame_at(times)
        way = (self._home_way[frames] * (1 if team == HOME else -1)).astype(np.float32)
        return self._places[frames, columns] * way


def _stretch(header: Header) -> tuple[float, float]:
    """Strategies are drawn for the rules' own pitch, and a real one may be another size."""
    if header.sport != "soccer":
        return 1.0, 1.0
    own, real = marked_pitch(header.rules, None), marked_pitch(header.rules, header.lines)
    return own.half_length / real.half_length, own.half_width / real.half_width


def _breaks(live: Numbers, period: Numbers, unseen: Numbers) -> list[float]:
    stops = np.flatnonzero(live[:-1] & ~live[1:]) + math.ceil(_DEAD_FOR_S * FRAME_RATE)
    longest = _LONGEST_UNSEEN_S * FRAME_RATE
    lost = np.array([start for start, stop in runs_of(unseen) if stop - start > longest], int)
    frames = np.concatenate([stops, lost + 1, np.flatnonzero(np.diff(period)), [len(live)]])
    return (np.unique(frames) / FRAME_RATE).tolist()
