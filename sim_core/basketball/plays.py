"""Calling a play, and conducting it: its script is fed to the players' queues as it unfolds."""

from sim_core.actions import Deed, doing, nth, postpone
from sim_core.basketball.attack import Mode
from sim_core.basketball.gathering import survey
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import HALFWAY_MARGIN, is_committed, member, members
from sim_core.basketball.modes import end_play, set_mode
from sim_core.basketball.passing import order_pass
from sim_core.basketball.shooting import order_shot
from sim_core.basketball.state import TEAM_SIZE, Flight, Model, State
from sim_core.kernel import kernel
from sim_core.physics.constants import DT
from sim_core.planning.matching import match_map
from sim_core.planning.plan import SET_UP
from sim_core.planning.realization import realize
from sim_core.planning.runs import spot_at
from sim_core.planning.selection import choose_play
from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.frames import NOBODY, Move
from sim_core.routes import feed_route

SET_UP_SLACK_S, STEP_SLACK_S = 2.5, 0.8  # how long the others wait for a straggler
LATE_S = 0.45  # behind his drawn time, before they do
# The Move for each PassKind.
PASS_MOVES = (
    Move.NONE.value,
    Move.CHEST_PASS.value,
    Move.BOUNCE_PASS.value,
    Move.OVERHEAD_PASS.value,
    Move.HAND_OFF.value,
)


@kernel
def call_play(model: Model, state: State) -> bool:
    """Match, select and realize. False if the playbook has nothing for this situation."""
    attack, team = state.attack, state.possession.team
    book = model.coaching[team].playbook
    survey(model, state, state.holder)
    if not match_map(book, state.situation, state.scratch, attack.fit):
        return False
    drawing = book.maps[attack.fit.map]
    ball_role = drawing.roles[drawing.ball]
    if state.possession.in_frontcourt and ball_role.drawn and ball_role.x < HALFWAY_MARGIN:
        return False  # a play for the backcourt, which the ball may not go back to
    choose_play(book, attack.fit.map, state.teams[team].luck, state.scratch, attack.play)
    if attack.play.step_count == 0:
        return False
    realize(book, state.situation, attack.fit, attack.play, attack.script)
    set_mode(state, Mode.PLAY)
    attack.calls += 1
    attack.origin, attack.step, attack.slack = state.time, SET_UP, SET_UP_SLACK_S
    attack.next_pass, attack.shot_ordered = 0, False
    for who in members(team):
        player = state.players[who]
        player.legs.count = player.hands.count = player.next_waypoint = 0
    return True


@kernel
def conduct_play(model: Model, state: State) -> None:
    """Each tick of a play."""
    attack = state.attack
    if attack.setback:
        end_play(state, PlayEnd.FAILED)
        return
    attacks = state.teams[state.possession.team].attacks
    for who in members(state.possession.team):
        player, run = state.players[who], attack.script.runs[who % TEAM_SIZE]
        player.next_waypoint = feed_route(
            player.legs,
            state.bodies[who],
            run,
            player.next_waypoint,
            attack.origin,
            (attacks, attacks),
        )
    _feed_hands(state)
    now = state.time - attack.origin
    ends = attack.script.start if attack.step == SET_UP else attack.script.step_ends[attack.step]
    last = attack.step == attack.play.step_count - 1
    if _must_wait(state, now >= ends and (last or attack.step == SET_UP)):
        _hold_up(state)
    elif now >= ends and not last:
        if attack.step == SET_UP:
            event = note(state, Kind.PLAY_START, NOBODY)
            event.team, event.cause = state.possession.team, attack.calls - 1
        attack.step, attack.slack = attack.step + 1, STEP_SLACK_S
    elif now >= ends and attack.script.shooter < 0:
        end_play(state, PlayEnd.COMPLETED)


@kernel
def is_free(state: State, who: int) -> bool:
    """Whether the play has finished with him, or never had a part for him."""
    attack = state.attack
    run = attack.script.runs[who % TEAM_SIZE]
    done = run.count == 0 or run.waypoints[run.count - 1].step < attack.step
    player = state.players[who]
    return done and player.next_waypoint == run.count and doing(player.hands) == Deed.NONE


@kernel
def _feed_hands(state: State) -> None:
    """The next pass or the shot is ordered once the man it falls to has the ball."""
    attack, script, holder = state.attack, state.attack.script, state.holder
    if holder == NOBODY or doing(state.players[holder].hands) != Deed.NONE:
        return
    first = member(state.possession.team, 0)
    if attack.next_pass < script.pass_count:
        drawn = script.passes[attack.next_pass]
        attack.next_pass += 1
        if holder == first + drawn.passer:
            due = max(attack.origin + drawn.time, state.time)
            order_pass(state, holder, first + drawn.receiver, PASS_MOVES[drawn.kind], due)
        else:
            attack.setback = True
    elif script.shooter >= 0 and not attack.shot_ordered:
        attack.shot_ordered = True
        x, y = spot_at(state.situation, script, holder - first, script.shot)
        attacks = state.teams[state.possession.team].attacks
        due = max(attack.origin + script.shot, state.time)
        order_shot(state, holder, attacks * x, attacks * y, due)


@kernel
def _must_wait(state: State, at_barrier: bool) -> bool:
    """The play waits for an overdue pass or shot, and for a while for late runners. At a
    barrier, its start or its end, it also waits for the ball to arrive."""
    attack, holder = state.attack, state.holder
    if holder != NOBODY and state.players[holder].hands.count > 0:
        action = nth(state.players[holder].hands, 0)
        if action.deed == Deed.PASS and not is_committed(state, holder) and action.due < state.time:
            return True
    if at_barrier and _ball_work_left(state):
        return True
    for who in members(state.possession.team):
        legs = state.players[who].legs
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
    if state.flight == Flight.PASS:
        return attack.next_pass > 0 and script.passes[attack.next_pass - 1].step <= attack.step
    if state.holder != NOBODY and doing(state.players[state.holder].hands) == Deed.PASS:
        return script.passes[attack.next_pass - 1].step <= attack.step
    return (
        attack.next_pass < script.pass_count and script.passes[attack.next_pass].step <= attack.step
    )


@kernel
def _hold_up(state: State) -> None:
    """Stop the play's clock for a tick. What is already overdue stays so, and can time out."""
    state.attack.origin += DT
    for who in members(state.possession.team):
        player = state.players[who]
        postpone(player.legs, DT, state.time - DT)
        if doing(player.hands) != Deed.RECEIVE:
            postpone(player.hands, DT, state.time)
