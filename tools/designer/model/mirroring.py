"""Exchanging left and right, in a map or in a whole play."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from itertools import count
from typing import Any

from sim_core.errors import InputError
from sim_core.planning.limits import MAX_MAPS, MAX_TRANSITIONS
from strategies.parts import Transition
from strategies.problems import quoted
from tools.designer.model import tree
from tools.designer.model.document import Document
from tools.designer.model.map_edits import end_runs_at, paths_of, readable


def mirror_map(document: Document, name: str, as_copy: bool = False) -> str:
    """Returns the name of the mirrored map. A copy has no transitions."""
    drawn = readable(document, name)
    if as_copy:
        return _copy_maps(document, [name])[name]
    _flip(document, "maps", name)
    for role in drawn.roles:
        end_runs_at(document, name, role)
    return name


def mirror_play(document: Document, name: str, as_copy: bool = False) -> str:
    """All that leads to the map from an opening, and all that follows it. What other plays use
    too is left to them, and this one gets a mirrored copy. Returns the map's name afterwards."""
    graph = _Graph(document)
    play = graph.before([name]) | graph.after([name])
    maps = graph.maps_of(play) | {name}
    for each in maps:
        readable(document, each)
    kept = set(graph.steps) if as_copy else graph.needed_without(play)
    if len(document.transitions) + len(play & kept) > MAX_TRANSITIONS:
        raise InputError(f"A strategy has room for {MAX_TRANSITIONS:,} transitions. Delete some.")
    shared = maps if as_copy else maps & graph.maps_of(kept)
    twins = _copy_maps(document, [each for each in document.maps if each in shared])
    for each in maps - shared:
        _flip(document, "maps", each)
    for index in sorted(play - kept):
        _flip_transition(document, index, graph.steps[index], twins)
    titles = _copy_transitions(document, {i: graph.steps[i] for i in sorted(play & kept)}, twins)
    _tell_phases(document, titles | twins)
    return twins.get(name, name)


class _Graph:
    def __init__(self, document: Document) -> None:
        self.steps = {index: step for index, step in enumerate(document.transitions) if step}
        self._leaving: dict[str, list[int]] = defaultdict(list)
        self._arriving: dict[str, list[int]] = defaultdict(list)
        for index, step in self.steps.items():
            self._leaving[step.origin].append(index)
        for index, step in self.steps.items():
            if step.shot is None or not self._leaving[step.destination]:  # a shot ends its play
                self._arriving[step.destination].append(index)
        drawn = document.maps.items()
        self._openings = {name for name, each in drawn if each and (each.opening or each.restart)}

    def maps_of(self, steps: Iterable[int]) -> set[str]:
        return {name for i in steps for name in (self.steps[i].origin, self.steps[i].destination)}

    def after(self, maps: Iterable[str]) -> set[int]:
        found, queue = set(), list(set(maps))
        for name in queue:
            for index in self._leaving[name]:
                found.add(index)
                if (step := self.steps[index]).shot is None and step.destination not in queue:
                    queue.append(step.destination)
        return found

    def before(self, maps: Iterable[str]) -> set[int]:
        found, queue = set(), list(set(maps))
        for name in queue:
            for index in () if name in self._openings else self._arriving[name]:
                found.add(index)
                if self.steps[index].origin not in queue:
                    queue.append(self.steps[index].origin)
        return found

    def needed_without(self, play: set[int]) -> set[int]:
        """The other transitions, with the ways to them and on from them."""
        others = {index: step for index, step in self.steps.items() if index not in play}
        onward = self.after(step.destination for step in others.values() if step.shot is None)
        return set(others) | onward | self.before(step.origin for step in others.values())


def _copy_maps(document: Document, names: list[str]) -> dict[str, str]:
    if len(document.maps) + len(names) > MAX_MAPS:
        raise InputError(
            f"Mirroring {quoted(names[0])} needs new maps, and a strategy has room for"
            f" {MAX_MAPS}. Delete some."
        )
    twins = {}
    for name in names:
        twins[name] = _twin_name(name, document.get("maps"))
        copy = tree.put(_flipped(document.get("maps", name)), ("node",), None)
        document.put(("maps", twins[name]), copy)
    return twins


def _flip_transition(
    document: Document, index: int, step: Transition, twins: Mapping[str, str]
) -> None:
    for place in list(paths_of(document, index)):
        _flip(document, *place)
    for key, end in (("from", step.origin), ("to", step.destination)):
        if end in twins:
            document.put(("transitions", index, key), twins[end])
            document.put(("transitions", index, "name"), step.title)  # phases know it by that


def _copy_transitions(
    document: Document, steps: Mapping[int, Transition], twins: Mapping[str, str]
) -> dict[str, str]:
    """Returns the copies' titles by the originals'."""
    copies, titles = [], {}
    taken = {step.title for step in document.transitions if step}
    for index, step in steps.items():
        ends = {"from": twins[step.origin], "to": twins[step.destination]}
        copy = document.get("transitions", index) | ends
        if step.paths:
            copy["paths"] = _flipped(copy["paths"])
        if step.name:
            copy["name"] = _twin_name(step.name, taken)
        titles[step.title] = copy.get("name") or " to ".join(ends.values())
        copies.append(copy)
    if copies:
        document.replace(document.data | {"transitions": [*document.data["transitions"], *copies]})
    return titles


def _tell_phases(document: Document, twins: Mapping[str, str]) -> None:
    """A phase that keeps or leaves out a play does the same with its copy."""
    phases = document.get("phases")
    for phase in phases if isinstance(phases, dict) else ():
        for key in ("plays", "without"):
            named = document.get("phases", phase, key)
            names = named if isinstance(named, list) else [named]
            if more := [twins[name] for name in names if isinstance(name, str) and name in twins]:
                document.put(("phases", phase, key), [*names, *more])


def _twin_name(name: str, taken: Collection[str]) -> str:
    names = (f"{name} (mirrored{f' {number}' if number > 1 else ''})" for number in count(1))
    return next(twin for twin in names if twin not in taken)


def _flip(document: Document, *place: str | int) -> None:
    if (part := document.get(*place)) is not None:
        document.put(place, _flipped(part))


def _flipped(part: Any, key: str = "") -> Any:
    """A map, or the paths of a transition."""
    if key in ("at", "to") and isinstance(part, list) and len(part) == 2:
        return [part[0], _negated(part[1])]
    if key == "facing":
        return _negated(part)
    if isinstance(part, dict):
        return {name: _flipped(item, name) for name, item in part.items()}
    return [_flipped(item) for item in part] if isinstance(part, list) else part


def _negated(number: Any) -> Any:
    """By its sign alone, so that it keeps its digits."""
    try:
        if float(number) == 0:
            return number
    except (TypeError, ValueError):
        return number
    return number[1:] if number.startswith("-") else f"-{number.removeprefix('+')}"
