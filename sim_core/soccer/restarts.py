"""A stoppage from the whistle to the kick: the ball is brought, everyone lines up, it is taken."""

from sim_core.geometry import length, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, head_for, set_down, speed_of, turn_toward
from sim_core.physics.constants import DT
from sim_core.recording.announcing import announce
from sim_core.recording.events import Delivery, Restart
from sim_core.recording.frames import NOBODY
from sim_core.running import go
from sim_core.skill import knack
from sim_core.soccer.bench import consider_substitutions, see_off
from sim_core.soccer.chasing import follow_focus
from sim_core.soccer.conducting import first_kick_at
from sim_core.soccer.drawn_touches import follow_play
from sim_core.soccer.fetching import bring_ball
from sim_core.soccer.footwork import foot_for, move_for
from sim_core.soccer.kicking import strike_clearance, strike_pass
from sim_core.soccer.line_ups import JOG, WALK, line_up
from sim_core.soccer.lookups import is_playing, members, rating_of, stretch_for_ball, target_of
from sim_core.soccer.options import offer, offer_clearance
from sim_core.soccer.passes import offer_passes
from sim_core.soccer.plays import start_play
from sim_core.soccer.possession import update_offside_line
from sim_core.soccer.set_pieces import choose_set_piece
from sim_core.soccer.shooting import strike_shot
from sim_core.soccer.state import Choice, Model, Phase, State, Task
from sim_core.soccer.stoppages import OUT_OF_PATIENCE_S, WAITS_AT_MOST_S, choose_taker, is_overdue
from sim_core.soccer.throwing import WIND_UP_S, choose_throw, wind_up_throw

WAITS_FOR_RUNS_S = 8.0  # at most, in a set piece
JOGS_BEYOND, ON_HIS_MARK = 5.0, 0.45  # m
INTO_THE_BOX = 0.8  # of the way from halfway to the goal
BESIDE_HIS_MARK = 1.5  # m that will do in the end: somebody may be standing on it
# The run-up.
RUN_UP, RUN_UP_S, KICK_OFF_RUN_UP = 2.2, 1.0, 0.4  # m, s and a share
PLANTS_BEHIND, LOOKS_PAST = 0.35, 0.5  # m from the ball
LAST_STEP_S, HEADROOM = 0.2, 1.25  # the least time that he counts on; a factor on his pace
SQUARED_UP = 4.0  # m/s
BACK_SWING_S, KICKS_WITHIN = 0.4, 0.85  # s, and a share of his reach
KEPT_FROM_BALL_S = 5.0  # past the time of his kick: then he is put by the ball
# A shot from a free kick.
FREE_KICK_WORTH = 0.16  # goals, as the taker sees it
FREE_KICK_RANGE = (36.0, 25.0)  # m: between these, a shot goes from hopeless to its full worth
TOO_WIDE = (0.85, 0.6)  # the same, for the sine of its angle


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
    lined_up = line_up(model, state) or is_overdue(state, WAITS_AT_MOST_S)
    if not stoppage.placed:
        bring_ball(model, state)
    elif stoppage.lined_up_at < 0.0:
        waiting = _wait_by_ball(model, state)
        if waiting and lined_up and all_off and state.time > stoppage.ready_at:
            stoppage.lined_up_at = state.time
            state.players[stoppage.taker].intent.choice = Choice.UNDECIDED
            if stoppage.map != NOBODY:
                start_play(model, state, stoppage.taker, stoppage.kind)


@kernel
def _wait_by_ball(model: Model, state: State) -> bool:
    """On the line for a throw, or at the start of his run-up. Returns whether he is there."""
    stoppage, who = state.stoppage, state.stoppage.taker
    body, x, y = state.bodies[who], stoppage.x, stoppage.y
    goal_x = target_of(model, state, who)
    look_x, look_y = x, 0.0
    if stoppage.kind != Restart.THROW_IN:
        to_x = INTO_THE_BOX * goal_x if stoppage.kind == Restart.CORNER else goal_x
        way_x, way_y = unit(to_x - x, -y)
        back = KICK_OFF_RUN_UP * RUN_UP if stoppage.kind == Restart.KICK_OFF else RUN_UP
        x, y, look_x, look_y = x - back * way_x, y - back * way_y, x, y
    away = distance_to(body, x, y)
    go(state.players[who].legs, x, y, JOG if away > JOGS_BEYOND else WALK)
    turn_toward(body, look_x, look_y, 1.0)
    if is_overdue(state, OUT_OF_PATIENCE_S):
        set_down(body, x, y)
        return True
    there = away < (BESIDE_HIS_MARK if is_overdue(state, WAITS_AT_MOST_S) else ON_HIS_MARK)
    return there and speed_of(body) < 1.0 and state.players[who].task == Task.NONE


@kernel
def take_restart(model: Model, state: State) -> None:
    """Each tick, once everyone is ready."""
    stoppage, who = state.stoppage, state.stoppage.taker
    intent, kind = state.players[who].intent, stoppage.kind
    throw_in = kind == Restart.THROW_IN
    if intent.choice == Choice.UNDECIDED:
        wind_up = WIND_UP_S if throw_in else RUN_UP_S
        drawn_at = min(first_kick_at(state), stoppage.lined_up_at + WAITS_FOR_RUNS_S)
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
    goal_x = target_of(model, state, who)
    intent.worth, intent.drawn, intent.ready = -1.0, False, state.time + RUN_UP_S
    intent.choice, intent.x, intent.y, at.shot_worth = Choice.CLEAR, INTO_THE_BOX * goal_x, 0.0, 0.0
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
    goal_x = target_of(model, state, who)
    distance = length(goal_x - at.x, at.y)
    at.shot_worth = FREE_KICK_WORTH * knack(rating_of(model, state, who).shooting)
    at.shot_worth *= ramp(distance / model.scale, *FREE_KICK_RANGE)
    at.shot_worth *= ramp(abs(at.y) / distance, *TOO_WIDE)
    if at.shot_worth > 0.0 and offer(model, state, who, Choice.SHOT, at.shot_worth, at.shot_worth):
        intent.x = goal_x


@kernel
def _run_up_and_kick(model: Model, state: State, who: int) -> bool:
    """Returns whether the ball has gone."""
    body, ball, intent = state.bodies[who], state.ball, state.players[who].intent
    seconds, move = intent.ready - state.time, move_for(model, state, who, 0.0)
    way_x, way_y = unit(intent.x - ball.x, intent.y - ball.y)
    x, y = ball.x - PLANTS_BEHIND * way_x, ball.y - PLANTS_BEHIND * way_y
    pace = HEADROOM * distance_to(body, x, y) / max(seconds, LAST_STEP_S)
    head_for(body, x, y, pace, pace)
    turn_toward(body, ball.x + LOOKS_PAST * way_x, ball.y + LOOKS_PAST * way_y, SQUARED_UP)
    foot = foot_for(model, state, who, body.x, body.y)
    if seconds < BACK_SWING_S:
        announce(state, who, move, foot, max(intent.ready, state.time), (ball.x, ball.y, ball.z))
    if seconds < -KEPT_FROM_BALL_S:
        set_down(body, x, y)
    elif seconds > 0.5 * DT or stretch_for_ball(model, state, who, move) > KICKS_WITHIN:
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
