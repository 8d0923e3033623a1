"""A YAML file as dicts, lists and text, with the line of every value.

Scalars stay text, and the schema says which are numbers. So a map may be called `1.10` or `no`,
and no tag can construct anything.
"""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.reader import ReaderError

from strategies.problems import BrokenFileError, Finding, Place, Problem, quoted, refusal
from strategies.text_file import CODE_FENCE, MAX_BYTES, read_text
from strategies.values import one_line
from strategies.yaml_nodes import (
    CORE,
    MAX_DEPTH,
    MAX_VALUES,
    MERGE,
    NULL,
    TOO_DEEP,
    Node,
    Pairs,
    RefusedError,
    roots_of,
)

YAML_SUFFIXES = (".yaml", ".yml", ".json")  # JSON is YAML too
MAX_CHARACTERS = 2 * MAX_BYTES  # with every alias written out
_PLAIN_TAGS = {
    CORE + kind
    for kind in ("map", "seq", "str", "int", "float", "bool", "null", "timestamp", "value", "merge")
}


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
        document.lines[()] = root.line
        document.data = _Unpacker(document).value(root, (), 0)
    return document


def _compose(path: Path, text: str) -> Node | None:
    mend = "Check the indentation, and that every bracket and quote is closed."
    try:
        roots = roots_of(text)
    except MarkedYAMLError as error:
        line, message, mend = _explain(error, text, mend)
    except ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        message, mend = f"the character U+{error.character:04X} is not allowed", "Delete it."
    except RefusedError as error:
        line, message, mend = error.args
    except (YAMLError, ValueError, AssertionError, OverflowError):
        # ruamel raises the last three for an unknown %YAML version or an impossible escape.
        line, message, mend = 1, "this is not YAML 1.2", "Check any %YAML line and \\ escapes."
    else:
        roots = [root for root in roots if root.tag != NULL]
        if len(roots) <= 1:
            return roots[0] if roots else None
        line = roots[1].line
        message, mend = "a second document starts here", "Keep one strategy in a file."
    raise refusal(path, message, mend, line)


def _explain(error: MarkedYAMLError, text: str, mend: str) -> tuple[int, str, str]:
    rows = text.rstrip("\n").split("\n")
    mark = error.problem_mark or error.context_mark
    line = min(mark.line + 1, len(rows)) if mark else 1
    message = f"this is not valid YAML: {error.problem or error.context}"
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
    return line, message, mend


class _Unpacker:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._values = self._characters = 0

    def value(self, node: Node, place: Place, depth: int) -> Any:
        self._admit(node, depth)
        if isinstance(node.value, str):
            return None if node.tag == NULL else whole_characters(node.value)
        if isinstance(node.value, Pairs):
            pairs = self._pairs(node.value, depth).items()
            return {name: self._child(key, item, place, name, depth) for name, (key, item) in pairs}
        return [self._child(item, item, place, str(i), depth) for i, item in enumerate(node.value)]

    def _child(self, label: Node, node: Node, parent: Place, name: str, depth: int) -> Any:
        place = (*parent, name)
        self._document.lines[place] = label.line
        return self.value(node, place, depth + 1)

    def _pairs(self, pairs: Pairs, depth: int) -> dict[str, tuple[Node, Node]]:
        """A mapping's keys and values, over those that it takes from others with `<<`."""
        merged: dict[str, tuple[Node, Node]] = {}
        own: dict[str, tuple[Node, Node]] = {}
        for key, item in pairs:
            self._admit(key, depth)
            if not isinstance(key.value, str):
                mend = "Look for a doubled bracket or a stray colon."
                raise BrokenFileError(self._problem(key, "a key must be a word or number", mend))
            if key.tag == MERGE:
                merged = self._merged(item, depth + 1) | merged
            elif (name := one_line(whole_characters(key.value))) in own:
                message = f"{quoted(name)} is already given on line {own[name][0].line}"
                self._document.problems.append(self._problem(key, message, "Rename or delete one."))
            else:
                own[name] = key, item
        return merged | own

    def _merged(self, node: Node, depth: int) -> dict[str, tuple[Node, Node]]:
        pairs: dict[str, tuple[Node, Node]] = {}
        for source in [node] if isinstance(node.value, str | Pairs) else node.value:
            self._admit(source, depth)
            if not isinstance(source.value, Pairs):
                mend = "Give it the alias of a mapping, as in <<: *corners."
                raise BrokenFileError(self._problem(source, "<< has no keys to take", mend))
            pairs = self._pairs(source.value, depth) | pairs
        return pairs

    def _admit(self, node: Node, depth: int) -> None:
        self._values += 1
        if depth > MAX_DEPTH:
            raise BrokenFileError(self._problem(node, *TOO_DEEP))
        self._characters += len(node.value) if isinstance(node.value, str) else 0
        if self._values > MAX_VALUES or self._characters > MAX_CHARACTERS:
            size = f"{MAX_VALUES:,} values or {MAX_CHARACTERS // 2**20} MB"
            message = f"with its aliases written out, the file has over {size}"
            raise BrokenFileError(self._problem(node, message, "Use fewer aliases of aliases."))
        if node.tag and node.tag not in _PLAIN_TAGS:
            message = f"the tag {quoted(node.tag)} is not allowed"
            raise BrokenFileError(self._problem(node, message, "Delete it, or quote the text."))

    def _problem(self, node: Node, message: str, mend: str) -> Problem:
        return Problem(str(self._document.path), node.line, message, mend)


def whole_characters(text: str) -> str:
    if text.isascii():
        return text
    # JSON spells a character beyond the basic plane as two escapes.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
