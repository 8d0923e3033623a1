"""A dribble that really bounces: he pushes the ball to where he means to be, and must be there."""

import math

from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import (
    gap_between,
    in_bounds,
    is_committed,
    nearest,
    opponents_of,
    side_of,
    stretch_for_ball,
    strong_hand,
)
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.possession import drop_hands, let_go
from sim_core.basketball.skills.carrying import grasp, hold_at_chest
from sim_core.basketball.state import Flight, Model, State
from sim_core.geometry import capped, length, ramp
from sim_core.kernel import kernel
from sim_core.physics.aiming import bounce_to
from sim_core.physics.body import distance_to, is_airborne, speed_of
from sim_core.physics.constants import DT, GRAVITY
from sim_core.physics.holding import INSIDE_REACH, guide, to_field, to_own_frame
from sim_core.recording.announcing import announce
from sim_core.recording.events import Kind
from sim_core.recording.frames import Hand, Move
from sim_core.running import whereabouts

HAND_HEIGHT = 0.44  # of his height, where the ball meets the hand and leaves it
PUSH_SPEED = 3.9  # m/s, downward
ON_HAND_S = 0.24
POCKET_LEFT = 0.36  # m to the side
POCKET_AHEAD, POCKET_LEAD = 0.26, 0.2  # m ahead when standing, and more at a sprint
TO_A_SPRINT = (1.0, 6.0)  # m/s
HANGS_FOR_S = 0.36  # from when the hand should have met it
LEASH = 0.25  # m by which he lets himself stray from the meeting place
MUST_DRIBBLE_BEYOND = 0.6  # m from his goal: more than a pivot
SETTLED_S = 0.14  # after a catch
PRESSED = 2.2  # m: a defender this near decides which hand is safe
SQUARE_ON = 0.35  # m: one this nearly straight ahead threatens neither hand


@kernel
def handle_ball(model: Model, state: State) -> None:
    """The holder's next touch, if one is due."""
    carry = state.carry
    if carry.grip == Hand.NONE:
        if state.time >= carry.arrival - 0.5 * DT:
            _collect(model, state)
    elif state.phase != Phase.LIVE or is_committed(state, state.holder):
        return
    elif carry.dribbling:
        if state.time >= carry.arrival - 0.5 * DT:
            _push(model, state)
    elif _has_to_dribble(state):
        carry.dribbling, carry.dribble_hand = True, strong_hand(state, state.holder)
        carry.dribble_hand = _safe_hand(model, state)
        carry.grip = carry.dribble_hand
        _wind_up(model, state)


@kernel
def keep_with_dribble(state: State) -> None:
    """While the ball is away, he cannot change his mind by more than his arm makes up for."""
    carry, body = state.carry, state.bodies[state.holder]
    if carry.grip != Hand.NONE:
        return
    seconds = max(carry.arrival - state.time, 4.0 * DT)
    vx, vy = (carry.meet_x - body.x) / seconds, (carry.meet_y - body.y) / seconds
    free_x, free_y = capped(body.want_vx - vx, body.want_vy - vy, LEASH / seconds)
    body.want_vx, body.want_vy = vx + free_x, vy + free_y


@kernel
def _has_to_dribble(state: State) -> bool:
    body = state.bodies[state.holder]
    if is_airborne(body) or state.time < state.carry.since + SETTLED_S:
        return False
    if state.table.lapses.feet_first:
        return False
    return distance_to(body, body.goal_x, body.goal_y) > MUST_DRIBBLE_BEYOND


@kernel
def _pocket(model: Model, state: State) -> tuple[float, float, float]:
    """Where he keeps his dribble: ahead, left and up."""
    ahead = POCKET_AHEAD + POCKET_LEAD * ramp(speed_of(state.bodies[state.holder]), *TO_A_SPRINT)
    height = HAND_HEIGHT * state.ratings[state.holder].height
    return ahead, POCKET_LEFT * side_of(state.carry.dribble_hand), height


@kernel
def _safe_hand(model: Model, state: State) -> int:
    """The one away from his defender."""
    who, body = state.holder, state.bodies[state.holder]
    defender = nearest(state, opponents_of(who), body.x, body.y, who)
    if gap_between(state, who, defender) > PRESSED:
        return strong_hand(state, who)
    other = state.bodies[defender]
    _, left = to_own_frame(body, other.x - body.x, other.y - body.y)
    if abs(left) < SQUARE_ON:
        return state.carry.dribble_hand
    return Hand.RIGHT.value if left > 0.0 else Hand.LEFT.value


@kernel
def _wind_up(model: Model, state: State) -> None:
    guide(state.carry, _pocket(model, state), state.time + ON_HAND_S, (0.0, 0.0, -PUSH_SPEED))


@kernel
def _push(model: Model, state: State) -> None:
    who, carry, ball = state.holder, state.carry, state.ball
    body = state.bodies[who]
    carry.dribble_hand = _safe_hand(model, state)
    ahead, left, height = _pocket(model, state)
    seconds = _round_trip(model, ball.z, height)
    carry.meet_x, carry.meet_y = whereabouts(state.players[who].legs, body, state.time, seconds)
    dx, dy = to_field(body, ahead, left)
    x, y = in_bounds(model, carry.meet_x + dx, carry.meet_y + dy)
    bounce_to(ball, state.trial_ball, model.ball_make, x, y, -PUSH_SPEED, seconds)
    carry.grip, carry.arrival = Hand.NONE, state.time + seconds
    note(state, Kind.DRIBBLE, who)
    state.table.lapses.carried = 0.0
    state.possession.last_touch = who
    announce(state, who, Move.DRIBBLE, carry.dribble_hand, carry.arrival, (x, y, height))


@kernel
def _round_trip(model: Model, from_z: float, to_z: float) -> float:
    """The whole ticks that the pushed ball takes to the floor and back up to `to_z`."""
    impact = length(PUSH_SPEED, math.sqrt(2.0 * GRAVITY * max(0.0, from_z - BALL_RADIUS)))
    rising = model.ball_make.floor_bounce * impact
    arriving = math.sqrt(max(0.0, rising * rising - 2.0 * GRAVITY * (to_z - BALL_RADIUS)))
    return DT * round((impact - PUSH_SPEED + rising - arriving) / GRAVITY / DT)


@kernel
def _lunge_after_ball(state: State) -> None:
    """Bumped off his line, he has until the ball drops again to get back to it."""
    carry = state.carry
    carry.meet_x, carry.meet_y = state.ball.x, state.ball.y
    if state.time > carry.arrival + HANGS_FOR_S:
        drop_hands(state, state.holder)
        let_go(state, Flight.LOOSE)
        state.attack.setback = True


@kernel
def _collect(model: Model, state: State) -> None:
    who = state.holder
    if stretch_for_ball(model, state, who) > INSIDE_REACH:
        _lunge_after_ball(state)
        return
    note(state, Kind.COLLECT, who)
    grasp(state, state.carry.dribble_hand)
    if state.phase == Phase.LIVE:
        _wind_up(model, state)
    else:
        hold_at_chest(model, state)
