"""Reading a table of players, of either sport: a row for each, the starters first."""

import difflib
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from strategies.csv_file import TOO_MANY_CELLS, Row, check_format, read_rows, table_text
from strategies.problems import BrokenFileError, Problem, quoted, refusal
from strategies.values import letters, narrow

FORMAT = 1
_REQUIRED = ("name", "height")
_OTHER_NAMES = {
    "name": ("player", "playername", "fullname"),
    "number": ("no", "num", "shirt", "shirtnumber", "jersey", "jerseynumber"),
    "height": ("ht", "heightm", "heightcm", "heightin"),
}
_NOTES = ("", "note", "notes", "position", "pos", "age", "weight", "team")  # unread, unremarked
_SUMS = ("total", "totals", "teamtotals", "average")  # how a spreadsheet's last row may begin
_NOTHING = ("", "-", "–", "—", "n/a", "na", "null")
_TABLES_KEPT = 8
_LONGEST_HEADING = 80  # characters
_MISSPELT = 0.8  # how like a column's name another must be, to be taken for a slip

Values = dict[str, Any]  # one player's, by column


@dataclass(frozen=True, eq=False)
class Layout:
    """A sport's table."""

    readers: Mapping[str, Callable[[str], Any]]  # by column; a ValueError holds the mend
    other_names: Mapping[str, tuple[str, ...]]  # that a column may be headed with
    starters: int
    starters_in_words: str
    most: int
    fault_of_team: Callable[[list[Values]], tuple[str, str] | None] = lambda _: None

    def column(self, heading: str) -> str | None:
        return self._column_of.get(_bare(heading))

    def header_score(self, row: Row) -> int:
        """How many of the columns the row names."""
        return len({self.column(cell) for cell in row.cells} - {None})

    @cached_property
    def _column_of(self) -> dict[str, str]:
        others = {**_OTHER_NAMES, **self.other_names}
        return {
            name: column
            for column in self.readers
            for name in (letters(column), *others.get(column, ()))
        }


def read_players(path: Path, layout: Layout) -> tuple[list[Values], tuple[Problem, ...]]:
    """Each with a number, and the warnings. They are shared, and not to be changed.

    Raises an InputError that lists every problem.
    """
    return _players_in(path, table_text(path, layout.header_score), layout)


@lru_cache(_TABLES_KEPT)  # a team's roster is asked for at each check and each compiling
def _players_in(path: Path, text: str, layout: Layout) -> tuple[list[Values], tuple[Problem, ...]]:
    rows, at = read_rows(path, text, layout.header_score, _is_comment)
    if at < 0:
        mend = f"Start the roster with the line `{','.join(layout.readers)}`."
        raise refusal(path, "there is no header row", mend, line=1)
    check_format(path, rows[:at], FORMAT)
    header = rows[at]
    remarks = list(_check_header(path, layout, header))
    if errors := [problem for problem in remarks if not problem.warning]:
        raise BrokenFileError(*errors)
    problems: list[Problem] = []
    players = {
        row.line: _read_row(path, layout, row, header, problems)
        for row in rows[at + 1 :]
        if row.cells != header.cells and letters(row.cells[0]) not in _SUMS
    }
    problems += _check_team(path, layout, rows[-1].line, players, sound=not problems)
    if problems:
        raise BrokenFileError(*sorted(problems, key=lambda problem: problem.line or 0))
    return _numbered(list(players.values())), tuple(remarks)


def _is_comment(cells: list[str]) -> bool:
    """A # may also head the column of shirt numbers, or stand before one."""
    shirt = re.fullmatch(r"#[0-9]{0,2}", cells[0]) and any(cells[1:])
    return cells[0].startswith("#") and not shirt


def _bare(cell: str) -> str:
    """A heading without its unit."""
    without_unit = re.sub(r"\(.*\)|\[.*\]", "", cell[:_LONGEST_HEADING])
    return "number" if cell == "#" else letters(without_unit)


def _check_header(path: Path, layout: Layout, header: Row) -> Iterator[Problem]:
    columns = [layout.column(cell) for cell in header.cells]
    absent = [column for column in layout.readers if column not in columns]
    for cell in header.cells:
        if layout.column(cell) or _bare(cell) in _NOTES:
            continue
        message = f"{quoted(cell)} is not a column of a roster"
        if meant := difflib.get_close_matches(_bare(cell), absent, 1, _MISSPELT):
            absent.remove(meant[0])
            yield Problem(str(path), header.line, message, f"Did you mean '{meant[0]}'?")
        else:
            mend = f"It is ignored; these are read: {', '.join(layout.readers)}."
            yield Problem(str(path), header.line, message, mend, warning=True)
    for column in layout.readers:
        if columns.count(column) > 1:
            yield Problem(str(path), header.line, f"two columns give `{column}`", "Delete one.")
        elif column in absent and column in _REQUIRED:
            yield Problem(str(path), header.line, f"there is no `{column}` column", "Add it.")


def _read_row(path: Path, layout: Layout, row: Row, header: Row, problems: list[Problem]) -> Values:
    """The values that are there and can be read; the others add to the problems."""
    width, values = len(header.cells), {}
    if any(row.cells[width:]):
        problems.append(Problem(str(path), row.line, "this row has too many cells", TOO_MANY_CELLS))
        return {}
    for heading, cell in zip(header.cells, row.cells + [""] * width, strict=False):
        if (column := layout.column(heading)) is None:
            continue
        if cell.lower() not in _NOTHING or (cell and column == "name"):
            try:
                values[column] = layout.readers[column](cell if column == "name" else narrow(cell))
            except ValueError as mend:
                message = f"`{column}` cannot be {quoted(cell)}"
                problems.append(Problem(str(path), row.line, message, str(mend)))
        elif column in _REQUIRED:
            message = f"this player has no `{column}`"
            problems.append(Problem(str(path), row.line, message, "Add it, or delete the row."))
    return values


def _check_team(
    path: Path, layout: Layout, end: int, players: dict[int, Values], sound: bool
) -> Iterator[Problem]:
    worn_on: dict[int, int] = {}
    for line, player in players.items():
        if "number" in player and worn_on.setdefault(player["number"], line) != line:
            message = f"the player on line {worn_on[player['number']]} also wears"
            mend = "Give each his own number (0 and 00 are the same)."
            yield Problem(str(path), line, f"{message} {player['number']}", mend)
    if len(players) < layout.starters:
        message = (
            f"a team needs {layout.starters_in_words} players, and the roster has {len(players)}"
        )
        yield Problem(str(path), end, message, "Add a row for each.")
    elif len(players) > layout.most:
        message = f"a team may dress {layout.most} players, and the roster has {len(players)}"
        yield Problem(str(path), list(players)[layout.most], message, "Delete some rows.")
    elif sound and (fault := layout.fault_of_team(list(players.values()))):
        yield Problem(str(path), end, *fault)


def _numbered(players: list[Values]) -> list[Values]:
    worn = {player.get("number") for player in players}
    spare = (number for number in count(1) if number not in worn)
    return [each if "number" in each else each | {"number": next(spare)} for each in players]
