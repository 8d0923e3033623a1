"""Lamps that the camera can see."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from models.mesh import Array, Mesh, joined, quads, unit
from models.solids import painted, panel

_LIT, _UNLIT, _CASE = (1.0, 0.98, 0.92), (0.75, 0.78, 0.82), (0.12, 0.13, 0.15)


class Lamps(NamedTuple):
    places: Array  # (lamps, 3)
    aims: Array  # (lamps, 3) unit vectors
    size: float  # m across each

    def faces(self, lit: bool = True) -> Mesh:
        """Each in a dark case. From behind they cannot be seen, so they hide nothing."""
        rights = unit(np.cross((0, 0, 1), self.aims)) * self.size
        frames = list(zip(self.places, self.aims, rights, np.cross(self.aims, rights), strict=True))
        glass = joined(panel(at, right, up) for at, _, right, up in frames)
        cases = joined(panel(at - 0.1 * aim, 1.3 * x, 1.3 * up) for at, aim, x, up in frames)
        glowing = painted(glass, _LIT, 0, glow=6) if lit else painted(glass, _UNLIT, 0, glow=0.3)
        whole = joined([glowing, painted(cases, _CASE, 0, glow=0.3)])
        return whole.only("normal", "colour", "surface")

    def glares(self, radius: float, strength: float) -> Mesh:
        """A quad of no size for each, which a shader opens to `radius` metres."""
        count = len(self.places)
        return Mesh(np.repeat(self.places, 4, axis=0), quads(count)).having(
            aim=np.repeat(self.aims, 4, axis=0),
            corner=np.tile([(-1, -1), (1, -1), (1, 1), (-1, 1)], (count, 1)),
            glow=(radius, strength),
        )


def aimed_at_field(places: ArrayLike, size: float) -> Lamps:
    """Each at the ground, most of the way to the middle."""
    at = np.asarray(places, float).reshape(-1, 3)
    return Lamps(at, unit(at * (0.25, 0.1, 0) - at), size)
