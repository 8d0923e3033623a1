"""Reading a defence table: a row for each place of the ball and of a defender's man."""

import re
from functools import lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from sim_core.basketball.defending.areas import Zone
from sim_core.basketball.defending.marking import DefenceTable, Direction, Stance
from sim_core.records import blank, copy_of, filled
from strategies.csv_file import TOO_MANY_CELLS, Row, check_format, read_rows, table_text
from strategies.defence_words import (
    AREAS,
    DIRECTIONS,
    GAZES,
    NAMED_DISTANCES,
    ON_BALL,
    SIDES,
    TARGETS,
    Sides,
    Vocabulary,
)
from strategies.problems import BrokenFileError, Problem, nearest, quoted, refusal, suggestion
from strategies.values import letters, narrow

FORMAT = 1
MAX_DISTANCE = 10.0  # m
_REQUIRED = ("ball", "target", "side", "direction", "distance", "gaze")
_COLUMNS = (*_REQUIRED, "shade")
_TABLES_KEPT = 8
_METRES = re.compile(r"(?:[a-z]+ ?\( ?)?([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?) ?m? ?\)?")

Case = tuple[int, int, int]  # the ball's zone, the target's or ON_BALL, and the side


class _BadRowError(Exception):
    """Holds the message and the mend."""


class Listing(NamedTuple):
    """A table, and where its file says each thing."""

    table: DefenceTable
    header: Row
    rows: list[Row]  # all those below the header
    columns: dict[str, int]
    stances: dict[Case, Stance]
    lines: dict[Case, int]


def read_defence(path: Path) -> DefenceTable:
    """Raises an InputError that lists every problem."""
    return copy_of(list_defence(path, defence_text(path)).table)


def defence_text(path: Path) -> str:
    """As CSV, even if it is a workbook."""
    return table_text(path, header_score)


@lru_cache(_TABLES_KEPT)  # every strategy is checked and compiled with one, mostly the same
def list_defence(path: Path, text: str) -> Listing:
    """It is shared, and not to be changed. Raises as `read_defence` does."""
    rows, header = read_rows(path, text, header_score)
    if header < 0:
        mend = f"Start the table with the line `{','.join(_COLUMNS)}`."
        raise refusal(path, "there is no header row", mend, line=1)
    check_format(path, rows[:header], FORMAT)
    columns = _find_columns(path, rows[header])
    stances: dict[Case, Stance] = {}
    lines: dict[Case, int] = {}
    problems = []
    for row in rows[header + 1 :]:
        if row.cells == rows[header].cells:
            continue
        try:
            cells = _cells(row, columns, len(rows[header].cells))
            cases, stance = _cases(cells), _stance(cells)
            for case in cases:
                if lines.setdefault(case, row.line) != row.line:
                    message = f"line {lines[case]} already covers {_describe(case)}"
                    raise _BadRowError(message, "Delete one of the two.")
                stances[case] = stance
        except _BadRowError as error:
            problems.append(Problem(str(path), row.line, *error.args))
    # A row that cannot be read would be reported again as missing.
    problems = problems or _missing_rows(path, rows[-1].line, stances)
    if problems:
        raise BrokenFileError(*problems)
    return Listing(_table(stances), rows[header], rows[header + 1 :], columns, stances, lines)


def _column_name(cell: str) -> str:
    """Without its unit, or the word `area`."""
    return letters(re.sub(r"(?i)\(m\)|\[m\]|[ _]m$", "", cell)).removesuffix("area")


def header_score(row: Row) -> int:
    names = {_column_name(cell) for cell in row.cells}.intersection(_COLUMNS)
    # `ball` and `target` are also values, so they alone do not make a header.
    return len(names) if names - {"ball", "target"} else 0


