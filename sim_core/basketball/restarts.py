"""Dead balls: fetching the ball, handing it over, and lining up for a throw-in or free throw."""

import math

from sim_core.actions import AT_ONCE, Deed, doing, replace
from sim_core.basketball.inbounding import JOG, WALK, line_up_for_throw_in, outlet_spot, throw_in
from sim_core.basketball.lanes import HAND_OFF_WITHIN
from sim_core.basketball.lookups import (
    gap_between,
    members,
    nearest,
    target_of,
    team_of,
)
from sim_core.basketball.passing import order_pass
from sim_core.basketball.scorers_table import Phase
from sim_core.basketball.shooting import order_shot
from sim_core.basketball.state import BODIES, PLAYERS, Model, State
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, speed_of, turn_toward
from sim_core.recording.frames import NOBODY, Move, Stance
from sim_core.running import go

ON_SPOT = 0.4  # m
WHISTLE_PAUSE_S = 0.7  # before anyone does anything about the ball
WAITS_AT_MOST_S = 12.0  # for stragglers
LONGEST_TOSS = 11.0  # m
BOUNCES_IT_WITHIN = 7.0  # m
GIVER_ASIDE = 2.2  # m along the line from the thrower
LOOKS_FOR_S, MUST_THROW_S = 0.45, 3.5
FREE_THROW_ROUTINE_S = 1.5
# Free-throw places as (metres from the end line, side of the lane); then two places behind the
# arc as (metres from the end line, y). The defence has the spaces nearest the basket.
DEFENDERS_LANE = ((2.6, 1.0), (2.6, -1.0), (4.5, 1.0))
ATTACKERS_LANE = ((3.55, 1.0), (3.55, -1.0))
DEFENDERS_BACK = ((8.9, -3.2), (8.6, 4.2))
ATTACKERS_BACK = ((10.6, 2.4), (10.9, -1.8))
OFF_THE_LANE = 0.38  # m


@kernel
def prepare_restart(model: Model, state: State) -> None:
    restart = state.restart
    if state.phase != Phase.THROW_IN and state.phase != Phase.FREE_THROW:
        return
    if state.phase == Phase.FREE_THROW:
        lined_up = _line_the_lane(model, state)
    else:
        lined_up = line_up_for_throw_in(model, state)
    taker = state.bodies[restart.taker]
    go(state.players[restart.taker].legs, restart.x, restart.y, _pace_to(state, restart.taker))
    on_spot = distance_to(taker, restart.x, restart.y) < ON_SPOT and speed_of(taker) < 1.0
    if state.holder != restart.taker or not restart.handed_over:
        turn_toward(taker, state.ball.x, state.ball.y, 1.0)
        out_of_patience = state.time > state.phase_since + WAITS_AT_MOST_S
        _deliver_ball(model, state, on_spot and (lined_up or out_of_patience))
    else:
        _take_restart(model, state, on_spot)


@kernel
def _pace_to(state: State, who: int) -> float:
    restart = state.restart
    far = distance_to(state.bodies[who], restart.x, restart.y) > 5.0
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
    move = Move.BOUNCE_PASS.value if 3.0 < distance < BOUNCES_IT_WITHIN else Move.CHEST_PASS.value
    move = Move.HAND_OFF.value if distance < HAND_OFF_WITHIN else move
    order_pass(state, holder, receiver, move, AT_ONCE)


@kernel
def _stand_by(model: Model, state: State, referee: int) -> None:
    """Beside the thrower on the boundary, or by the lane under the basket."""
    restart, body = state.restart, state.bodies[referee]
    x, y = restart.x, restart.y
    if state.phase == Phase.FREE_THROW:
        x, y = math.copysign(model.court.hoop_x + 0.7, x), 1.3
    elif abs(y) > model.court.half_width:
        x -= GIVER_ASIDE * state.teams[team_of(restart.taker)].attacks
    else:
        y += math.copysign(GIVER_ASIDE, y)
    go(state.players[referee].legs, x, y, JOG if distance_to(body, x, y) > 3.0 else WALK)
    if state.holder == referee:
        turn_toward(body, restart.x, restart.y, 0.8)


@kernel
def _take_restart(model: Model, state: State, on_spot: bool) -> None:
    restart, who = state.restart, state.restart.taker
    body = state.bodies[who]
    if state.phase == Phase.FREE_THROW:
        turn_toward(body, target_of(model, state, who), 0.0, 1.0)
    else:
        x, y = outlet_spot(model, state)
        turn_toward(body, x, y, 1.2)
    if not on_spot or doing(state.players[who].hands) != Deed.NONE:
        return
    if restart.ready_since < 0.0:
        restart.ready_since = state.time
    waited = state.time - restart.ready_since
    if state.phase == Phase.FREE_THROW and waited > FREE_THROW_ROUTINE_S:
        order_shot(state, who, body.x, body.y, state.time)
    elif state.phase == Phase.THROW_IN and waited > LOOKS_FOR_S:
        throw_in(model, state, who, waited > MUST_THROW_S)


@kernel
def _line_the_lane(model: Model, state: State) -> bool:
    """The tallest take the lane. Returns whether all are in place."""
    shooter, court = state.restart.taker, model.court
    attacks, lined_up = state.teams[team_of(shooter)].attacks, True
    for who in range(PLAYERS):
        body = state.bodies[who]
        state.players[who].stance = Stance.FREE
        if who == shooter or not body.present:
            continue
        depth, y = _free_throw_place(model, state, who, shooter)
        x = attacks * (court.half_length - depth)
        away = distance_to(body, x, attacks * y)
        go(state.players[who].legs, x, attacks * y, JOG if away > 6.0 else WALK)
        in_lane = depth < court.half_length - court.free_throw_x
        turn_toward(body, x + attacks if in_lane else attacks * court.hoop_x, 0.0, 0.5)
        if in_lane and state.holder == shooter and state.restart.free_throws == 1:
            state.players[who].stance = Stance.READY
        lined_up = lined_up and away < ON_SPOT
    return lined_up


@kernel
def _free_throw_place(model: Model, state: State, who: int, shooter: int) -> tuple[float, float]:
    """Metres from the end line, and y."""
    rank, height = 0, state.ratings[who].height
    for mate in members(team_of(who)):
        other = state.ratings[mate].height
        rank += mate != shooter and (other > height or (other == height and mate > who))
    lane_y = model.court.lane_half_width + OFF_THE_LANE
    if team_of(who) == team_of(shooter):
        if rank >= len(ATTACKERS_LANE):
            return ATTACKERS_BACK[rank - len(ATTACKERS_LANE)]
        depth, side = ATTACKERS_LANE[rank]
    else:
        if rank >= len(DEFENDERS_LANE):
            return DEFENDERS_BACK[rank - len(DEFENDERS_LANE)]
        depth, side = DEFENDERS_LANE[rank]
    return depth, side * lane_y
