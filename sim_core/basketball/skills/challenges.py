"""A defender's two ways to a ball that is not yet shot: the steal and the interception."""

from sim_core.actions import Action, Status
from sim_core.anatomy import reach_at, standing_reach
from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.forecast import ball_at, refresh_forecast
from sim_core.basketball.lookups import (
    gap_between,
    in_bounds,
    is_committed,
    opponents_of,
    stretch_for_ball,
)
from sim_core.basketball.officials.fouls import call_foul
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.possession import knock_loose, take_ball
from sim_core.basketball.skills.catching import COMFORTABLE, FULL_STRETCH
from sim_core.basketball.skills.lanes import BODY_WIDTH
from sim_core.basketball.state import Flight, Model, State
from sim_core.geometry import capped, ramp
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.body import distance_to, head_for, turn_toward
from sim_core.physics.constants import DT
from sim_core.physics.holding import to_own_frame
from sim_core.recording.announcing import announce, announce_touch
from sim_core.recording.events import Foul, Kind
from sim_core.recording.frames import Hand, Move
from sim_core.skill import knack

SURE_REACH = 0.95  # of his highest
# A steal.
SWIPE_S, LOWEST_SWIPE = 0.22, 0.5  # s and m
HELD_BALL = 0.3  # how much of his chance is left against two hands
POKE_SPEED, POKE_SPREAD, POKES_DOWN = 4.4, 2.2, 1.0  # m/s
RAKES = 0.3  # the share of that speed which comes toward him
ARM_LENGTH_AWAY = 1.0  # m between centres: nearer than this, a missed swipe may hit the man
# An interception.
PAST_HIM_S = 0.12
READY_S, LUNGING = (-0.05, 0.25), (1.3, 0.5)  # since he reacted, and his stretch: none to all
GLANCE_SPEED, GLANCES_UP = 2.2, (-1.0, 2.0)  # m/s: the standard deviation that a touch adds
OFF_HIS_HAND, OFF_HIS_BODY = 0.6, -0.15  # shares of its velocity that it keeps
SHOULDERS = 0.9  # of his height


@kernel
def _nearer_hand(state: State, who: int, x: float, y: float) -> int:
    body = state.bodies[who]
    left = to_own_frame(body, x - body.x, y - body.y)[1]
    return Hand.LEFT.value if left > 0.0 else Hand.RIGHT.value


@kernel
def within_reach(
    model: Model, state: State, who: int, point: tuple[float, float, float], lift: float
) -> tuple[float, float, float]:
    """As near to `point` as his hand can get, with his soles at `lift`."""
    body, height = state.bodies[who], state.ratings[who].height
    z = min(point[2], lift + SURE_REACH * standing_reach(height, BALL_RADIUS))
    dx, dy = capped(point[0] - body.x, point[1] - body.y, reach_at(height, z - lift, BALL_RADIUS))
    return body.x + dx, body.y + dy, z


@kernel
def tick_steal(model: Model, state: State, who: int, action: Action) -> Status:
    victim, ball = action.other, state.ball
    if state.holder != victim or is_committed(state, victim):
        return Status.FAIL
    if not action.committed:
        action.committed, action.variant = True, _nearer_hand(state, who, ball.x, ball.y)
    where = within_reach(model, state, who, (ball.x, ball.y, max(ball.z, LOWEST_SWIPE)), 0.0)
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
        vx, vy = -RAKES * POKE_SPEED * body.face_x, -RAKES * POKE_SPEED * body.face_y
        velocity = (vx + normal(luck, POKE_SPREAD), vy + normal(luck, POKE_SPREAD), -POKES_DOWN)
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
        where = within_reach(model, state, who, crossing, 0.0)
        announce(state, who, Move.STEAL, action.variant, action.due, where)
    stretch = stretch_for_ball(model, state, who)
    if stretch > FULL_STRETCH or (stretch > COMFORTABLE and state.time < action.due - DT):
        return Status.EXECUTING
    ready = ramp(state.time - action.start, *READY_S) * ramp(stretch, *LUNGING)
    if not chance(luck, model.tuning.interception * knack(state.ratings[who].defence) * ready):
        return Status.FAIL
    announce_touch(state, who, Move.STEAL, action.variant)
    if chance(luck, model.tuning.clean_interception):
        take_ball(model, state, who)
    else:
        _deflect(state, who, OFF_HIS_HAND)
    return Status.SUCCESS


@kernel
def _deflect(state: State, who: int, carries_on: float) -> None:
    ball, luck = state.ball, state.players[who].luck
    vx = carries_on * ball.vx + normal(luck, GLANCE_SPEED)
    vy = carries_on * ball.vy + normal(luck, GLANCE_SPEED)
    knock_loose(state, who, Kind.DEFLECTION, (vx, vy, between(luck, *GLANCES_UP)))


@kernel
def stop_pass_with_body(model: Model, state: State) -> None:
    """A pass thrown into a defender comes off him, ready or not."""
    if state.flight != Flight.PASS or state.phase != Phase.LIVE:
        return
    ball = state.ball
    for defender in opponents_of(state.possession.handler):
        body = state.bodies[defender]
        low = ball.z < body.z + SHOULDERS * state.ratings[defender].height and ball.z > body.z
        if low and distance_to(body, ball.x, ball.y) < BODY_WIDTH:
            _deflect(state, defender, OFF_HIS_BODY)
            return
