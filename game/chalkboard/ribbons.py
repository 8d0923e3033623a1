"""Strokes as one mesh on the floor. It has no width: shaders/chalk.glsl spreads each line out."""

from collections.abc import Sequence

import numpy as np

from game.chalkboard import curves
from game.chalkboard.inks import PENS
from game.chalkboard.notation import DASH, Sign, Stroke
from models.mesh import Array, Mesh, joined

_NEVER = 1e6  # s: as a time that a shader can blend
_LONGEST_MITRE = 2.0  # of the line's width
_GIRTHS, _TINTS = (8.0, 50.0), (0.28, 0.1)  # m round a zone: a large one is tinted less


def ribbons(strokes: Sequence[Stroke], scale: float) -> Mesh:
    """There must be a stroke. Its columns are described in the shader."""
    zones = (s for s in strokes if s.sign >= Sign.ZONE and s.points[0] == s.points[-1])
    return joined([*map(_tint, zones), _lines(strokes, scale)])


def _lines(strokes: Sequence[Stroke], scale: float) -> Mesh:
    """Two vertices at each point, and two more at each end for its cap."""
    rows = np.concatenate([_rows(stroke, scale) for stroke in strokes])
    joins = np.ones(len(rows), bool)
    joins[np.cumsum([len(stroke.points) + 2 for stroke in strokes]) - 1] = False
    triangles = 2 * np.flatnonzero(joins)[:, None] + np.array([0, 1, 3, 0, 3, 2])
    both = np.repeat(rows, 2, axis=0)
    points, spread, course, timing, pen = np.split(both, [3, 6, 10, 13], axis=1)
    spread[1::2, 2] = -1.0
    columns = {"spread": spread, "course": course, "timing": timing, "pen": pen}
    return Mesh(points, triangles.reshape(-1, 3), columns)


def _tint(zone: Stroke) -> Mesh:
    points = np.column_stack([zone.points.real, zone.points.imag, np.zeros(len(zone.points))])
    second = np.arange(1, len(points) - 2)
    fan = Mesh(points, np.column_stack([0 * second, second, second + 1]))
    timing, pen = (0.0, zone.step, 1.0), (*PENS[zone.sign].colour, 0.0)
    tint = np.interp(curves.distances(zone.points)[-1], _GIRTHS, _TINTS)
    return fan.having(spread=(0, 0, 0), course=(0, tint, 0, 0), timing=timing, pen=pen)


def _rows(stroke: Stroke, scale: float) -> Array:
    line, pen = stroke.points, PENS[stroke.sign]
    ways = curves.unit(line[1:] - line[:-1])
    bisectors = np.concatenate([ways[:1], (ways[:-1] + ways[1:]) / 2, ways[-1:]])
    left = 1j * curves.unit(bisectors) / np.maximum(np.abs(bisectors), 1 / _LONGEST_MITRE)
    along = curves.distances(line)
    rows = np.zeros((len(line) + 2, 17), np.float32)
    body = rows[1:-1]
    body[:, 0], body[:, 1], body[:, 3], body[:, 4] = line.real, line.imag, left.real, left.imag
    body[:, 5], body[:, 6], body[:, 7] = 1.0, along, along[-1]
    body[:, 8] = _dash(along[-1], scale) if stroke.dashed else 0.0
    body[:, 10] = np.minimum(stroke.times, _NEVER)
    body[:, 11:] = stroke.step, stroke.sign >= Sign.ZONE, *pen.colour, pen.width * scale / 2
    rows[0], rows[-1] = rows[1], rows[-2]
    if line[0] != line[-1]:
        rows[0, 9], rows[-1, 9] = -1.0, 1.0
    return rows


def _dash(length: float, scale: float) -> float:
    """Stretched a little, so that the line begins and ends in the middle of one."""
    return length / max(round(length / (DASH * scale)), 1)
