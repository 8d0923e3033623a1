"""A defender's three ways to the ball: the steal, the interception and the block."""

from sim_core.actions import Action, Status
from sim_core.anatomy import reach_at, standing_reach
from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.forecast import ball_at, refresh_forecast
from sim_core.basketball.journal import announce, announce_touch
from sim_core.basketball.lookups import (
    gap_between,
    in_bounds,
    is_committed,
    opponents_of,
    stretch_for_ball,
    strong_hand,
)
from sim_core.basketball.officials.fouls import call_foul
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.possession import knock_loose, take_ball
from sim_core.basketball.skills.catching import FULL_STRETCH, leap_of
from sim_core.basketball.skills.lanes import BODY_WIDTH
from sim_core.basketball.state import Flight, Model, State
from sim_core.geometry import capped, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.body import distance_to, head_for, is_airborne, jump, turn_toward
from sim_core.physics.constants import DT
from sim_core.physics.holding import to_own_frame
from sim_core.recording.events import Foul, Kind
from sim_core.recording.frames import NOBODY, Hand, Move

SWIPE_S = 0.22
HELD_BALL = 0.3  # how much of his chance is left against two hands
POKE_SPEED = 4.4  # m/s
ARM_LENGTH_AWAY = 1.0  # m between centres: nearer than this, a missed swipe may hit the man
GLANCE_SPEED = 2.2  # m/s, the standard deviation that a touch adds
PAST_HIM_S = 0.12
CONTEST_GAP = 0.8  # m from the shooter, where a close-out stops
JUMPS_WITHIN = 1.9  # m
JUMPS_BEFORE_S = 0.26  # the release
HAND_UP_S = 0.42  # before the release
BLOCK_WINDOW_S = 0.16  # after it, while the ball is still rising
CONTEST_DRIFT = 0.4  # the share of his speed that he carries into the jump
SWAT_SPEED = 8.0  # m/s


@kernel
def _nearer_hand(state: State, who: int, x: float, y: float) -> int:
    body = state.bodies[who]
    left = to_own_frame(body, x - body.x, y - body.y)[1]
    return Hand.LEFT.value if left > 0.0 else Hand.RIGHT.value


@kernel
def _within_reach(
    model: Model, state: State, who: int, point: tuple[float, float, float], lift: float
) -> tuple[float, float, float]:
    """As near to `point` as his hand can get, with his soles at `lift`."""
    body, height = state.bodies[who], state.ratings[who].height
    z = min(point[2], lift + 0.95 * standing_reach(height, BALL_RADIUS))
    dx, dy = capped(point[0] - body.x, point[1] - body.y, reach_at(height, z - lift, BALL_RADIUS))
    return body.x + dx, body.y + dy, z


@kernel
def tick_steal(model: Model, state: State, who: int, action: Action) -> Status:
    victim, ball = action.other, state.ball
    if state.holder != victim or is_committed(state, victim):
        return Status.FAIL
    if not action.committed:
        action.committed, action.variant = True, _nearer_hand(state, who, ball.x, ball.y)
    where = _within_reach(model, state, who, (ball.x, ball.y, max(ball.z, 0.5)), 0.0)
    announce(state, who, Move.STEAL, action.variant, action.due, where)
    if state.time < action.due - 0.5 * DT:
        return Status.EXECUTING
    luck, body = state.players[who].luck, state.bodies[who]
    edge = 1.0 + state.ratings[who].defence - state.ratings[victim].handling
    edge *= 1.0 if state.carry.dribbling else HELD_BALL
    in_reach = stretch_for_ball(model, state, who) < FULL_STRETCH
    if in_reach and chance(luck, model.tuning.swipe_success * edge):
        announce_touch(state, who, Move.STEAL, action.variant)
        # He rakes it toward himself and past the dribbler, where he has a head start.
        vx, vy = -0.3 * POKE_SPEED * body.face_x, -0.3 * POKE_SPEED * body.face_y
        velocity = (vx + normal(luck, 0.5 * POKE_SPEED), vy + normal(luck, 0.5 * POKE_SPEED), -1.0)
        knock_loose(state, who, Kind.DEFLECTION, velocity)
        return Status.SUCCESS
    if gap_between(state, who, victim) < ARM_LENGTH_AWAY and chance(luck, model.tuning.swipe_foul):
        call_foul(model, state, who, victim, Foul.PERSONAL)
    return Status.FAIL


