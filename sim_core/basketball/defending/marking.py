"""Where a defender should stand and look, by the defence table (Otranto 3.3.1 and 6.2).

Positions are in the attackers' frame: they attack the hoop at +x.
"""

from enum import IntEnum
from typing import Annotated

from sim_core.basketball.court import Court
from sim_core.basketball.defending.areas import ZONES, zone_of
from sim_core.geometry import TINY, clamp, length, unit
from sim_core.kernel import kernel
from sim_core.records import Record

CONTACT = 0.6  # m between the centres of two bodies that touch
CUSHION = 0.5  # m of air that a defender who holds a line keeps as his man comes on


class Direction(IntEnum):
    """The line from his man on which a defender stands."""

    BASKET = 0
    BALL = 1
    CENTRE = 2  # of the court
    PAINT = 3  # to the nearest point of the lane
    THREE_POINT_LINE = 4  # where his man's way to the basket crosses it


class Gaze(IntEnum):
    TARGET = 0
    BALL = 1
    SIDELINE = 2  # the nearer one
    END_LINE = 3  # the far one: his back is to the basket
    BOTH = 4  # halfway between his man and the ball


class Stance(Record):
    """The right-hand side of one row of the table."""

    direction: int  # Direction
    distance: float  # m of air between the bodies; for the two lines, m outside the line
    gaze: int  # Gaze
    shade: float  # m from that spot towards the ball


class Stances(Record):
    """For the ball in one zone; off the ball, by the zone of the defender's man."""

    on_ball: Stance
    same_side: Annotated[list[Stance], ZONES]
    opposite_side: Annotated[list[Stance], ZONES]


class DefenceTable(Record):
    ball_in: Annotated[list[Stances], ZONES]


@kernel
def marking_spot(
    court: Court,
    table: DefenceTable,
    ball_x: float,
    ball_y: float,
    target_x: float,
    target_y: float,
    on_ball: bool,
) -> tuple[float, float, float, float]:
    """The point at which the target's defender should stand, and the point he should look at."""
    if on_ball:
        # By the man and not the ball, which a dribble carries to and fro over an area's edge.
        stance = table.ball_in[zone_of(court, target_x, target_y)].on_ball
    else:
        stances = table.ball_in[zone_of(court, ball_x, ball_y)]
        zone = zone_of(court, target_x, target_y)
        same_side = (ball_y < 0.0) == (target_y < 0.0)
        stance = stances.same_side[zone] if same_side else stances.opposite_side[zone]
    if stance.direction == Direction.BALL and not on_ball:
        x, y = _towards(target_x, target_y, ball_x, ball_y, stance.distance, 0.5)
    elif stance.direction == Direction.CENTRE:
        x, y = _towards(target_x, target_y, 0.0, 0.0, stance.distance, 1.0)
    elif stance.direction == Direction.PAINT:
        x, y = _at_the_paint(court, target_x, target_y, stance.distance)
    elif stance.direction == Direction.THREE_POINT_LINE:
        x, y = _at_the_arc(court, target_x, target_y, stance.distance)
    else:
        x, y = _towards(target_x, target_y, court.hoop_x, 0.0, stance.distance, 1.0)
    if stance.shade > 0.0 and not on_ball:
        share = min(0.5, stance.shade / (length(ball_x - x, ball_y - y) + TINY))
        x, y = x + share * (ball_x - x), y + share * (ball_y - y)
    if stance.gaze == Gaze.TARGET:
        return x, y, target_x, target_y
    if stance.gaze == Gaze.BALL:
        return x, y, ball_x, ball_y
    if stance.gaze == Gaze.SIDELINE:
        return x, y, x, -court.half_width if y < 0.0 else court.half_width
    if stance.gaze == Gaze.END_LINE:
        return x, y, -court.half_length, y
    return x, y, 0.5 * (ball_x + target_x), 0.5 * (ball_y + target_y)


@kernel
def _towards(
    x: float, y: float, goal_x: float, goal_y: float, gap: float, farthest_share: float
) -> tuple[float, float]:
    """`gap` of air from the man at (x, y), but no more than a share of the way to the goal."""
    limit = farthest_share * length(goal_x - x, goal_y - y)
    metres = max(CONTACT, min(CONTACT + gap, limit))
    dx, dy = unit(goal_x - x, goal_y - y)
    return x + metres * dx, y + metres * dy


@kernel
def _at_the_paint(court: Court, x: float, y: float, outside: float) -> tuple[float, float]:
    line_x = max(x, court.free_throw_x)
    line_y = clamp(y, -court.lane_half_width, court.lane_half_width)
    to_line = length(line_x - x, line_y - y)
    if to_line < TINY:  # his man is in the lane already
        return _towards(x, y, court.hoop_x, 0.0, CUSHION, 1.0)
    share = max(to_line - outside, CONTACT + CUSHION) / to_line
    return x + share * (line_x - x), y + share * (line_y - y)


@kernel
def _at_the_arc(court: Court, x: float, y: float, outside: float) -> tuple[float, float]:
    from_hoop = length(x - court.hoop_x, y)
    line = min(court.three_radius, court.three_corner_y * from_hoop / (abs(y) + TINY))
    gap = max(CUSHION, from_hoop - line - outside - CONTACT)
    return _towards(x, y, court.hoop_x, 0.0, gap, 1.0)
