"""Reading a roster: a CSV row for each player, the starters first."""

import difflib
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from sim_core.basketball.team_sheet import SQUAD
from strategies.basketball import roster_cells
from strategies.basketball.member import AVERAGE, SKILLS, Member
from strategies.basketball.minutes import cannot_add_up
from strategies.basketball.parts import STARTERS
from strategies.csv_file import Row, check_format, read_rows
from strategies.problems import BrokenFileError, Problem, quoted
from strategies.values import Hand, letters

FORMAT = 1
_READERS: dict[str, Callable[[str], Any]] = {
    "name": str,
    "number": roster_cells.number,
    "height": roster_cells.height,
    "hand": roster_cells.hand,
    **dict.fromkeys(SKILLS, roster_cells.skill),
    "minutes": roster_cells.minutes,
}
_REQUIRED = ("name", "height")
_OTHER_NAMES = {
    "name": ("player", "playername", "fullname"),
    "number": ("no", "num", "shirt", "shirtnumber", "jersey", "jerseynumber"),
    "height": ("ht", "heightm", "heightcm", "heightin"),
    "hand": ("dominanthand", "handedness"),
    "mid_range": ("mid",),
    "three": ("threes", "threepoint", "3pt"),
    "free_throw": ("freethrows",),
    "defence": ("defense",),
    "minutes": ("min", "mins", "mpg"),
}
_COLUMN_OF = {
    name: column for column in _READERS for name in (letters(column), *_OTHER_NAMES.get(column, ()))
}
_NOTES = ("", "note", "notes", "position", "pos", "age", "weight", "team")  # unread, unremarked
_SUMS = ("total", "totals", "teamtotals", "average")  # how a spreadsheet's last row may begin
_NOTHING = ("", "-", "–", "—", "n/a", "na", "null")
_MISSPELT = 0.8  # how like a column's name another must be, to be taken for a slip


@dataclass(frozen=True)
class Roster:
    members: tuple[Member, ...]
    warnings: tuple[Problem, ...]


def read_roster(path: Path) -> Roster:
    """Raises an InputError that lists every problem."""
    rows, at = read_rows(path, header_score, _is_comment)
    if at < 0:
        mend = f"Start the roster with the line `{','.join(_READERS)}`."
        raise BrokenFileError(Problem(str(path), 1, "there is no header row", mend))
    check_format(path, rows[:at], FORMAT)
    header = rows[at]
    remarks = list(_check_header(path, header))
    if errors := [problem for problem in remarks if not problem.warning]:
        raise BrokenFileError(*errors)
    problems: list[Problem] = []
    players = {
        row.line: _read_row(path, row, header, problems)
        for row in rows[at + 1 :]
        if row.cells != header.cells and letters(row.cells[0]) not in _SUMS
    }
    problems += _check_team(path, rows[-1].line, players, sound=not problems)
    if problems:
        raise BrokenFileError(*sorted(problems, key=lambda problem: problem.line or 0))
    return Roster(tuple(_members(list(players.values()))), tuple(remarks))


def header_score(row: Row) -> int:
    """How many of a roster's columns the row names."""
    return len({_column(cell) for cell in row.cells} - {None})


def _is_comment(cells: list[str]) -> bool:
    """A # may also head the column of shirt numbers, or stand before one."""
    shirt = re.fullmatch(r"#[0-9]{0,2}", cells[0]) and any(cells[1:])
    return cells[0].startswith("#") and not shirt


def _bare(cell: str) -> str:
    """A heading without its unit."""
    return "number" if cell == "#" else letters(re.sub(r"\(.*\)|\[.*\]", "", cell[:80]))


def _column(cell: str) -> str | None:
    return _COLUMN_OF.get(_bare(cell))


def _check_header(path: Path, header: Row) -> Iterator[Problem]:
    columns = [_column(cell) for cell in header.cells]
    absent = [column for column in _READERS if column not in columns]
    for cell in header.cells:
        if _column(cell) or _bare(cell) in _NOTES:
            continue
        message = f"{quoted(cell)} is not a column of a roster"
        if meant := difflib.get_close_matches(_bare(cell), absent, 1, _MISSPELT):
            absent.remove(meant[0])
            yield Problem(str(path), header.line, message, f"Did you mean '{meant[0]}'?")
        else:
            mend = f"It is ignored; these are read: {', '.join(_READERS)}."
            yield Problem(str(path), header.line, message, mend, warning=True)
    for column in _READERS:
        if columns.count(column) > 1:
            yield Problem(str(path), header.line, f"two columns give `{column}`", "Delete one.")
        elif column in absent and column in _REQUIRED:
            yield Problem(str(path), header.line, f"there is no `{column}` column", "Add it.")


def _read_row(path: Path, row: Row, header: Row, problems: list[Problem]) -> dict[str, Any]:
    """The values that are there and can be read; the others add to the problems."""
    width, values = len(header.cells), {}
    if any(row.cells[width:]):
        mend = "Write decimals with a point, and put quotes round text that holds a comma."
        problems.append(Problem(str(path), row.line, "this row has too many cells", mend))
        return {}
    for heading, cell in zip(header.cells, row.cells + [""] * width, strict=False):
        if (column := _column(heading)) is None:
            continue
        if cell.lower() not in _NOTHING or (cell and column == "name"):
            try:
                values[column] = _READERS[column](cell)
            except ValueError as mend:
                message = f"`{column}` cannot be {quoted(cell)}"
                problems.append(Problem(str(path), row.line, message, str(mend)))
        elif column in _REQUIRED:
            message = f"this player has no `{column}`"
            problems.append(Problem(str(path), row.line, message, "Add it, or delete the row."))
    return values


def _check_team(
    path: Path, end: int, players: dict[int, dict[str, Any]], sound: bool
) -> Iterator[Problem]:
    worn_on: dict[int, int] = {}
    for line, player in players.items():
        if "number" in player and worn_on.setdefault(player["number"], line) != line:
            message = f"the player on line {worn_on[player['number']]} also wears"
            mend = "Give each his own number (0 and 00 are the same)."
            yield Problem(str(path), line, f"{message} {player['number']}", mend)
    if len(players) < STARTERS:
        message = f"a team needs five players, and the roster has {len(players)}"
        yield Problem(str(path), end, message, "Add a row for each.")
    elif len(players) > SQUAD:
        message = f"a team may dress {SQUAD} players, and the roster has {len(players)}"
        yield Problem(str(path), list(players)[SQUAD], message, "Delete some rows.")
    elif sound and (fault := cannot_add_up([each.get("minutes") for each in players.values()])):
        yield Problem(str(path), end, *fault)


def _members(players: list[dict[str, Any]]) -> Iterator[Member]:
    worn = {player.get("number") for player in players}
    spare = (number for number in count(1) if number not in worn)
    for player in players:
        yield Member(
            name=player["name"],
            number=player["number"] if "number" in player else next(spare),
            height=player["height"],
            hand=player.get("hand", Hand.RIGHT),
            skills={skill: player.get(skill, AVERAGE) for skill in SKILLS},
            minutes=player.get("minutes"),
        )
