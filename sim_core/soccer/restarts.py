"""A stoppage from the whistle to the kick: the ball is brought, everyone lines up, it is taken."""

import math

from sim_core.geometry import length, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.ball import launch
from sim_core.physics.body import distance_to, head_for, speed_of, turn_toward
from sim_core.physics.constants import DT
from sim_core.physics.holding import guide, to_own_frame
from sim_core.recording.events import Delivery, Kind, Restart
from sim_core.recording.frames import NOBODY, Hand, Move
from sim_core.running import go
from sim_core.soccer.bench import consider_substitutions, see_off
from sim_core.soccer.celebrating import CELEBRATION_S
from sim_core.soccer.kicking import strike_clearance, strike_pass, take_in_hands
from sim_core.soccer.line_ups import JOG, WALK, line_up
from sim_core.soccer.lookups import (
    announce,
    is_playing,
    members,
    note,
    rating_of,
    stretch_for_ball,
    way_of,
)
from sim_core.soccer.options import offer, offer_clearance
from sim_core.soccer.passes import offer_passes
from sim_core.soccer.pitch import BALL_RADIUS, inside_by
from sim_core.soccer.plays import choose_set_piece, first_kick_at, follow_play, start_play
from sim_core.soccer.possession import let_go, update_offside_line
from sim_core.soccer.shooting import strike_shot
from sim_core.soccer.state import Choice, Model, Phase, State, Task
from sim_core.soccer.stoppages import choose_taker
from sim_core.soccer.team_play import follow_focus
from sim_core.soccer.throwing import WIND_UP_S, choose_throw, wind_up_throw
from sim_core.soccer.touches import foot_for, move_for

SPARE_AFTER_S = 2.5  # before a spare ball is put down
NEAR_ENOUGH = 1.5  # m from its spot, for a ball at rest after a foul
WAITS_AT_MOST_S = 25.0  # past the usual time, for stragglers
RUN_UP, RUN_UP_S = 2.2, 1.0  # m and s
PLACING_S = 0.6
FREE_KICK_WORTH = 0.16  # goals, as the taker sees it
FREE_KICK_RANGE = (36.0, 25.0)  # m: between these, a shot goes from hopeless to its full worth
TOO_WIDE = (0.85, 0.6)  # the same, for the sine of its angle
OVER_BALL = 0.42  # m from his axis, when he picks it up or puts it down


@kernel
def prepare_restart(model: Model, state: State) -> None:
    """Ten times a second."""
    stoppage = state.stoppage
    follow_focus(state, stoppage.x, stoppage.y)
    if not stoppage.planned:
        consider_substitutions(model, state)
    all_off = see_off(model, state)
    if not is_playing(state, stoppage.taker):
        stoppage.taker = choose_taker(model, state)
    if not stoppage.planned and all_off:
        stoppage.planned = True
        choose_set_piece(model, state)
    lined_up = line_up(model, state) or state.time > stoppage.ready_at + WAITS_AT_MOST_S
    if not stoppage.placed:
        _bring_ball(model, state)
    elif stoppage.lined_up_at < 0.0:
        waiting = _wait_by_ball(model, state)
        if waiting and lined_up and all_off and state.time > stoppage.ready_at:
            stoppage.lined_up_at = state.time
            state.players[stoppage.taker].intent.choice = Choice.UNDECIDED
            if stoppage.map != NOBODY:
                start_play(model, state, stoppage.taker, stoppage.kind)


