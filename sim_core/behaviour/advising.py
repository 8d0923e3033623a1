"""One decision from the acting graph.

With the ball, he first wishes for what his teacher would have done, then chooses among what the
filters allow. Whoever asks for that advice ends the decision with `debts.settle`.
"""

import math
from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from sim_core.behaviour import debts, filters, graph, sources
from sim_core.behaviour.advice import Advice, Memory, Source, set_action
from sim_core.behaviour.dangers import WORST
from sim_core.behaviour.graph import FIRST_PASS, KINDS, SHOT, UNIT_M, Behaviour, X, Y
from sim_core.behaviour.lessons import DIRECTIONS, HALF_LENGTH, STEP_S, STILL, Action, Does, View
from sim_core.behaviour.passing import choose_pass, wish_to_pass
from sim_core.behaviour.situations import (
    MARKER_GAP,
    ON_BALL,
    Level,
    code_of,
    place_code,
    read,
)
from sim_core.kernel import entry, kernel
from sim_core.luck import Luck, seed_luck, uniform
from sim_core.records import Record, Table, blank, filled, table

_HALF_GOAL_M = 3.66
_BLIND_STEPS, _JUMP_STEPS = 1, 6  # decisions in a row for which a lost player tries each
_JUMP_M = 20.0  # how far off he looks for a place that he knows
_JUMP_SPEED = 4.5  # m/s
_UNMARKED = 2  # as MARKER_GAP
_SURPRISE = 0.01  # of a verdict's probability is spread evenly, so that nothing is impossible


class Verdict(Record):
    """What the learner would have done in his teacher's place."""

    advised: bool  # if not, the next three mean nothing
    action: Action
    source: int
    level: int
    directions: Annotated[list[float], STILL + 1]  # the probability of each, should he move


def advise_all(behaviour: Behaviour, lessons: Table, seed: int, rewards: bool = False) -> Table:
    """A Verdict on each lesson, from its view alone. One memory runs through each chain."""
    verdicts, luck = table(Verdict, len(lessons)), blank(Luck)
    seed_luck(luck, seed, 0)
    order = np.argsort(lessons["chain"], kind="stable")
    memory, advice = filled(Memory, rewards=rewards), blank(Advice)
    _advise_each(behaviour, np.ascontiguousarray(lessons), order, memory, luck, advice, verdicts)
    odds = verdicts["directions"]
    odds /= np.maximum(odds.sum(axis=1, keepdims=True), np.finfo(float).tiny)
    odds += _SURPRISE / (STILL + 1)
    odds /= odds.sum(axis=1, keepdims=True)
    return verdicts


@entry
def _advise_each(
    behaviour: Behaviour,
    lessons: Table,
    order: NDArray[np.intp],
    memory: Memory,
    luck: Luck,
    advice: Advice,
    verdicts: Table,
) -> None:
    for turn in range(len(order)):
        lesson, verdict = lessons[order[turn]], verdicts[order[turn]]
        if lesson.chain != lessons[order[turn - 1]].chain:
            memory.linked, memory.lost = False, 0
        code = code_of(lesson.saw, lesson.on_ball)
        _prepare(code, memory, advice)
        _weigh_moves(behaviour, lesson.saw, code, memory, advice)
        for kind in range(FIRST_PASS):
            verdict.directions[kind] = advice.odds[kind]
        verdict.advised = advise(behaviour, lesson.saw, lesson.on_ball, memory, luck, advice)
        verdict.action, verdict.source, verdict.level = advice.action, advice.source, advice.level
        does = advice.action.does if verdict.advised else Does.WAIT.value
        debts.settle(memory.debts, does, advice.action.x, advice.action.y)


@kernel
def advise(
    behaviour: Behaviour, view: View, on_ball: bool, memory: Memory, luck: Luck, advice: Advice
) -> bool:
    """Fill in `advice`, or return False: nothing fits, and the built-in player is to act."""
    code = code_of(view, on_ball)
    _prepare(code, memory, advice)
    if on_ball:
        advised = _with_the_ball(behaviour, view, code, memory, luck, advice)
    else:
        advised = _without_the_ball(behaviour, view, code, memory, luck, advice)
    memory.linked = memory.linked and advised
    return advised


@kernel
def _prepare(code: int, memory: Memory, advice: Advice) -> None:
    advice.row = graph.TILTED if memory.rewards else graph.COUNTED
    if read(memory.link ^ code, ON_BALL):  # he has gained the ball or parted with it
        memory.linked, memory.link, memory.lost = False, code, 0


@kernel
def _weigh_moves(
    behaviour: Behaviour, view: View, code: int, memory: Memory, advice: Advice
) -> bool:
    """Set the filtered odds of each direction and of standing. False if none has any."""
    on_ball = read(code, ON_BALL) == 1
    to_x = to_y = 0.0
    if on_ball:
        sources.find_courses(behaviour, code, memory, advice)
    else:
        sources.find_runs(behaviour, code, memory, advice)
        known, to_x, to_y = filters.way_to_post(behaviour, view, code)
        if not known:
            to_x = to_y = 0.0
    sources.weigh(behaviour, 0, FIRST_PASS, advice)
    for kind in range(FIRST_PASS):
        if advice.odds[kind] > 0.0:
            x, y = (0.0, 0.0) if kind == STILL else filters.unit(kind)
            advice.odds[kind] *= filters.stays_on_pitch(view, x, y)
            if on_ball:
                advice.odds[kind] *= filters.carry_outlook(behaviour, view, x, y)
            else:
                advice.odds[kind] *= filters.keeps_shape(to_x, to_y, x, y)
    return sources.total_odds(advice, 0, FIRST_PASS) > 0.0


