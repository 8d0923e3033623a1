"""Which entry of the file each entry of the edited tree once was."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from strategies.rewriting.outline import Node, inherited

ALIKE = 0.5  # the share of their values that two parts have in common, wherever they stand
ALIKE_IN_PLACE = 0.15  # and where one stands in the other's place
Pairs = dict[int, int]  # the old index of each new one


class Slot(NamedTuple):
    old: int | None  # index among the node's entries
    name: str | None  # None in a list, and for `<<`
    value: Any


def same(a: Any, b: Any) -> bool:
    """Order counts: the first phase that fits is the one that holds."""
    return bool(a == b) and repr(a) == repr(b)


def slots(node: Node, value: dict[str, Any] | list[Any]) -> list[Slot]:
    """The entries that make `node` read as `value`, in the order to write them."""
    if isinstance(value, dict):
        return _pairs(node, value)
    found = _match_items(node.value, value)
    return [Slot(found.get(i), None, item) for i, item in enumerate(value)]


def staying(plan: Sequence[Slot]) -> set[int]:
    """The old entries that keep their order. The others have moved past them."""
    order = [slot.old for slot in plan if slot.old is not None]
    return {order[new] for new in _common(sorted(order), order)}


def _pairs(node: Node, value: dict[str, Any]) -> list[Slot]:
    taken = inherited(node)
    keeps_merge = list(value)[: len(taken)] == list(taken)  # `<<` cannot take a key away
    taken = taken if keeps_merge else {}
    first: dict[str, int] = {}
    for i, entry in enumerate(node.entries):
        if entry.name is not None:
            first.setdefault(entry.name, i)
    old = {name: node.value[name] for name in first if name not in taken}
    new = {name: item for name, item in value.items() if name not in taken}
    found, was = _match_keys(old, new), [first[name] for name in old]
    plan = [
        Slot(None, name, value[name])
        for name in taken
        if name not in first and not same(value[name], taken[name])
    ]
    for i, (name, item) in enumerate(new.items()):
        plan.append(Slot(was[found[i]] if i in found else None, name, item))
    for i, entry in enumerate(node.entries):  # those whose place has no bearing on the order
        if entry.name is None:
            if keeps_merge:
                _put_back(plan, Slot(i, None, entry.node.value))
        elif first[entry.name] != i:
            if entry.name in value:  # given twice: which is meant is for its writer to say
                _put_back(plan, Slot(i, entry.name, entry.node.value))
        elif entry.name in taken:
            _put_back(plan, Slot(i, entry.name, value[entry.name]))
    return plan


def _put_back(plan: list[Slot], slot: Slot) -> None:
    """After all that stood before it."""
    before = [
        i for i, each in enumerate(plan) if each.old is not None and each.old < (slot.old or 0)
    ]
    plan.insert(max(before, default=-1) + 1, slot)


def _match_keys(old: dict[str, Any], new: dict[str, Any]) -> Pairs:
    index = {name: i for i, name in enumerate(old)}
    found = {i: index[name] for i, name in enumerate(new) if name in index}
    before, after = list(old.values()), list(new.values())
    # A renamed key keeps its place, so only those between the same neighbours are compared.
    for was, now in _gaps(found, len(old), len(new)):
        _pair_alike(found, before, after, was, now, ALIKE_IN_PLACE)
    return found


def _match_items(old: list[Any], new: list[Any]) -> Pairs:
    found = _common([repr(item) for item in old], [repr(item) for item in new])
    _pair_alike(found, old, new, range(len(old)), range(len(new)), ALIKE)
    for was, now in _gaps(found, len(old), len(new)):
        _pair_alike(found, old, new, was, now, ALIKE_IN_PLACE)
    for was, now in _gaps(found, len(old), len(new)):
        pairs = zip(now, was, strict=False)
        found |= {j: i for j, i in pairs if _title(old[i]) == _title(new[j])}
    return found


def _title(item: Any) -> Any:
    return item.get("name") if isinstance(item, dict) else None


def _common(old: Sequence[Any], new: Sequence[Any]) -> Pairs:
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    return {j + k: i + k for i, j, size in blocks for k in range(size)}


def _gaps(found: Pairs, olds: int, news: int) -> list[tuple[list[int], list[int]]]:
    """The unmatched old and new indices that follow the same matched entry."""
    gaps: dict[int, tuple[list[int], list[int]]] = {}
    used, last = set(found.values()), -1
    for i in range(olds):
        if i in used:
            last = i
        else:
            gaps.setdefault(last, ([], []))[0].append(i)
    last = -1
    for j in range(news):
        if j in found:
            last = found[j]
        elif last in gaps:
            gaps[last][1].append(j)
    return list(gaps.values())


def _pair_alike(
    found: Pairs,
    old: list[Any],
    new: list[Any],
    was: Sequence[int],
    now: Sequence[int],
    least: float,
) -> None:
    """The most alike go first."""
    used = set(found.values())
    before = {i: set(_leaves(old[i])) for i in was if i not in used}
    after = {j: set(_leaves(new[j])) for j in now if j not in found}
    scores = []
    for j, b in after.items():
        for i, a in before.items():
            shared = len(a & b)
            is_namesake = _title(old[i]) is not None and _title(old[i]) == _title(new[j])
            if (score := shared / (len(a) + len(b) - shared) + is_namesake) >= least:
                scores.append((-score, abs(i - j), i, j))
    for *_, i, j in sorted(scores):
        if i not in used and j not in found:
            found[j] = i
            used.add(i)


def _leaves(value: Any, place: tuple[Any, ...] = ()) -> Iterator[tuple[Any, ...]]:
    if value and isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(item, (*place, key))
    else:
        yield (*place, repr(value))
