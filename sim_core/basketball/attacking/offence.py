"""The team with the ball: when to gather, when to call a play, and what to do without one."""

from sim_core.actions import AT_ONCE, Deed, doing
from sim_core.basketball.attacking.attack import Mode, SetPiece
from sim_core.basketball.attacking.beating_the_clock import beat_the_clock, mind_the_lane
from sim_core.basketball.attacking.freelance import (
    ARRIVING_PACE,
    DRIBBLE_PACE,
    RUN_PACE,
    SAFE_PASS,
    find_something,
)
from sim_core.basketball.attacking.gathering import (
    ball_spot,
    choose_opening,
    opening_handler,
    run_to_opening,
)
from sim_core.basketball.attacking.modes import end_play, set_mode
from sim_core.basketball.attacking.orders import (
    TO_GATHER_S,
    gathers_for_order,
    order_is_on,
    order_of,
)
from sim_core.basketball.attacking.plays import call_break, call_play, is_free
from sim_core.basketball.attacking.reads import can_receive, make_read
from sim_core.basketball.attacking.spacing import keep_spaced
from sim_core.basketball.bench.late_game import holds_ball, is_chasing
from sim_core.basketball.lookups import (
    HALFWAY_MARGIN,
    in_bounds,
    is_committed,
    members,
    target_of,
    team_of,
)
from sim_core.basketball.skills.lanes import safest_pass
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, is_airborne, speed_of, turn_toward
from sim_core.piloting import is_steered
from sim_core.planning.orders import awaits
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY, Move, Stance
from sim_core.running import SET_BELOW, go

NEAR_ENOUGH_BALL, NEAR_ENOUGH_OTHERS = 2.0, 3.5  # m from the opening, to call the play
LONGEST_GATHER_S = 8.0
CLOSES = 0.5  # m/s for each metre to go
FACES_HOOP, WATCHES_BALL = 1.6, 0.9  # m/s, up to which he does
OUTLET_FOR_S, STANDS_AND_LOOKS = 2.2, 0.4  # and for this share of it he does nothing else
OUTLETS_UP_TO, OUTLET_AHEAD, OUTLET_WIDE = -4.0, 6.0, 4.0  # m: past halfway, of him, of the middle
HURRIES_AT_S, GIVES_IT_UP_AT_S = 4.5, 5.5  # in the backcourt
SAFELY_OVER, RACING_PACE = 3.0, 6.2  # m, m/s


@kernel
def attack(model: Model, state: State) -> None:
    holder = state.holder
    if state.attack.mode == Mode.UNPLANNED and not _runs_break(model, state):
        choose_opening(model, state, state.possession.receiver if holder == NOBODY else holder)
    elif _turns_to_order(model, state):
        choose_opening(model, state, holder)
    if state.attack.mode == Mode.GATHER:
        farthest = run_to_opening(model, state, RUN_PACE * model.tuning.tempo)
    else:
        farthest = 0.0
        _support(model, state)
    if is_steered(state.pilot, holder):
        _play_off_pilot(model, state)
        return
    if holder == NOBODY or is_committed(state, holder) or is_airborne(state.bodies[holder]):
        return
    turn_toward(state.bodies[holder], target_of(model, state, holder), 0.0, FACES_HOOP)
    if beat_the_clock(model, state, holder):
        return
    passing_now = doing(state.players[holder].hands) == Deed.PASS and state.attack.mode != Mode.PLAY
    if passing_now or make_read(model, state, holder):
        return
    if _hurry_over_halfway(model, state, holder):
        return
    if state.attack.mode == Mode.GATHER:
        _bring_ball_up(model, state, holder, farthest)
    elif state.attack.mode == Mode.FREELANCE and doing(state.players[holder].hands) == Deed.NONE:
        find_something(model, state, holder)


@kernel
def _play_off_pilot(model: Model, state: State) -> None:
    """The ball is a person's affair. Once it is over halfway, the others space the floor."""
    mind_the_lane(model, state)
    if state.attack.mode == Mode.GATHER and state.possession.in_frontcourt:
        set_mode(state, Mode.FREELANCE)


@kernel
def _runs_break(model: Model, state: State) -> bool:
    if order_is_on(model, state, TO_GATHER_S):
        return False
    luck, ordered = state.teams[state.possession.team].luck, awaits(order_of(state), SetPiece.BREAK)
    return (ordered or chance(luck, model.tuning.runs_break)) and call_break(model, state)