@kernel
def _with_the_ball(
    behaviour: Behaviour, view: View, code: int, memory: Memory, luck: Luck, advice: Advice
) -> bool:
    if not sources.find_places(behaviour, code, memory, advice):
        return _when_lost(behaviour, view, code, memory, luck, advice)
    memory.lost = 0
    sources.weigh(behaviour, 0, KINDS, advice)
    if not filters.in_range(view):
        advice.odds[SHOT] = 0.0
    if sources.draw_kind(advice, 0, KINDS, luck) == SHOT:
        _shoot(behaviour, view, memory, luck, advice)
        return True
    runs = sources.total_odds(advice, 0, FIRST_PASS)
    passes = sources.total_odds(advice, FIRST_PASS, SHOT)
    favoured = passes * debts.favour_for_passing(memory.debts)
    draw = uniform(luck)  # one for both, so that he does as he wishes while he owes nothing
    if draw * (runs + passes) < passes:
        wish_to_pass(behaviour, code, memory, luck, advice)
    else:
        _wish_to_run(behaviour, code, memory, luck, advice)
    tries, insists = draw * (runs + favoured) < favoured, passes > runs
    if tries and choose_pass(behaviour, view, code, insists, memory, luck, advice):
        return True
    if not _weigh_moves(behaviour, view, code, memory, advice):
        return False
    for direction in range(FIRST_PASS):
        advice.odds[direction] *= debts.favour_for_run(memory.debts, direction)
    _move(behaviour, memory, luck, advice)
    return True


@kernel
def _wish_to_run(
    behaviour: Behaviour, code: int, memory: Memory, luck: Luck, advice: Advice
) -> None:
    sources.find_courses(behaviour, code, memory, advice)
    sources.weigh(behaviour, 0, FIRST_PASS, advice)
    direction = sources.draw_kind(advice, 0, FIRST_PASS, luck)
    if direction >= 0:
        x, y = (0.0, 0.0) if direction == STILL else filters.unit(direction)
        debts.wish(memory.debts, Does.MOVE.value, x, y)


@kernel
def _without_the_ball(
    behaviour: Behaviour, view: View, code: int, memory: Memory, luck: Luck, advice: Advice
) -> bool:
    known, to_x, to_y = filters.way_to_post(behaviour, view, code)
    if _weigh_moves(behaviour, view, code, memory, advice):
        _move(behaviour, memory, luck, advice)
        return True
    if known:
        _jump(to_x, to_y, Level.OFF2, memory, advice)
    return known


@kernel
def _when_lost(
    behaviour: Behaviour, view: View, code: int, memory: Memory, luck: Luck, advice: Advice
) -> bool:
    """Run on blindly, or make for a place that he knows, or wait a moment if he is unmarked."""
    memory.lost += 1
    if memory.linked and memory.lost <= _BLIND_STEPS:
        sources.find(behaviour, Source.BLIND, Level.R0, memory.link, advice)
        sources.weigh(behaviour, 0, FIRST_PASS, advice)
        for direction in range(DIRECTIONS):
            x, y = filters.unit(direction)
            advice.odds[direction] *= filters.stays_on_pitch(view, x, y)
        if sources.total_odds(advice, 0, FIRST_PASS) > 0.0:
            _move(behaviour, memory, luck, advice)
            return True
    if read(code, MARKER_GAP) < _UNMARKED or len(behaviour.arcs) == 0:
        return False
    me = view.mates[view.me]
    if memory.lost <= _JUMP_STEPS:
        for direction in (0, 1, DIRECTIONS - 1):  # never back: the built-in player does better
            x, y = filters.unit(direction)
            if _knows_place(behaviour, me.x + _JUMP_M * x, me.y + _JUMP_M * y):
                _jump(_JUMP_M * x, _JUMP_M * y, Level.R2, memory, advice)
                return True
    if memory.lost > 1 or filters.in_range(view):
        return False
    set_action(advice, Does.WAIT, 0.0, 0.0, False)
    advice.source, advice.level, memory.linked = Source.WAIT, Level.R2, False
    return True


@kernel
def _knows_place(behaviour: Behaviour, x: float, y: float) -> bool:
    for danger in range(WORST + 1):
        first, stop = graph.stretch(behaviour, graph.key_of(Level.R2, place_code(x, y, danger)))
        if first < stop:
            return filters.on_pitch(x, y)
    return False


@kernel
def _move(behaviour: Behaviour, memory: Memory, luck: Luck, advice: Advice) -> None:
    kind = sources.draw_kind(advice, 0, FIRST_PASS, luck)
    arc, place = sources.draw_arc(behaviour, kind, luck, advice)
    set_action(
        advice, Does.MOVE, behaviour.arcs[arc, X] * UNIT_M, behaviour.arcs[arc, Y] * UNIT_M, False
    )
    sources.follow(behaviour, arc, place, memory, advice)


@kernel
def _shoot(behaviour: Behaviour, view: View, memory: Memory, luck: Luck, advice: Advice) -> None:
    arc, place = sources.draw_arc(behaviour, SHOT, luck, advice)
    me = view.mates[view.me]
    aim = min(max(behaviour.arcs[arc, Y] * UNIT_M, -_HALF_GOAL_M), _HALF_GOAL_M)
    set_action(
        advice, Does.SHOT, HALF_LENGTH - me.x, aim - me.y, behaviour.arcs[arc, graph.LOFTED] == 1
    )
    sources.follow(behaviour, arc, place, memory, advice)


@kernel
def _jump(to_x: float, to_y: float, level: int, memory: Memory, advice: Advice) -> None:
    step = _JUMP_SPEED * STEP_S
    share = step / max(math.hypot(to_x, to_y), step)
    set_action(advice, Does.MOVE, to_x * share, to_y * share, False)
    advice.source, advice.level, memory.linked = Source.JUMP, level, False
