"""Reading a log piece by piece, so that a cut or a damaged spot costs only the piece it is in."""

import io
import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from sim_core.errors import InputError
from tools.importing.inputs import MISREADINGS, Input
from tools.words import counted

_CHUNK = 2**20  # characters read at a time
_LONGEST_VALUE = 2**16  # characters in one JSON value that is picked out
_LONGEST_NAME = 40
_DECODER = json.JSONDecoder()


class Picked(NamedTuple):
    """A JSON value, not yet decoded, that begins where a pattern has matched."""

    mark: re.Match[str]

    def value(self, skip: int = 0) -> Any:
        """It begins `skip` characters into the match."""
        return _DECODER.raw_decode(self.mark.string, self.mark.start() + skip)[0]


class Salvage:
    """Hands a file's pieces to a reader, and keeps count of those that it cannot take."""

    def __init__(self, file: Input) -> None:
        self.file = file
        self._damaged = 0
        self._first_damage = 0  # a line's number

    def lines(self, take: Callable[[bytes], None]) -> None:
        """A last line without its end is offered too, so `take` must refuse half a line."""
        with self.file.open() as stream:
            for number, line in enumerate(stream, 1):
                try:
                    if not line.isspace():
                        take(line.rstrip())
                except MISREADINGS:
                    if line.endswith(b"\n"):
                        self._note_damage(number)
                    else:
                        self.file.cut_short = True

    def values(self, opening: re.Pattern[str], take: Callable[[Picked], None]) -> None:
        """Offers each JSON value that `opening` finds, however deep in the document it lies."""
        failed_at = 0
        for mark, line in self._marks(opening):
            if failed_at:
                self._note_damage(failed_at)
                failed_at = 0
            try:
                take(Picked(mark))
            except MISREADINGS:
                failed_at = line + mark.string.count("\n", 0, mark.start())
        self.file.cut_short |= failed_at > 0

    def _marks(self, opening: re.Pattern[str]) -> Iterator[tuple[re.Match[str], int]]:
        """Each match, with the number of the line on which the text that it lies in begins."""
        text, line, unclosed = "", 1, 0
        with self.file.open() as stream:
            characters = io.TextIOWrapper(stream, "utf-8-sig", errors="replace")
            while True:
                more = characters.read(_CHUNK)
                unclosed += more.count("[") + more.count("{") - more.count("]") - more.count("}")
                text += more
                whole = max(len(text) - _LONGEST_VALUE, 0) if more else len(text)
                for mark in opening.finditer(text):
                    if mark.start() >= whole:
                        break
                    yield mark, line
                if not more:
                    break
                line += text.count("\n", 0, whole)
                text = text[whole:]
        self.file.cut_short |= unclosed > 0 and not self._damaged

    def _note_damage(self, line: int) -> None:
        self._damaged += 1
        self._first_damage = self._first_damage or line

    def warnings(self) -> list[str]:
        """Of damage. A cut is marked on the file itself."""
        if not self._damaged:
            return []
        spots = counted(self._damaged, "damaged record")
        return [f"{self.file}: left out {spots}, from line {self._first_damage} on."]

    def nothing_found(self, what: str) -> InputError:
        if self._damaged:
            return InputError(
                f"{self.file} is damaged from line {self._first_damage} on, and no {what} can be "
                "read from it. Fetch it again."
            )
        if self.file.cut_short:
            return InputError(f"{self.file} is cut off before any {what}. Fetch it again.")
        return InputError(f"{self.file} holds no {what}. Choose a file in which something happens.")


def name_from(text: str | bytes | None) -> str:
    """A name that is fit to show, whatever the file held."""
    if isinstance(text, bytes):
        text = text.decode(errors="replace")
    return "".join(filter(str.isprintable, text or "")).strip()[:_LONGEST_NAME]
