"""A guest's belly and skull, which his hands and the ball must go round."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.arrays import Floats
from animation.guests.build import BONE, Build
from animation.guests.turns import dot, size, turned, unit

# m of radius, for a man of 2 m. The simulation leaves room for a body up to these.
STOUT, LARGE_HEAD = 0.24, 0.2


class Bulk(NamedTuple):
    """Of each of the cast. Points are (cast, 1, 3), and scales (cast, 1, 1)."""

    build: Build
    pelvises: Floats
    chests: Floats
    skulls: Floats
    scales: Floats

    @property
    def is_large(self) -> bool:
        return self.build.girth > STOUT or self.build.skull_radius > LARGE_HEAD

    def pushes(self, points: Floats, radius: float = 0.0) -> Floats:
        """What takes balls of that radius, at (cast, any, 3), out of each body."""
        moved = _outside(points, self.skulls, self.build.skull_radius * self.scales + radius)
        spine = self.chests - self.pelvises
        share = np.clip(dot(moved - self.pelvises, spine) / (dot(spine, spine) + 1e-9), 0.0, 1.0)
        core = self.pelvises + share[..., None] * spine
        return _outside(moved, core, self.build.girth * self.scales + radius) - points

    def shown_ball(self, ball: Floats, radius: float) -> Floats:
        """Where the ball is drawn. A chest pass would start inside a cartoon's head."""
        if not self.is_large:
            return ball
        return ball + self.pushes(ball, radius)[:, 0].sum(axis=0)


def bulk_of(build: Build, bones: NDArray[np.float32]) -> Bulk:
    """From the (cast, bones, 3, 4) matrices of a guest's own bones."""
    chosen = [BONE[name] for name in ("pelvis", "chest", "head")]
    at_rest = build.at[chosen] + np.outer((0, 0, 1), build.skull)
    linear, shifts = bones[:, chosen][..., :3].astype(float), bones[:, chosen][..., 3]
    pelvises, chests, skulls = np.split(turned(linear, at_rest) + shifts, 3, axis=1)
    return Bulk(build, pelvises, chests, skulls, size(linear[:, 0, :, 0])[:, None, None])


def _outside(points: Floats, centres: Floats, radii: Floats) -> Floats:
    away = points - centres
    return points + np.maximum(radii - size(away)[..., None], 0.0) * unit(away)
