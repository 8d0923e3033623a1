"""A ball in someone's hands. It moves smoothly in his frame, toward wherever he guides it."""

from sim_core.anatomy import reach_at, standing_reach
from sim_core.geometry import capped, clamp, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.ball import Ball
from sim_core.physics.body import Body
from sim_core.physics.constants import DT
from sim_core.records import Record

GIVE = 2.5  # m/s: the most of a caught ball's speed that the arms go along with
HAND_SPEED = 6.0  # m/s, along each axis
BODY_CLEARANCE = 0.28  # m from his axis
FAVOURS_FRONT = 0.12  # m
OVERHEAD = 1.07  # of his height
INSIDE_REACH = 0.97  # a margin for the frames' rounding
SPIN_KEPT = 0.6  # each tick
LOWERS_BY = 0.03  # m a tick, for a ball taken above his reach
CLEARS_HEAD = 0.12  # of his height, above OVERHEAD
AT_REST = (0.0, 0.0, 0.0)  # as the rates of a `guide`


class Axis(Record):
    """One coordinate of the carried ball, in its holder's frame, and where it is going."""

    offset: float
    rate: float
    goal: float
    goal_rate: float


class Hold(Record):
    ahead: Axis
    left: Axis
    up: Axis
    arrival: float  # when the ball should be at its goal


@kernel
def to_own_frame(body: Body, dx: float, dy: float) -> tuple[float, float]:
    """A vector of the field as (ahead, left)."""
    return dx * body.face_x + dy * body.face_y, dy * body.face_x - dx * body.face_y


@kernel
def to_field(body: Body, ahead: float, left: float) -> tuple[float, float]:
    return ahead * body.face_x - left * body.face_y, ahead * body.face_y + left * body.face_x


@kernel
def close_hands(hold: Hold, ball: Ball, body: Body) -> None:
    """On the ball, where it is."""
    hold.ahead.offset, hold.left.offset = to_own_frame(body, ball.x - body.x, ball.y - body.y)
    hold.up.offset = ball.z - body.z
    vx, vy = capped(ball.vx - body.vx, ball.vy - body.vy, GIVE)
    hold.ahead.rate, hold.left.rate = to_own_frame(body, vx, vy)
    hold.up.rate = clamp(ball.vz - body.vz, -GIVE, GIVE)


@kernel
def for_height(place: tuple[float, float, float], height: float) -> tuple[float, float, float]:
    """A goal to `guide` to, from one whose height is given as a share of his."""
    return place[0], place[1], place[2] * height


@kernel
def guide(
    hold: Hold, goal: tuple[float, float, float], when: float, rates: tuple[float, float, float]
) -> None:
    """Bring the ball to `goal` (ahead, left, up) at time `when`, moving at `rates`."""
    hold.arrival = when
    hold.ahead.goal, hold.left.goal, hold.up.goal = goal
    hold.ahead.goal_rate, hold.left.goal_rate, hold.up.goal_rate = rates


@kernel
def guided_to(hold: Hold, body: Body, seconds: float, lift: float) -> tuple[float, float, float]:
    """Where on the field the ball's goal will be in `seconds`, with his soles at `lift`."""
    dx, dy = to_field(body, hold.ahead.goal, hold.left.goal)
    return body.x + body.vx * seconds + dx, body.y + body.vy * seconds + dy, lift + hold.up.goal


@kernel
def move_held_ball(
    hold: Hold, ball: Ball, body: Body, height: float, radius: float, now: float
) -> None:
    """The tick that ends `now`. A ball taken in a dive is drawn in, not snapped in."""
    seconds = hold.arrival - now + DT
    was_out = length(hold.ahead.offset, hold.left.offset) - HAND_SPEED * DT
    _ease(hold.ahead, seconds)
    _ease(hold.left, seconds)
    _ease(hold.up, seconds)
    highest = INSIDE_REACH * standing_reach(height, radius)
    hold.up.offset = clamp(
        hold.up.offset, radius - body.z, max(highest, ball.z - body.z - LOWERS_BY)
    )
    _keep_off_body(hold, height)
    reach = max(INSIDE_REACH * reach_at(height, hold.up.offset, radius), was_out, 0.0)
    hold.ahead.offset, hold.left.offset = capped(hold.ahead.offset, hold.left.offset, reach)

    dx, dy = to_field(body, hold.ahead.offset, hold.left.offset)
    x, y, z = body.x + dx, body.y + dy, body.z + hold.up.offset
    ball.vx, ball.vy, ball.vz = (x - ball.x) / DT, (y - ball.y) / DT, (z - ball.z) / DT
    ball.x, ball.y, ball.z = x, y, z
    ball.spin_x, ball.spin_y = SPIN_KEPT * ball.spin_x, SPIN_KEPT * ball.spin_y
    ball.spin_z *= SPIN_KEPT
    ball.strike.kind, ball.scored, ball.in_net = 0, False, False


@kernel
def _keep_off_body(hold: Hold, height: float) -> None:
    """The ball goes round his head and chest, not through them."""
    clearance = BODY_CLEARANCE * ramp(hold.up.offset / height, OVERHEAD + CLEARS_HEAD, OVERHEAD)
    short = clearance - length(hold.ahead.offset, hold.left.offset)
    if short > 0.0:
        out_ahead, out_left = unit(hold.ahead.offset + FAVOURS_FRONT, hold.left.offset)
        push = min(short, 0.5 * HAND_SPEED * DT)
        hold.ahead.offset += push * out_ahead
        hold.left.offset += push * out_left


@kernel
def _ease(axis: Axis, seconds: float) -> None:
    """One tick along the cubic that reaches the goal, at its rate, in `seconds`."""
    if seconds < 1.5 * DT:
        travel, rate = axis.goal - axis.offset, axis.goal_rate if seconds > 0.5 * DT else 0.0
    else:
        mean_rate = (axis.goal - axis.offset) / seconds
        square = (3.0 * mean_rate - 2.0 * axis.rate - axis.goal_rate) / seconds
        cube = (axis.rate + axis.goal_rate - 2.0 * mean_rate) / (seconds * seconds)
        travel = (axis.rate + (square + cube * DT) * DT) * DT
        rate = axis.rate + (2.0 * square + 3.0 * cube * DT) * DT
    axis.offset += clamp(travel, -HAND_SPEED * DT, HAND_SPEED * DT)
    axis.rate = clamp(rate, -HAND_SPEED, HAND_SPEED)
