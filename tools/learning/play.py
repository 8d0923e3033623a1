"""A span of a soccer Recording as arrays, stretched to a full pitch. Its frames count from 0."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sim_core.behaviour.lessons import HALF_LENGTH, HALF_WIDTH, STEP_S
from sim_core.recording.events import TOUCHES, Kind
from sim_core.recording.frames import FRAME_RATE, HOME, NOBODY
from sim_core.recording.header import Header
from sim_core.recording.recording import CHUNK_FRAMES, Recording
from sim_core.records import Table
from sim_core.soccer.markings import marked_pitch
from sim_core.statistics.seen import SHOOT_OUT, Numbers

FASTEST_RUN = 12.0  # m/s as recorded: any more is a jump in the tracking
_AFTERMATH_S = 6.0  # read past the span's end, to see where its last pass went


@dataclass(frozen=True)
class Play:
    """Places are complex, x + iy in the field's frame, and NaN where nothing was seen."""

    header: Header
    first: int  # the recording's frame that is frame 0 here
    start: float  # s of the recording: lessons are taken from here,
    stop: float  # up to here
    match: Table  # (frames,) of Frame
    places: Numbers  # (frames, cast)
    ball: Numbers  # (frames,)
    events: Table  # the whole recording's

    @cached_property
    def teams(self) -> Numbers:
        """(cast,)"""
        return np.array([person.team for person in self.header.cast])

    @cached_property
    def keepers(self) -> Numbers:
        return np.array([person.goalkeeper for person in self.header.cast])

    @cached_property
    def is_open(self) -> Numbers:
        """(frames,): the ball is in play."""
        return (self.match["live"] > 0) & (self.match["period"] != SHOOT_OUT)

    @cached_property
    def passage(self) -> Numbers:
        """(frames,): a number that stays the same until play stops or starts."""
        changes = np.diff(self.is_open) | (np.diff(self.match["period"]) != 0)
        return np.concatenate([[0], np.cumsum(changes)])

    @cached_property
    def touches(self) -> Table:
        return self.events[np.isin(self.events["kind"], TOUCHES)]

    @cached_property
    def carrier(self) -> Numbers:
        """(frames,): who has the ball, or else whom a pass is on its way to, or NOBODY."""
        meant_for = np.where(self.touches["kind"] == Kind.PASS, self.touches["to_player"], NOBODY)
        last = np.searchsorted(self.touches["time"], self.time_of(np.arange(len(self.match))))
        holder = self.match["holder"]
        named = (holder >= 0) & (holder < len(self.teams))
        return np.where(named, holder, np.concatenate([[NOBODY], meant_for])[last])

    def steered_at(self, times: Numbers) -> Numbers:
        """The player whom a person was steering, or NOBODY."""
        taken = self.events[self.events["kind"] == Kind.TAKE_OVER]
        return np.append(NOBODY, taken["player"])[np.searchsorted(taken["time"], times, "right")]

    def time_of(self, frames: Numbers) -> Numbers:
        return (frames + self.first) / FRAME_RATE

    def frame_at(self, times: Numbers) -> Numbers:
        nearest = np.rint(times * FRAME_RATE).astype(int) - self.first
        return np.clip(nearest, 0, len(self.match) - 1)

    def way_at(self, team: int | Numbers, times: Numbers) -> Numbers:
        """+1 or -1: the factor that turns the field so that the team attacks +x."""
        home_way = np.where(self.match["home_attacks"][self.frame_at(times)] < 0, -1, 1)
        return np.where(team == HOME, home_way, -home_way)

    def between_frames(self, track: Numbers, times: Numbers, *columns: Numbers) -> Numbers:
        """`places` or `ball` at those times: of everyone, or of one column for each time."""
        at = np.clip(times * FRAME_RATE - self.first, 0, len(track) - 1)
        before, after = np.floor(at.round(6)).astype(int), np.ceil(at.round(6)).astype(int)
        early, late = track[before, *columns], track[after, *columns]
        share = (at - before).reshape(-1, *[1] * (early.ndim - 1))
        return early + share * (late - early)

    def steps(self, times: Numbers, *players: Numbers) -> Numbers:
        """From where they are to where they are STEP_S later. NaN if that was no run."""
        here, there = (self.between_frames(self.places, times + s, *players) for s in (0, STEP_S))
        return np.where(self.metres(there - here) <= FASTEST_RUN * STEP_S, there - here, np.nan)

    def unbroken(self, begin: Numbers, end: Numbers) -> Numbers:
        """Whether the ball is in play all the way from each time to the other."""
        first, last = self.frame_at(begin), self.frame_at(end)
        return self.is_open[first] & (self.passage[first] == self.passage[last])

    def metres(self, offsets: Numbers) -> Numbers:
        """Their lengths on the pitch as it was."""
        along, across = stretch_of(self.header)
        return np.hypot(offsets.real / along, offsets.imag / across)


def stretch_of(header: Header) -> tuple[float, float]:
    """Metres of a full pitch for each of this one's, along it and across."""
    pitch = marked_pitch(header.rules, header.lines)
    return HALF_LENGTH / pitch.half_length, HALF_WIDTH / pitch.half_width


def stretched(header: Header, x: Numbers, y: Numbers) -> Numbers:
    along, across = stretch_of(header)
    return along * x + 1j * across * y


def play_of(recording: Recording, start: float, stop: float) -> Play:
    """0 <= start < stop <= its duration."""
    header = recording.header
    first = max(math.floor((start - STEP_S) * FRAME_RATE), 0)
    end = min(math.ceil((stop + _AFTERMATH_S) * FRAME_RATE), recording.frame_count)
    places, parts = np.empty((end - first, len(header.cast)), np.complex64), []
    for frame in range(first, end, CHUNK_FRAMES):
        match, bodies = recording.frames(frame, min(frame + CHUNK_FRAMES, end))
        seen = np.where(bodies["present"] > 0, stretched(header, bodies["x"], bodies["y"]), np.nan)
        places[frame - first :][: len(seen)] = seen
        parts.append(match)
    match = np.concatenate(parts)
    ball = stretched(header, match["ball_x"], match["ball_y"])
    ball[match["ball_unseen"] > 0] = np.nan
    return Play(header, first, start, stop, match, places, ball, recording.events)