@kernel
def _bring_ball(model: Model, state: State) -> None:
    stoppage, ball, who = state.stoppage, state.ball, state.stoppage.taker
    throw_in, body = stoppage.kind == Restart.THROW_IN, state.bodies[who]
    if state.in_hands and state.holder != who:
        _put_down(state)
    stoppage.needs_spare = stoppage.needs_spare or (
        not state.in_hands and inside_by(model.pitch, ball.x, ball.y) < -1.5
    )
    if stoppage.needs_spare:
        go(state.players[who].legs, stoppage.x, stoppage.y - math.copysign(1.0, stoppage.y), JOG)
        wait = CELEBRATION_S * model.scale if stoppage.kind == Restart.KICK_OFF else SPARE_AFTER_S
        if state.time > stoppage.since + wait:
            put_ball_on_spot(state)
            stoppage.needs_spare, stoppage.placed = False, not throw_in
        return
    at_rest = length(ball.vx, ball.vy) < 0.05 and ball.z <= BALL_RADIUS
    near = length(ball.x - stoppage.x, ball.y - stoppage.y) < NEAR_ENOUGH
    if state.holder == who and state.in_hands:
        _carry_to_spot(model, state, who)
    elif at_rest and near and stoppage.kind != Restart.PENALTY and not throw_in:
        stoppage.x, stoppage.y, stoppage.placed = ball.x, ball.y, True
    elif state.players[who].task == Task.NONE:
        x, y = ball.x + 0.5 * ball.vx, ball.y + 0.5 * ball.vy
        way_x, way_y = unit(x - body.x, y - body.y)
        pace = (
            JOG + length(ball.vx, ball.vy)
            if distance_to(body, x, y) > 3.0
            else WALK + length(ball.vx, ball.vy)
        )
        go(state.players[who].legs, x - OVER_BALL * way_x, y - OVER_BALL * way_y, pace)
        turn_toward(body, ball.x, ball.y, 3.0)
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
    if stretch_for_ball(model, state, who, Move.CATCH) > 0.9:
        return
    bending = told.move == Move.CATCH and told.contact_time > state.time - 0.15
    if to_own_frame(body, ball.x - body.x, ball.y - body.y)[0] < 0.0:
        return
    when = told.contact_time if bending else state.time + 0.3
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
    go(state.players[who].legs, x, y, JOG if away > 4.0 else WALK)
    turn_toward(body, stoppage.x, stoppage.y, 2.0)
    if away > OVER_BALL + 0.3:
        return
    ahead, left = to_own_frame(body, stoppage.x - body.x, stoppage.y - body.y)
    when = state.hold.arrival if state.hold.up.goal <= BALL_RADIUS else state.time + PLACING_S
    guide(state.hold, (ahead, left, BALL_RADIUS), when, (0.0, 0.0, 0.0))
    if state.time > when:
        _put_down(state)
        stoppage.x, stoppage.y, stoppage.placed = ball.x, ball.y, True


@kernel
def _put_down(state: State) -> None:
    launch(state.ball, 0.0, 0.0, 0.0, 0.0)
    note(state, Kind.TOSS, state.holder)
    let_go(state)
    state.forecast.stale = True


@kernel
def _wait_by_ball(model: Model, state: State) -> bool:
    """On the line for a throw, or at the start of his run-up. Returns whether he is there."""
    stoppage, who = state.stoppage, state.stoppage.taker
    body, x, y = state.bodies[who], stoppage.x, stoppage.y
    goal_x = way_of(state, who) * model.pitch.half_length
    look_x, look_y = x, 0.0
    if stoppage.kind != Restart.THROW_IN:
        to_x = 0.8 * goal_x if stoppage.kind == Restart.CORNER else goal_x
        way_x, way_y = unit(to_x - x, -y)
        back = 0.4 * RUN_UP if stoppage.kind == Restart.KICK_OFF else RUN_UP
        x, y, look_x, look_y = x - back * way_x, y - back * way_y, x, y
    away = distance_to(body, x, y)
    go(state.players[who].legs, x, y, JOG if away > 5.0 else WALK)
    turn_toward(body, look_x, look_y, 1.0)
    return away < 0.45 and speed_of(body) < 1.0 and state.players[who].task == Task.NONE


@kernel
def take_restart(model: Model, state: State) -> None:
    """Each tick, once everyone is ready."""
    stoppage, who = state.stoppage, state.stoppage.taker
    intent, kind = state.players[who].intent, stoppage.kind
    throw_in = kind == Restart.THROW_IN
    if intent.choice == Choice.UNDECIDED:
        wind_up = WIND_UP_S if throw_in else RUN_UP_S
        drawn_at = min(first_kick_at(state), stoppage.lined_up_at + 8.0)
        runs_first = state.attack.running and kind != Restart.KICK_OFF
        if runs_first and state.time < drawn_at - wind_up:
            return
        update_offside_line(state, stoppage.team)
        if throw_in:
            choose_throw(model, state, who, True)
        else:
            _choose_kick(model, state, who)
    if wind_up_throw(model, state, who, kind) if throw_in else _run_up_and_kick(model, state, who):
        _resume(state, who, kind)


