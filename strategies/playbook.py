"""From a checked strategy's maps and transitions to the Playbook that the planner reads."""

import math

from sim_core.planning import playbook
from sim_core.planning.communication import agent_bit
from sim_core.planning.graph import index_graph
from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.playbook import NO_SHOT, Playbook
from sim_core.records import blank
from strategies.basketball.communication import Agent
from strategies.parts import Leg, Map, Role, Transition
from strategies.repertoire import add_communication, add_phases
from strategies.schema import BasketballStrategy, Strategy
from strategies.soccer.parts import SoccerPlanner
from strategies.subgraph import Graph

_SMALLEST_AXIS = 0.001  # m; the distance to a thinner ellipse would divide by nearly nothing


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
    if isinstance(planner, SoccerPlanner):
        book.near = planner.near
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
        if transition.when:
            record.cue, record.cue_role = transition.when.cue, transition.when.role - 1
        legs = _add_legs(book, record, transition, strategy.maps[transition.destination], legs)
        passes = _add_passes(book, record, transition, passes)
    index_graph(book, len(transitions))
    graph = Graph(strategy, transitions)
    add_phases(book, strategy, graph)
    if isinstance(strategy, BasketballStrategy) and strategy.communication:
        add_communication(book, strategy.communication, graph)
        for number, agent in strategy.communication.players.items():
            legs = _add_versions(book, strategy, agent, agent_bit(book.communication, number), legs)
    return book


def _fill_map(record: playbook.Map, drawing: Map) -> None:
    record.reward, record.ball = drawing.reward, drawing.ball - 1
    record.restart, record.mirrored = drawing.restart, drawing.mirror
    record.opening = drawing.opening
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
    first_leg, leg_count = record.first_leg, record.leg_count
    for role in range(MAX_ROLES):
        legs = transition.legs(role + 1, destination)
        first_leg[role], leg_count[role] = used, len(legs)
        used = _add_path(book, legs, used)
    return used


def _add_versions(book: Playbook, strategy: Strategy, agent: Agent, bit: int, used: int) -> int:
    """One player's own paths. Returns how many of the book's legs are now in use."""
    for index, transition in enumerate(playable_transitions(strategy)):
        paths = agent.own_paths.get(transition.title, {})
        for role in paths:
            his = transition.model_copy(update={"paths": paths})
            legs = his.legs(role, strategy.maps[transition.destination])
            own = book.communication.versions[book.communication.version_count]
            book.communication.version_count += 1
            own.agent, own.transition, own.role = bit, index, role - 1
            own.first_leg, own.leg_count = used, len(legs)
            used = _add_path(book, legs, used)
    return used


def _add_path(book: Playbook, legs: list[tuple[Leg, tuple[float, float]]], used: int) -> int:
    for index, (leg, end) in enumerate(legs, used):
        slot = book.legs[index]
        slot.x, slot.y = end
        slot.wait, slot.speed, slot.hold = leg.wait, leg.speed, leg.hold
        slot.screens, slot.screen_for = leg.screen is not None, (leg.screen or 0) - 1
    return used + len(legs)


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
