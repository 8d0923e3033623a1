"""The lines of the court. Each is measured to the edge that the rule book names."""

import math

import numpy as np

from models.mesh import Array
from models.solids import arc
from models.venue.lines import Line, at_both_ends, straight
from sim_core.basketball.court import BOARD_BEHIND_HOOP, LINE_WIDTH, Court

FOOT = 0.3048
_HALF = LINE_WIDTH / 2
_HASH = FOOT / 2  # the length of a hash mark
_LANE_SPACES = (7, 8, 11, 14)  # ft from the baseline
_DASHES = 6  # of the half circle in the lane
_FIBA_LANE_SPACES = (1.775, 3.925, 4.825)  # m from the end line
_FIBA_NEUTRAL_ZONE = (2.65, 3.05)  # the block between the first two spaces
_FIBA_HASH, _FIBA_TICK = 0.10, 0.15  # m: beside the lane, and outside a sideline
_FIBA_THROW_IN = 8.325  # m from the end line


def court_lines(court: Court, rules: str = "nba") -> list[Line]:
    radius, width = court.circle_radius, court.half_width
    return [
        *at_both_ends([_free_throw_arc(court), _restricted_arc(court)]),
        straight((0, -width), (0, -radius), on_wood=True),
        straight((0, radius), (0, width), on_wood=True),
        *{"nba": _nba_marks, "fiba": _fiba_marks}[rules](court),
        *paint_borders(court),
    ]


def paint_borders(court: Court) -> list[Line]:
    """The lines at which the floor changes colour."""
    one_end = [Line(_three_point_line(court), on_wood=True), *_boundary(court), *_lane(court)]
    return [*at_both_ends(one_end), Line(arc(court.circle_radius - _HALF, 0, math.tau, 72))]


def _three_point_line(court: Court) -> Array:
    radius, corner = court.three_radius - _HALF, court.three_corner_y - _HALF
    angle = math.asin(corner / radius)
    curve = arc(radius, math.pi - angle, math.pi + angle, 64) + (court.hoop_x, 0, 0)
    side = straight((court.half_length, corner), (curve[0, 0], corner)).path[:-1]
    return np.concatenate([side, curve, side[::-1] * (1, -1, 1)])


def _boundary(court: Court) -> list[Line]:
    """The boundary is itself out of bounds."""
    x, y = court.half_length + _HALF, court.half_width + _HALF
    return [straight((x, -y - _HALF), (x, y + _HALF)), straight((-x, y), (x, y))]


def _lane(court: Court) -> list[Line]:
    x, y = court.free_throw_x + _HALF, court.lane_half_width - _HALF
    return [
        straight((x, -y - _HALF), (x, y + _HALF)),
        *(straight((x, side), (court.half_length, side)) for side in (-y, y)),
    ]


def _free_throw_arc(court: Court) -> Line:
    curve = arc(court.circle_radius - _HALF, math.pi / 2, 3 * math.pi / 2, 36)
    return Line(curve + (court.free_throw_x + _HALF, 0, 0), on_wood=True)


def _dashes_in_the_lane(court: Court) -> list[Line]:
    radius, centre = court.circle_radius - _HALF, (court.free_throw_x + _HALF, 0, 0)
    dash = math.pi / (2 * _DASHES + 1)
    starts = dash * np.arange(1, 2 * _DASHES, 2) - math.pi / 2
    return [Line(arc(radius, start, start + dash, 3) + centre) for start in starts]


def _restricted_arc(court: Court) -> Line:
    curve = arc(court.restricted_radius + _HALF, math.pi / 2, 3 * math.pi / 2, 28)
    to_board = np.array([BOARD_BEHIND_HOOP, 0, 0])
    return Line(
        np.vstack([curve[0] + to_board, curve, curve[-1] + to_board]) + (court.hoop_x, 0, 0)
    )


def _nba_marks(court: Court) -> list[Line]:
    base, lane, side = court.half_length, court.lane_half_width, court.half_width
    spaces = [base - feet * FOOT - _HALF for feet in _LANE_SPACES]
    box_x, throw_in_x = base - 13 * FOOT, base - 28 * FOOT
    marks = [
        *(straight((x, lane), (x, lane + _HASH), on_wood=True) for x in spaces),
        straight((base, lane + 3 * FOOT), (base - _HASH, lane + 3 * FOOT), on_wood=True),
        straight((box_x, lane - 3 * FOOT), (box_x, lane - 3 * FOOT - _HASH)),
        straight((throw_in_x, side), (throw_in_x, side - 3 * FOOT), on_wood=True),
    ]
    # The substitutes' box, in front of the scorer's table.
    box = [straight((x, side), (x, side + 4 * FOOT)) for x in (-4 * FOOT, 4 * FOOT)]
    return [*at_both_ends([*_dashes_in_the_lane(court), *_on_both_sides(marks)]), *box]


def _fiba_marks(court: Court) -> list[Line]:
    base, lane, side = court.half_length, court.lane_half_width, court.half_width
    near, far = _FIBA_NEUTRAL_ZONE
    # The block is lines side by side, which overlap so that no seam shows.
    spaces = base - np.array([*_FIBA_LANE_SPACES, *np.linspace(near + _HALF, far - _HALF, 15)])
    throw_in_x, outside = base - _FIBA_THROW_IN + _HALF, side + LINE_WIDTH + _FIBA_TICK
    marks = [
        *(straight((x, lane), (x, lane + _FIBA_HASH), on_wood=True) for x in spaces),
        straight((throw_in_x, side), (throw_in_x, outside)),
    ]
    centre_line_ends = _on_both_sides([straight((0, side), (0, outside))])
    return [*at_both_ends(_on_both_sides(marks)), *centre_line_ends]


def _on_both_sides(marks: list[Line]) -> list[Line]:
    return [*marks, *(Line(mark.path * (1, -1, 1), mark.on_wood) for mark in marks)]
