"""Dead balls: fetching the ball, handing it over, and lining up for a throw-in or free throw."""

import math

from sim_core.actions import AT_ONCE, Deed, doing, replace
from sim_core.basketball.attacking.inbounding import (
    JOG,
    WALK,
    line_up_for_throw_in,
    outlet_spot,
    throw_in,
)
from sim_core.basketball.bench.substitutions import make_changes, see_off
from sim_core.basketball.bench.time_outs import huddle
from sim_core.basketball.court import inside_by
from sim_core.basketball.lookups import STANDING_TURN, gap_between, nearest, target_of, team_of
from sim_core.basketball.officials.free_throws import ON_SPOT, line_the_lane
from sim_core.basketball.officials.held_ball import TOSSER_BACK, gather_for_jump
from sim_core.basketball.officials.placing import hand_ball_to, stand_at
from sim_core.basketball.officials.referees import TOSSER
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import set_phase
from sim_core.basketball.possession import drop_everything
from sim_core.basketball.skills.lanes import HAND_OFF_WITHIN
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.skills.shooting import order_shot
from sim_core.basketball.state import BODIES, PLAYERS, Model, State
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, speed_of, turn_toward
from sim_core.piloting import is_steered
from sim_core.recording.frames import NOBODY, Move
from sim_core.running import go

NEARLY_THERE, TAKER_JOGS_BEYOND = 3.0, 5.0  # m
FACES_COURT = 1.2  # m/s, up to which a thrower does
WHISTLE_PAUSE_S = 0.7  # before anyone does anything about the ball
WAITS_AT_MOST_S = 12.0  # for stragglers
OUT_OF_PATIENCE_S = 45.0  # then the ball, and whoever is to have it, are put in place
LONGEST_TOSS = 11.0  # m
BOUNCES_IT_BEYOND, BOUNCES_IT_WITHIN = 3.0, 7.0  # m
BEHIND_HOOP, BESIDE_HOOP = 0.7, 1.3  # m, for the referee at a free throw
GIVER_ASIDE = 2.2  # m along the line from the thrower
LOOKS_FOR_S, MUST_THROW_S = 0.45, 4.0
FREE_THROW_ROUTINE_S = 1.5
LEFT_TO_PAD_S = 3.0  # then it is taken for a person, in time for the count of five


@kernel
def prepare_restart(model: Model, state: State) -> None:
    if state.time > state.restart.resumed + OUT_OF_PATIENCE_S:
        _put_in_place(model, state)
    if state.table.time_outs.huddling:
        huddle(model, state)
        _deliver_ball(model, state, False)
    elif state.phase == Phase.HELD_BALL:
        _prepare_jump_ball(model, state)
    elif state.phase == Phase.FREE_THROW:
        _prepare_taker(model, state, line_the_lane(model, state))
    elif state.phase == Phase.THROW_IN:
        lined_up = line_up_for_throw_in(model, state) and _all_are_back(model, state)
        _prepare_taker(model, state, lined_up)


@kernel
def _put_in_place(model: Model, state: State) -> None:
    """The last resort, for a ball that cannot be fetched or a man who cannot get to his spot."""
    restart = state.restart
    if state.table.time_outs.huddling:
        _give_spare(model, state, restart.referee)
    elif state.phase == Phase.HELD_BALL:
        stand_at(state, TOSSER, restart.x, TOSSER_BACK, restart.x, 0.0)
        _give_spare(model, state, TOSSER)
    elif state.phase == Phase.THROW_IN or state.phase == Phase.FREE_THROW:
        if state.holder == restart.taker and doing(state.players[state.holder].hands) != Deed.NONE:
            return  # he is taking it
        resumed = restart.resumed
        make_changes(model, state)
        restart.resumed, restart.handed_over = resumed, True  # a change buys no more time
        look_x = target_of(model, state, restart.taker)
        stand_at(state, restart.taker, restart.x, restart.y, look_x, 0.0)
        _give_spare(model, state, restart.taker)


@kernel
def _give_spare(model: Model, state: State, who: int) -> None:
    if state.holder != who or doing(state.players[who].hands) != Deed.NONE:
        drop_everything(state)
        hand_ball_to(model, state, who)


@kernel
def _prepare_jump_ball(model: Model, state: State) -> None:
    ready = gather_for_jump(state) or state.time > state.phase_since + 2.0 * WAITS_AT_MOST_S
    on_spot = distance_to(state.bodies[TOSSER], state.restart.x, TOSSER_BACK) < ON_SPOT
    _deliver_ball(model, state, False)
    if state.holder == TOSSER and on_spot and ready:
        set_phase(state, Phase.TIP_OFF)


@kernel
def _all_are_back(model: Model, state: State) -> bool:
    """From a huddle or from the table."""
    if state.restart.resumed == state.phase_since:
        return True
    for who in range(PLAYERS):
        body = state.bodies[who]
        astray = distance_to(body, body.goal_x, body.goal_y) > NEARLY_THERE
        if who != state.restart.taker and (astray or inside_by(model.court, body.x, body.y) < 0.0):
            return False
    return True


