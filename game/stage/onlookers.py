"""Poses for people who watch as meshes: the front row and the benches."""

import numpy as np

from animation.skeleton import NAMES
from models.mesh import Array
from models.venue.bearing import Habit, pose_onlookers, stacked

_OWN_TIME = 0.618  # s from one person's clock to the next one's, so that none is in step


class Onlookers:
    def __init__(self, habits: list[Habit], scales: Array, headings: Array) -> None:
        self._habits, everyone = stacked(habits), np.arange(len(habits))
        self._chairs = np.column_stack([np.zeros((len(habits), 3)), headings, scales])
        self._clocks = everyone * _OWN_TIME
        self._paces = 0.9 + 0.2 * (self._clocks % 1)  # of their clocks

    def pose(self, who: Array, chairs: Array, moods: Array, ball: Array, time: float) -> Array:
        """The skinning matrices of those numbered `who`, with their eyes on the ball. `chairs`
        has a row for each of them, and `moods` a column."""
        seats, clocks = self._chairs[who], (self._clocks + time * self._paces)[who]
        seats[:, :3] = chairs
        skinning = np.empty((len(who), len(NAMES), 3, 4), np.float32)
        pose_onlookers(self._habits, who, seats, moods.T.copy(), ball, clocks, skinning)
        return skinning