@kernel
def _choose_kick(model: Model, state: State, who: int) -> None:
    intent, at, kind = state.players[who].intent, state.contact, state.stoppage.kind
    at.x, at.y, at.high, at.by_hand, at.first_time = state.ball.x, state.ball.y, False, False, False
    goal_x = way_of(state, who) * model.pitch.half_length
    intent.worth, intent.drawn, intent.ready = -1.0, False, state.time + RUN_UP_S
    intent.choice, intent.x, intent.y, at.shot_worth = Choice.CLEAR, 0.8 * goal_x, 0.0, 0.0
    if kind == Restart.PENALTY:
        intent.choice, intent.x = Choice.SHOT, goal_x
        return
    if kind == Restart.FREE_KICK:
        _offer_shot_over_wall(model, state, who)
    offer_passes(model, state, who, kind == Restart.CORNER or kind == Restart.GOAL_KICK)
    if intent.choice == Choice.CLEAR:
        offer_clearance(model, state, who)
    follow_play(model, state, who, intent.ready)


@kernel
def _offer_shot_over_wall(model: Model, state: State, who: int) -> None:
    at, intent = state.contact, state.players[who].intent
    goal_x = way_of(state, who) * model.pitch.half_length
    distance = length(goal_x - at.x, at.y)
    at.shot_worth = FREE_KICK_WORTH * (0.5 + rating_of(model, state, who).shooting)
    at.shot_worth *= ramp(distance / model.scale, FREE_KICK_RANGE[0], FREE_KICK_RANGE[1])
    at.shot_worth *= ramp(abs(at.y) / distance, TOO_WIDE[0], TOO_WIDE[1])
    if at.shot_worth > 0.0 and offer(model, state, who, Choice.SHOT, at.shot_worth, at.shot_worth):
        intent.x = goal_x


@kernel
def _run_up_and_kick(model: Model, state: State, who: int) -> bool:
    """Returns whether the ball has gone."""
    body, ball, intent = state.bodies[who], state.ball, state.players[who].intent
    seconds, move = intent.ready - state.time, move_for(model, state, who, 0.0)
    way_x, way_y = unit(intent.x - ball.x, intent.y - ball.y)
    x, y = ball.x - 0.35 * way_x, ball.y - 0.35 * way_y
    pace = 1.25 * distance_to(body, x, y) / max(seconds, 0.2)
    head_for(body, x, y, pace, pace)
    turn_toward(body, ball.x + 0.5 * way_x, ball.y + 0.5 * way_y, 4.0)
    foot = foot_for(model, state, who, body.x, body.y)
    if seconds < 0.4:
        announce(state, who, move, foot, max(intent.ready, state.time), (ball.x, ball.y, ball.z))
    if seconds > 0.5 * DT or stretch_for_ball(model, state, who, move) > 0.85:
        return False
    state.holder, state.possession.holder_since = who, state.stoppage.since
    if intent.choice == Choice.SHOT:
        strike_shot(model, state, who, move, state.stoppage.kind)
    elif intent.choice == Choice.PASS:
        strike_pass(model, state, who, move, state.stoppage.kind)
    else:
        strike_clearance(model, state, who, move)
    return True


@kernel
def _resume(state: State, who: int, kind: int) -> None:
    possession = state.possession
    state.phase, state.players[who].intent.choice = Phase.LIVE, Choice.UNDECIDED
    possession.restarter, possession.spell_began = who, state.time
    possession.indirect = kind == Restart.THROW_IN or kind == Restart.INDIRECT_FREE_KICK
    if kind == Restart.PENALTY:
        possession.delivery = Delivery.PENALTY
    if kind == Restart.THROW_IN or kind == Restart.GOAL_KICK or kind == Restart.CORNER:
        for mate in members(state.stoppage.team):
            state.players[mate].offside = False
