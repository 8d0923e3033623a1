"""The files in which a provider delivers a match, and how each is told from its first bytes."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tools.importing.inputs import Input
from tools.importing.readers.providers.sheet import Sheet

BYTE_ORDER_MARK = b"\xef\xbb\xbf"


@dataclass(frozen=True, eq=False)
class Part:
    """One kind of file. Its patterns are regular expressions."""

    name: str  # to a user who lacks it: "its match information"
    example: str  # a file name, for the command that gives it
    sign: bytes  # found in the head of such a file, and of no other
    # What ties it to its match. Files of one match share values under each name that both have.
    clues: Mapping[str, bytes] = field(default_factory=dict)
    needed: bool = True
    many: bool = False  # a match has several
    slot: bytes | None = None  # what each of the many has to itself, such as its half
    hint: str = ""  # where two parts have one sign: a word in its first line, or in its name

    def fits(self, file: Input) -> bool:
        head = file.head.removeprefix(BYTE_ORDER_MARK)
        return re.search(self.sign, head) is not None and self._is_hinted(head, file.name)

    def _is_hinted(self, head: bytes, name: str) -> bool:
        return self.hint.encode() in head.partition(b"\n")[0].lower() or self.hint in name.lower()


@dataclass
class Delivery:
    """The files of one match."""

    files: dict[Part, list[Input]]
    found: list[Input] = field(default_factory=list)  # those of them that the user did not give

    def of(self, part: Part) -> Input:
        return self.files[part][0]

    def has(self, part: Part) -> bool:
        return bool(self.files[part])


class Provider(NamedTuple):
    name: str
    parts: tuple[Part, ...]  # the positions first
    read: Callable[[Delivery], Sheet]

    def knows(self, file: Input) -> bool:
        return any(part.fits(file) for part in self.parts)
