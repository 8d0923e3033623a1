"""Which pass, once a player thinks of passing."""

from sim_core.behaviour import debts, filters, sources
from sim_core.behaviour.advice import Advice, Memory, set_action
from sim_core.behaviour.graph import FIRST_PASS, LOFTED, SHOT, UNIT_M, Behaviour, X, Y
from sim_core.behaviour.lessons import Does, View
from sim_core.kernel import kernel
from sim_core.luck import Luck, chance

_TRIES = 16  # arcs drawn


@kernel
def wish_to_pass(
    behaviour: Behaviour, code: int, memory: Memory, luck: Luck, advice: Advice
) -> None:
    _weigh_passes(behaviour, code, memory, advice)
    arc, _ = _draw_pass(behaviour, luck, advice)
    x, y = behaviour.arcs[arc, X] * UNIT_M, behaviour.arcs[arc, Y] * UNIT_M
    debts.wish(memory.debts, Does.PASS.value, x, y)


@kernel
def choose_pass(
    behaviour: Behaviour,
    view: View,
    code: int,
    insists: bool,
    memory: Memory,
    luck: Luck,
    advice: Advice,
) -> bool:
    """Draw his teacher's passes until the filters let one through. If they do not he keeps the
    ball, unless he `insists`, and takes the best of those drawn."""
    _weigh_passes(behaviour, code, memory, advice)
    best, best_arc, best_place, accepted = 0.0, 0, 0, False
    for _ in range(_TRIES):
        arc, place = _draw_pass(behaviour, luck, advice)
        x, y = behaviour.arcs[arc, X] * UNIT_M, behaviour.arcs[arc, Y] * UNIT_M
        lofted = behaviour.arcs[arc, LOFTED] == 1
        fit, receiver, x, y = filters.fitted_pass(behaviour, view, x, y, lofted)
        fit *= debts.favour_for_pass(memory.debts, x, y)
        accepted = chance(luck, fit)
        if accepted or fit > best:
            best, best_arc, best_place, advice.receiver = fit, arc, place, receiver
            set_action(advice, Does.PASS, x, y, lofted)
        if accepted:
            break
    if accepted or (insists and best > 0.0):
        sources.follow(behaviour, best_arc, best_place, memory, advice)
        return True
    return False


@kernel
def _weigh_passes(behaviour: Behaviour, code: int, memory: Memory, advice: Advice) -> None:
    sources.find_passes(behaviour, code, memory, advice)
    sources.weigh(behaviour, FIRST_PASS, SHOT, advice)


@kernel
def _draw_pass(behaviour: Behaviour, luck: Luck, advice: Advice) -> tuple[int, int]:
    kind = sources.draw_kind(advice, FIRST_PASS, SHOT, luck)
    return sources.draw_arc(behaviour, kind, luck, advice)
