"""A YAML file as dicts, lists and text, with the line of every value.

Scalars stay text, and the schema says which are numbers. So a map may be called `1.10` or `no`,
and no tag can construct anything.
"""

import re
import warnings
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode
from ruamel.yaml.reader import ReaderError

from sim_core.planning.limits import MAX_MAPS, MAX_TRANSITIONS
from strategies.problems import BrokenFileError, Finding, Place, Problem, quoted, refusal
from strategies.text_file import CODE_FENCE, MAX_BYTES, read_text
from strategies.values import one_line

MAX_DEPTH = 32
MAX_VALUES = 500_000  # with every alias written out
MAX_CHARACTERS = 2 * MAX_BYTES  # likewise
_MOST_ENTRIES = {"maps": MAX_MAPS, "transitions": MAX_TRANSITIONS}  # under a top-level key
_FILES_REMEMBERED = 24
_REMEMBERED_BELOW = 50_000  # characters, of which each takes about 100 bytes as nodes
_CORE = "tag:yaml.org,2002:"
_PLAIN_TAGS = {
    _CORE + kind
    for kind in ("map", "seq", "str", "int", "float", "bool", "null", "timestamp", "value", "merge")
}
_TOO_DEEP = (
    f"values are nested more than {MAX_DEPTH} deep",
    "Look for a run of brackets, or an alias inside its own anchor.",
)


@dataclass
class Document:
    path: Path
    data: Any = None
    lines: dict[Place, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)  # those that leave it readable

    def trace(self, finding: Finding) -> Problem:
        """Put a finding on the line of its value, or of the nearest one around it."""
        place = tuple(str(part) for part in finding.place)
        while place and place not in self.lines:
            place = place[:-1]
        line = self.lines.get(place, 1)
        return Problem(str(self.path), line, finding.message, finding.mend, finding.warning)


def read_yaml(path: Path) -> Document:
    return parse_yaml(path, read_text(path))


def parse_yaml(path: Path, text: str) -> Document:
    """`path` only names the text in messages."""
    document = Document(path)
    if (root := _compose(path, text)) is not None:
        document.lines[()] = root.start_mark.line + 1
        document.data = _Unpacker(document).value(root, (), 0)
    return document


class _TooMuchError(Exception):
    """Holds the line, the message and the mend."""


class _CountingComposer(Composer):
    """Parsing is slow, so it stops as soon as the file is seen to be beyond a limit."""

    def __init__(self, loader: Any = None) -> None:
        super().__init__(loader)
        self._keys: list[Any] = []  # that lead to the node in hand
        self._values = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        self._values += 1
        if len(self._keys) > MAX_DEPTH:
            self._stop(*_TOO_DEEP)
        if self._values > MAX_VALUES:
            self._stop(f"the file has over {MAX_VALUES:,} values", "Make it smaller.")
        if len(self._keys) == 2 and isinstance(section := self._keys[1], ScalarNode):
            most = _MOST_ENTRIES.get(section.value, MAX_VALUES)
            if len(parent.value) >= most:
                self._stop(f"`{section.value}` is too long", f"Cut it to a length of {most}.")
        self._keys.append(index)
        node = super().compose_node(parent, index)
        self._keys.pop()
        return node

    def _stop(self, message: str, mend: str) -> None:
        raise _TooMuchError(self.parser.peek_event().start_mark.line + 1, message, mend)


def _roots(text: str) -> list[Node]:
    parser = YAML(typ="safe", pure=True)
    parser.Composer = _CountingComposer
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # an anchor may be defined again
        return list(parser.compose_all(text))


# Parsing is nearly all of the time that loading takes, and the menu, the coach and the designer
# read the same files again and again. Nothing changes a node.
_remembered_roots = lru_cache(_FILES_REMEMBERED)(_roots)


def _compose(path: Path, text: str) -> Node | None:
    mend = "Check the indentation, and that every bracket and quote is closed."
    try:
        roots = (_remembered_roots if len(text) < _REMEMBERED_BELOW else _roots)(text)
    except MarkedYAMLError as error:
        line, message, mend = _explain(error, text, mend)
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        message, mend = f"the character U+{error.character:04X} is not allowed", "Delete it."
    except _TooMuchError as error:
        line, message, mend = error.args
    except (YAMLError, ValueError, AssertionError, OverflowError):
        # ruamel raises the last three for an unknown %YAML version or an impossible escape.
        line, message, mend = 1, "this is not YAML 1.2", "Check any %YAML line and \\ escapes."
    else:
        roots = [root for root in roots if root.tag != _CORE + "null"]
        if len(roots) <= 1:
            return roots[0] if roots else None
        line = roots[1].start_mark.line + 1
        message, mend = "a second document starts here", "Keep one strategy in a file."
    raise refusal(path, message, mend, line)


