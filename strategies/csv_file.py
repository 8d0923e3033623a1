"""A table in a CSV file or a workbook, as people and spreadsheets save it."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from strategies.formulas import unguarded
from strategies.problems import quoted, refusal
from strategies.text_file import CODE_FENCE, read_bytes, read_text
from strategies.values import one_line
from strategies.workbook import WORKBOOK_SUFFIXES, is_workbook, read_sheets

TABLE_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES)
MAX_ROWS = 1000  # that hold anything; a defence table has at most 171
MAX_COLUMNS = 100
TOO_MANY_CELLS = "Write decimals with a point, and put quotes round text that holds a comma."
_BOOKS_KEPT = 4
_DELIMITERS = ",;\t|"


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]
    delimiter: str


HeaderScore = Callable[[Row], int]  # how many of a table's columns a row names


def table_text(path: Path, header_score: HeaderScore) -> str:
    """A CSV file's text, or that of the workbook's sheet that has the header."""
    if not is_workbook(path):
        return read_text(path)
    return _sheet_with_table(path, read_bytes(path), header_score)


@lru_cache(_BOOKS_KEPT)  # the designer asks at every frame
def _sheet_with_table(path: Path, data: bytes, header_score: HeaderScore) -> str:
    sheets = read_sheets(path, data, MAX_ROWS, MAX_COLUMNS)
    scores = {name: best_score(path, text, header_score) for name, text in sheets.items()}
    # A sheet of legends names a column or two; one that names most is a table.
    tables = [name for name, score in scores.items() if 2 * score > max(scores.values())]
    if len(tables) > 1:
        message = f"the sheets {quoted(tables[0])} and {quoted(tables[1])} both hold a table"
        raise refusal(path, message, "Keep the whole table on one, and hide or delete the other.")
    return sheets[tables[0]] if tables else ""


def best_score(path: Path, text: str, header_score: HeaderScore) -> int:
    rows = (row for delimiter in _DELIMITERS for row in _split(path, text, delimiter))
    return max(map(header_score, rows), default=0)


def _begins_with_hash(cells: list[str]) -> bool:
    return cells[0].startswith("#")


def read_rows(
    path: Path,
    text: str,
    header_score: HeaderScore,
    is_comment: Callable[[list[str]], bool] = _begins_with_hash,
) -> tuple[list[Row], int]:
    """The rows that hold anything but a # comment, and which of them is the header.

    The delimiter and the header are those that score highest, so that a title or a legend may
    stand above the table. The header is -1 if no row scores. `path` only names it in messages.
    """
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
        stated = re.fullmatch(r"(?i)format[ :,;]+([^\s:,;]\S*)", " ".join(row.cells).strip())
        if stated and not re.fullmatch(rf"{known}([.,]0*)?", stated[1]):
            mend = f"Write `format,{known}`, or update Sideline if the table is from a newer one."
            raise refusal(path, f"format {quoted(stated[1])} is not known", mend, row.line)


def _split(path: Path, text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows: list[Row] = []
    line = 1
    try:
        for raw in reader:
            if "".join(raw).strip(f" {_DELIMITERS}") and not raw[0].startswith(CODE_FENCE):
                rows.append(Row(line, _cells(raw), delimiter))
            if len(rows) > MAX_ROWS:
                message = f"the table has over {MAX_ROWS:,} rows"
                raise refusal(path, message, "Give a roster or a defence table alone.", line)
            line = reader.line_num + 1
    except csv.Error as error:
        mend = "Look for a quote that is not closed."
        raise refusal(path, f"this is not valid CSV: {error}", mend, line) from None
    return [row for row in rows if any(row.cells)]


def _cells(raw: list[str]) -> list[str]:
    return [one_line(unguarded(cell)) for cell in raw[:MAX_COLUMNS]]
