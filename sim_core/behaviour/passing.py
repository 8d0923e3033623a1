"""Which pass, once a player has decided to pass.

Somebody is nearly always free at middle range, or behind the ball, so left to the filters those
passes would crowd out the teacher's others. A player therefore remembers the lengths and directions
that he wanted and was denied, and favours them when they are on.
"""

from sim_core.behaviour import filters, sources
from sim_core.behaviour.advice import Advice, Memory, set_action
from sim_core.behaviour.graph import FIRST_PASS, LOFTED, SHOT, UNIT_M, Behaviour, X, Y
from sim_core.behaviour.lessons import Does, View
from sim_core.behaviour.situations import bearing
from sim_core.kernel import kernel
from sim_core.luck import Luck, chance

_TRIES = 8  # arcs drawn for each length
_MOST_OWED = 5  # passes of one length or direction
_FAVOUR = 1.7  # on a pass's weight, for each that is owed in its direction


@kernel
def choose_pass(
    behaviour: Behaviour, view: View, code: int, memory: Memory, luck: Luck, advice: Advice
) -> bool:
    """False if nobody is free at any length that the teacher played."""
    sources.find_passes(behaviour, code, memory, advice)
    sources.weigh(behaviour, FIRST_PASS, SHOT, advice)
    wanted = sources.draw_kind(advice, FIRST_PASS, SHOT, luck)
    kind = _in_turn(wanted, memory, advice)
    while kind >= 0 and not _of_one_length(behaviour, view, kind, memory, luck, advice):
        advice.odds[kind] = 0.0
        untried = advice.odds[wanted] > 0.0
        kind = wanted if untried else sources.draw_kind(advice, FIRST_PASS, SHOT, luck)
    if kind >= 0:
        _owe(memory.owed, wanted - FIRST_PASS, kind - FIRST_PASS)
    return kind >= 0


@kernel
def _in_turn(wanted: int, memory: Memory, advice: Advice) -> int:
    """The kind of pass that he owes most, if he has played too many of the kind that he wants."""
    kind, most = wanted, 0
    if wanted >= 0 and memory.owed[wanted - FIRST_PASS] < 0:
        for other in range(FIRST_PASS, SHOT):
            if advice.odds[other] > 0.0 and memory.owed[other - FIRST_PASS] > most:
                kind, most = other, memory.owed[other - FIRST_PASS]
    return kind


@kernel
def _of_one_length(
    behaviour: Behaviour, view: View, kind: int, memory: Memory, luck: Luck, advice: Advice
) -> bool:
    """Draw passes until the filters let one through, or take the best of them."""
    best, best_arc, best_place, wanted_way = 0.0, 0, 0, 0
    for attempt in range(_TRIES):
        arc, place = sources.draw_arc(behaviour, kind, luck, advice)
        x, y = behaviour.arcs[arc, X] * UNIT_M, behaviour.arcs[arc, Y] * UNIT_M
        if attempt == 0:
            wanted_way = bearing(x, y)
        lofted = behaviour.arcs[arc, LOFTED] == 1
        fit, receiver, x, y = filters.fitted_pass(behaviour, view, x, y, lofted)
        fit *= _FAVOUR ** memory.owed_way[bearing(x, y)]
        accepted = chance(luck, fit)
        if accepted or fit > best:
            best, best_arc, best_place, advice.receiver = fit, arc, place, receiver
            set_action(advice, Does.PASS, x, y, lofted)
        if accepted:
            break
    if best > 0.0:
        _owe(memory.owed_way, wanted_way, bearing(advice.action.x, advice.action.y))
        sources.follow(behaviour, best_arc, best_place, memory, advice)
    return best > 0.0


@kernel
def _owe(owed: list[int], wanted: int, played: int) -> None:
    if owed[wanted] < _MOST_OWED and owed[played] > -_MOST_OWED:
        owed[wanted] += 1
        owed[played] -= 1
