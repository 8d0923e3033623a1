"""Conducting a play: its script is fed to the players' queues as it unfolds."""

from sim_core.actions import Deed, doing, nth, postpone
from sim_core.basketball.attacking.agents import hear_calls
from sim_core.basketball.attacking.modes import end_play
from sim_core.basketball.attacking.options import (
    LOOK_TICKS,
    cued_option,
    fork_ahead,
    watch_defenders,
)
from sim_core.basketball.attacking.plays import call_option, is_free, start_next_step
from sim_core.basketball.attacking.screening import aim_screens, hold_screens, waits_for_screen
from sim_core.basketball.attacking.surveying import flip_of
from sim_core.basketball.lookups import is_committed, member, members
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.skills.shooting import order_shot
from sim_core.basketball.state import TEAM_SIZE, Flight, Model, State
from sim_core.kernel import kernel
from sim_core.physics.constants import DT
from sim_core.planning.limits import MAX_STEPS
from sim_core.planning.plan import SET_UP
from sim_core.planning.runs import spot_at
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY, Move
from sim_core.routes import feed_route

LATE_S = 0.45  # behind his drawn time, before the others wait for him
# The Move for each PassKind.
PASS_MOVES = (
    Move.NONE.value,
    Move.CHEST_PASS.value,
    Move.BOUNCE_PASS.value,
    Move.OVERHEAD_PASS.value,
    Move.HAND_OFF.value,
)


@kernel
def conduct_play(model: Model, state: State) -> None:
    """Each tick of a play."""
    attack = state.attack
    if attack.setback:
        end_play(state, PlayEnd.FAILED)
        return
    hear_calls(state)
    _feed_legs(state)
    hold_screens(state)
    if state.tick % LOOK_TICKS == 0:
        aim_screens(model, state)
        watch_defenders(model, state)
    fork = fork_ahead(model, state)
    if state.phase == Phase.LIVE:
        _feed_hands(state, attack.step if fork >= 0 else MAX_STEPS)
    ends = attack.script.start if attack.step == SET_UP else attack.script.step_ends[attack.step]
    over, last = state.time - attack.origin >= ends, attack.step == attack.play.step_count - 1
    at_barrier = over and ((last and fork < 0) or attack.step == SET_UP)
    ball_awaited = (at_barrier or (over and fork >= 0)) and _ball_work_left(state)
    if ball_awaited or _must_wait(state, at_barrier) or waits_for_screen(state):
        _hold_up(state)
    elif over and (fork < 0 or state.time > attack.since):  # a tick has room for one call
        _move_on(model, state, fork, last)


@kernel
def _move_on(model: Model, state: State, fork: int, last: bool) -> None:
    option = cued_option(model, state, fork) if fork >= 0 else -1
    if option >= 0:
        call_option(model, state, option)
    elif not last:
        start_next_step(state)
    elif state.attack.script.shooter < 0:
        end_play(state, PlayEnd.COMPLETED)


@kernel
def _is_throwing_in(state: State, who: int) -> bool:
    return state.phase == Phase.THROW_IN and who == state.restart.taker


@kernel
def _feed_legs(state: State) -> None:
    attack, flip = state.attack, flip_of(state)
    for who in members(state.possession.team):
        player, run = state.players[who], attack.runs[who % TEAM_SIZE]
        if not _is_throwing_in(state, who) and not attack.agents[who % TEAM_SIZE].listening:
            player.next_waypoint = feed_route(
                player.legs, state.bodies[who], run, player.next_waypoint, attack.origin, flip
            )


@kernel
def _feed_hands(state: State, last_sure_step: int) -> None:
    """The next pass or the shot is ordered once the man it falls to has the ball, and no option
    can come before it."""
    attack, script, holder = state.attack, state.attack.script, state.holder
    if holder == NOBODY or doing(state.players[holder].hands) != Deed.NONE:
        return
    first = member(state.possession.team, 0)
    if attack.next_pass < script.pass_count:
        drawn = script.passes[attack.next_pass]
        if drawn.step > last_sure_step:
            return
        attack.next_pass += 1
        if holder == first + drawn.passer:
            due = max(attack.origin + drawn.time, state.time)
            order_pass(state, holder, first + drawn.receiver, PASS_MOVES[drawn.kind], due)
        else:
            attack.setback = True
    elif script.shooter >= 0 and not attack.shot_ordered and last_sure_step == MAX_STEPS:
        attack.shot_ordered = True
        x, y = spot_at(state.situation, script, holder - first, script.shot)
        flip = flip_of(state)
        due = max(attack.origin + script.shot, state.time)
        order_shot(state, holder, flip[0] * x, flip[1] * y, due)


@kernel
def _must_wait(state: State, at_barrier: bool) -> bool:
    """The play waits for an overdue pass, and for a while for late runners: at a barrier, its
    start or its end, until they are there."""
    attack, holder = state.attack, state.holder
    if holder != NOBODY and state.players[holder].hands.count > 0:
        action = nth(state.players[holder].hands, 0)
        if action.deed == Deed.PASS and not is_committed(state, holder) and action.due < state.time:
            return True
    if state.phase == Phase.THROW_IN:
        return False  # the referee is counting
    for who in members(state.possession.team):
        legs, agent = state.players[who].legs, attack.agents[who % TEAM_SIZE]
        if agent.listening or agent.mistaken:
            continue  # nobody knows that he is not coming
        if doing(legs) == Deed.MOVE and attack.slack > 0.0 and not is_free(state, who):
            move = nth(legs, 0)
            late = move.due <= state.time + DT if at_barrier else move.due < state.time - LATE_S
            if late and move.other <= attack.step:
                attack.slack -= DT
                return True
    return False


@kernel
def _ball_work_left(state: State) -> bool:
    attack, script = state.attack, state.attack.script
    winding_up = state.holder != NOBODY and doing(state.players[state.holder].hands) == Deed.PASS
    if winding_up or state.flight == Flight.PASS:
        return attack.next_pass > 0 and script.passes[attack.next_pass - 1].step <= attack.step
    more_to_come = attack.next_pass < script.pass_count
    return more_to_come and script.passes[attack.next_pass].step <= attack.step


@kernel
def _hold_up(state: State) -> None:
    """Stop the play's clock for a tick. What is already overdue stays so, and can time out."""
    state.attack.origin += DT
    for who in members(state.possession.team):
        player = state.players[who]
        postpone(player.legs, DT, state.time - DT)
        if doing(player.hands) != Deed.RECEIVE:
            postpone(player.hands, DT, state.time)