@kernel
def _prepare_taker(model: Model, state: State, lined_up: bool) -> None:
    restart = state.restart
    taker = state.bodies[restart.taker]
    go(state.players[restart.taker].legs, restart.x, restart.y, _pace_to(state, restart.taker))
    on_spot = distance_to(taker, restart.x, restart.y) < ON_SPOT and speed_of(taker) < 1.0
    if state.holder != restart.taker or not restart.handed_over:
        turn_toward(taker, state.ball.x, state.ball.y, 1.0)
        changed = see_off(model, state)
        out_of_patience = state.time > restart.resumed + WAITS_AT_MOST_S
        _deliver_ball(model, state, changed and on_spot and (lined_up or out_of_patience))
    else:
        _take_restart(model, state, on_spot)


@kernel
def _pace_to(state: State, who: int) -> float:
    restart = state.restart
    far = distance_to(state.bodies[who], restart.x, restart.y) > TAKER_JOGS_BEYOND
    return JOG if far or restart.referee == NOBODY else WALK


@kernel
def _deliver_ball(model: Model, state: State, taker_ready: bool) -> None:
    """Pass it along the chain: floor or player, nearest referee, the one in charge, the taker."""
    restart, holder, ball = state.restart, state.holder, state.ball
    giver = restart.taker if restart.referee == NOBODY else restart.referee
    if restart.referee != NOBODY:
        _stand_by(model, state, giver)
        if state.time < state.phase_since + WHISTLE_PAUSE_S:
            return
    if holder == NOBODY:
        if state.possession.receiver == NOBODY:
            referee = nearest(state, range(PLAYERS, BODIES), ball.x, ball.y, NOBODY)
            state.possession.receiver = giver if restart.referee == NOBODY else referee
        fetcher = state.players[state.possession.receiver]
        if doing(fetcher.hands) != Deed.RECEIVE:
            replace(fetcher.hands, Deed.RECEIVE, state.time)
    elif doing(state.players[holder].hands) != Deed.NONE:
        return
    elif holder != giver:
        _send_to(state, holder, giver)
    elif taker_ready and gap_between(state, giver, restart.taker) < BOUNCES_IT_WITHIN:
        _send_to(state, giver, restart.taker)
        restart.handed_over = True


@kernel
def _send_to(state: State, holder: int, receiver: int) -> None:
    distance, body = gap_between(state, holder, receiver), state.bodies[receiver]
    if distance > LONGEST_TOSS:
        go(state.players[holder].legs, body.x, body.y, JOG)
        return
    bounces = BOUNCES_IT_BEYOND < distance < BOUNCES_IT_WITHIN
    move = Move.BOUNCE_PASS.value if bounces else Move.CHEST_PASS.value
    move = Move.HAND_OFF.value if distance < HAND_OFF_WITHIN else move
    order_pass(state, holder, receiver, move, AT_ONCE)


@kernel
def _stand_by(model: Model, state: State, referee: int) -> None:
    """Beside the thrower on the boundary, or by the lane under the basket."""
    restart, body = state.restart, state.bodies[referee]
    x, y = restart.x, restart.y
    if state.phase == Phase.FREE_THROW:
        x, y = math.copysign(model.court.hoop_x + BEHIND_HOOP, x), BESIDE_HOOP
    elif state.phase == Phase.HELD_BALL:
        y = TOSSER_BACK
    elif abs(y) > model.court.half_width:
        x -= GIVER_ASIDE * state.teams[team_of(restart.taker)].attacks
    else:
        y += math.copysign(GIVER_ASIDE, y)
    go(state.players[referee].legs, x, y, JOG if distance_to(body, x, y) > NEARLY_THERE else WALK)
    if state.holder == referee:
        turn_toward(body, restart.x, restart.y, STANDING_TURN)


@kernel
def _take_restart(model: Model, state: State, on_spot: bool) -> None:
    restart, who = state.restart, state.restart.taker
    body = state.bodies[who]
    if state.phase == Phase.FREE_THROW:
        turn_toward(body, target_of(model, state, who), 0.0, 1.0)
    else:
        x, y = outlet_spot(model, state)
        turn_toward(body, x, y, FACES_COURT)
    if not on_spot or doing(state.players[who].hands) != Deed.NONE:
        return
    if restart.ready_since < 0.0:
        restart.ready_since = state.time
        restart.loses_count = chance(state.players[who].luck, model.tuning.loses_count)
    waited = state.time - restart.ready_since
    if is_steered(state.pilot, who) and waited < LEFT_TO_PAD_S:
        return
    if state.phase == Phase.FREE_THROW and waited > FREE_THROW_ROUTINE_S:
        order_shot(state, who, body.x, body.y, state.time)
    elif state.phase == Phase.THROW_IN and waited > LOOKS_FOR_S:
        throw_in(model, state, who, waited > MUST_THROW_S and not restart.loses_count)
