"""The ball in a player's hands. It moves smoothly in his frame, toward wherever he guides it."""

from sim_core.anatomy import reach_at, standing_reach
from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.state import Axis, Carry, Model, State
from sim_core.geometry import capped, clamp, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.body import Body
from sim_core.physics.constants import DT
from sim_core.recording.frames import Hand

HOLD_AHEAD = 0.35  # m
HOLD_HEIGHT = 0.62  # of his height
GATHER_S = 0.3  # from a catch to the chest
GIVE = 2.5  # m/s: the most of a caught ball's speed that the arms go along with
HAND_SPEED = 6.0  # m/s, along each axis
BODY_CLEARANCE = 0.28  # m from his axis
OVERHEAD = 1.07  # of his height
INSIDE_REACH = 0.97  # a margin for the frames' rounding
SPIN_KEPT = 0.6  # each tick


@kernel
def to_own_frame(body: Body, dx: float, dy: float) -> tuple[float, float]:
    """A vector of the field as (ahead, left)."""
    return dx * body.face_x + dy * body.face_y, dy * body.face_x - dx * body.face_y


@kernel
def to_field(body: Body, ahead: float, left: float) -> tuple[float, float]:
    return ahead * body.face_x - left * body.face_y, ahead * body.face_y + left * body.face_x


@kernel
def grasp(state: State, grip: int) -> None:
    """The holder's hands close on the ball where it is."""
    carry, ball, body = state.carry, state.ball, state.bodies[state.holder]
    carry.grip = grip
    carry.ahead.offset, carry.left.offset = to_own_frame(body, ball.x - body.x, ball.y - body.y)
    carry.up.offset = ball.z - body.z
    vx, vy = capped(ball.vx - body.vx, ball.vy - body.vy, GIVE)
    carry.ahead.rate, carry.left.rate = to_own_frame(body, vx, vy)
    carry.up.rate = clamp(ball.vz - body.vz, -GIVE, GIVE)


@kernel
def guide(
    state: State, goal: tuple[float, float, float], when: float, rates: tuple[float, float, float]
) -> None:
    """Bring the ball to `goal` (ahead, left, up) at time `when`, moving at `rates`."""
    carry = state.carry
    carry.arrival = when
    carry.ahead.goal, carry.left.goal, carry.up.goal = goal
    carry.ahead.goal_rate, carry.left.goal_rate, carry.up.goal_rate = rates


@kernel
def hold_at_chest(model: Model, state: State) -> None:
    state.carry.dribbling, state.carry.grip = False, Hand.BOTH
    chest = (HOLD_AHEAD, 0.0, HOLD_HEIGHT * model.ratings[state.holder].height)
    guide(state, chest, state.time + GATHER_S, (0.0, 0.0, 0.0))


@kernel
def guided_to(state: State, seconds: float, lift: float) -> tuple[float, float, float]:
    """Where on the court the ball's goal will be in `seconds`, with his soles at `lift`."""
    carry, body = state.carry, state.bodies[state.holder]
    dx, dy = to_field(body, carry.ahead.goal, carry.left.goal)
    return body.x + body.vx * seconds + dx, body.y + body.vy * seconds + dy, lift + carry.up.goal


@kernel
def move_held_ball(model: Model, state: State) -> None:
    """The tick that ends now."""
    carry, ball, body = state.carry, state.ball, state.bodies[state.holder]
    seconds = carry.arrival - state.time + DT
    _ease(carry.ahead, seconds)
    _ease(carry.left, seconds)
    _ease(carry.up, seconds)
    height = model.ratings[state.holder].height
    highest = INSIDE_REACH * standing_reach(height, BALL_RADIUS)
    carry.up.offset = clamp(carry.up.offset, BALL_RADIUS, max(highest, ball.z - body.z - 0.03))
    _keep_off_body(carry, height)
    reach = INSIDE_REACH * max(0.0, reach_at(height, carry.up.offset, BALL_RADIUS))
    carry.ahead.offset, carry.left.offset = capped(carry.ahead.offset, carry.left.offset, reach)

    dx, dy = to_field(body, carry.ahead.offset, carry.left.offset)
    x, y, z = body.x + dx, body.y + dy, body.z + carry.up.offset
    ball.vx, ball.vy, ball.vz = (x - ball.x) / DT, (y - ball.y) / DT, (z - ball.z) / DT
    ball.x, ball.y, ball.z = x, y, z
    ball.spin_x, ball.spin_y = SPIN_KEPT * ball.spin_x, SPIN_KEPT * ball.spin_y
    ball.spin_z *= SPIN_KEPT
    ball.strike.kind, ball.scored, ball.in_net = 0, False, False


@kernel
def _keep_off_body(carry: Carry, height: float) -> None:
    """The ball goes round his head and chest, not through them."""
    clearance = BODY_CLEARANCE * ramp(carry.up.offset / height, OVERHEAD + 0.12, OVERHEAD)
    short = clearance - length(carry.ahead.offset, carry.left.offset)
    if short > 0.0:
        out_ahead, out_left = unit(carry.ahead.offset + BALL_RADIUS, carry.left.offset)
        push = min(short, 0.5 * HAND_SPEED * DT)
        carry.ahead.offset += push * out_ahead
        carry.left.offset += push * out_left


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
