"""Compiling who may use which part of a playbook, and when: phases, and players' own playbooks."""

import math
from typing import TypeVar

from sim_core.planning.phases import MAX_PHASES, Condition
from sim_core.planning.playbook import Playbook
from strategies.basketball.communication import ALL_ROUND, Communication
from strategies.parts import Part
from strategies.phases import DEFAULT, When
from strategies.schema import Strategy
from strategies.subgraph import Graph

P = TypeVar("P", bound=Part)


def phase_names(strategy: Strategy) -> tuple[str, ...]:
    """By their numbers."""
    return (DEFAULT, *strategy.phases) if strategy.phases else ()


def amended(part: P, changes: P) -> P:
    """With the keys that `changes` gives."""
    return part.model_copy(update={key: getattr(changes, key) for key in changes.model_fields_set})


def add_phases(book: Playbook, strategy: Strategy, graph: Graph) -> None:
    names, book.phases.count = phase_names(strategy), len(strategy.phases)
    for number, phase in enumerate(strategy.phases.values(), 1):
        rule = book.phases.rules[number]
        _fill_condition(rule.when, phase.when)
        rule.follows = sum(1 << index for index, name in enumerate(names) if name in phase.follows)
        if phase.until is not None:
            rule.latches = True
            _fill_condition(rule.until, phase.until)
        _bar_the_rest(book, graph, graph.part(phase.plays, phase.without), 1 << number)


def add_communication(book: Playbook, communication: Communication, graph: Graph) -> None:
    """All but the players' own paths."""
    record, sight = book.communication, communication.sight
    record.autonomous, record.agent_count = True, len(communication.players)
    record.delay, record.mishearing = communication.delay, communication.mishear
    record.correction = communication.corrected_after
    record.blind_cosine = math.cos(math.radians(sight / 2)) if sight < ALL_ROUND else -math.inf
    for index, (number, agent) in enumerate(communication.players.items()):
        record.numbers[index] = number
        known = graph.part(agent.knows, agent.does_not_know)
        _bar_the_rest(book, graph, known, 1 << (MAX_PHASES + index))


def _fill_condition(record: Condition, when: When) -> None:
    for test in when.tests():
        slot = record.tests[record.count]
        slot.gauge, slot.number, slot.low, slot.high = test
        record.count += 1


def _bar_the_rest(book: Playbook, graph: Graph, kept: set[int], bit: int) -> None:
    for index in set(range(len(graph.steps))) - kept:
        book.transitions[index].bars |= bit
