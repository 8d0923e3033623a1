"""Getting the ball to the spot of a restart: the taker fetches it, or a spare is put down."""

import math

from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.physics.ball import launch
from sim_core.physics.body import distance_to, set_down, turn_toward
from sim_core.physics.constants import DT
from sim_core.physics.holding import AT_REST, guide, to_own_frame
from sim_core.recording.announcing import announce
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import NOBODY, Hand, Move
from sim_core.running import ARRIVED, go
from sim_core.soccer.celebrating import CELEBRATION_S
from sim_core.soccer.journal import note
from sim_core.soccer.kicking import take_in_hands
from sim_core.soccer.line_ups import JOG, WALK
from sim_core.soccer.lookups import stretch_for_ball
from sim_core.soccer.pitch import BALL_RADIUS, inside_by
from sim_core.soccer.possession import let_go
from sim_core.soccer.state import Model, State, Task
from sim_core.soccer.stoppages import OUT_OF_PATIENCE_S, WAITS_AT_MOST_S, is_overdue

NOT_WORTH_FETCHING = 1.5  # m beyond the lines
SPARE_AFTER_S = 2.5  # before a spare ball is put down
NEAR_ENOUGH, STILL = 1.5, 0.05  # m from its spot and m/s, for a ball at rest after a foul
READS_AHEAD_S = 0.5
JOGS_TO_BALL, JOGS_TO_SPOT = 3.0, 4.0  # m: any nearer, he walks
WATCHES_BALL, WATCHES_SPOT = 3.0, 2.0  # m/s up to which he faces it
OVER_BALL = 0.42  # m from his axis, when he picks it up or puts it down
PICKS_UP_WITHIN = 0.9  # of his reach
BENDS_S, STILL_BENDING_S, PLACING_S = 0.3, 0.15, 0.6


@kernel
def bring_ball(model: Model, state: State) -> None:
    stoppage, ball, who = state.stoppage, state.ball, state.stoppage.taker
    throw_in = stoppage.kind == Restart.THROW_IN
    if state.in_hands and state.holder != who:
        _put_down(state)
    at_rest = length(ball.vx, ball.vy) < STILL and ball.z <= BALL_RADIUS
    near = length(ball.x - stoppage.x, ball.y - stoppage.y) < NEAR_ENOUGH
    far_out = inside_by(model.pitch, ball.x, ball.y) < -NOT_WORTH_FETCHING
    if not state.in_hands and (far_out or (is_overdue(state, WAITS_AT_MOST_S) and not near)):
        stoppage.needs_spare = True
    if is_overdue(state, OUT_OF_PATIENCE_S):
        _put_in_place(model, state, who)
    elif stoppage.needs_spare:
        _wait_for_spare(model, state, who)
    elif state.holder == who and state.in_hands:
        _carry_to_spot(model, state, who)
    elif at_rest and near and stoppage.kind != Restart.PENALTY and not throw_in:
        stoppage.x, stoppage.y, stoppage.placed = ball.x, ball.y, True
    elif state.players[who].task == Task.NONE:
        _fetch(model, state, who)


@kernel
def _wait_for_spare(model: Model, state: State, who: int) -> None:
    stoppage = state.stoppage
    go(state.players[who].legs, stoppage.x, stoppage.y - math.copysign(1.0, stoppage.y), JOG)
    wait = CELEBRATION_S * model.scale if stoppage.kind == Restart.KICK_OFF else SPARE_AFTER_S
    if state.time > stoppage.since + wait:
        put_ball_on_spot(state)
        stoppage.needs_spare, stoppage.placed = False, stoppage.kind != Restart.THROW_IN


@kernel
def _put_in_place(model: Model, state: State, who: int) -> None:
    """The last resort: the ball is on its spot at once, or there in the thrower's hands."""
    stoppage, body = state.stoppage, state.bodies[who]
    if state.in_hands:
        _put_down(state)
    put_ball_on_spot(state)
    stoppage.needs_spare, stoppage.placed = False, True
    if stoppage.kind == Restart.THROW_IN:
        set_down(body, stoppage.x - OVER_BALL * body.face_x, stoppage.y - OVER_BALL * body.face_y)
        note(state, Kind.CATCH, who)
        take_in_hands(model, state, who)


@kernel
def _fetch(model: Model, state: State, who: int) -> None:
    body, ball = state.bodies[who], state.ball
    x, y = ball.x + READS_AHEAD_S * ball.vx, ball.y + READS_AHEAD_S * ball.vy
    way_x, way_y = unit(x - body.x, y - body.y)
    pace = (JOG if distance_to(body, x, y) > JOGS_TO_BALL else WALK) + length(ball.vx, ball.vy)
    go(state.players[who].legs, x - OVER_BALL * way_x, y - OVER_BALL * way_y, pace)
    turn_toward(body, ball.x, ball.y, WATCHES_BALL)
    _pick_up(model, state, who)


@kernel
def put_ball_on_spot(state: State) -> None:
    ball = state.ball
    ball.x, ball.y, ball.z, ball.in_net = state.stoppage.x, state.stoppage.y, BALL_RADIUS, False
    launch(ball, 0.0, 0.0, 0.0, 0.0)
    state.holder, state.in_hands, state.forecast.stale = NOBODY, False, True


@kernel
def _pick_up(model: Model, state: State, who: int) -> None:
    ball, body, told = state.ball, state.bodies[who], state.players[who].announcement
    if stretch_for_ball(model, state, who, Move.CATCH) > PICKS_UP_WITHIN:
        return
    bending = told.move == Move.CATCH and told.contact_time > state.time - STILL_BENDING_S
    if to_own_frame(body, ball.x - body.x, ball.y - body.y)[0] < 0.0:
        return
    when = told.contact_time if bending else state.time + BENDS_S
    announce(state, who, Move.CATCH, Hand.BOTH, max(when, state.time), (ball.x, ball.y, ball.z))
    if state.time >= when - DT:
        note(state, Kind.CATCH, who)
        take_in_hands(model, state, who)


@kernel
def _carry_to_spot(model: Model, state: State, who: int) -> None:
    stoppage, body, ball = state.stoppage, state.bodies[who], state.ball
    if stoppage.kind == Restart.THROW_IN:
        stoppage.placed = True
        return
    way_x, way_y = unit(stoppage.x - body.x, stoppage.y - body.y)
    away = distance_to(body, stoppage.x, stoppage.y)
    x, y = stoppage.x - OVER_BALL * way_x, stoppage.y - OVER_BALL * way_y
    go(state.players[who].legs, x, y, JOG if away > JOGS_TO_SPOT else WALK)
    turn_toward(body, stoppage.x, stoppage.y, WATCHES_SPOT)
    if away > OVER_BALL + ARRIVED:
        return
    ahead, left = to_own_frame(body, stoppage.x - body.x, stoppage.y - body.y)
    when = state.hold.arrival if state.hold.up.goal <= BALL_RADIUS else state.time + PLACING_S
    guide(state.hold, (ahead, left, BALL_RADIUS), when, AT_REST)
    if state.time > when:
        _put_down(state)
        stoppage.x, stoppage.y, stoppage.placed = ball.x, ball.y, True


@kernel
def _put_down(state: State) -> None:
    launch(state.ball, 0.0, 0.0, 0.0, 0.0)
    note(state, Kind.TOSS, state.holder)
    let_go(state)
    state.forecast.stale = True
