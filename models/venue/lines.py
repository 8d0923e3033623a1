"""Painted lines."""

import math
from typing import NamedTuple

import numpy as np

from models.mesh import Array, Mesh, joined, sheet, unit

_STEP = 1.0  # m between the vertices of a straight line


class Line(NamedTuple):
    path: Array  # (points, 3) along its middle
    on_wood: bool = False  # with bare wood on both sides, where white would not show


def straight(start: tuple[float, float], stop: tuple[float, float], on_wood: bool = False) -> Line:
    count = math.ceil(math.dist(start, stop) / _STEP) + 1
    return Line(np.linspace((*start, 0.0), (*stop, 0.0), count), on_wood)


def at_both_ends(lines: list[Line]) -> list[Line]:
    return [Line(line.path * (end, end, 1), line.on_wood) for line in lines for end in (1, -1)]


def line_mesh(lines: list[Line]) -> Mesh:
    """Ribbons of no width: the shader spreads each along `across`, wider with distance."""
    return joined(_ribbon(line) for line in lines)


def _ribbon(line: Line) -> Mesh:
    heading = unit(np.diff(line.path, axis=0))
    before, after = np.vstack([heading[:1], heading]), np.vstack([heading, heading[-1:]])
    along = unit(before + after)
    mitre = np.cross((0, 0, 1), along) / np.sum(along * after, axis=1, keepdims=True)
    sides = np.array([-1.0, 1.0])[:, None, None]
    ends = np.zeros((len(along), 1))
    ends[[0, -1], 0] = -1, 1
    gone = np.append(0, np.cumsum(np.linalg.norm(np.diff(line.path, axis=0), axis=1)))[:, None]
    closed = np.allclose(line.path[0], line.path[-1])
    if closed:
        mitre[[0, -1]] = unit(mitre[0] + mitre[-1])
    return sheet(
        np.stack([line.path, line.path]),
        across=sides * mitre,
        along=along * ends * (not closed),
        side=sides,
        # How far each vertex is from the two ends. A closed line is far from both.
        from_ends=np.hstack([gone, gone[-1] - gone]) + 100 * closed,
    ).having(on_wood=line.on_wood)
