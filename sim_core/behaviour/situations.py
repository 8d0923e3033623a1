"""A View as one number, its code, whose bit fields are the attributes that decisions depend on.

A coarser level drops fields, or their low bits, so static generalization is one mask. The fields
and their meaning are stored in users' files: a change here needs a new version of the format.
"""

import math
from enum import IntEnum

from sim_core.behaviour import dangers
from sim_core.behaviour.lessons import (
    A_SIDE,
    DIRECTIONS,
    HALF_LENGTH,
    HALF_WIDTH,
    STEP_S,
    STILL,
    View,
)
from sim_core.kernel import kernel

Field = tuple[int, int]  # its lowest bit, and how many bits it has

ON_BALL, HEADING, PACE = (0, 1), (1, 4), (5, 2)  # HEADING is Khaustov's MoveDir
# With the ball: his PwbX, PwbY, DMF, CDir, CDist, SPD, SFD, PassOpt, FFX and SFX.
COLUMN, ROW, DANGER_AHEAD = (7, 5), (12, 4), (16, 3)
MARKER_SIDE, MARKER_GAP = (19, 3), (22, 2)
SAFEST_PASS, SAFEST_FORWARD_PASS, HAS_SAFE_PASS = (24, 3), (27, 3), (30, 1)
FIRST_FORWARD, SECOND_FORWARD = (31, 2), (33, 2)
# Without it. He is AHEAD of and ASIDE from his station.
LINE, LANE, ATTACKING = (7, 2), (9, 3), (12, 1)
BALL_COLUMN, BALL_ROW, BALL_RUN, NEAR_BALL = (13, 3), (16, 2), (18, 2), (20, 1)
AHEAD, ASIDE = (21, 4), (25, 4)
CODE_BITS = 35
_BAND = (COLUMN[0] + 2, COLUMN[1] - 2)  # four columns together

COLUMNS, ROWS = 18, 10
LINES, LANES, BALL_COLUMNS, BALL_ROWS = 4, 5, 8, 3
OFFSETS, OFFSET_M = 16, 4.0  # classes of AHEAD and ASIDE, and the width of one
STILL_SPEED = 0.5  # m/s
_JOG, _RUN = 2.0, 4.0  # m/s
_TIGHT_M, _LOOSE_M = 3.0, 7.0
_SAFE = 2  # the greatest danger of a safe pass
_QUARTERS = 4
_NEAR_BALL_M = 12.0
_BALL_RUN_SPEED = 3.0  # m/s along the pitch
# A station is only the origin from which his place is measured: the shape itself is learned.
_FOLLOWS_X, _FOLLOWS_Y, _HALF_DEPTH_M, _HALF_SPREAD_M = 0.65, 0.3, 15.0, 20.0


class Level(IntEnum):
    R0 = 0  # with the ball: Khaustov's three,
    R1 = 1
    R2 = 2
    R3 = 3  # one more for passes, which are few,
    COURSE = 4  # and two that keep the way he was going
    HEADING = 5
    OFF0 = 6  # without it
    OFF1 = 7
    OFF2 = 8


def _mask(*whole: Field, halved: tuple[Field, ...] = ()) -> int:
    kept = [*whole, ON_BALL, *((low + 1, bits - 1) for low, bits in halved)]
    return sum(((1 << bits) - 1) << low for low, bits in kept)


# By Level. Two trees stand on each R0 node: R0, R1, R2, R3 and R0, COURSE, HEADING.
MASKS = (
    (1 << CODE_BITS) - 1,
    _mask(COLUMN, ROW, DANGER_AHEAD, FIRST_FORWARD, SECOND_FORWARD),
    _mask(DANGER_AHEAD, halved=(COLUMN, ROW)),
    _mask(_BAND),
    _mask(HEADING, PACE, halved=(COLUMN, ROW)),
    _mask(HEADING, PACE),
    (1 << CODE_BITS) - 1,
    _mask(LINE, LANE, ATTACKING, BALL_RUN, HEADING, PACE, halved=(BALL_COLUMN, AHEAD, ASIDE)),
    _mask(ATTACKING, HEADING, PACE, halved=(AHEAD, ASIDE)),
)
LEVELS = len(MASKS)
POST = _mask(LINE, LANE, ATTACKING, BALL_COLUMN, BALL_ROW)  # who he is and where the ball is
POST_SHIFT = LINE[0]
POSTS = (POST >> POST_SHIFT) + 1


