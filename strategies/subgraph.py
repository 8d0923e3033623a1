"""The part of a playbook that a coach means when he names some of its maps and transitions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable

from strategies.parts import Transition
from strategies.schema import Strategy


class Graph:
    """Transitions are known by their places in the list that it is given."""

    def __init__(self, strategy: Strategy, transitions: list[Transition]) -> None:
        self.steps, self.maps = transitions, set(strategy.maps)
        self.leaving: dict[str, list[int]] = defaultdict(list)
        self.arriving: dict[str, list[int]] = defaultdict(list)
        for index, step in enumerate(transitions):
            self.leaving[step.origin].append(index)
            self.arriving[step.destination].append(index)
        self.starts = [
            name
            for name, drawing in strategy.maps.items()
            if drawing.opening or drawing.restart or not self.arriving[name]
        ]

    def part(self, only: Collection[str] | None, without: Collection[str]) -> set[int]:
        """Whole plays: through something in `only`, if it is given, and nothing in `without`."""
        everything = set(range(len(self.steps)))
        allowed = self._clear_of(set(without)) if without else everything
        return allowed if only is None else self._through(set(only), allowed)

    def _clear_of(self, names: Collection[str]) -> set[int]:
        kept = {
            index
            for index, step in enumerate(self.steps)
            if not any(name in names for name in (step.title, step.origin, step.destination))
        }
        while dead_ends := {index for index in kept if self._leads_nowhere(index, kept)}:
            kept -= dead_ends
        cut_off = self._depths(range(len(self.steps))).keys() - self._depths(kept).keys()
        return {index for index in kept if self.steps[index].origin not in cut_off} or kept

    def _leads_nowhere(self, index: int, kept: set[int]) -> bool:
        onward = self.leaving[self.steps[index].destination]
        return self.steps[index].shot is None and bool(onward) and kept.isdisjoint(onward)

    def _through(self, names: Collection[str], allowed: set[int]) -> set[int]:
        """What is named; the ways to it from an opening, and on from it, unless those are named."""
        named = {
            index
            for index in allowed
            if (step := self.steps[index]).title in names
            or (step.origin in names and step.destination in names)
        }
        maps, depths = self.maps.intersection(names), self._depths(allowed)

        def ways_in(name: str) -> list[int]:
            ways = [index for index in self.arriving[name] if index in allowed]
            depth = depths.get(name, len(depths) + 1)
            inward = [i for i in ways if depths.get(self.steps[i].origin, len(depths)) < depth]
            direct = ways if name in maps and not self.leaving[name] else inward
            return direct if named.isdisjoint(ways) else []

        origins = maps | {self.steps[index].origin for index in named}
        kept = named | _spread(origins, ways_in, lambda index: self.steps[index].origin)
        settled = {self.steps[index].origin for index in kept}

        def ways_on(name: str) -> list[int]:
            return [] if name in settled else [i for i in self.leaving[name] if i in allowed]

        ends = maps | {self.steps[i].destination for i in kept if self.steps[i].shot is None}
        return kept | _spread(ends, ways_on, self._goes_on_to)

    def _goes_on_to(self, index: int) -> str | None:
        return self.steps[index].destination if self.steps[index].shot is None else None

    def _depths(self, usable: Collection[int]) -> dict[str, int]:
        """How many transitions each map is from the nearest opening, if one leads to it."""
        depths, queue = dict.fromkeys(self.starts, 0), list(self.starts)
        for name in queue:
            for index in self.leaving[name]:
                if index in usable and (after := self.steps[index].destination) not in depths:
                    depths[after] = depths[name] + 1
                    queue.append(after)
        return depths


def reached_from(maps: set[str], steps: Iterable[Transition]) -> set[str]:
    """Those maps, and all that the steps lead to from them."""
    onward: dict[str, set[str]] = defaultdict(set)
    for step in steps:
        onward[step.origin].add(step.destination)
    reached, latest = set(maps), maps
    while latest := {there for here in latest for there in onward[here]} - reached:
        reached |= latest
    return reached


def _spread(
    maps: Iterable[str], ways: Callable[[str], list[int]], beyond: Callable[[int], str | None]
) -> set[int]:
    """The ways of those maps, and of the maps beyond them, and so on."""
    found, queue = set(), list(maps)
    for name in queue:
        for index in ways(name):
            found.add(index)
            if (further := beyond(index)) is not None and further not in queue:
                queue.append(further)
    return found
