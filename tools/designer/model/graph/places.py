"""Where each map is in the graph: at its `node`, or else where the layout puts it.

The layout heeds only what is joined to what, so giving one map a `node` moves no other.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from typing import Any

from strategies.values import MAX_METRES
from tools.designer.model import tree
from tools.designer.model.document import Document
from tools.designer.model.graph.layout import NODE, PITCH, Link, groups, layered
from tools.designer.model.readings import Memo

Places = dict[str, complex]


def ends_of(raw: Any) -> tuple[str, str]:
    """A transition's maps, even if the rest of it cannot be read."""
    return (str(raw.get("from")), str(raw.get("to"))) if isinstance(raw, dict) else ("", "")


def links_of(document: Document) -> dict[int, Link]:
    """By transition, the numbers of its maps. One that lacks a map is left out."""
    return _links(document.maps, document.get("transitions") if document.transitions else ())


@Memo
def _links(maps: Iterable[str], transitions: Iterable[Any]) -> dict[int, Link]:
    numbers = {name: number for number, name in enumerate(maps)}
    return {
        index: (numbers[origin], numbers[destination])
        for index, (origin, destination) in enumerate(map(ends_of, transitions))
        if origin in numbers and destination in numbers
    }


def places_of(document: Document) -> Places:
    maps = document.maps
    given = {name: complex(*drawn.node) for name, drawn in maps.items() if drawn and drawn.node}
    if len(given) == len(maps):
        return given
    laid_out = dict(zip(maps, layered(len(maps), tuple(links_of(document).values())), strict=True))
    places = laid_out | given
    covered = {cell for place in given.values() for cell in _cells(place)}
    for name in maps:
        if given and name not in given and not covered.isdisjoint(_cells(laid_out[name])):
            places[name] = _out_from_under(name, places, given.values())
    return places


def _out_from_under(name: str, places: Places, given: Iterable[complex]) -> complex:
    """As for a map that was added by hand to a file whose others have their places."""
    if any(_overlap(places[name], other) for other in given):
        return free_place(places[name], [at for other, at in places.items() if other != name])
    return places[name]


def _cells(place: complex) -> list[tuple[int, int]]:
    """Of a grid, in which maps that overlap have one in common."""
    x, y = int(place.real // NODE.real), int(place.imag // NODE.imag)
    return [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]


def _overlap(one: complex, other: complex) -> bool:
    return abs((one - other).real) < NODE.real and abs((one - other).imag) < NODE.imag


def free_place(near: complex, taken: Collection[complex]) -> complex:
    """There, or the nearest above or below it."""
    column = [other for other in taken if abs((other - near).real) < NODE.real]
    tries = (near + way * rows * PITCH.imag * 1j for rows in count() for way in (1, -1))
    return next(at for at in tries if not any(_overlap(at, other) for other in column))


def joined_to(document: Document, name: str) -> list[str]:
    """The maps of its whole play."""
    names = list(document.maps)
    every = groups(len(names), list(links_of(document).values()))
    return [names[n] for group in every if names.index(name) in group for n in sorted(group)]


@contextmanager
def keeping_places(document: Document) -> Iterator[Places]:
    """Round an edit of the graph. Afterwards every map is at its place in what this gives, which
    is where they were unless it is changed. Only those that would be elsewhere gain a `node`."""
    wanted = places_of(document)
    yield wanted
    wanted |= _below(document, wanted)
    waiting = {name for name in wanted if document.maps.get(name)}
    while astray := [
        name for name, at in places_of(document).items() if name in waiting and at != wanted[name]
    ]:
        waiting.difference_update(astray)
        for name in astray:
            parts = (wanted[name].real, wanted[name].imag)
            within = [min(max(part, -MAX_METRES), MAX_METRES) for part in parts]
            document.put(("maps", name, "node"), within)


def _below(document: Document, others: Places) -> Places:
    """For the maps that are not among them: laid out by themselves, under all the rest."""
    names = list(document.maps)
    new = {n: at for at, n in enumerate(n for n, name in enumerate(names) if name not in others)}
    if not new:
        return {}
    links = tuple((new[a], new[b]) for a, b in links_of(document).values() if a in new and b in new)
    left = min((at.real for at in others.values()), default=0.0)
    top = max((at.imag + 1.5 * PITCH.imag for at in others.values()), default=0.0)
    places = zip(new, layered(len(new), links), strict=True)
    return {names[number]: complex(left, top) + at for number, at in places}


def move_maps(document: Document, moved: Mapping[str, complex]) -> None:
    with keeping_places(document) as places:
        places |= moved


def tidy(document: Document) -> None:
    """Leave every map to the layout."""
    for name in document.maps:
        document.replace(tree.put(document.data, ("maps", name, "node"), None))