@kernel
def _turns_to_order(model: Model, state: State) -> bool:
    """A play that is on is run to its end, and so is a pass or a drive."""
    if not order_is_on(model, state, TO_GATHER_S) or gathers_for_order(state):
        return False
    if state.attack.mode == Mode.PLAY or holds_ball(model, state, state.possession.team):
        return False
    return state.holder != NOBODY and doing(state.players[state.holder].hands) == Deed.NONE


@kernel
def _support(model: Model, state: State) -> None:
    """Those without the ball watch it, and keep their spacing unless a play has work for them."""
    for who in members(state.possession.team):
        player = state.players[who]
        player.stance = Stance.READY if speed_of(state.bodies[who]) < SET_BELOW else Stance.FREE
        if who == state.holder:
            continue
        turn_toward(state.bodies[who], state.ball.x, state.ball.y, WATCHES_BALL)
        if who == state.possession.receiver:
            continue
        if state.attack.mode != Mode.PLAY or is_free(state, who):
            keep_spaced(model, state, who)


@kernel
def _hurry_over_halfway(model: Model, state: State, who: int) -> bool:
    """Before the count runs out: on the dribble, or failing that by a pass ahead."""
    body, attacks = state.bodies[who], state.teams[team_of(who)].attacks
    late = state.clocks.backcourt > GIVES_IT_UP_AT_S
    if state.clocks.backcourt < HURRIES_AT_S or body.x * attacks > HALFWAY_MARGIN:
        return False
    if state.attack.mode == Mode.PLAY and (not late or body.vx * attacks > 0.5 * RACING_PACE):
        return False
    end_play(state, PlayEnd.CLOCK)
    go(state.players[who].legs, attacks * SAFELY_OVER, body.y, RACING_PACE)
    if late and body.x * attacks < -SAFELY_OVER:
        _pass_ahead(model, state, who)
    return True


@kernel
def _pass_ahead(model: Model, state: State, who: int) -> None:
    attacks = state.teams[team_of(who)].attacks
    for mate in members(team_of(who)):
        if state.bodies[mate].x * attacks > HALFWAY_MARGIN and can_receive(model, state, who, mate):
            move, risk = safest_pass(model, state, who, mate)
            if risk < 2.0 * SAFE_PASS:
                order_pass(state, who, mate, move, AT_ONCE)
                return


@kernel
def _bring_ball_up(model: Model, state: State, who: int, farthest: float) -> None:
    attack, body = state.attack, state.bodies[who]
    handler, waited = opening_handler(model, state), state.time - attack.since
    wrong_man = handler != NOBODY and handler != who and not state.possession.in_frontcourt
    if wrong_man and _outlet(model, state, who, handler):
        return
    x, y = ball_spot(model, state, who)
    away = distance_to(body, x, y)
    pace = min(DRIBBLE_PACE * model.tuning.tempo, ARRIVING_PACE + CLOSES * away)
    go(state.players[who].legs, x, y, pace)
    arrived = away < NEAR_ENOUGH_BALL and farthest < NEAR_ENOUGH_OTHERS
    overdue = waited > LONGEST_GATHER_S and state.possession.in_frontcourt
    at_once = is_chasing(model, state, team_of(who)) or gathers_for_order(state)
    if state.clocks.shot > model.tuning.calls_at and not at_once:
        return
    if (arrived or overdue) and not call_play(model, state):
        set_mode(state, Mode.FREELANCE)


@kernel
def _outlet(model: Model, state: State, who: int, handler: int) -> bool:
    """The ball handler shows himself for the ball. Returns whether the holder is seeing to it."""
    body, attacks = state.bodies[who], state.teams[team_of(who)].attacks
    if state.time > state.carry.since + OUTLET_FOR_S or body.x * attacks > OUTLETS_UP_TO:
        return False
    other = state.bodies[handler]
    y = OUTLET_WIDE if other.y > 0.0 else -OUTLET_WIDE
    x, y = in_bounds(model, body.x + OUTLET_AHEAD * attacks, y)
    go(state.players[handler].legs, x, y, RUN_PACE)
    if can_receive(model, state, who, handler):
        move, risk = safest_pass(model, state, who, handler)
        if risk < SAFE_PASS and move != Move.HAND_OFF:
            order_pass(state, who, handler, move, AT_ONCE)
            return True
    return state.time < state.carry.since + STANDS_AND_LOOKS * OUTLET_FOR_S