def _find_columns(path: Path, header: Row) -> dict[str, int]:
    """Other columns, such as notes, are the user's own."""
    names = [_column_name(cell) for cell in header.cells]
    strangers = [name for name in names if name not in _COLUMNS]
    faults = []
    for column in _COLUMNS:
        misspelt = [name for name in strangers if nearest(name, _COLUMNS) == column]
        if names.count(column) > 1:
            faults.append((f"there are two `{column}` columns", "Delete one."))
        elif column not in names and misspelt:
            faults.append((f"{quoted(misspelt[0])} is not a column", f"Did you mean '{column}'?"))
        elif column not in names and column in _REQUIRED:
            faults.append((f"there is no `{column}` column", "Add it."))
    if faults:
        raise BrokenFileError(*(Problem(str(path), header.line, *fault) for fault in faults))
    return {name: index for index, name in enumerate(names) if name in _COLUMNS}


def _cells(row: Row, columns: dict[str, int], width: int) -> dict[str, str]:
    if any(row.cells[width:]):
        raise _BadRowError("this row has more cells than the header", TOO_MANY_CELLS)
    padded = row.cells + [""] * width
    return {name: padded[index] for name, index in columns.items()}


def _cases(cells: dict[str, str]) -> list[Case]:
    ball, target = _word(cells, "ball", AREAS), _word(cells, "target", TARGETS)
    side = _word(cells, "side", SIDES)
    if target == ON_BALL:
        return [(ball, target, Sides.ANY)]
    return [
        (ball, target, each) for each in (Sides.SAME, Sides.OPPOSITE) if side in (each, Sides.ANY)
    ]


def _stance(cells: dict[str, str]) -> Stance:
    direction = _word(cells, "direction", DIRECTIONS)
    from_a_line = direction in (Direction.PAINT, Direction.THREE_POINT_LINE)
    return filled(
        Stance,
        direction=direction,
        distance=_metres(cells, "distance", -MAX_DISTANCE if from_a_line else 0.0),
        gaze=_word(cells, "gaze", GAZES),
        shade=_metres(cells, "shade", 0.0) if cells.get("shade") else 0.0,
    )


def _word(cells: dict[str, str], column: str, vocabulary: Vocabulary) -> int:
    meaning = vocabulary.meaning(cells[column])
    if meaning is None:
        raise _bad_cell(cells, column, suggestion(cells[column], vocabulary.words()))
    return meaning


def _metres(cells: dict[str, str], column: str, least: float) -> float:
    text = narrow(cells[column]).lower().replace("\N{MINUS SIGN}", "-")
    if text in NAMED_DISTANCES:
        return NAMED_DISTANCES[text]
    number = _METRES.fullmatch(text)
    if number and least <= (metres := float(number[1].replace(",", "."))) <= MAX_DISTANCE:
        return metres
    raise _bad_cell(cells, column, f"Write metres, from {least:g} to {MAX_DISTANCE:g}.")


def _bad_cell(cells: dict[str, str], column: str, mend: str) -> _BadRowError:
    if not cells[column]:
        return _BadRowError(f"`{column}` cannot be empty (or merged with the cell above)", mend)
    return _BadRowError(f"`{column}` cannot be {quoted(cells[column])}", mend)


def _describe(case: Case) -> str:
    ball, target, side = case
    return f"`{AREAS.word(ball)},{TARGETS.word(target)},{SIDES.word(side)}`"


def _missing_rows(path: Path, line: int, stances: dict[Case, Stance]) -> list[Problem]:
    cases: list[Case] = [(ball, ON_BALL, Sides.ANY) for ball in Zone]
    for ball, target in product(Zone, Zone):
        sides = [
            side for side in (Sides.SAME, Sides.OPPOSITE) if (ball, target, side) not in stances
        ]
        cases += [(ball, target, side) for side in ([Sides.ANY] if len(sides) == 2 else sides)]
    return [
        Problem(str(path), line, f"no row starts {_describe(case)}", "Add one.")
        for case in cases
        if case not in stances
    ]


def _table(stances: dict[Case, Stance]) -> DefenceTable:
    table = blank(DefenceTable)
    for (ball, target, side), stance in stances.items():
        rows = table.ball_in[ball]
        if target == ON_BALL:
            rows.on_ball = stance
        else:
            (rows.same_side if side == Sides.SAME else rows.opposite_side)[target] = stance
    return table
