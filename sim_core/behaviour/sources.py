"""Knowledge sources: which nodes speak to a situation, and how much say each has.

Khaustov stops at the first level that matches, but a node met once then dictates. Here a node is
trusted as far as it has been met often and its lessons agree (Witten and Bell's rule), and leaves
the rest of the say to the more general ones.
"""

from sim_core.behaviour import situations
from sim_core.behaviour.advice import Advice, Found, Memory, Source
from sim_core.behaviour.dangers import WORST
from sim_core.behaviour.graph import (
    COUNTED,
    END,
    KINDS,
    NOWHERE,
    Behaviour,
    arc_at,
    key_of,
    seek,
    stretch,
    weight,
)
from sim_core.behaviour.situations import COLUMN, DANGER_AHEAD, MASKS, ROW, Field, Level, put, read
from sim_core.kernel import kernel
from sim_core.luck import Luck, uniform

_DOUBT = 3.0  # lessons that a node needs, for each kind of action seen there, to have half the say
ZONE = 2  # cells of R1 to one of R2, each way


@kernel
def find_places(behaviour: Behaviour, code: int, memory: Memory, advice: Advice) -> bool:
    """With the ball, for whether to run, pass or shoot. False if he knows no place like this."""
    advice.finds = 0
    _find_link(behaviour, code, Level.R2, Level.R0, memory, advice)
    for level in range(Level.R0, Level.R2 + 1):
        find(behaviour, Source.STATIC, level, code, advice)
    for sign in (-1, 1):
        _find_nearby(behaviour, code, DANGER_AHEAD, sign, WORST + 1, advice)
        _find_nearby(behaviour, code, COLUMN, sign * ZONE, situations.COLUMNS, advice)
        _find_nearby(behaviour, code, ROW, sign * ZONE, situations.ROWS, advice)
    if advice.finds == 0:
        for danger in range(WORST + 1):
            change = danger - read(code, DANGER_AHEAD)
            _find_nearby(behaviour, code, DANGER_AHEAD, change, WORST + 1, advice)
    return advice.finds > 0


@kernel
def find_passes(behaviour: Behaviour, code: int, memory: Memory, advice: Advice) -> None:
    """With the ball, for which pass. It finds whatever `find_places` finds."""
    find_places(behaviour, code, memory, advice)
    find(behaviour, Source.STATIC, Level.R3, code, advice)


@kernel
def find_courses(behaviour: Behaviour, code: int, memory: Memory, advice: Advice) -> None:
    """With the ball, for which way to run: that depends most on the way he was going."""
    advice.finds = 0
    _find_link(behaviour, code, Level.COURSE, Level.R0, memory, advice)
    for level in (Level.R0, Level.COURSE, Level.HEADING, Level.R2):
        find(behaviour, Source.STATIC, level.value, code, advice)


@kernel
def find_runs(behaviour: Behaviour, code: int, memory: Memory, advice: Advice) -> None:
    """Without the ball."""
    advice.finds = 0
    _find_link(behaviour, code, Level.OFF1, Level.OFF0, memory, advice)
    for level in range(Level.OFF0, Level.OFF2 + 1):
        find(behaviour, Source.STATIC, level, code, advice)


@kernel
def find(behaviour: Behaviour, source: int, level: int, code: int, advice: Advice) -> None:
    key = key_of(level, code)
    first, stop = stretch(behaviour, key)
    if first < stop:
        found = advice.found[advice.finds]
        found.source, found.level, found.key = source, level, key
        found.first, found.stop = first, stop
        advice.finds += 1


@kernel
def weigh(behaviour: Behaviour, first_kind: int, stop_kind: int, advice: Advice) -> None:
    """Set the odds of those kinds of action, and clear the others'."""
    for kind in range(KINDS):
        advice.odds[kind] = 0.0
    left, neighbours = 1.0, 0
    for place in range(advice.finds):
        neighbours += advice.found[place].source == Source.DYNAMIC
    for place in range(advice.finds):
        found = advice.found[place]
        first = seek(behaviour.keys, found.key + first_kind, found.first, found.stop)
        stop = seek(behaviour.keys, found.key + stop_kind, first, found.stop)
        found.say = 0.0
        if first < stop:
            seen = weight(behaviour, COUNTED, first, stop)
            trust = seen / (seen + _DOUBT * _variety(behaviour, first, stop))
            if found.source == Source.DYNAMIC:  # together they have the say of one node
                trust /= neighbours
            found.say = left * trust / weight(behaviour, advice.row, first, stop)
            left *= 1.0 - trust
            _add_odds(behaviour, found, first, stop, advice)


@kernel
def total_odds(advice: Advice, first: int, stop: int) -> float:
    total = 0.0
    for kind in range(first, stop):
        total += advice.odds[kind]
    return total


@kernel
def draw_kind(advice: Advice, first: int, stop: int, luck: Luck) -> int:
    """One of those kinds by its odds, or -1 if none has any."""
    left, drawn = uniform(luck) * total_odds(advice, first, stop), -1
    for kind in range(first, stop):
        if advice.odds[kind] > 0.0 and left >= 0.0:
            left, drawn = left - advice.odds[kind], kind
    return drawn


@kernel
def draw_arc(behaviour: Behaviour, kind: int, luck: Luck, advice: Advice) -> tuple[int, int]:
    """An arc of a kind that has odds, and the place in `advice.found` of the node that gave it."""
    total, chosen, first, stop = 0.0, 0, 0, 0
    for place in range(advice.finds):
        found = advice.found[place]
        low = seek(behaviour.keys, found.key + kind, found.first, found.stop)
        high = seek(behaviour.keys, found.key + kind + 1, low, found.stop)
        share = found.say * weight(behaviour, advice.row, low, high)
        total += share
        if share > 0.0 and uniform(luck) * total <= share:
            chosen, first, stop = place, low, high
    return arc_at(behaviour, advice.row, first, stop, uniform(luck)), chosen


@kernel
def follow(behaviour: Behaviour, arc: int, place: int, memory: Memory, advice: Advice) -> None:
    """Note which node gave the chosen arc, and remember where the arc leads."""
    advice.source, advice.level = advice.found[place].source, advice.found[place].level
    end = behaviour.arcs[arc, END]
    memory.linked = end != NOWHERE
    if memory.linked:
        memory.link = int(behaviour.nodes[end])


@kernel
def _find_link(
    behaviour: Behaviour, code: int, alike: int, leaf: int, memory: Memory, advice: Advice
) -> None:
    if memory.linked and (memory.link ^ code) & MASKS[alike] == 0:
        find(behaviour, Source.SEQUENCE, leaf, memory.link, advice)


@kernel
def _find_nearby(
    behaviour: Behaviour, code: int, field: Field, change: int, values: int, advice: Advice
) -> None:
    if 0 <= read(code, field) + change < values:
        find(behaviour, Source.DYNAMIC, Level.R2, code + change * put(1, field), advice)


@kernel
def _variety(behaviour: Behaviour, first: int, stop: int) -> int:
    kinds = 0
    while first < stop:
        kinds, first = kinds + 1, seek(behaviour.keys, behaviour.keys[first] + 1, first, stop)
    return kinds


@kernel
def _add_odds(behaviour: Behaviour, found: Found, first: int, stop: int, advice: Advice) -> None:
    while first < stop:
        key = behaviour.keys[first]
        after = seek(behaviour.keys, key + 1, first, stop)
        advice.odds[key - found.key] += found.say * weight(behaviour, advice.row, first, after)
        first = after
