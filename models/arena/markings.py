"""The lines of the court. Each is measured to the edge that the rule book names."""

import math
from typing import NamedTuple

import numpy as np

from models.mesh import Array, Mesh, joined, sheet, unit
from models.solids import arc
from sim_core.basketball.court import BOARD_BEHIND_HOOP, LINE_WIDTH, Court

FOOT = 0.3048
_HALF = LINE_WIDTH / 2
_HASH = FOOT / 2  # the length of a hash mark
_LANE_SPACES = (7, 8, 11, 14)  # ft from the baseline
_DASHES = 6  # of the half circle in the lane
_STEP = 1.0  # m between the vertices of a straight line


class Line(NamedTuple):
    path: Array  # (points, 3) along its middle
    on_wood: bool = False  # with bare wood on both sides, where white would not show


def court_lines(court: Court) -> list[Line]:
    radius, width = court.circle_radius, court.half_width
    return [
        *_at_both_ends([*_free_throw_circle(court), *_hash_marks(court), _restricted_arc(court)]),
        _straight((0, -width), (0, -radius), on_wood=True),
        _straight((0, radius), (0, width), on_wood=True),
        # The substitutes' box, in front of the scorer's table.
        *(_straight((x, width), (x, width + 4 * FOOT)) for x in (-4 * FOOT, 4 * FOOT)),
        *paint_borders(court),
    ]


def paint_borders(court: Court) -> list[Line]:
    """The lines at which the floor changes colour."""
    one_end = [Line(_three_point_line(court), on_wood=True), *_boundary(court), *_lane(court)]
    return [*_at_both_ends(one_end), Line(arc(court.circle_radius - _HALF, 0, math.tau, 72))]


def _at_both_ends(lines: list[Line]) -> list[Line]:
    return [Line(line.path * (end, end, 1), line.on_wood) for line in lines for end in (1, -1)]


def _three_point_line(court: Court) -> Array:
    radius, corner = court.three_radius - _HALF, court.three_corner_y - _HALF
    angle = math.asin(corner / radius)
    curve = arc(radius, math.pi - angle, math.pi + angle, 64) + (court.hoop_x, 0, 0)
    side = _straight((court.half_length, corner), (curve[0, 0], corner)).path[:-1]
    return np.concatenate([side, curve, side[::-1] * (1, -1, 1)])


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


def _straight(start: tuple[float, float], stop: tuple[float, float], on_wood: bool = False) -> Line:
    count = math.ceil(math.dist(start, stop) / _STEP) + 1
    return Line(np.linspace((*start, 0.0), (*stop, 0.0), count), on_wood)


def _boundary(court: Court) -> list[Line]:
    """The boundary is itself out of bounds."""
    x, y = court.half_length + _HALF, court.half_width + _HALF
    return [_straight((x, -y - _HALF), (x, y + _HALF)), _straight((-x, y), (x, y))]


def _lane(court: Court) -> list[Line]:
    x, y = court.free_throw_x + _HALF, court.lane_half_width - _HALF
    return [
        _straight((x, -y - _HALF), (x, y + _HALF)),
        *(_straight((x, side), (court.half_length, side)) for side in (-y, y)),
    ]


def _free_throw_circle(court: Court) -> list[Line]:
    radius, centre = court.circle_radius - _HALF, (court.free_throw_x + _HALF, 0, 0)
    dash = math.pi / (2 * _DASHES + 1)
    starts = dash * np.arange(1, 2 * _DASHES, 2) - math.pi / 2
    return [
        Line(arc(radius, math.pi / 2, 3 * math.pi / 2, 36) + centre, on_wood=True),
        *(Line(arc(radius, start, start + dash, 3) + centre) for start in starts),
    ]


def _restricted_arc(court: Court) -> Line:
    curve = arc(court.restricted_radius + _HALF, math.pi / 2, 3 * math.pi / 2, 28)
    to_board = np.array([BOARD_BEHIND_HOOP, 0, 0])
    return Line(
        np.vstack([curve[0] + to_board, curve, curve[-1] + to_board]) + (court.hoop_x, 0, 0)
    )


def _hash_marks(court: Court) -> list[Line]:
    base, lane, side = court.half_length, court.lane_half_width, court.half_width
    spaces = [base - feet * FOOT - _HALF for feet in _LANE_SPACES]
    box_x, throw_in_x = base - 13 * FOOT, base - 28 * FOOT
    marks = [
        *(_straight((x, lane), (x, lane + _HASH), on_wood=True) for x in spaces),
        _straight((base, lane + 3 * FOOT), (base - _HASH, lane + 3 * FOOT), on_wood=True),
        _straight((box_x, lane - 3 * FOOT), (box_x, lane - 3 * FOOT - _HASH)),
        _straight((throw_in_x, side), (throw_in_x, side - 3 * FOOT), on_wood=True),
    ]
    return [*marks, *(Line(mark.path * (1, -1, 1), mark.on_wood) for mark in marks)]
