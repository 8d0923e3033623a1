"""Calling a play: in the half-court, on the break, or as an option of the one that is on."""

from sim_core.actions import Deed, doing
from sim_core.basketball.attacking.agents import spread_call
from sim_core.basketball.attacking.attack import Mode, SetPiece
from sim_core.basketball.attacking.modes import note_play_end, set_mode
from sim_core.basketball.attacking.options import start_watching
from sim_core.basketball.attacking.orders import (
    TO_SET_UP_S,
    gathers_for_order,
    order_is_on,
    order_of,
)
from sim_core.basketball.attacking.surveying import playbook_of, survey
from sim_core.basketball.journal import note_for_team
from sim_core.basketball.lookups import members
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.kernel import kernel
from sim_core.piloting import has_pilot
from sim_core.planning.matching import copy_fit, fit_map, match_map
from sim_core.planning.orders import awaits, choose_as_ordered
from sim_core.planning.plan import SET_UP, Start
from sim_core.planning.realization import realize
from sim_core.planning.selection import choose_play, choose_sequel
from sim_core.recording.events import Kind, PlayEnd
from sim_core.recording.frames import NOBODY

SET_UP_SLACK_S, STEP_SLACK_S = 2.5, 0.8  # how long the others wait for a straggler
SCREEN_SLACK_S = 0.7  # and a cutter for his screen
KEEPS_SIDE = 0.05  # m by which the other side must fit better
GOT_BACK = 4.0  # m ahead of the ball
MOST_BACK = 2  # defenders, for there to be a chance to run


@kernel
def call_play(model: Model, state: State) -> bool:
    """Match, select and realize. False if the playbook has nothing for this situation, or a
    person steers one of the team and would not know his part."""
    if has_pilot(state.pilot, state.possession.team):
        return False
    ordered = gathers_for_order(state) and order_is_on(model, state, TO_SET_UP_S)
    if ordered:
        _fit_order(model, state, SetPiece.NONE)
    elif not _match_either_side(model, state, SetPiece.NONE):
        return False
    call_from_fit(model, state, Start.SET, ordered)
    return True


@kernel
def call_break(model: Model, state: State) -> bool:
    """On winning a live ball. Whoever has it takes the ball's role: there is no time to lose."""
    if not _can_run(model, state) or has_pilot(state.pilot, state.possession.team):
        return False
    ordered = awaits(order_of(state), SetPiece.BREAK)
    if ordered:
        _face_order(model, state)
        _fit_order(model, state, SetPiece.BREAK)
    elif not _match_either_side(model, state, SetPiece.BREAK):
        return False
    call_from_fit(model, state, Start.ON_THE_RUN, ordered)
    return True


@kernel
def _face_order(model: Model, state: State) -> None:
    """Take the side that has the ordered map's ball where the ball is."""
    drawing = playbook_of(model, state).maps[order_of(state).map]
    y = state.teams[state.possession.team].attacks * state.ball.y
    across = drawing.mirrored and y * drawing.roles[drawing.ball].y < 0.0
    state.attack.side = -1.0 if across else 1.0


@kernel
def _fit_order(model: Model, state: State, set_piece: int) -> None:
    """On the attack's present side, however near another map may be."""
    book = playbook_of(model, state)
    survey(model, state, state.holder, set_piece)
    fit_map(book, order_of(state).map, state.situation, state.scratch, state.attack.fit)


@kernel
def _can_run(model: Model, state: State) -> bool:
    team = state.possession.team
    attacks, back = state.teams[team].attacks, 0
    for who in members(1 - team):
        body = state.bodies[who]
        back += body.present and (body.x - state.ball.x) * attacks > GOT_BACK
    fresh = state.clocks.shot > model.rules.shot_clock - 1.0
    return fresh and state.holder != NOBODY and state.ball.x * attacks < 0.0 and back <= MOST_BACK


@kernel
def _match_either_side(model: Model, state: State, set_piece: int) -> bool:
    """Leaves the attack's side and fit, and the situation, at the better of the two."""
    attack, book = state.attack, playbook_of(model, state)
    attack.side = 1.0 if attack.side < 0.0 else -1.0
    survey(model, state, state.holder, set_piece)
    match_map(book, state.situation, state.scratch, attack.mirror_fit)
    attack.side = -attack.side
    survey(model, state, state.holder, set_piece)
    match_map(book, state.situation, state.scratch, attack.fit)
    if attack.mirror_fit.distance + KEEPS_SIDE < attack.fit.distance:
        attack.side = -attack.side
        survey(model, state, state.holder, set_piece)
        copy_fit(attack.mirror_fit, attack.fit)
    return attack.fit.map >= 0


@kernel
def call_from_fit(model: Model, state: State, start: int, ordered: bool) -> None:
    """With the court surveyed and the attack's fit made."""
    attack, luck = state.attack, state.teams[state.possession.team].luck
    book, order = playbook_of(model, state), order_of(state)
    if ordered:
        choose_as_ordered(book, order, luck, state.scratch, attack.play)
    else:
        choose_play(book, attack.fit.map, luck, state.scratch, attack.play)
    attack.ordered = order.step_count if ordered else 0
    _begin(model, state, start)


@kernel
def call_option(model: Model, state: State, option: int) -> None:
    """The play goes on as a new call, with everyone in the role that he has."""
    attack, book = state.attack, playbook_of(model, state)
    note_play_end(state, PlayEnd.OPTION, attack.step + 1)
    survey(model, state, state.holder, SetPiece.NONE)
    attack.fit.map, attack.fit.distance = book.transitions[option].origin, 0.0
    choose_sequel(book, option, state.teams[state.possession.team].luck, state.scratch, attack.play)
    attack.ordered = 0
    _begin(model, state, Start.CARRY_ON)
    start_next_step(state)


@kernel
def _begin(model: Model, state: State, start: int) -> None:
    attack = state.attack
    state.situation.start = start
    realize(playbook_of(model, state), state.situation, attack.fit, attack.play, attack.script)
    set_mode(state, Mode.PLAY)
    attack.calls += 1
    attack.origin, attack.step = state.time, SET_UP
    attack.slack = SET_UP_SLACK_S if start == Start.SET else 0.0
    attack.next_pass, attack.shot_ordered = 0, False
    start_watching(state)
    for who in members(state.possession.team):
        state.players[who].hands.count = 0
    spread_call(model, state)


@kernel
def start_next_step(state: State) -> None:
    attack = state.attack
    if attack.step == SET_UP:
        event = note_for_team(state, Kind.PLAY_START, state.possession.team)
        event.cause = attack.calls - 1
        if attack.ordered > 0:  # one that is broken up before this is called again
            event.value, order_of(state).step_count = 1, 0
    attack.step, attack.slack, attack.screen_slack = attack.step + 1, STEP_SLACK_S, SCREEN_SLACK_S
    start_watching(state)


@kernel
def is_free(state: State, who: int) -> bool:
    """Whether the play has finished with him, or never had a part for him."""
    attack = state.attack
    run = attack.runs[who % TEAM_SIZE]
    done = run.count == 0 or run.waypoints[run.count - 1].step < attack.step
    player = state.players[who]
    done = done and not attack.agents[who % TEAM_SIZE].listening
    return done and player.next_waypoint == run.count and doing(player.hands) == Deed.NONE