@kernel
def read(code: int, field: Field) -> int:
    return (code >> field[0]) & ((1 << field[1]) - 1)


@kernel
def put(value: int, field: Field) -> int:
    return value << field[0]


@kernel
def band(value: float, half_range: float, bands: int) -> int:
    """Which of the equal bands from -half_range to half_range holds the value, or is nearest."""
    place = (value + half_range) / (2.0 * half_range) * bands
    return int(min(place, bands - 1.0)) if place > 0.0 else 0


@kernel
def bearing(x: float, y: float) -> int:
    """The nearest of the DIRECTIONS."""
    return math.floor(math.atan2(y, x) / math.tau * DIRECTIONS + 0.5) % DIRECTIONS


@kernel
def direction_of(x: float, y: float) -> int:
    """Of a move of (x, y) metres in one step, or STILL."""
    return bearing(x, y) if math.hypot(x, y) >= STILL_SPEED * STEP_S else STILL


@kernel
def code_of(view: View, on_ball: bool) -> int:
    me = view.mates[view.me]
    speed = math.hypot(me.vx, me.vy)
    code = put(direction_of(me.vx * STEP_S, me.vy * STEP_S), HEADING)
    code |= put(int(speed > _JOG) + int(speed > _RUN), PACE)
    return code | (_with_the_ball(view) if on_ball else _without_the_ball(view))


@kernel
def place_code(x: float, y: float, danger_ahead: int) -> int:
    """All that R2 knows of a player with the ball."""
    cell = put(band(x, HALF_LENGTH, COLUMNS), COLUMN) | put(band(y, HALF_WIDTH, ROWS), ROW)
    return put(1, ON_BALL) | cell | put(danger_ahead, DANGER_AHEAD)


@kernel
def off_station(view: View) -> tuple[float, float]:
    """Metres from the place that his role and the ball would give him in a plain block."""
    me = view.mates[view.me]
    return (
        me.x - _FOLLOWS_X * view.ball.x - _HALF_DEPTH_M * view.role_x,
        me.y - _FOLLOWS_Y * view.ball.y - _HALF_SPREAD_M * view.role_y,
    )


@kernel
def _with_the_ball(view: View) -> int:
    me = view.mates[view.me]
    code = place_code(me.x, me.y, dangers.danger_ahead(view, me.x, me.y, 0.0))
    gap, dx, dy = dangers.nearest_opponent(view, me.x, me.y, 0.0)
    code |= put(bearing(dx, dy), MARKER_SIDE)
    code |= put(int(gap > _TIGHT_M) + int(gap > _LOOSE_M), MARKER_GAP)
    safest, safest_forward = dangers.safest_passes(view, view.me, me.x, me.y, 0.0)
    code |= put(safest, SAFEST_PASS) | put(safest_forward, SAFEST_FORWARD_PASS)
    return code | put(int(safest <= _SAFE), HAS_SAFE_PASS) | _forwards(view)


@kernel
def _forwards(view: View) -> int:
    first = second = -HALF_LENGTH
    for place in range(A_SIDE):
        mate = view.mates[place]
        if mate.present and place != view.me:
            first, second = max(first, mate.x), max(second, min(first, mate.x))
    code = put(band(first, HALF_LENGTH, _QUARTERS), FIRST_FORWARD)
    return code | put(band(second, HALF_LENGTH, _QUARTERS), SECOND_FORWARD)


@kernel
def _without_the_ball(view: View) -> int:
    me, ball = view.mates[view.me], view.ball
    ahead, aside = off_station(view)
    reach = OFFSETS * OFFSET_M / 2.0
    return (
        put(band(view.role_x, 1.0, LINES), LINE)
        | put(band(view.role_y, 1.0, LANES), LANE)
        | put(int(view.attacking), ATTACKING)
        | put(band(ball.x, HALF_LENGTH, BALL_COLUMNS), BALL_COLUMN)
        | put(band(ball.y, HALF_WIDTH, BALL_ROWS), BALL_ROW)
        | put(int(ball.vx > -_BALL_RUN_SPEED) + int(ball.vx > _BALL_RUN_SPEED), BALL_RUN)
        | put(int(math.hypot(ball.x - me.x, ball.y - me.y) < _NEAR_BALL_M), NEAR_BALL)
        | put(band(ahead, reach, OFFSETS), AHEAD)
        | put(band(aside, reach, OFFSETS), ASIDE)
    )
