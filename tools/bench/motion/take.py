"""A span of a recording, posed 100 times a second. Arrays are (samples, bodies, ...)."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from animation import skeleton
from animation.animator import GRAPHS, Animator
from animation.arrays import Floats
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from sim_core.records import Table
from tools.bench.motion.body import flexion, joint_at, norm, sole_of

RATE = 100
ON_THE_FLOOR = 0.004  # m
ROUNDING = 2e-5  # m: what single precision makes of a still point at the far end of a pitch


class Take:
    def __init__(
        self,
        recording: Recording,
        start: float = 0.0,
        stop: float | None = None,
        animator: Animator | None = None,
    ) -> None:
        self.recording, self.animator = recording, animator or Animator(recording)
        self.radius = GRAPHS[recording.header.sport].ball_radius
        self.times = np.arange(start, recording.duration if stop is None else stop, 1 / RATE)
        self.moments = [moment_at(recording, time) for time in self.times]
        frames = np.array([moment.bodies for moment in self.moments], self.moments[0].bodies.dtype)
        self.bodies = np.flatnonzero(frames["present"].any(axis=0))  # their places in the cast
        self.frames: Table = frames[:, self.bodies]
        self.matrices = np.array([self.animator.pose(m)[self.bodies] for m in self.moments])
        heights = np.array([person.height for person in recording.header.cast])
        self.scales = heights[self.bodies] / skeleton.REST_HEIGHT

    @cached_property
    def joints(self) -> Floats:
        return np.stack([joint_at(self.matrices, name) for name in skeleton.NAMES], axis=2)

    @cached_property
    def unbroken(self) -> NDArray[np.bool_]:
        """From each sample to the next: he is on the field at both, and no period begins."""
        periods = np.array([moment.match.period for moment in self.moments])
        present = self.frames["present"] != 0
        return present[1:] & present[:-1] & (np.diff(periods) == 0)[:, None]

    def joint(self, name: str) -> Floats:
        return self.joints[:, :, skeleton.INDEX[name]]

    def sole(self, side: str) -> Floats:
        return sole_of(self.matrices, side)

    def knee(self, side: str) -> Floats:
        return flexion(self.matrices, ("thigh", "shin", "foot"), side)

    def elbow(self, side: str) -> Floats:
        return flexion(self.matrices, ("upper_arm", "forearm", "hand"), side)

    def skids(self, side: str) -> Floats:
        """From each sample to the next, how far the stillest point of the sole that is on the
        floor moves: so a foot may roll and pivot. NaN while it is in the air."""
        sole = self.sole(side)
        low = sole[..., 2] < ON_THE_FLOOR
        moved = norm(np.diff(sole[..., :2], axis=0))
        stillest = np.where(low[1:] & low[:-1], moved, np.inf).min(axis=2)
        stillest[stillest < ROUNDING] = 0.0
        return np.where(np.isfinite(stillest) & self.unbroken, stillest, np.nan)
