"""Tiers of seats, in sections between aisles."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from models.colours import Rgb, shaded
from models.mesh import Array, Mesh, joined, sheet, unit
from models.solids import painted

AISLE = 1.0  # m
UP = np.array([0.0, 0.0, 1.0])
_CORNERS = np.array([(-1, 1, 0), (1, 1, 0), (1, -1, 0), (-1, -1, 0), (-1, 1, 0)])


class Tier(NamedTuple):
    front: float  # m out from the boundary lines
    height: float  # m, of its first row
    rows: int
    tread: float  # m
    rise: float  # m

    def row(self, index: float) -> tuple[float, float]:
        """How far out its front edge is, and how high its floor."""
        return self.front + index * self.tread, self.height + index * self.rise


class Section(NamedTuple):
    """The wedge between two aisles, which run outwards from the boundary lines."""

    roots: Array  # (2, 3): left and right, for one who looks at it from the field
    outwards: Array  # (2, 3)

    def ends(self, out: float, z: float) -> Array:
        return self.roots + out * self.outwards + z * UP

    def along(self, shares: ArrayLike, out: float, z: float) -> Array:
        """A point at each share of the way from its left end to its right."""
        left, right = self.ends(out, z)
        return left + np.reshape(shares, (-1, 1)) * (right - left)

    def strip(self, near: tuple[float, float], far: tuple[float, float]) -> Mesh:
        """Across the section between two points of its profile, facing the field or the roof."""
        points = np.array([self.ends(*near), self.ends(*far)])
        normal = unit(np.cross(points[0, 1] - points[0, 0], points[1, 0] - points[0, 0]))
        return sheet(points, normal=normal)


def corners(half_length: float, half_width: float, out: float = 0.0) -> Array:
    """(5, 3), so far beyond a field's lines: clockwise from -x and +y, and back to the first."""
    return _CORNERS * (half_length + out, half_width + out, 0)


def ring(half_length: float, half_width: float, inner: float, outer: float) -> Mesh:
    """The ground between two distances from a field's lines."""
    edges = [corners(half_length, half_width, out) for out in (inner, outer)]
    return sheet(np.array(edges), normal=UP)


def between(aisles: list[tuple[Array, Array]]) -> list[Section]:
    """All the way round. Each aisle is its root, and the way that it runs outwards."""
    return [
        Section(np.array([a, b]), np.array([left, right]))
        for (a, left), (b, right) in pairwise([*aisles, aisles[0]])
    ]


def terrace(section: Section, tier: Tier, concrete: Rgb, seats: Rgb, stepped: bool) -> Mesh:
    """Unless it is `stepped`, a plain ramp lies under the seats."""
    edges = [tier.row(row) for row in range(tier.rows + 1)]
    feet = [(out, z - tier.rise) for out, z in edges]
    if not stepped:
        return painted(section.strip(feet[0], feet[-1]), shaded(concrete, 0.8), 0)
    risers = joined(map(section.strip, feet, edges[:-1]))
    treads = joined(map(section.strip, edges, feet[1:]))
    return joined([painted(risers, seats, 0), painted(treads, concrete, 0)])


def aisle(section: Section, tier: Tier, steps: Rgb, stepped: bool = True) -> Mesh:
    """Two steps to a row, up the section's left side."""
    outward = section.outwards[0]
    sideways = unit(np.cross(outward, UP)) * AISLE / 2
    stairs = Section(section.roots[0] + np.outer((-1, 1), sideways), np.array([outward, outward]))
    noses = [tier.row(step / 2) for step in range(2 * tier.rows + 1)]
    edges = [(out - 0.25, z + 0.02) for out, z in noses]
    feet = [(out, z - tier.rise / 2) for out, z in edges]
    if not stepped:
        return painted(stairs.strip(edges[0], edges[-1]), shaded(steps, 0.8), 0)
    risers = joined(map(stairs.strip, feet, edges[:-1]))
    treads = joined(map(stairs.strip, edges, feet[1:]))
    return joined([painted(risers, shaded(steps, 0.7), 0), painted(treads, steps, 0, glow=0.03)])
