"""A sport's baked graph, with the room and the call that turn scripts into matrices."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from animation.arrays import Floats
from animation.baking import bake, baked_before
from animation.blends import MIX_COLUMNS, MIX_ROWS_A_STATE
from animation.evaluate import pose_cast, pose_legs
from animation.graph import Graph
from animation.layers import Blender
from animation.legroom import LEGS
from animation.pose import CHANNEL_COUNT, Pose
from animation.skeleton import JOINTS
from animation.vectors import Vector
from sim_core.records import Table, dtype_of

_baked, _baked_before = cache(bake), cache(baked_before)


class Poser:
    def __init__(self, graph: Graph, kept_at: Path | None = None) -> None:
        self.graph = graph
        clips, states, self.rows = _baked_before(graph, kept_at) if kept_at else _baked(graph)
        mix = np.zeros((MIX_ROWS_A_STATE * len(states), MIX_COLUMNS))
        channels = np.zeros(CHANNEL_COUNT)
        layer, poses = np.zeros((2, CHANNEL_COUNT)), channels.view(dtype_of(Pose))
        fidget, radius = self.rows[graph.fidget], float(graph.ball_radius)
        self.blender = Blender(clips, states, fidget, radius, mix, layer, channels, poses)

    def pose(
        self, scripts: Table, tracks: Floats, time: float, ball: Vector | Floats
    ) -> NDArray[np.float32]:
        """At `time` in the scripts."""
        return self.poses(scripts, tracks, np.array([time], float), np.array([ball], float))[0]

    def poses(
        self, scripts: Table, tracks: Floats, times: Floats, balls: Floats
    ) -> NDArray[np.float32]:
        """Shape (times, scripts, joints, 3, 4), given where the ball is at each time."""
        out = np.empty((len(times), len(scripts), len(JOINTS), 3, 4), np.float32)
        pose_cast(self.blender, scripts, tracks, times, balls, out)
        return out

    def legs(
        self, scripts: Table, tracks: Floats, times: Floats, balls: Floats, offsets: Floats
    ) -> tuple[Floats, Floats]:
        """As `pose_legs`: shapes (trials, times, *LEGS) and (trials, times, sides)."""
        shape = max(len(offsets), 1), len(times)
        legs, depths = np.empty((*shape, *LEGS)), np.empty((*shape, 2))
        pose_legs(self.blender, scripts, tracks, times, balls, offsets, legs, depths)
        return legs, depths
