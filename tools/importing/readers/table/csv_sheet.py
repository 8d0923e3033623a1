"""A table in a text file, as people and spreadsheets save it.

It is read in blocks. pyarrow splits a tidy block; the csv module splits one with ragged rows or
cells of several lines, more slowly.
"""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, TextIO

import numpy as np
import pyarrow as pa
from pyarrow import csv as arrow_csv

from sim_core.errors import InputError
from strategies.text_file import END_OF_FILE, wide_encoding_of
from tools.importing.inputs import Input
from tools.importing.readers.table.cells import Rows
from tools.importing.readers.table.headings import Heading, names_among

_DELIMITERS = ",;\t| "
_TITLE_LINES = 60  # at most, above the header
_FEWEST_NAMES = 2  # in a header
_BLOCK_CHARACTERS = 2**22
_CELL_LINES = 100  # at most, in one quoted cell
_REMARK = re.compile(r"#(?!N/A$|[A-Z/0]+[!?]$|#+$)")  # but not a spreadsheet's error, like #REF!
_HALF_A_CHARACTER = "\N{REPLACEMENT CHARACTER}"
_PADDING = f"{END_OF_FILE}\0"


class CsvSheet:
    def __init__(self, file: Input) -> None:
        self._file, self._encoding = file, wide_encoding_of(file.head) or "utf-8"
        self.header: list[str] = []
        self._header_line, self._delimiter = 1, _DELIMITERS[0]
        self._find_header()
        self.place = f"{file}, line {self._header_line}"

    def _find_header(self) -> None:
        """The line and the delimiter that give the most of our columns' names."""
        most = _FEWEST_NAMES - 1
        lines = islice(self._text(io.BytesIO(self._file.head)), _TITLE_LINES)
        for number, line in enumerate(lines, 1):
            for delimiter in _DELIMITERS:
                cells = _cells(line.lstrip("\ufeff"), delimiter)
                # Split at its spaces, a sentence about the columns would pass for their header.
                is_prose = delimiter == " " and any(mark in line for mark in _DELIMITERS[:-1])
                if (count := len(names_among(cells))) > most and not is_prose:
                    most, self.header = count, cells
                    self._header_line, self._delimiter = number, delimiter

    def _text(self, stream: Any) -> TextIO:
        # Every cell that is read is ASCII, so no 8-bit encoding needs telling from another.
        return io.TextIOWrapper(stream, self._encoding, errors="replace")

    def batches(self, headings: dict[str, Heading]) -> Iterator[Rows]:
        with self._file.open() as stream:
            text, line = self._text(stream), self._header_line + 1
            for _ in range(self._header_line):
                text.readline()
            while block := _next_block(text):
                if not block.endswith("\n"):
                    block = self._with_last_line_settled(block)
                if block:
                    yield self._tidy(block, line, headings) or self._untidy(block, line, headings)
                line += block.count("\n")

    def _with_last_line_settled(self, block: str) -> str:
        """A last line with no end is dropped if it seems to have been cut off."""
        before, end, last = block.rstrip(_PADDING).rpartition("\n")
        if not last.strip():
            return before + end
        self._file.cut_short |= self._seems_cut(last, above=before.rpartition("\n")[2])
        return before + end if self._file.cut_short else f"{before}{end}{last}\n"

    def _seems_cut(self, last: str, above: str) -> bool:
        if last.count('"') % 2 or last == _HALF_A_CHARACTER:
            return True
        cells, whole = _cells(last, self._delimiter), _cells(above, self._delimiter)
        if len(cells) == len(whole):
            return cells[-1] in ("", "-") and bool(whole[-1])
        is_remark = bool(_REMARK.match(last)) or not any(cell[:1].isdigit() for cell in cells)
        return len(cells) < len(whole) and not is_remark

    def _tidy(self, block: str, line: int, headings: dict[str, Heading]) -> Rows | None:
        if block.startswith("#") or "\n#" in block or self._delimiter == " ":
            return None
        names = [str(position) for position in range(len(self.header))]
        wanted = {names[heading.position]: pa.string() for heading in headings.values()}
        try:
            table = arrow_csv.read_csv(
                pa.BufferReader(block.encode()),
                arrow_csv.ReadOptions(use_threads=False, column_names=names),
                arrow_csv.ParseOptions(delimiter=self._delimiter, ignore_empty_lines=False),
                arrow_csv.ConvertOptions(column_types=wanted, include_columns=list(wanted)),
            )
        except pa.ArrowInvalid:
            return None
        if len(table) != block.count("\n") or f'{self._delimiter} "' in block:
            return None
        columns = {
            name: table.column(names[heading.position]).combine_chunks()
            for name, heading in headings.items()
        }
        return Rows(f"{self._file}, line", line + np.arange(len(table)), columns, headings)

    def _untidy(self, block: str, line: int, headings: dict[str, Heading]) -> Rows:
        numbered = list(self._split(block, line))
        columns = {
            name: pa.array([cells[heading.position] for _, cells in numbered], pa.string())
            for name, heading in headings.items()
        }
        lines = np.array([number for number, _ in numbered], np.int64)
        return Rows(f"{self._file}, line", lines, columns, headings)

    def _split(self, block: str, first: int) -> Iterator[tuple[int, list[str]]]:
        """Each row's line, and at least as many cells as the header has."""
        reader = csv.reader(
            io.StringIO(block), delimiter=self._delimiter, skipinitialspace=True, strict=False
        )
        line, width = first, len(self.header)
        try:
            for cells in reader:
                if cells and not _REMARK.match(cells[0]):
                    self._check_shape(cells, line)
                    yield line, cells + [""] * (width - len(cells))
                line = first + reader.line_num
        except csv.Error:
            raise self._open_quote(line) from None

    def _check_shape(self, cells: list[str], line: int) -> None:
        if len(cells) > len(self.header) and "".join(cells[len(self.header) :]).strip():
            raise InputError(
                f"{self._file}, line {line}: has {len(cells)} cells, but the header has "
                f"{len(self.header)}. With decimal commas, put semicolons between the cells."
            )
        if cells[-1].endswith("\n") and cells[-1].count(self._delimiter) >= len(self.header):
            raise self._open_quote(line)

    def _open_quote(self, line: int) -> InputError:
        return InputError(f"{self._file}, line {line}: a quote is never closed. Remove it.")


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(
        csv.reader(
            [line.rstrip("\n")[: csv.field_size_limit()]],
            delimiter=delimiter,
            skipinitialspace=True,
        ),
        [],
    )
    return [cell.strip() for cell in cells]


def _next_block(text: TextIO) -> str:
    """Whole lines, and whole quoted cells."""
    block = text.read(_BLOCK_CHARACTERS) + text.readline()
    quotes = block.count('"')
    for _ in range(_CELL_LINES):
        if quotes % 2 == 0:
            break
        line = text.readline()
        block, quotes = block + line, quotes + line.count('"')
    return block
