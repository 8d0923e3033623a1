"""Some rows of a table, and their cells as numbers and words."""

import math
import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa
from pyarrow import compute

from sim_core.errors import InputError
from strategies.problems import quoted
from tools.importing.readers.table.headings import Heading
from tools.importing.tracking import Flags, Floats, Wholes

T = TypeVar("T")

_BLANKS = ("", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "-", "–", "—", "\\n")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_NUMBER = r"^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$"
_CLOCK = r"^(?:(?P<hours>\d+):)?(?P<minutes>\d+):(?P<seconds>[0-5]\d(?:\.\d*)?)$"
_LARGEST = 1e13  # beyond any place, and any time since 1970 in ms
_TICKS = {"s": 1.0, "ms": 1e3, "us": 1e6, "ns": 1e9}  # in a second


@dataclass
class Rows:
    place: str  # such as "match.csv, line"
    lines: Wholes  # where in the file each one is
    columns: dict[str, Any]  # pyarrow arrays, by our names
    headings: Mapping[str, Heading]

    def __len__(self) -> int:
        return len(self.lines)

    def only(self, kept: Flags) -> "Rows":
        if kept.all():
            return self
        columns = {name: cells.filter(kept) for name, cells in self.columns.items()}
        return Rows(self.place, self.lines[kept], columns, self.headings)

    def refuse(self, name: str, wrong: Flags, mend: str) -> None:
        """Raises InputError for the first of the `wrong` cells, if there is one."""
        if wrong.any():
            row = int(wrong.argmax())
            cell = self.columns[name][row].as_py()
            told = "is empty" if cell in (None, "") else f"cannot be {quoted(cell)}"
            raise InputError(f"{self.place} {self.lines[row]}: {name} {told}. {mend}")

    def numbers(self, name: str, mend: str) -> Floats:
        """In metres or seconds. NaN for a blank cell, and throughout for a missing column."""
        if name not in self.columns:
            return np.full(len(self), np.nan)
        values = _numbers(self.columns[name], is_time=name == "time")
        self.refuse(name, np.abs(values) > _LARGEST, mend)
        return values * self.headings[name].unit

    def coded(self, name: str, meaning: Callable[[str], T]) -> tuple[list[T], Wholes]:
        """The meaning of each distinct cell, given in lower case, and each row's among them."""
        if name not in self.columns:
            return [meaning("")], np.zeros(len(self), np.int64)
        coded = self.columns[name].dictionary_encode(null_encoding="encode")
        meanings = [meaning(_word(cell)) for cell in coded.dictionary.to_pylist()]
        return meanings, coded.indices.to_numpy()

    def codes(self, name: str, code: Callable[[str], int]) -> Wholes:
        meanings, which = self.coded(name, code)
        return np.array(meanings, np.int64)[which]

    def words(self, name: str) -> list[str]:
        """In the manner of the tables' own: lower case, with underscores."""
        meanings, which = self.coded(name, lambda word: re.sub(r"[\s-]+", "_", word))
        return [meanings[index] for index in which]


def whole(word: str) -> int | None:
    """Of such as `7`, `07`, `7.0` and `7,00`."""
    found = re.fullmatch(r"[+#']?([0-9]{1,9})([.,]0*)?", word)
    return int(found[1]) if found else None


def _word(cell: object) -> str:
    text = "" if cell is None else unicodedata.normalize("NFKC", str(cell).replace("\0", ""))
    word = _CONTROLS.sub(" ", text).strip().lower()
    return "" if word in _BLANKS else word


def _numbers(cells: Any, is_time: bool) -> Floats:
    """Infinite for a cell that is no number."""
    if unit := getattr(cells.type, "unit", None):
        ticks = cells.view(pa.int64() if cells.type.bit_width == 64 else pa.int32())
        return _floats(ticks) / _TICKS[unit]
    try:
        return _floats(cells)
    except pa.ArrowNotImplementedError:
        return np.full(len(cells), math.inf)
    except pa.ArrowInvalid:
        coded = cells.cast(pa.string()).fill_null("").dictionary_encode()
        return _as_typed(coded.dictionary, is_time)[coded.indices.to_numpy()]


def _floats(cells: Any) -> Floats:
    return cells.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False)


def _as_typed(cells: Any, is_time: bool) -> Floats:
    cells = compute.utf8_lower(compute.utf8_trim_whitespace(compute.utf8_normalize(cells, "NFKC")))
    blank = compute.is_in(cells, pa.array(_BLANKS)).to_numpy(zero_copy_only=False)
    cells = compute.replace_substring(cells, "\N{MINUS SIGN}", "-")
    cells = compute.replace_substring(_without_thousands(cells) if is_time else cells, ",", ".")
    values = _floats(compute.if_else(compute.match_substring_regex(cells, _NUMBER), cells, None))
    if is_time:
        values = np.where(np.isnan(values), _clock_seconds(cells), values)
    return np.where(np.isnan(values) & ~blank, math.inf, values)


def _without_thousands(cells: Any) -> Any:
    """`1,234` alone could be either, so the column's other cells tell which mark is decimal."""
    for decimal, thousands in (("[.]", "[, '’\xa0\u202f]"), (",", "[. '’\xa0\u202f]")):
        plainly_decimal = rf"{decimal}(\d{{1,2}}|\d{{4,}})$|(^0|\d{thousands}\d{{3}}){decimal}"
        if compute.any(compute.match_substring_regex(cells, plainly_decimal)).as_py():
            grouped = rf"^[1-9]\d{{0,2}}({thousands}\d{{3}})+({decimal}\d*)?$"
            bare = compute.replace_substring_regex(cells, thousands, "")
            return compute.if_else(compute.match_substring_regex(cells, grouped), bare, cells)
    return cells


def _clock_seconds(cells: Any) -> Floats:
    """Of `mm:ss.ff` and `h:mm:ss.ff`; NaN for any other cell."""
    parts = compute.extract_regex(cells, _CLOCK).flatten()
    hours, minutes, seconds = (_floats(compute.utf8_lpad(part, 1, "0")) for part in parts)
    return (hours * 60 + minutes) * 60 + seconds
