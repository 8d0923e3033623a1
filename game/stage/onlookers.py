"""Poses for people who watch as meshes: the front row and the benches."""

import numpy as np

from models.athlete.poses import matrices_of
from models.mesh import Array
from models.venue.bearing import Habit, Mood, bearing, stacked

_OWN_TIME = 0.618  # s from one person's clock to the next one's, so that none is in step


class Onlookers:
    def __init__(self, habits: list[Habit], scales: Array, headings: Array) -> None:
        self._habits, self._headings = stacked(habits), headings
        cos, sin, zero = np.cos(headings), np.sin(headings), np.zeros(len(habits))
        turns = np.array([[sin, cos, zero], [-cos, sin, zero], [zero, zero, zero + 1]])
        self._placings = (scales * turns).transpose(2, 0, 1)[:, None]

    def pose(self, who: Array, chairs: Array, moods: Array, ball: Array, time: float) -> Array:
        """The skinning matrices of those numbered `who`, with their eyes on the ball. `chairs`
        has a row for each of them, and `moods` a column."""
        x, y, _ = (ball - chairs).T
        # By its sine, a look at something behind him swings across without a jump.
        off = np.arctan2(y, x) - self._headings[who]
        look = np.where(np.cos(off) > 0, np.arcsin(np.sin(off)), np.pi / 2 * np.sin(off))
        habits = Habit(*(postures[who] for postures in self._habits))
        clocks = time * (0.9 + 0.2 * (who * _OWN_TIME % 1)) + who * _OWN_TIME
        skinning = self._placings[who] @ matrices_of(bearing(habits, Mood(*moods), look, clocks))
        skinning[..., 3] += chairs[:, None]
        return skinning
