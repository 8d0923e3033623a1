"""YAML text as a tree of nodes, each with its line.

ruamel.yaml says what is YAML 1.2, and explains what is not. libyaml is twenty times as fast, but
knows only YAML 1.1, so it has the first try and gives way wherever the two might differ.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from sim_core.planning.limits import MAX_MAPS, MAX_TRANSITIONS

MAX_DEPTH = 32
MAX_VALUES = 500_000  # with every alias written out
TOO_DEEP = (
    f"values are nested more than {MAX_DEPTH} deep",
    "Look for a run of brackets, or an alias inside its own anchor.",
)
CORE = "tag:yaml.org,2002:"
NULL, MERGE = f"{CORE}null", f"{CORE}merge"
_TAGS_OF_WORDS = {"<<": MERGE, **dict.fromkeys(("", "~", "null", "Null", "NULL"), NULL)}
_MOST_ENTRIES = {"maps": MAX_MAPS, "transitions": MAX_TRANSITIONS}  # under a top-level key
_LIBYAML = getattr(yaml, "CBaseLoader", None)  # PyYAML can be built without it
_READ_OTHERWISE = re.compile(
    r"""[\x85\u2028\u2029\ufeff]  # line breaks of YAML 1.1, and a stray byte-order mark
    | (?<![^\s,\[{:]) [!?%]       # a tag, an explicit key or a directive
    | [&*] [\w-]+ [:?]            # an anchor whose name 1.1 would end here
    | \A (?!\s*\{) [^\t]* \t      # a tab, but in JSON
    """,
    re.VERBOSE,
)


class Node(NamedTuple):
    """An alias is the same object as its anchor."""

    value: "str | list[Node] | Pairs"
    line: int  # from 1
    tag: str | None  # as written, or NULL or MERGE for the words that mean those


class Pairs(list[tuple[Node, Node]]):
    """A mapping's keys and values, in which a key may come twice."""


class RefusedError(Exception):
    """Holds the line, the message and the mend."""


def roots_of(text: str) -> list[Node]:
    """One for each document. Raises RefusedError, or one of ruamel's."""
    if _LIBYAML and not _READ_OTHERWISE.search(text):
        with suppress(yaml.YAMLError):
            return _Composer(yaml.parse(text, _LIBYAML)).roots()
    from ruamel.yaml import YAML

    return _Composer(YAML(typ="safe", pure=True).parse(text)).roots()


class _Composer:
    """Takes either library's events, and stops as soon as the file is seen to be beyond a limit."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, Node] = {}
        self._values = 0

    def roots(self) -> list[Node]:
        roots = []
        for event in self._events:
            if type(event).__name__ == "DocumentStartEvent":
                self._anchors = {}
                roots.append(self._node(next(self._events), 0))
        return roots

    def _node(self, event: Any, depth: int, key: Node | None = None) -> Node:
        """`key` is the one whose value it is, if any."""
        kind, line = type(event).__name__, event.start_mark.line + 1
        self._admit(line, depth)
        if kind == "AliasEvent":
            return self._anchored(event.anchor, line)
        tag = None if event.tag == "!" else event.tag
        if kind == "ScalarEvent":
            implied = _TAGS_OF_WORDS.get(event.value) if event.implicit[0] else None
            node = Node(event.value, line, tag or implied)
        else:
            node = Node(Pairs() if kind == "MappingStartEvent" else [], line, tag)
        if event.anchor:
            self._anchors[event.anchor] = node
        if isinstance(node.value, list):
            section = key.value if key and depth == 1 and isinstance(key.value, str) else ""
            self._fill(node.value, depth + 1, section)
        return node

    def _fill(self, entries: list[Node] | Pairs, depth: int, section: str) -> None:
        most = _MOST_ENTRIES.get(section, MAX_VALUES)
        for event in self._events:
            if type(event).__name__ in ("SequenceEndEvent", "MappingEndEvent"):
                return
            if len(entries) >= most:
                line = event.start_mark.line + 1
                raise RefusedError(
                    line, f"`{section}` is too long", f"Cut it to a length of {most}."
                )
            node = self._node(event, depth)
            if isinstance(entries, Pairs):
                entries.append((node, self._node(next(self._events), depth, node)))
            else:
                entries.append(node)

    def _admit(self, line: int, depth: int) -> None:
        self._values += 1
        if depth > MAX_DEPTH:
            raise RefusedError(line, *TOO_DEEP)
        if self._values > MAX_VALUES:
            raise RefusedError(line, f"the file has over {MAX_VALUES:,} values", "Make it smaller.")

    def _anchored(self, name: str, line: int) -> Node:
        if name not in self._anchors:
            message = f"this is not valid YAML: found undefined alias {name!r}"
            raise RefusedError(line, message, "Define the anchor (&name) above its first use.")
        return self._anchors[name]
