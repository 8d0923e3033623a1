"""The lines of a court or a pitch, as a diagram shows them."""

import math
from functools import cache

from sim_core.basketball.court import BOARD_BEHIND_HOOP, BOARD_HALF_WIDTH, RIM_RADIUS, court_for
from sim_core.recording.header import Lines
from sim_core.soccer.markings import marked_pitch
from sim_core.statistics.ground import ground_for

Point = tuple[float, float]

_STEPS_A_RADIAN = 8
_GOAL_SHALLOWER = 105  # times than the half: half a metre on a full pitch


@cache
def markings(rules: str, lines: Lines | None = None) -> list[list[Point]]:
    """Of the half at +x, in metres."""
    ground = ground_for(rules, lines)
    end, side = ground.half_length, ground.half_width
    return [
        [(0, side), (end, side), (end, -side), (0, -side), (0, side)],
        _box(end, ground.area_depth, ground.area_half_width),
        *(_court_markings(rules) if ground.has_hoops else _pitch_markings(rules, lines)),
    ]


def _court_markings(rules: str) -> list[list[Point]]:
    court = court_for(rules)
    end, hoop, corner = court.half_length, court.hoop_x, court.three_corner_y
    sweep, board = math.asin(corner / court.three_radius), hoop + BOARD_BEHIND_HOOP
    return [
        _facing_out(0, -court.circle_radius),
        _facing_out(court.free_throw_x, court.circle_radius),
        _facing_out(hoop, court.restricted_radius),
        [(end, corner), *_facing_out(hoop, court.three_radius, sweep), (end, -corner)],
        _facing_out(hoop, RIM_RADIUS, math.pi),
        [(board, -BOARD_HALF_WIDTH), (board, BOARD_HALF_WIDTH)],
    ]


def _pitch_markings(rules: str, lines: Lines | None) -> list[list[Point]]:
    pitch = marked_pitch(rules, lines)
    end, radius = pitch.half_length, pitch.circle_radius
    sweep = math.acos((pitch.box_depth - pitch.penalty_distance) / radius)
    return [
        _facing_out(0, -radius),
        _facing_out(end - pitch.penalty_distance, radius, sweep),
        _box(end, pitch.goal_area_depth, pitch.goal_area_half_width),
        _box(end, -end / _GOAL_SHALLOWER, pitch.goal_half_width),
    ]


def _box(end: float, depth: float, half: float) -> list[Point]:
    return [(end, half), (end - depth, half), (end - depth, -half), (end, -half)]


def _facing_out(x: float, radius: float, sweep: float = math.pi / 2) -> list[Point]:
    """An arc that bulges away from the end line, from +y to -y."""
    steps = math.ceil(2 * sweep * _STEPS_A_RADIAN)
    angles = (math.pi + sweep * (2 * step / steps - 1) for step in range(steps + 1))
    return [(x + radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]
