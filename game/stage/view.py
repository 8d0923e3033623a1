"""What the camera sees."""

import math
from typing import NamedTuple

import numpy as np

from models.mesh import Array

_GIRTH, _ABOVE_PELVIS = 0.55, 1.5  # m: the room that a running man takes up


class View(NamedTuple):
    eye: Array  # (3,) m
    axes: Array  # (3, 3): its rows point to the right, ahead and up
    slope: float  # the tangent of half the vertical field of view
    size: tuple[int, int]  # pixels

    @property
    def pixel_angle(self) -> float:
        return 2 * self.slope / self.size[1]

    @property
    def sideways_slope(self) -> float:
        return self.slope * self.size[0] / self.size[1]

    def pixels_per_metre(self, points: Array) -> Array:
        rays = points - self.eye
        return 1 / (self.pixel_angle * np.sqrt(np.vecdot(rays, rays)) + 1e-9)

    def sees(self, centres: Array, radius: float) -> Array:
        """Whether any of each sphere may be in the picture."""
        right, ahead, up = self.axes @ (centres - self.eye).T
        wide, tall = self.sideways_slope, self.slope
        across = np.abs(right) < wide * ahead + radius * math.hypot(1, wide)
        return across & (np.abs(up) < tall * ahead + radius * math.hypot(1, tall))

    def is_outside(self, pelvises: Array) -> Array:
        """Of each figure. One that the camera is in, as in first person, would fill the picture."""
        x, y, z = (self.eye - pelvises).T
        return (x * x + y * y > _GIRTH**2) | (np.abs(z) > _ABOVE_PELVIS)
