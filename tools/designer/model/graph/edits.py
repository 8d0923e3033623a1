"""Adding, joining, renaming and deleting maps and transitions. No other map moves meanwhile."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import chain, count
from typing import Any

from sim_core.errors import InputError
from sim_core.planning.limits import MAX_MAPS, MAX_TRANSITIONS
from strategies.problems import quoted
from strategies.values import one_line
from tools.designer.model import tree
from tools.designer.model.document import Document
from tools.designer.model.graph.layout import PITCH
from tools.designer.model.graph.line_ups import LINE_UPS, LineUp
from tools.designer.model.graph.places import ends_of, free_place, keeping_places, places_of
from tools.designer.model.graph.references import Change, follow, title_of, titles_of

RISK = 0.1  # of a new transition
_ONLY_AT_THE_START = ("restart", "opening", "opponents", "colour")  # of a play


def new_map(document: Document, near: complex = 0j, line_up: LineUp | None = None) -> str:
    """Returns its name. `near` is a place in the graph."""
    name = _unused(line_up.name, document.maps) if line_up else _numbered(document)
    _add_map(document, name, (line_up or LINE_UPS[document.sport.name][0]).as_map(), near)
    return name


def new_play(document: Document, origin: str, near: complex | None = None) -> str:
    """A copy of `origin` for the players to move to, and a transition there. Returns its name."""
    kept = {k: v for k, v in _readable(document, origin).items() if k not in _ONLY_AT_THE_START}
    name = _numbered(document)
    _check_room_for_a_transition(document)
    with keeping_places(document) as places:
        near = places[origin] + PITCH.real if near is None else near
        places[name] = free_place(near, places.values())
        _put_map(document, name, kept)
        _append(document, {"from": origin, "to": name, "risk": RISK})
    return name


def duplicate_map(document: Document, original: str) -> str:
    drawn, name = _readable(document, original), _unused(original, document.maps)
    _add_map(document, name, drawn, places_of(document)[original])
    return name


def connect(document: Document, origin: str, destination: str) -> int:
    """Returns the new transition's index."""
    _check_ends(origin, destination)
    with keeping_places(document):
        return _append(document, {"from": origin, "to": destination, "risk": RISK})


def duplicate_transition(document: Document, index: int) -> int:
    with keeping_places(document):
        return _append(document, _transition(document, index))


def redirect(document: Document, index: int, origin: str, destination: str) -> None:
    _check_ends(origin, destination)
    with keeping_places(document), _retitling(document):
        raw = _transition(document, index) | {"from": origin, "to": destination}
        others = [title for at, title in enumerate(titles_of(document)) if at != index]
        document.put(("transitions", index), raw if raw.get("name") else _distinct(raw, others))


def rename_map(document: Document, old: str, new: str) -> str:
    """Returns the name as it is kept."""
    new = one_line(new)
    if not new:
        raise InputError("A map needs a name. Type one.")
    if new != old and new in document.maps:
        raise InputError(f"There is already a map called {quoted(new)}. Type another name.")
    with keeping_places(document) as places, _retitling(document, (old, new)):
        places[new] = places[old]
        document.replace({**document.data, "maps": tree.renamed(document.get("maps"), old, new)})
        for index in range(len(document.transitions)):
            for key in ("from", "to"):
                if document.get("transitions", index, key) == old:
                    document.put(("transitions", index, key), new)
    return new


def rename_transition(document: Document, index: int, name: str) -> None:
    """With no name it is called after its maps."""
    name, raw = one_line(name), _transition(document, index)
    default = title_of(raw | {"name": None})
    if (title := name or default) == title_of(raw):
        return
    if title in titles_of(document):
        raise InputError(
            f"There is already a transition called {quoted(title)}. Type another name."
        )
    with _retitling(document):
        document.put(("transitions", index, "name"), None if title == default else title)


def delete_map(document: Document, name: str) -> int:
    """Returns how many transitions went with it."""
    steps = range(len(document.transitions))
    touching = [index for index in steps if name in ends_of(document.get("transitions", index))]
    with keeping_places(document):
        document.put(("maps", name), None)
        _delete(document, touching, (name, None))
    return len(touching)


def delete_transition(document: Document, index: int) -> None:
    with keeping_places(document):
        _delete(document, [index])


def _delete(document: Document, transitions: Collection[int], *maps: Change) -> None:
    titles = titles_of(document)
    for index in sorted(transitions, reverse=True):
        document.put(("transitions", index), None)
    follow(document, maps, [(titles[index], None) for index in transitions])


@contextmanager
def _retitling(document: Document, *maps: Change) -> Iterator[None]:
    before = titles_of(document)
    yield
    follow(document, maps, list(zip(before, titles_of(document), strict=True)))


def _add_map(document: Document, name: str, drawn: dict[str, Any], near: complex) -> None:
    with keeping_places(document) as places:
        places[name] = free_place(near, places.values())
        _put_map(document, name, drawn)


def _put_map(document: Document, name: str, drawn: dict[str, Any]) -> None:
    _check_kind(document, "maps", dict)
    if len(document.maps) >= MAX_MAPS:
        raise InputError(f"A strategy can have {MAX_MAPS} maps. Delete one first.")
    document.put(("maps", name), {key: value for key, value in drawn.items() if key != "node"})


def _append(document: Document, raw: dict[str, Any]) -> int:
    _check_room_for_a_transition(document)
    raw = _distinct(raw, titles_of(document))
    steps = [*(document.get("transitions") or ()), tree.as_read(raw)]
    document.replace({**document.data, "transitions": steps})
    return len(steps) - 1


def _distinct(raw: dict[str, Any], titles: Collection[str]) -> dict[str, Any]:
    """A transition gains a name if another has its title, so that a phase can tell them apart."""
    return raw | {"name": _unused(title_of(raw), titles)} if title_of(raw) in titles else raw


def _check_room_for_a_transition(document: Document) -> None:
    _check_kind(document, "transitions", list)
    if len(document.transitions) >= MAX_TRANSITIONS:
        raise InputError(f"A strategy can have {MAX_TRANSITIONS:,} transitions. Delete one first.")


def _check_kind(document: Document, key: str, kind: type) -> None:
    """What was written there by hand would be lost."""
    if document.get(key) and not isinstance(document.get(key), kind):
        raise InputError(f"The file's {key} cannot be read. `sideline check` says how to mend it.")


def _check_ends(origin: str, destination: str) -> None:
    if origin == destination:
        raise InputError("A transition from a map to itself would never run. Choose another map.")


def _readable(document: Document, name: str) -> dict[str, Any]:
    if not document.maps.get(name):
        raise InputError(f"{quoted(name)} cannot be read. Mend it in the file, or delete it.")
    return dict(document.get("maps", name))


def _transition(document: Document, index: int) -> dict[str, Any]:
    if not isinstance(raw := document.get("transitions", index), dict):
        raise InputError("This transition cannot be read. Mend it in the file, or delete it.")
    return raw


def _numbered(document: Document) -> str:
    names = (f"Map {number}" for number in count(len(document.maps) + 1))
    return next(name for name in names if name not in document.maps)


def _unused(stem: str, taken: Collection[str]) -> str:
    names = chain([stem], (f"{stem} {number}" for number in count(2)))
    return next(name for name in names if name not in taken)