def _explain(error: MarkedYAMLError, text: str, mend: str) -> tuple[int, str, str]:
    rows = text.rstrip("\n").split("\n")
    mark = error.problem_mark or error.context_mark
    line = min(mark.line + 1, len(rows)) if mark else 1
    message = f"this is not valid YAML: {error.problem}"
    opened = error.context_mark.line + 1 if error.context_mark else line
    for number, row in enumerate(rows[:line], 1):
        if row.startswith(CODE_FENCE):
            return number, "this is a code fence", f"Delete the lines that begin {CODE_FENCE}."
        if row.lstrip().startswith("//"):
            return number, "a comment cannot begin with //", "Begin it with #, or delete it."
    if opened < line and re.search("flow|quoted|simple key", str(error.context)):
        # The parser notices an unclosed bracket or a missing colon only on a later line.
        return opened, f"{message}, on line {line}, {error.context} that starts here", mend
    if "\t" in rows[line - 1]:
        mend = "Use spaces, not tabs."
    elif "undefined alias" in message:
        mend = "Define the anchor (&name) above its first use."
    return line, message, mend


class _Unpacker:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._values = self._characters = 0

    def value(self, node: Node, place: Place, depth: int) -> Any:
        self._admit(node, depth)
        if isinstance(node, SequenceNode):
            return [
                self._child(item, item, place, str(i), depth) for i, item in enumerate(node.value)
            ]
        if isinstance(node, MappingNode):
            pairs = self._pairs(node, depth).items()
            return {name: self._child(key, item, place, name, depth) for name, (key, item) in pairs}
        return None if node.tag == _CORE + "null" else _text(node)

    def _child(self, label: Node, node: Node, parent: Place, name: str, depth: int) -> Any:
        place = (*parent, name)
        self._document.lines[place] = label.start_mark.line + 1
        return self.value(node, place, depth + 1)

    def _pairs(self, node: Node, depth: int) -> dict[str, tuple[Node, Node]]:
        """A mapping's keys and values, over those that it takes from others with `<<`."""
        merged: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for key, item in node.value:
            self._admit(key, depth)
            if not isinstance(key, ScalarNode):
                mend = "Look for a doubled bracket or a stray colon."
                raise BrokenFileError(self._problem(key, "a key must be a word or number", mend))
            if key.tag == _CORE + "merge":
                merged = self._merged(item, depth + 1) | merged
            elif (name := one_line(_text(key))) in own:
                message = f"{quoted(name)} is already given on line {_line(own[name][0])}"
                self._document.problems.append(self._problem(key, message, "Rename or delete one."))
            else:
                own[name] = key, item
        return merged | own

    def _merged(self, node: Node, depth: int) -> dict[str, tuple[Node, Node]]:
        pairs: dict[str, tuple[Node, Node]] = {}
        for source in node.value if isinstance(node, SequenceNode) else [node]:
            self._admit(source, depth)
            if not isinstance(source, MappingNode):
                mend = "Give it the alias of a mapping, as in <<: *corners."
                raise BrokenFileError(self._problem(source, "<< has no keys to take", mend))
            pairs = self._pairs(source, depth) | pairs
        return pairs

    def _admit(self, node: Node, depth: int) -> None:
        self._values += 1
        if depth > MAX_DEPTH:
            raise BrokenFileError(self._problem(node, *_TOO_DEEP))
        self._characters += len(node.value) if isinstance(node, ScalarNode) else 0
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            size = f"{MAX_VALUES:,} values or {MAX_CHARACTERS // 2**20} MB"
            message = f"with its aliases written out, the file has over {size}"
            raise BrokenFileError(self._problem(node, message, "Use fewer aliases of aliases."))
        if node.tag not in _PLAIN_TAGS:
            message = f"the tag {quoted(node.tag)} is not allowed"
            raise BrokenFileError(self._problem(node, message, "Delete it, or quote the text."))

    def _problem(self, node: Node, message: str, mend: str) -> Problem:
        return Problem(str(self._document.path), _line(node), message, mend)


def _line(node: Node) -> int:
    return int(node.start_mark.line) + 1


def _text(node: Node) -> str:
    return whole_characters(node.value)


def whole_characters(text: str) -> str:
    if text.isascii():
        return text
    # JSON spells a character beyond the basic plane as two escapes.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
