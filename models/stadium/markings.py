"""The lines of the pitch. Each lies inside the area that it bounds."""

import math

import numpy as np

from models.solids import arc
from models.venue.lines import Line, at_both_ends, straight
from sim_core.soccer.pitch import CORNER_ARC, LINE_WIDTH, Pitch

_HALF = LINE_WIDTH / 2
_TICK = (0.15, 0.5)  # m outside the line: the marks that keep defenders back at a corner
_DASH = 0.5  # m


def pitch_lines(pitch: Pitch) -> list[Line]:
    x, y = pitch.half_length, pitch.half_width
    one_end = [
        straight((x - _HALF, -y), (x - _HALF, y)),
        straight((-x, y - _HALF), (x, y - _HALF)),
        *_area(pitch, pitch.box_depth, pitch.box_half_width),
        *_area(pitch, pitch.goal_area_depth, pitch.goal_area_half_width),
        *_penalty_marks(pitch),
        *(Line(line.path * (1, side, 1)) for line in _corner(pitch) for side in (1, -1)),
    ]
    return [
        *at_both_ends(one_end),
        straight((0, -y), (0, y)),
        Line(arc(pitch.circle_radius - _HALF, 0, math.tau, 96)),
        _spot(0),
        *(Line(line.path * (side, 1, 1)) for line in _technical_area(pitch) for side in (1, -1)),
    ]


def dugout_span(pitch: Pitch) -> tuple[float, float]:
    """The least and the greatest x of the dugout at +x."""
    return 0.09 * pitch.half_length, 0.09 * pitch.half_length + 0.6 * pitch.circle_radius + 2


def tunnel_span(pitch: Pitch) -> tuple[float, float]:
    """The least and the greatest x of the players' tunnel, beyond the home dugout."""
    near = dugout_span(pitch)[1] + 1.6
    return -near - 2.2, -near


def _area(pitch: Pitch, depth: float, half_width: float) -> list[Line]:
    x, y = pitch.half_length - depth + _HALF, half_width - _HALF
    sides = (straight((x, side), (pitch.half_length, side)) for side in (-y, y))
    return [straight((x, -half_width), (x, half_width)), *sides]


def _penalty_marks(pitch: Pitch) -> list[Line]:
    x, radius = pitch.half_length - pitch.penalty_distance, pitch.circle_radius - _HALF
    to_edge = pitch.box_depth - pitch.penalty_distance
    angle = math.acos(to_edge / radius)
    return [_spot(x), Line(arc(radius, math.pi - angle, math.pi + angle, 36) + (x, 0, 0))]


def _spot(x: float) -> Line:
    return Line(arc(0.9 * _HALF, 0, math.tau, 12) + (x, 0, 0))


def _corner(pitch: Pitch) -> list[Line]:
    x, y, back = pitch.half_length, pitch.half_width, CORNER_ARC + pitch.circle_radius
    return [
        Line(arc(CORNER_ARC - _HALF, math.pi, 1.5 * math.pi, 10) + (x, y, 0)),
        straight((x + _TICK[0], y - back), (x + _TICK[1], y - back)),
        straight((x - back, y + _TICK[0]), (x - back, y + _TICK[1])),
    ]


def _technical_area(pitch: Pitch) -> list[Line]:
    near, far = dugout_span(pitch)
    front, back = pitch.half_width + 1, pitch.half_width + pitch.run_off - _DASH
    along = np.arange(near - 1, far + 1, 2 * _DASH).tolist()
    across = np.arange(front, back, 2 * _DASH).tolist()
    return [
        *(straight((x, front), (x + _DASH, front)) for x in along),
        *(straight((x, y), (x, y + _DASH)) for x in (along[0], along[-1] + _DASH) for y in across),
    ]
