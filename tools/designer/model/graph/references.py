"""The names of maps and transitions, wherever phases and players' own playbooks use them.

A map and a transition may share a name, and so may several transitions: it then means them all.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from strategies.problems import Place
from tools.designer.model.document import Document
from tools.designer.model.graph.places import ends_of

Change = tuple[str, str | None]  # a name, and what it has become: None if it has gone

# To take away an empty list of what is kept would let everything in.
_KEPT, _LEFT_OUT = ("plays", "knows"), ("without", "does not know", "does_not_know")
_OWN_PATHS = ("own paths", "own_paths")


def title_of(raw: Any) -> str:
    """A transition's, even if the rest of it cannot be read."""
    name = raw.get("name") if isinstance(raw, dict) else None
    return name if name and isinstance(name, str) else " to ".join(ends_of(raw))


def titles_of(document: Document) -> list[str]:
    return [title_of(raw) for raw in document.get("transitions")] if document.transitions else []


def follow(document: Document, maps: Iterable[Change], transitions: Collection[Change]) -> None:
    """Call it after the edit."""
    titles = set(titles_of(document))
    names = _successors([*maps, *transitions], titles.union(document.maps))
    for owner in _owners(document):
        for key in (*_KEPT, *_LEFT_OUT):
            _follow_in_list(document, (*owner, key), names)
        for key in _OWN_PATHS:
            _follow_in_keys(document, (*owner, key), _successors(transitions, titles))


def _successors(changes: Iterable[Change], in_use: Collection[str]) -> dict[str, list[str]]:
    successors: dict[str, list[str]] = {}
    for old, new in changes:
        if old != new:
            successors.setdefault(old, [old] if old in in_use else []).extend([new] if new else [])
    return successors


def _owners(document: Document) -> Iterator[Place]:
    for place in (("phases",), ("communication", "players")):
        if isinstance(owners := document.get(*place), dict):
            yield from ((*place, name) for name in owners)


def _follow_in_list(document: Document, place: Place, names: Mapping[str, list[str]]) -> None:
    written = document.get(*place)
    listed = written if isinstance(written, list) else [written]
    if all(isinstance(name, str) for name in listed) and not names.keys().isdisjoint(listed):
        now = list(dict.fromkeys(new for old in listed for new in names.get(old, [old])))
        if len(now) == 1 and isinstance(written, str):
            document.put(place, now[0])
        else:
            document.put(place, now if now or place[-1] in _KEPT else None)


def _follow_in_keys(document: Document, place: Place, names: Mapping[str, list[str]]) -> None:
    pairs = document.get(*place)
    if isinstance(pairs, dict) and not names.keys().isdisjoint(pairs):
        now = {new: item for old, item in pairs.items() for new in names.get(old, [old])}
        document.put(place, now or None)
