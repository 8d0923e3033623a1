"""A stretch of play as arrays with a row for each frame, and how a camera means to frame it."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.cameras.action import ball_track, middle_of
from game.cameras.camera import Points
from game.cameras.venue import Venue
from game.director.shot import Shot
from game.facts import are_players
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, OFFICIALS
from sim_core.recording.recording import Recording
from sim_core.recording.spells import Spells
from sim_core.recording.stream import stream_of

Series = NDArray[np.float64]  # (frames,)


class Framing(NamedTuple):
    eye: Points  # (3,): a camera stands on its tripod
    wanted: Points  # (frames, points, 3): what should fill the picture
    kept: Points  # (frames, points, 3): what must never leave it
    lag: int = 0  # frames by which the operator is late


class Scene:
    """Frames `first` to `stop`, all in one period. No row depends on a later frame."""

    def __init__(self, recording: Recording, venue: Venue, first: int, stop: int) -> None:
        self.recording, self.venue = recording, venue
        self.match, self.bodies = recording.frames(first, stop)
        self.times = np.arange(first, stop) / FRAME_RATE
        self.followed = ball_track(self.match, venue)  # it neither bobs nor jumps

    @cached_property
    def ball(self) -> Points:
        """(frames, 3): the ball itself while it matters, and else what the operator follows."""
        itself = np.stack([self.match[f"ball_{axis}"] for axis in "xyz"], 1)
        matters = (self.match["live"] > 0) | (self.shooting > 0)
        return np.where(matters[:, None], itself, self.followed * [1.0, 1.0, 0.5])

    @cached_property
    def players(self) -> Points:
        """(frames, 2): the middle of the outfield players."""
        cast = self.recording.header.cast
        outfield = self.bodies["present"] * [p.team != OFFICIALS and not p.goalkeeper for p in cast]
        return middle_of(self.bodies, outfield)

    @cached_property
    def nearest(self) -> Series:
        """The lowest y of any player, and at most 0."""
        playing = are_players(self.recording.header)
        return (self.bodies["present"] * playing * self.bodies["y"]).min(axis=1, initial=0.0)

    @cached_property
    def attacking(self) -> Series:
        """The sign of x at the end that the team with the ball attacks, or 0."""
        possession = self.match["possession"]
        return self.match["home_attacks"] * (1.0 * (possession == HOME) - (possession == AWAY))

    @cached_property
    def dribbling(self) -> Series:
        """Seconds since the dribble under way began, or 0."""
        return self._age(stream_of(self.recording).dribbles)

    @cached_property
    def shooting(self) -> Series:
        """Likewise for a shot."""
        return self._age(stream_of(self.recording).shots)

    def around_a_shot(self, shot: Shot, before: float, after: float) -> Series:
        """1 from so many seconds before the one that is replayed until so many after, else 0."""
        return ((self.times > shot.time - before) & (self.times < shot.time + after)).astype(float)

    def post(self, x: float, y: float, raised: float = 0.0) -> Points:
        """A place for a camera, so far above the lowest that is clear of the stands there."""
        return self.venue.clear_of_stands(np.array([x, y, 0.0])) + np.array([0.0, 0.0, raised])

    def fixed(self, points: ArrayLike) -> Points:
        """The same points in every frame."""
        return np.broadcast_to(np.asarray(points, float), (len(self.times), *np.shape(points)))

    def at_end(self, points: ArrayLike, ends: Series | int) -> Points:
        """Points of the end at +x, taken to that with the sign of `ends`, in each frame."""
        mirrored = self.fixed(points).copy()
        mirrored[..., 0] *= np.reshape(ends, (-1, 1))
        return mirrored

    def _age(self, spells: Spells) -> Series:
        ages = np.zeros(len(self.times))
        for spell in spells.between(self.times[0], self.times[-1]):
            during = (self.times >= spell.start) & (self.times < spell.stop)
            ages[during] = self.times[during] - spell.start + 1e-6
        return ages


def around(centres: Points, offsets: ArrayLike) -> Points:
    """(frames, points, 3): each offset from the ground under each frame's centre."""
    ground = np.pad(centres[:, :2], ((0, 0), (0, 1)))
    return ground[:, None] + np.asarray(offsets, float)


def together(*groups: Points) -> Points:
    """Groups of (frames, points, 3), and single points of (frames, 3), as one group."""
    return np.concatenate([each if each.ndim == 3 else each[:, None] for each in groups], axis=1)


def drawn_in(points: Points, toward: Points, shown: Series) -> Points:
    """`points` where `shown` is 1. As it falls to 0 they close in on `toward`, and so cease to
    take up any of the picture."""
    return toward[:, None] + shown[:, None, None] * (points - toward[:, None])
