"""How new parts are written: compactly, as the bundled playbooks are, or as JSON."""

import json
import re
import unicodedata
from dataclasses import dataclass
from typing import Any

from strategies.problems import Place
from strategies.rewriting.outline import NULLS, Outline
from strategies.text_file import plain

WIDTH = 110  # characters: what is longer is broken into lines
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[-+]?[0-9]+)?")
_WORDS = re.compile(r"\w([\w .'’/()+&%!-]*[\w.'’)+%!-])?")
# What another YAML reader would take for a truth value, a number or a date.
_NOT_WORDS = re.compile(r"(?i)yes|no|on|off|true|false|null|[0-9_.e+]+|0[xob]\w+|\d{4}-\d+-\d+")
_LAST_SHORT_ESCAPE = 0xFFFF  # the last character that \u can spell
_NAMES = ("name", "short")
_REFERENCES = ("from", "to")
_ONE_KEY_A_LINE = ("transitions", "phases")


@dataclass(frozen=True)
class Style:
    is_json: bool = False
    step: int = 2  # spaces of indentation
    encoding: str = "utf-8"

    @classmethod
    def like(cls, outline: Outline, encoding: str) -> "Style":
        try:
            is_json = bool(json.loads(outline.text, strict=False) is not None)
        except (ValueError, RecursionError):
            is_json = False
        steps = [
            outline.column(entry.node.entries[0].start) - outline.column(entry.start)
            for entry in outline.root.entries
            if entry.node.entries
            and "\n" in outline.text[entry.start : entry.node.entries[0].start]
        ]
        return cls(is_json, next((step for step in steps if step > 0), 2), encoding)

    def file(self, data: Any) -> str:
        if self.is_json or not data:
            return self.flow(data, (), 0) + "\n"
        return self.block(data, (), 0)

    def is_block(self, value: Any, place: Place, column: int) -> bool:
        """Whether to give each of its entries a line."""
        if not value or not isinstance(value, dict | list):
            return False
        if len(place) < 2 or (len(place) == 2 and place[0] in _ONE_KEY_A_LINE):
            return True
        if place[-1] in ("paths", "passes") and len(value) > 1:
            return True
        return column + len(f"{place[-1]}: {self.flow(value, place)}") > WIDTH

    def stands_apart(self, value: Any, place: Place) -> bool:
        """Whether a blank line goes before it."""
        if len(place) == 1:
            return bool(value) and isinstance(value, dict | list)
        return len(place) == 2 and place[0] == "transitions"

    def block(self, value: Any, place: Place, column: int) -> str:
        lines = ""
        for key, item in _entries(value):
            gap = "\n" if lines and self.stands_apart(item, (*place, key)) else ""
            lines += gap + self.entry(item, (*place, key), column)
        return lines

    def entry(self, value: Any, place: Place, column: int) -> str:
        """The lines of a key and its value, or of a list's item if `place` ends in a number."""
        is_item = isinstance(place[-1], int)
        head = " " * column + ("-" if is_item else self.key(str(place[-1])) + ":")
        if not self.is_block(value, place, column):
            return f"{head} {self.flow(value, place)}\n"
        if is_item:
            return f"{head} {self.block(value, place, column + len('- ')).lstrip()}"
        return f"{head}\n{self.block(value, place, column + self.step)}"

    def flow(self, value: Any, place: Place, column: int | None = None) -> str:
        """On one line, except for long JSON whose line starts at `column`."""
        if not isinstance(value, dict | list):
            return self.scalar(value, place)
        opening, closing = "{}" if isinstance(value, dict) else "[]"
        if column is None or not self.is_json or not self.is_block(value, place, column):
            items = (self.flow_entry(item, (*place, key)) for key, item in _entries(value))
            return opening + ", ".join(items) + closing
        inner = column + self.step
        lines = (" " * inner + self.flow_entry(v, (*place, k), inner) for k, v in _entries(value))
        return opening + "\n" + ",\n".join(lines) + "\n" + " " * column + closing

    def flow_entry(self, value: Any, place: Place, column: int | None = None) -> str:
        head = "" if isinstance(place[-1], int) else self.key(place[-1]) + ": "
        return head + self.flow(value, place, column)

    def key(self, text: str, quote: str = "") -> str:
        is_bare = _is_short_number(text) or self._is_words(text)
        return text if is_bare and not quote and not self.is_json else self._quoted(text, quote)

    def scalar(self, text: str | None, place: Place, quote: str = "") -> str:
        """`quote` is that of the text which it replaces."""
        if text is None:
            return "null"
        under = next((key for key in reversed(place) if isinstance(key, str)), "")
        if quote in ("'", '"'):
            return self._quoted(text, quote)
        if _NUMBER.fullmatch(text) or text in ("true", "false"):
            is_name = under in _NAMES or (
                place[-1:] == (under,) and under in _REFERENCES and not _is_short_number(text)
            )
            return self._quoted(text) if is_name else text
        return text if self._is_words(text) and not self.is_json else self._quoted(text)

    def _is_words(self, text: str) -> bool:
        is_simple = _WORDS.fullmatch(text) and not _NOT_WORDS.fullmatch(text)
        return bool(is_simple) and text not in NULLS and self._is_writable(text)

    def _is_writable(self, text: str) -> bool:
        """Whether it is read back as it stands."""
        fits = text.encode(self.encoding, "ignore").decode(self.encoding) == text
        return fits and plain(text) == text and text.replace("\u200d", "").isprintable()

    def _quoted(self, text: str, quote: str = "") -> str:
        if quote == "'" and self._is_writable(text):
            return "'" + text.replace("'", "''") + "'"
        is_composed = unicodedata.is_normalized("NFC", text)
        return '"' + "".join(self._escaped(letter, is_composed) for letter in text) + '"'

    def _escaped(self, letter: str, is_composed: bool) -> str:
        if letter not in '"\\' and self._is_writable(letter) and (is_composed or letter.isascii()):
            return letter
        if ord(letter) > _LAST_SHORT_ESCAPE and not self.is_json:
            return f"\\U{ord(letter):08x}"
        return json.dumps(letter)[1:-1]


def _entries(value: Any) -> list[tuple[Any, Any]]:
    return list(value.items() if isinstance(value, dict) else enumerate(value))


def _is_short_number(text: str) -> bool:
    """One that loses nothing when read as a number, as 1.10 would."""
    return bool(_NUMBER.fullmatch(text)) and f"{float(text):.10g}" == text