@kernel
def tick_intercept(model: Model, state: State, who: int, action: Action) -> Status:
    if state.flight != Flight.PASS or state.time > action.due + PAST_HIM_S:
        return Status.FAIL
    if state.time < action.start:
        return Status.EXECUTING
    refresh_forecast(model, state)
    body, ball, luck = state.bodies[who], state.ball, state.players[who].luck
    crossing = ball_at(state, action.due)
    x, y = in_bounds(model, crossing[0], crossing[1])
    head_for(body, x, y, body.top_speed, 1.0)
    turn_toward(body, ball.x, ball.y, body.top_speed)
    if not action.committed:
        action.committed, action.variant = True, _nearer_hand(state, who, x, y)
    if state.time < action.due:
        where = _within_reach(model, state, who, crossing, 0.0)
        announce(state, who, Move.STEAL, action.variant, action.due, where)
    stretch = stretch_for_ball(model, state, who)
    if stretch > FULL_STRETCH or (stretch > 0.6 and state.time < action.due - DT):
        return Status.EXECUTING
    ready = ramp(state.time - action.start, -0.05, 0.25) * ramp(stretch, 1.3, 0.5)
    if not chance(luck, model.tuning.interception * (0.5 + state.ratings[who].defence) * ready):
        return Status.FAIL
    announce_touch(state, who, Move.STEAL, action.variant)
    if chance(luck, model.tuning.clean_interception):
        take_ball(model, state, who)
    else:
        _deflect(state, who, 0.6)
    return Status.SUCCESS


@kernel
def _deflect(state: State, who: int, carries_on: float) -> None:
    ball, luck = state.ball, state.players[who].luck
    vx = carries_on * ball.vx + normal(luck, GLANCE_SPEED)
    vy = carries_on * ball.vy + normal(luck, GLANCE_SPEED)
    knock_loose(state, who, Kind.DEFLECTION, (vx, vy, between(luck, -1.0, 2.0)))


@kernel
def stop_pass_with_body(model: Model, state: State) -> None:
    """A pass thrown into a defender comes off him, ready or not."""
    if state.flight != Flight.PASS or state.phase != Phase.LIVE:
        return
    ball = state.ball
    for defender in opponents_of(state.possession.handler):
        body = state.bodies[defender]
        low = ball.z < body.z + 0.9 * state.ratings[defender].height and ball.z > body.z
        if low and distance_to(body, ball.x, ball.y) < BODY_WIDTH:
            _deflect(state, defender, -0.15)
            return


@kernel
def tick_block(model: Model, state: State, who: int, action: Action) -> Status:
    """Close out and put a hand up; now and then it meets the ball."""
    shooter = action.other
    winding_up = state.holder == shooter and is_committed(state, shooter)
    released = state.shot.pending and state.shot.shooter == shooter
    if not (winding_up or released) or state.time > action.due + BLOCK_WINDOW_S:
        return Status.FAIL
    if state.time < action.start:
        return Status.EXECUTING
    _close_out(model, state, who, action)
    rising = released and state.time > state.shot.released and state.ball.vz > 0.0
    if not rising or state.shot.struck or stretch_for_ball(model, state, who) > FULL_STRETCH:
        return Status.EXECUTING
    luck, body = state.players[who].luck, state.bodies[who]
    if not chance(luck, model.tuning.block * (0.5 + state.ratings[who].defence)):
        return Status.FAIL
    announce_touch(state, who, Move.BLOCK, action.variant)
    state.shot.blocked = True
    vx, vy = SWAT_SPEED * body.face_x, SWAT_SPEED * body.face_y
    velocity = (
        0.6 * vx + normal(luck, 2.0),
        0.6 * vy + normal(luck, 2.0),
        between(luck, -3.0, 0.0),
    )
    knock_loose(state, who, Kind.BLOCK, velocity)
    return Status.SUCCESS


@kernel
def _close_out(model: Model, state: State, who: int, action: Action) -> None:
    body, told = state.bodies[who], state.players[action.other].announcement
    shooter = state.bodies[action.other]
    back_x, back_y = unit(body.x - told.x, body.y - told.y)
    gap = CONTEST_GAP if told.move == Move.JUMP_SHOT else 0.4 * CONTEST_GAP
    head_for(body, told.x + gap * back_x, told.y + gap * back_y, body.top_speed, 0.0)
    turn_toward(body, shooter.x, shooter.y, body.top_speed)
    seconds, near = action.due - state.time, distance_to(body, told.x, told.y) < JUMPS_WITHIN
    leap = leap_of(state, who) * (0.7 if told.move == Move.JUMP_SHOT else 1.1)
    if near and 0.0 < seconds < JUMPS_BEFORE_S and not is_airborne(body):
        body.vx, body.vy = CONTEST_DRIFT * body.vx, CONTEST_DRIFT * body.vy
        jump(body, leap)
    if action.variant == Hand.NONE:
        action.variant = strong_hand(state, who)
    if 0.0 < seconds < HAND_UP_S and state.holder != NOBODY:
        where = _within_reach(model, state, who, (told.x, told.y, told.z + 0.2), leap * near)
        announce(state, who, Move.BLOCK, action.variant, action.due + 2.0 * DT, where)
