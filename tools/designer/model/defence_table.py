"""The defence table, edited in its own text, so that a user's comments and layout stay."""

import re
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from sim_core.basketball.defending.marking import Direction, Gaze
from sim_core.errors import InputError
from strategies.basketball.parts import Defence
from strategies.bundled import DEFENCES, exists
from strategies.csv_file import Row
from strategies.defence import Case, Listing, defence_text, list_defence
from strategies.defence_words import DIRECTIONS, GAZES, ON_BALL, SIDES, Sides
from strategies.formulas import guarded
from strategies.linked_files import TABLE
from strategies.problems import BrokenFileError
from strategies.values import letters, one_line
from strategies.workbook import is_workbook
from tools.designer.model.document import Document
from tools.designer.model.file_names import path_of
from tools.designer.model.sections import Section

FROM_A_LINE = (Direction.PAINT, Direction.THREE_POINT_LINE)  # whose distance may be negative
_LONGEST_STEM = 40  # characters


class Rule(NamedTuple):
    """One row of the table."""

    line: int
    ball: int  # Zone
    target: int  # Zone, or ON_BALL
    side: Sides
    direction: Direction
    distance: float  # m
    gaze: Gaze
    shade: float  # m
    note: str


class Table:
    """Raises a BrokenFileError if the text is not a whole table."""

    def __init__(self, path: Path, text: str) -> None:
        self.text, self.listing = text, list_defence(path, text)
        names = [letters(cell).removesuffix("s") for cell in self.listing.header.cells]
        self.columns = dict(self.listing.columns)
        if "note" in names:
            self.columns["note"] = names.index("note")
        self.rows = {row.line: row for row in self.listing.rows}
        cases: dict[int, list[Case]] = {}
        for case, line in self.listing.lines.items():
            cases.setdefault(line, []).append(case)
        self.rules = {line: self._rule(line, each) for line, each in cases.items()}

    def rule_for(self, case: Case) -> Rule:
        return self.rules[self.listing.lines[case]]

    def _rule(self, line: int, cases: list[Case]) -> Rule:
        (ball, target, side), stance = cases[0], self.listing.stances[cases[0]]
        return Rule(
            line,
            ball,
            target,
            Sides(side) if len(cases) == 1 else Sides.ANY,
            Direction(stance.direction),
            float(stance.distance),
            Gaze(stance.gaze),
            float(stance.shade),
            dict(enumerate(self.rows[line].cells)).get(self.columns.get("note", -1), ""),
        )


_table = lru_cache(8)(Table)


def defence_of(document: Document) -> Section[Defence]:
    return Section(document, ("defence",), Defence)


def table_of(document: Document) -> Table:
    """Raises an InputError if it cannot be read."""
    name = defence_of(document).read().table
    path, edited = path_of(document, DEFENCES, name), document.version.attachments.get(name)
    return _table(path, defence_text(path) if edited is None else edited)


def set_direction(document: Document, line: int, direction: Direction) -> None:
    cells = {"direction": DIRECTIONS.word(direction)}
    if direction not in FROM_A_LINE and table_of(document).rules[line].distance < 0:
        cells["distance"] = "0"
    _set_cells(document, line, cells)


def set_gaze(document: Document, line: int, gaze: Gaze) -> None:
    _set_cells(document, line, {"gaze": GAZES.word(gaze)})


def set_metres(document: Document, line: int, column: str, metres: float | str) -> None:
    """The `distance` or the `shade`. Text is read as a cell of the file would be."""
    text = metres.strip() if isinstance(metres, str) else f"{round(metres, 2) + 0.0:g}"
    mark = "," if _has_decimal_commas(table_of(document).listing) else "."
    _set_cells(document, line, {column: re.sub("[.,]", mark, text)})


def set_note(document: Document, line: int, note: str) -> None:
    delimiter = table_of(document).listing.header.delimiter
    _set_cells(document, line, {"note": guarded(one_line(note), delimiter)})


def split_sides(document: Document, line: int) -> None:
    """One row for the ball's side of the court, and one for the far side."""
    table = table_of(document)
    if table.rules[line].target == ON_BALL or table.rules[line].side != Sides.ANY:
        raise InputError("Only a row for both sides of the court can be split.")
    before, cells, after = _cut(table.text, table.rows[line])
    delimiter, column = table.listing.header.delimiter, table.columns["side"]
    twins = (
        delimiter.join(_with_cell(cells, column, SIDES.word(side), delimiter))
        for side in (Sides.SAME, Sides.OPPOSITE)
    )
    _keep(document, table, before + "\n".join(twins) + after)


def _set_cells(document: Document, line: int, cells: dict[str, str]) -> None:
    table = table_of(document)
    text, header = table.text, table.listing.header
    for name, cell in cells.items():
        text = _written(text, table.rows[line], table.columns.get(name, len(header.cells)), cell)
        if name not in table.columns:
            for row in (header, *table.listing.rows):
                if row.cells == header.cells:  # it may be repeated down the page
                    text = _written(text, row, len(header.cells), name)
    _keep(document, table, text)


def _keep(document: Document, table: Table, text: str) -> None:
    name = defence_of(document).read().table
    try:
        edited = _table(path_of(document, DEFENCES, name), text)
    except BrokenFileError as error:
        raise InputError(error.problems[0].mend) from None
    if edited.rules == table.rules:
        return
    if name in DEFENCES.names() or is_workbook(Path(name)):  # neither is ever written to
        name = _name_for_copy(document)
        document.put(TABLE.place, name)
    document.attach(name, text)


def _name_for_copy(document: Document) -> str:
    title = document.path.stem if document.path else str(document.get("name") or "")
    stem = "-".join(re.findall(r"\w+", title.lower()))[:_LONGEST_STEM] or "my"
    names = (f"{stem}-defence{f'-{copy}' if copy > 1 else ''}.csv" for copy in count(1))
    return next(
        name
        for name in names
        if name not in document.version.attachments
        and not exists(path_of(document, DEFENCES, name))
    )


def _has_decimal_commas(listing: Listing) -> bool:
    at = listing.columns["distance"]
    return any("," in "".join(row.cells[at : at + 1]) for row in listing.rows)


def _written(text: str, row: Row, column: int, cell: str) -> str:
    before, cells, after = _cut(text, row)
    return before + row.delimiter.join(_with_cell(cells, column, cell, row.delimiter)) + after


def _cut(text: str, row: Row) -> tuple[str, list[str], str]:
    """The text before a row, its cells with their spaces and quotes, and the text after it."""
    start = len(text) - len(text.split("\n", row.line - 1)[-1])
    spelt = re.compile(rf'(?: *"(?:[^"]|"")*")?[^{row.delimiter}\n]*')
    cells, end = [], start
    while match := spelt.match(text, end):
        cells.append(match[0])
        end = match.end() + 1
        if not text.startswith(row.delimiter, match.end()):
            break
    return text[:start], cells, text[end - 1 :]


def _with_cell(cells: list[str], column: int, cell: str, delimiter: str) -> list[str]:
    cells, cell = cells + [""] * (column + 1 - len(cells)), one_line(cell)
    if delimiter in cell or '"' in cell:
        cell = '"' + cell.replace('"', '""') + '"'
    indent = " " * (len(cells[column]) - len(cells[column].lstrip(" ")))
    return [*cells[:column], indent + cell, *cells[column + 1 :]]
