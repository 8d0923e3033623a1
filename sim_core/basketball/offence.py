"""The team with the ball: when to gather, when to call a play, and what to do without one."""

from sim_core.actions import AT_ONCE, Deed, doing, nth
from sim_core.basketball.gathering import ball_spot, choose_opening, opening_handler, run_to_opening
from sim_core.basketball.lanes import safest_pass
from sim_core.basketball.lookups import (
    gap_between,
    in_bounds,
    is_committed,
    members,
    target_of,
    team_of,
    time_to_shoot,
)
from sim_core.basketball.marksmanship import contest_at
from sim_core.basketball.passing import order_pass
from sim_core.basketball.plays import call_play, is_free
from sim_core.basketball.possession import end_play, set_mode
from sim_core.basketball.reads import can_receive, drive_to_rim, make_read, shoot_now
from sim_core.basketball.spacing import keep_spaced
from sim_core.basketball.state import Mode, Model, State
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to, is_airborne, speed_of, turn_toward
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY, Move, Stance
from sim_core.running import SET_BELOW, go

LAST_MOMENT_S = 1.5  # a bounce of the ball and a wind-up
DROPS_PLAY_AT_S = 4.5  # on the shot clock, unless its shot will come in time
PLAY_NEEDS_S = 8.5
BREATHER_S = 0.5  # after a play breaks down, or a catch, before the next is called
RUN_PACE, DRIBBLE_PACE, HURRIED_PACE = 4.5, 4.3, 6.2  # m/s
NEAR_ENOUGH_BALL, NEAR_ENOUGH_OTHERS = 2.0, 3.5  # m from the opening, to call the play
LONGEST_GATHER_S = 8.0
OUTLET_FOR_S = 2.2
SAFE_PASS = 0.1  # lane risk
SIZES_UP_S = 0.6  # with the ball, before he makes something happen
DRIVE_APPETITE = 0.45
ISOLATES_AT_S = 6.0
UNDER_OWN_HOOP = 0.9  # of the way to it: a heave from there would hit it
OUT_OF_RANGE = 10.0  # m from the hoop


@kernel
def attack(model: Model, state: State) -> None:
    holder = state.holder
    if state.attack.mode == Mode.UNPLANNED:
        choose_opening(model, state, state.possession.receiver if holder == NOBODY else holder)
    if state.attack.mode == Mode.GATHER:
        farthest = run_to_opening(model, state, RUN_PACE)
    else:
        farthest = 0.0
        _support(model, state)
    if holder == NOBODY or is_committed(state, holder) or is_airborne(state.bodies[holder]):
        return
    turn_toward(state.bodies[holder], target_of(model, state, holder), 0.0, 1.6)
    if _beat_the_clock(model, state, holder):
        return
    passing_now = doing(state.players[holder].hands) == Deed.PASS and state.attack.mode != Mode.PLAY
    if passing_now or make_read(model, state, holder):
        return
    if state.attack.mode == Mode.GATHER:
        _bring_ball_up(model, state, holder, farthest)
    elif state.attack.mode == Mode.FREELANCE and doing(state.players[holder].hands) == Deed.NONE:
        _find_something(model, state, holder)


@kernel
def _support(model: Model, state: State) -> None:
    """Those without the ball watch it, and keep their spacing unless a play has work for them."""
    for who in members(state.possession.team):
        player = state.players[who]
        player.stance = Stance.READY if speed_of(state.bodies[who]) < SET_BELOW else Stance.FREE
        if who == state.holder:
            continue
        turn_toward(state.bodies[who], state.ball.x, state.ball.y, 0.9)
        if who == state.possession.receiver:
            continue
        if state.attack.mode != Mode.PLAY or is_free(state, who):
            keep_spaced(model, state, who)


