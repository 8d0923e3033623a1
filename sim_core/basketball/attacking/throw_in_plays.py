"""A play for a throw-in: lining up in its map, running it, and the thrower's part."""

from sim_core.actions import AT_ONCE
from sim_core.basketball.attacking.attack import Mode, SetPiece
from sim_core.basketball.attacking.modes import end_play, set_mode
from sim_core.basketball.attacking.options import fork_ahead
from sim_core.basketball.attacking.orders import gathers_for_order, order_of
from sim_core.basketball.attacking.plays import SCREEN_SLACK_S, call_from_fit
from sim_core.basketball.attacking.surveying import bars_of, playbook_of, survey
from sim_core.basketball.lookups import member, team_of
from sim_core.basketball.skills.lanes import safest_pass
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.planning.matching import copy_fit, fit_map, recast
from sim_core.planning.orders import awaits
from sim_core.planning.plan import Start
from sim_core.planning.playbook import Map
from sim_core.planning.repertoire import starts_plays
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import Move

DRAWN_FOR = 5.0  # m from where its thrower is drawn, within which a map serves
SHUT_LANE = 0.4  # lane risk
WAITS_FOR_LANE_S = 0.7
LAST_LOOK_S = 3.5  # of the count
AHEAD_S = 0.35  # before its time that the throw is ordered, for the wind-up


@kernel
def choose_line_up(model: Model, state: State) -> bool:
    """Any of the maps that were drawn for a throw-in from about here, if there is one."""
    attack, book, restart = state.attack, playbook_of(model, state), state.restart
    team, chosen, found = state.possession.team, -1, 0
    for index in range(book.map_count):
        serves = _side_for(model, state, book.maps[index]) != 0.0
        if serves and starts_plays(book, index, bars_of(model, state, restart.taker)):
            found += 1
            chosen = index if chance(state.teams[team].luck, 1.0 / found) else chosen
    order = order_of(state)
    if awaits(order, SetPiece.THROW_IN) and _side_for(model, state, book.maps[order.map]) != 0.0:
        chosen = order.map
    if chosen < 0:
        return False
    set_mode(state, Mode.GATHER)
    attack.side = _side_for(model, state, book.maps[chosen])
    survey(model, state, restart.taker, SetPiece.THROW_IN)
    fit_map(book, chosen, state.situation, state.scratch, attack.opening)
    thrower = book.maps[chosen].ball
    if restart.handed_over:
        recast(attack.opening, thrower, restart.taker % TEAM_SIZE)
    else:
        restart.taker = member(team, attack.opening.player_of[thrower])
    return True


@kernel
def _side_for(model: Model, state: State, drawing: Map) -> float:
    """The side on which a map serves this throw-in, or 0."""
    if drawing.restart != SetPiece.THROW_IN:
        return 0.0
    court, role = model.court, drawing.roles[drawing.ball]
    attacks = state.teams[state.possession.team].attacks
    x, y = attacks * state.restart.x, attacks * state.restart.y
    side = -1.0 if drawing.mirrored and y * role.y < 0.0 else 1.0
    drawn_at_end = abs(role.x) - court.half_length > abs(role.y) - court.half_width
    same_line = drawn_at_end == (abs(x) > court.half_length)
    return side if same_line and length(x - role.x, y - side * role.y) < DRAWN_FOR else 0.0


@kernel
def is_lining_up(model: Model, state: State) -> bool:
    attack = state.attack
    if attack.mode != Mode.GATHER or attack.opening.map < 0:
        return False
    return playbook_of(model, state).maps[attack.opening.map].restart == SetPiece.THROW_IN


@kernel
def call_throw_in(model: Model, state: State) -> None:
    fit = state.attack.fit
    survey(model, state, state.holder, SetPiece.THROW_IN)
    copy_fit(state.attack.opening, fit)
    recast(fit, playbook_of(model, state).maps[fit.map].ball, state.holder % TEAM_SIZE)
    call_from_fit(model, state, Start.CARRY_ON, gathers_for_order(state))


@kernel
def throw_as_drawn(model: Model, state: State, who: int, forced: bool) -> None:
    """He throws when the pass is due. If it stays shut, or the count runs on, the play is off."""
    attack, script = state.attack, state.attack.script
    forced = forced or state.time > state.restart.ready_since + LAST_LOOK_S
    if script.pass_count > 0:
        drawn = script.passes[0]
        receiver, due = member(team_of(who), drawn.receiver), attack.origin + drawn.time
        option_first = drawn.step > attack.step and fork_ahead(model, state) >= 0
        if forced or (state.time > due - AHEAD_S and not option_first):
            move, risk = safest_pass(model, state, who, receiver)
            if move != Move.HAND_OFF and risk < SHUT_LANE:
                attack.next_pass = 1
                order_pass(state, who, receiver, move, AT_ONCE)
                return
        # The play's own clock stops while it waits, and the referee's does not.
        if state.time > min(due, attack.since + drawn.time + SCREEN_SLACK_S) + WAITS_FOR_LANE_S:
            end_play(state, PlayEnd.FAILED)
    if forced:
        end_play(state, PlayEnd.CLOCK)
