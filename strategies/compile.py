"""From a checked strategy to the records that the simulation reads."""

import math

from sim_core.basketball.team_sheet import TeamSheet
from sim_core.planning import playbook
from sim_core.planning.graph import index_graph
from sim_core.planning.playbook import NO_SHOT, Playbook
from sim_core.recording.header import Side
from sim_core.records import blank
from strategies.bundled import DEFENCES
from strategies.defence import read_defence
from strategies.roster import change_kit, colours, line_up
from strategies.schema import Map, Role, Strategy, Transition
from strategies.values import ROLES, letters

_SMALLEST_AXIS = 0.001  # m; the distance to a thinner ellipse would divide by nearly nothing
_SHORT_NAME = 3  # letters


def compile_team(strategy: Strategy) -> TeamSheet:
    team = strategy.team
    name = team.name or strategy.name
    shirt, trim = colours(team.kit)
    change_shirt, change_trim = colours(team.change or change_kit(team.kit))
    people, ratings = line_up(strategy)
    side = Side(
        name=name,
        short_name=team.short or (letters(name) or name).upper()[:_SHORT_NAME],
        shirt=shirt,
        trim=trim,
        strategy=strategy.name,
        maps=tuple(strategy.maps),
        transitions=tuple(transition.title for transition in playable_transitions(strategy)),
    )
    return TeamSheet(
        side=side,
        people=people,
        ratings=ratings,
        playbook=compile_playbook(strategy),
        defence=read_defence(DEFENCES.find(strategy.defence.table)),
        marking=strategy.defence.allocation,
        change_shirt=change_shirt,
        change_trim=change_trim,
    )


def playable_transitions(strategy: Strategy) -> list[Transition]:
    """In the playbook's order: by the map they leave, and without those that lead back to it."""
    index_of = {name: index for index, name in enumerate(strategy.maps)}
    playable = (step for step in strategy.transitions if step.origin != step.destination)
    return sorted(playable, key=lambda step: index_of[step.origin])


def compile_playbook(strategy: Strategy) -> Playbook:
    book, planner = blank(Playbook), strategy.planner
    book.allocation, book.metric = planner.allocation, planner.matching
    book.realization = planner.realization
    book.experience, book.discipline = planner.experience, planner.discipline
    book.map_count = len(strategy.maps)
    for index, drawing in enumerate(strategy.maps.values()):
        _fill_map(book.maps[index], drawing)
    index_of = {name: index for index, name in enumerate(strategy.maps)}
    transitions, legs, passes = playable_transitions(strategy), 0, 0
    for index, transition in enumerate(transitions):
        record = book.transitions[index]
        record.origin = index_of[transition.origin]
        record.destination = index_of[transition.destination]
        record.risk = transition.risk
        record.shot = NO_SHOT if transition.shot is None else transition.shot
        legs = _add_legs(book, record, transition, strategy.maps[transition.destination], legs)
        passes = _add_passes(book, record, transition, passes)
    index_graph(book, len(transitions))
    return book


def _fill_map(record: playbook.Map, drawing: Map) -> None:
    record.reward, record.ball = drawing.reward, drawing.ball - 1
    for number, role in drawing.roles.items():
        _fill_role(record.roles[number - 1], role)
    for number, role in drawing.opponents.items():
        _fill_role(record.opponents[number - 1], role)


def _fill_role(record: playbook.Role, role: Role) -> None:
    record.drawn, record.weight = True, role.weight
    record.x, record.y = role.at
    record.half_width, record.half_height = (max(axis, _SMALLEST_AXIS) / 2 for axis in role.size)
    record.facing, record.tolerance = math.radians(role.facing), math.radians(role.tolerance)


def _add_legs(
    book: Playbook, record: playbook.Transition, transition: Transition, destination: Map, used: int
) -> int:
    """Returns how many of the book's legs are now in use."""
    for role in range(ROLES):
        legs = transition.legs(role + 1, destination)
        record.first_leg[role], record.leg_count[role] = used, len(legs)
        for leg, end in legs:
            slot = book.legs[used]
            slot.x, slot.y = end
            slot.wait, slot.speed, slot.hold = leg.wait, leg.speed, leg.hold
            used += 1
    return used


def _add_passes(
    book: Playbook, record: playbook.Transition, transition: Transition, used: int
) -> int:
    """Returns how many of the book's passes are now in use."""
    record.first_pass, record.pass_count = used, len(transition.passes)
    for _, throw in transition.passes_in_order():
        slot = book.passes[used]
        slot.time, slot.kind = throw.time, throw.kind
        slot.passer, slot.receiver = throw.passer - 1, throw.receiver - 1
        used += 1
    return used