@kernel
def _beat_the_clock(model: Model, state: State, who: int) -> bool:
    """Whatever the discipline, no play is worth a violation. Returns whether he is shooting."""
    left, attack = time_to_shoot(state), state.attack
    if attack.mode == Mode.PLAY and left < DROPS_PLAY_AT_S:
        shot_in = attack.origin + attack.script.shot - state.time
        if attack.script.shooter < 0 or shot_in > left - 1.0 or left < LAST_MOMENT_S:
            end_play(state, PlayEnd.CLOCK)
    if attack.mode == Mode.GATHER and left < PLAY_NEEDS_S:
        set_mode(state, Mode.FREELANCE)
    behind_own_hoop = state.bodies[who].x / target_of(model, state, who) < -UNDER_OWN_HOOP
    if left < LAST_MOMENT_S and not behind_own_hoop:
        shoot_now(model, state, who)
    return left < LAST_MOMENT_S


@kernel
def _bring_ball_up(model: Model, state: State, who: int, farthest: float) -> None:
    attack, body = state.attack, state.bodies[who]
    handler, waited = opening_handler(model, state), state.time - attack.since
    wrong_man = handler != NOBODY and handler != who and not state.possession.in_frontcourt
    if wrong_man and _outlet(model, state, who, handler):
        return
    x, y = ball_spot(model, state, who)
    away = distance_to(body, x, y)
    go(state.players[who].legs, x, y, min(DRIBBLE_PACE, 2.0 + 0.5 * away))
    arrived = away < NEAR_ENOUGH_BALL and farthest < NEAR_ENOUGH_OTHERS
    overdue = waited > LONGEST_GATHER_S and state.possession.in_frontcourt
    if (arrived or overdue) and not call_play(model, state):
        set_mode(state, Mode.FREELANCE)


@kernel
def _outlet(model: Model, state: State, who: int, handler: int) -> bool:
    """The ball handler shows himself for the ball. Returns whether the holder is seeing to it."""
    body, attacks = state.bodies[who], state.teams[team_of(who)].attacks
    if state.time > state.carry.since + OUTLET_FOR_S or body.x * attacks > -4.0:
        return False
    other = state.bodies[handler]
    x, y = in_bounds(model, body.x + 6.0 * attacks, 4.0 if other.y > 0.0 else -4.0)
    go(state.players[handler].legs, x, y, RUN_PACE)
    if can_receive(model, state, who, handler):
        move, risk = safest_pass(model, state, who, handler)
        if risk < SAFE_PASS and move != Move.HAND_OFF:
            order_pass(state, who, handler, move, AT_ONCE)
            return True
    return state.time < state.carry.since + 0.4 * OUTLET_FOR_S


@kernel
def _find_something(model: Model, state: State, who: int) -> None:
    """No play is on: call one if there is time, or else drive or move the ball."""
    body, player, left = state.bodies[who], state.players[who], time_to_shoot(state)
    hoop_x = target_of(model, state, who)
    if distance_to(body, hoop_x, 0.0) > OUT_OF_RANGE:
        if left > PLAY_NEEDS_S + 4.0 and not state.possession.in_frontcourt:
            set_mode(state, Mode.UNPLANNED)
        go(player.legs, 0.5 * hoop_x, 0.6 * body.y, DRIBBLE_PACE if left > 6.0 else HURRIED_PACE)
        nth(player.legs, 0).exit_speed = 2.0
        return
    if state.time < max(state.attack.since, state.carry.since) + BREATHER_S:
        return
    if left > PLAY_NEEDS_S and call_play(model, state):
        return
    if state.time < state.carry.since + SIZES_UP_S:
        return
    mate, move = _open_mate(model, state, who)
    if mate == NOBODY or left < ISOLATES_AT_S or chance(player.luck, DRIVE_APPETITE):
        drive_to_rim(model, state, who)
    else:
        order_pass(state, who, mate, move, AT_ONCE)


@kernel
def _open_mate(model: Model, state: State, who: int) -> tuple[int, int]:
    """The team-mate with most room, among those he can safely reach, and the pass to throw."""
    best, best_move, least = NOBODY, Move.NONE.value, 1e9
    for mate in members(team_of(who)):
        if can_receive(model, state, who, mate):
            move, risk = safest_pass(model, state, who, mate)
            body = state.bodies[mate]
            cost = contest_at(model, state, mate, body.x, body.y, 1.0)
            cost += 0.04 * gap_between(state, who, mate) + 0.3 * (mate == state.carry.fed_by)
            if risk < 2.0 * SAFE_PASS and cost < least:
                best, best_move, least = mate, move, cost
    return best, best_move
