"""A file's plain text, and the way back to its own bytes: encoding, marks and line endings."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from strategies.problems import BrokenFileError
from strategies.text_file import END_OF_FILE, encoding_of, plain

_NEWLINE = re.compile(r"\r\r\n|\r\n|\r|\n")
_LINE = re.compile(rf"[^\r\n]*(?:{_NEWLINE.pattern})|[^\r\n]+")


@dataclass(frozen=True)
class Source:
    text: str  # as `read_text` gives it
    raw: str
    encoding: str
    opening: str  # a byte-order mark
    closing: str

    @classmethod
    def of(cls, data: bytes) -> "Source":
        try:
            encoding = encoding_of(Path(), data)
        except BrokenFileError:
            return cls.of(b"")
        whole = data.decode(encoding)
        opening = "\ufeff" if whole.startswith("\ufeff") else ""
        raw = whole.removeprefix(opening).rstrip(END_OF_FILE)
        return cls(plain(raw), raw, encoding, opening, whole[len(opening) + len(raw) :])

    def encodings(self, text: str) -> Iterator[bytes]:
        """`text` as this file would have it, and then as UTF-8."""
        whole = self.opening + self._respelled(text) + self.closing
        for encoding in dict.fromkeys((self.encoding, "utf-8")):
            with suppress(UnicodeEncodeError):
                yield whole.encode(encoding)

    def _respelled(self, text: str) -> str:
        """Untouched lines get back their own endings, no-break spaces and loose accents."""
        endings = Counter(_NEWLINE.findall(self.raw)).most_common(1)
        newline = endings[0][0] if endings else "\n"
        if self.text.replace("\n", newline) == self.raw:
            return text.replace("\n", newline)
        raw, new = _LINE.findall(self.raw), _LINE.findall(text)
        lines = [line.replace("\n", newline) for line in new]
        for i, j, n in SequenceMatcher(None, _LINE.findall(self.text), new).get_matching_blocks():
            lines[j : j + n] = raw[i : i + n]
        return "".join(lines)
