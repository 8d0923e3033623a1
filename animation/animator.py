"""Poses for a Recording: the same for a given time, however the playhead came there."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from animation.basketball.graph import BASKETBALL
from animation.evaluate import Instant, pose_cast
from animation.footsteps import Blender
from animation.graph import BakedGraph, bake
from animation.layers import MIX_COLUMNS, MIX_ROWS_A_STATE
from animation.pose import CHANNEL_COUNT, Pose
from animation.skeleton import JOINTS, REST_HEIGHT
from animation.stretch import LOOK_AHEAD_FRAMES, STRETCH_FRAMES, Stretch, stretch_of
from sim_core.recording.frames import FRAME_RATE, BodyFrame, Frame
from sim_core.recording.header import Header, Person, Side
from sim_core.recording.moment import Moment, moment_at
from sim_core.recording.recording import Recording
from sim_core.records import dtype_of, filled, table

GRAPHS = {"basketball": BASKETBALL}
_STRETCHES_KEPT = 4


@cache
def _baked(sport: str) -> BakedGraph:
    return bake(GRAPHS[sport])


class Animator:
    """Poses the cast of one recording, which may still be growing."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._graph = GRAPHS[recording.header.sport]
        clips, states, self._rows = _baked(recording.header.sport)
        mix = np.zeros((MIX_ROWS_A_STATE * len(states), MIX_COLUMNS))
        channels = np.zeros(CHANNEL_COUNT)
        self._blender = Blender(clips, states, mix, np.zeros((2, CHANNEL_COUNT)), channels)
        self._poses = channels.view(dtype_of(Pose))
        self._instant = filled(
            Instant, ball_radius=self._graph.ball_radius, fidget=self._rows[self._graph.fidget]
        )
        self._stretches: dict[tuple[int, int], Stretch] = {}

    def pose(self, moment: Moment) -> NDArray[np.float32]:
        """Shape (cast, joints, 3, 4): what takes a vertex of the rest pose to the field."""
        stretch, instant = self._stretch_for(moment), self._instant
        instant.time, instant.track_time = moment.time, moment.time - stretch.origin
        instant.ball_x, instant.ball_y, instant.ball_z = moment.ball
        out = np.empty((len(stretch.scripts), len(JOINTS), 3, 4), np.float32)
        pose_cast(self._blender, self._poses, stretch.scripts, stretch.tracks, instant, out)
        return out

    def _stretch_for(self, moment: Moment) -> Stretch:
        frame = int(moment.time * FRAME_RATE)
        name = (frame // STRETCH_FRAMES, int(moment.match.period))
        stretch = self._stretches.pop(name, None)
        needed = min(frame + LOOK_AHEAD_FRAMES + 2, self._recording.frame_count)
        if stretch is None or stretch.frame_count < needed:
            stretch = stretch_of(self._recording, *name, self._graph, self._blender, self._rows)
        self._stretches[name] = stretch
        if len(self._stretches) > _STRETCHES_KEPT:
            del self._stretches[next(iter(self._stretches))]
        return stretch


def warm_up() -> None:
    """Compile the entry points, or load them from the cache."""
    side = Side(name="", short_name="", shirt="#000000", trim="#000000")
    cast = (Person(team=0, number=0, name="", height=REST_HEIGHT),)
    recording = Recording(
        Header(sport="basketball", rules="nba", seed=0, periods=1, home=side, away=side, cast=cast)
    )
    recording.add_frames(table(Frame, 1), table(BodyFrame, (1, 1)))
    Animator(recording).pose(moment_at(recording, 0.0))
