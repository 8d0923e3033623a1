"""A table in a CSV file, as people and spreadsheets save it."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from strategies.problems import BrokenFileError, Problem, quoted
from strategies.text_file import read_text
from strategies.values import one_line

_DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    delimiter: str


def _begins_with_hash(cells: list[str]) -> bool:
    return cells[0].startswith("#")


def read_rows(
    path: Path,
    header_score: Callable[[Row], int],
    is_comment: Callable[[list[str]], bool] = _begins_with_hash,
    text: str | None = None,
) -> tuple[list[Row], int]:
    """The rows that hold anything but a # comment, and which of them is the header.

    The delimiter and the header are those that score highest, so that a title or a legend may
    stand above the table. The header is -1 if no row scores. `text` stands in for the file's own.
    """
    text = read_text(path) if text is None else text
    best: tuple[list[Row], int] = ([], -1)
    highest = 0
    for delimiter in _DELIMITERS:
        rows = [row for row in _split(path, text, delimiter) if not is_comment(row.cells)]
        for index, row in enumerate(rows):
            if (score := header_score(row)) > highest:
                best, highest = (rows, index), score
    return best


def check_format(path: Path, preamble: list[Row], known: int) -> None:
    """Refuse a table whose line `format,N`, above the header, names another version."""
    for row in preamble:
        stated = re.fullmatch(r"(?i)format[ :,;]+(\S+)", " ".join(row.cells).strip())
        if stated and not re.fullmatch(rf"{known}([.,]0*)?", stated[1]):
            mend = f"Write `format,{known}`, or update Sideline if the table is from a newer one."
            message = f"format {quoted(stated[1])} is not known"
            raise BrokenFileError(Problem(str(path), row.line, message, mend))


def _split(path: Path, text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for raw in reader:
            cells = [one_line(cell) for cell in raw]
            if any(cells):
                rows.append(Row(line, cells, delimiter))
            line = reader.line_num + 1
    except csv.Error as error:
        message, mend = f"this is not valid CSV: {error}", "Look for a quote that is not closed."
        raise BrokenFileError(Problem(str(path), line, message, mend)) from None
    return rows
