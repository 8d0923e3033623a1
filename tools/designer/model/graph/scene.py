"""The graph as it is shown, and what is at a place in it."""

from collections.abc import Collection, Mapping
from functools import lru_cache

import numpy as np

from strategies.phases import Phase
from strategies.schema import Strategy
from strategies.subgraph import Graph
from tools.designer.model.document import Document
from tools.designer.model.graph.arrows import Points, along, curves, label_places
from tools.designer.model.graph.layout import NODE, WIDEST_NAME, Link
from tools.designer.model.graph.places import links_of, places_of
from tools.designer.model.graph.references import titles_of
from tools.designer.model.readings import Memo


class Scene:
    """Of the document as it is now. Its arrays have a row for each map, or for each arrow."""

    def __init__(self, document: Document) -> None:
        self.data, self.maps, self.steps = document.data, document.maps, document.transitions
        self.names, self.titles = list(self.maps), titles_of(document)
        self.faulty = {index for index, faults in enumerate(document.faults) if faults}
        self.shots = {at for at, step in enumerate(self.steps) if step and step.shot is not None}
        self.places, self.links = places_of(document), links_of(document)
        self.shown = list(self.links)  # the transition of each arrow
        self.carry({})

    def carry(self, moved: Mapping[str, complex]) -> None:
        """Show those maps elsewhere, as while they are dragged. Only their own arrows change."""
        links = tuple(self.links.values())
        self.middles = np.array([*(self.places | dict(moved)).values()], complex)
        self.arrows = self._at_rest = _curves(tuple(self.places.values()), links)
        numbers = {self.names.index(name) for name in moved}
        self._stretched = [row for row, link in enumerate(links) if not numbers.isdisjoint(link)]
        if self._stretched:
            self.arrows = self.arrows.copy()
            self.arrows[self._stretched] = curves(self.middles, [links[n] for n in self._stretched])

    @property
    def labels(self) -> Points:
        places = _label_places(self._at_rest).copy()
        places[self._stretched] = label_places(self.arrows[self._stretched])
        return places

    def bounds(self) -> tuple[complex, complex]:
        """The middle of it all, and its size."""
        bows = along(self.arrows, np.array([0.5]))[:, 0]
        reach = complex(WIDEST_NAME, NODE.imag) / 2
        points = np.concatenate([self.middles - reach, self.middles + reach, bows])
        low = complex(points.real.min(), points.imag.min())
        high = complex(points.real.max(), points.imag.max())
        return (low + high) / 2, high - low

    def map_at(self, place: complex) -> str | None:
        off = self.middles - place
        under = np.flatnonzero((abs(off.real) <= NODE.real / 2) & (abs(off.imag) <= NODE.imag / 2))
        return self.names[under[-1]] if len(under) else None

    def transition_at(self, place: complex, reach: float) -> int | None:
        if not self.shown:
            return None
        points = along(self.arrows, np.linspace(0, 1, 9))
        starts, runs = points[:, :-1], np.diff(points) + 1e-9
        nearest = starts + np.clip(((place - starts) / runs).real, 0, 1) * runs
        distances = np.abs(nearest - place).min(1)
        return self.shown[distances.argmin()] if distances.min() <= reach else None

    def place_of(self, transition: int) -> complex | None:
        if transition not in self.links:
            return None
        return complex(self.labels[self.shown.index(transition)])

    def maps_of(self, transitions: Collection[int]) -> set[str]:
        return {self.names[end] for index in transitions for end in self.links.get(index, ())}

    def transitions_of(self, phase: Phase) -> set[int]:
        """Those that the team calls in it."""
        sound = [index for index in self.shown if self.steps[index]]
        maps = {name: drawn for name, drawn in self.maps.items() if drawn}
        steps = [step for index in sound if (step := self.steps[index])]
        graph = Graph(Strategy.model_construct(maps=maps), steps)
        return {sound[at] for at in graph.part(phase.plays, phase.without)}


_label_places = Memo(label_places)


@lru_cache(4)
def _curves(places: tuple[complex, ...], links: tuple[Link, ...]) -> Points:
    return curves(np.array(places, complex), links)
