"""Where each value of a YAML text is written. Positions are indices into the text."""

import re
import warnings
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from strategies.values import one_line
from strategies.yaml_file import MAX_VALUES, whole_characters

NULLS = ("", "~", "null", "Null", "NULL")
_NOTHING = re.compile(r"(?:\s+|#.*)*")  # between two tokens
_FLOW_GAP = re.compile(r"(?:[\s,]+|#.*)*")
_PROPERTY = re.compile(r"!<[^>]*>|[&!][^\s,\[\]{}]*")
_COMMENT = re.compile(r"#.*")


class UnreadableError(Exception):
    """There is no tree in the text to splice."""


@dataclass(eq=False)
class Node:
    start: int  # of its anchor or tag, if it has one
    labelled: int  # where those end
    body: int
    end: int
    value: Any = None
    anchor: str | None = None
    target: "Node | None" = None  # of an alias
    quote: str = ""  # a scalar's first character, unless it is plain
    entries: "list[Entry]" = field(default_factory=list)
    is_block: bool = False
    has_links: bool = False  # an anchor or an alias, here or within
    size: int = 1  # values, with aliases written out


@dataclass(eq=False)
class Entry:
    start: int  # of its key or dash
    key: Node | None
    node: Node
    name: str | None = None  # None in a list, and for `<<`


@dataclass
class Outline:
    text: str  # ends with a newline
    had_newline: bool
    root: Node
    scalars: list[tuple[int, int]]

    def column(self, position: int) -> int:
        return position - self.line_start(position)

    def line_start(self, position: int) -> int:
        return self.text.rfind("\n", 0, position) + 1

    def next_line(self, position: int) -> int:
        return self.text.index("\n", position) + 1

    def comments(self, start: int, end: int) -> list[str]:
        found = []
        while comment := _COMMENT.search(self.text, start, end):
            before = bisect_right(self.scalars, (comment.start(), len(self.text)))
            start = self.scalars[before - 1][1] if before else 0
            if start <= comment.start():
                found.append(comment[0].rstrip())
                start = comment.end()
        return found


@lru_cache(1)  # parsing is nearly all that saving costs
def outline_of(text: str) -> Outline:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            reader = _Reader(text, YAML(typ="safe", pure=True).parse(text))
            roots = [root for root in reader.roots() if root.value is not None]
    except (YAMLError, ValueError, AssertionError, OverflowError, RecursionError) as error:
        raise UnreadableError from error
    if len(roots) != 1 or not isinstance(roots[0].value, dict) or roots[0].size > MAX_VALUES:
        raise UnreadableError
    had_newline = text.endswith("\n")
    return Outline(text if had_newline else text + "\n", had_newline, roots[0], reader.scalars)


def inherited(node: Node) -> dict[str, Any]:
    """What a mapping takes from others with `<<`."""
    taken: dict[str, Any] = {}
    for entry in node.entries:
        if entry.key and entry.name is None:
            value = entry.node.value
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise UnreadableError
                taken = source | taken
    return taken


class _Reader:
    """From the parser's events, because composed nodes no longer tell where an alias stood."""

    def __init__(self, text: str, stream: Iterator[Any]) -> None:
        self._text = text
        self._stream = stream
        self._anchors: dict[str, Node] = {}
        self.scalars: list[tuple[int, int]] = []

    def roots(self) -> Iterator[Node]:
        for event in self._stream:
            if isinstance(event, events.NodeEvent):
                yield self._node(event, event.start_mark.index)

    def _node(self, event: Any, expected: int) -> Node:
        """An empty value has no mark to trust, and is put where it was `expected`."""
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, events.AliasEvent):
            if (to := self._anchors.get(event.anchor)) is None:
                raise UnreadableError
            return Node(start, start, start, end, to.value, target=to, has_links=True, size=to.size)
        node = Node(start, start, start, end, anchor=event.anchor, has_links=bool(event.anchor))
        for _ in filter(None, (event.anchor, event.tag)):
            node.labelled = self._past(_PROPERTY, node.body)
            node.body = self._past(_NOTHING, node.labelled)
        if event.anchor:
            self._anchors[event.anchor] = node
        if isinstance(event, events.ScalarEvent):
            self._scalar(node, event, expected)
        else:
            self._collection(node, event)
        return node

    def _scalar(self, node: Node, event: Any, expected: int) -> None:
        node.quote = event.style or ""
        is_null = str(event.tag).endswith(":null") if event.tag else not node.quote
        node.value = None if is_null and event.value in NULLS else whole_characters(event.value)
        if not node.quote and not event.value:
            if node.labelled == node.start:
                node.start = node.labelled = expected
            node.body = node.end = node.labelled
        first = node.body
        if node.quote in ("|", ">"):
            node.end = first + len(self._text[first : node.end].rstrip())
            first = self._text.find("\n", first)  # the header may have a comment
        self.scalars.append((first, node.end))

    def _collection(self, node: Node, opening: Any) -> None:
        is_mapping = isinstance(opening, events.MappingStartEvent)
        node.is_block = not opening.flow_style
        has_brackets = not node.is_block and opening.end_mark.index > node.body
        node.end = node.body + has_brackets
        while not isinstance(event := next(self._stream), events.CollectionEndEvent):
            start = self._past(_NOTHING if node.is_block else _FLOW_GAP, node.end)
            entry = self._pair(event, start) if is_mapping else self._item(event, start)
            node.entries.append(entry)
            node.end = entry.node.end
            node.size += entry.node.size
            node.has_links |= entry.node.has_links or bool(entry.key and entry.key.has_links)
        if has_brackets:
            node.end = event.end_mark.index
        node.value = _mapping(node) if is_mapping else [each.node.value for each in node.entries]

    def _item(self, event: Any, start: int) -> Entry:
        return Entry(start, None, self._node(event, start + 1))

    def _pair(self, event: Any, start: int) -> Entry:
        key = self._node(event, start)
        if isinstance(key.value, dict | list):
            raise UnreadableError
        colon = self._past(_NOTHING, key.end)
        expected = colon + 1 if self._text.startswith(":", colon) else key.end
        written = self._text[key.body : key.end]
        name = None if written == "<<" else one_line(written if key.value is None else key.value)
        return Entry(start, key, self._node(next(self._stream), expected), name)

    def _past(self, pattern: re.Pattern[str], position: int) -> int:
        found = pattern.match(self._text, position)
        return found.end() if found else position


def _mapping(node: Node) -> dict[str, Any]:
    own: dict[str, Any] = {}
    for entry in node.entries:
        if entry.name is not None:
            own.setdefault(entry.name, entry.node.value)
    return inherited(node) | own
