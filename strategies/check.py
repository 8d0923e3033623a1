"""Checking a user's file of any kind."""

from dataclasses import dataclass
from pathlib import Path

from strategies import defence
from strategies.basketball import roster_file
from strategies.bundled import DEFENCES, ROSTERS
from strategies.csv_file import read_rows
from strategies.load import strategy_warnings
from strategies.problems import BrokenFileError, Problem
from strategies.roster_table import Layout, read_players
from strategies.soccer import squad_file

_TABLE_SUFFIXES = (".csv", ".tsv")


@dataclass(frozen=True)
class Verdict:
    file: str
    kind: str  # "strategy", "defence table" or "roster"
    problems: tuple[Problem, ...]  # errors, or if there are none, warnings

    @property
    def playable(self) -> bool:
        return all(problem.warning for problem in self.problems)


def check_file(name_or_path: str | Path) -> Verdict:
    """Judge a strategy, or by its suffix and header a table; any may be a bundled name."""
    shelf = ROSTERS if name_or_path in ROSTERS.names() else DEFENCES
    table = shelf.find(name_or_path)
    kind = "defence table" if table.suffix.lower() in _TABLE_SUFFIXES else "strategy"
    problems: tuple[Problem, ...] = ()
    try:
        if kind == "strategy":
            problems = tuple(strategy_warnings(name_or_path))
        elif layout := _roster_layout(table):
            kind = "roster"
            problems = read_players(table, layout)[1]
        else:
            defence.read_defence(table)
    except BrokenFileError as error:
        problems = error.problems
    return Verdict(str(name_or_path), kind, problems)


def _roster_layout(path: Path) -> Layout | None:
    """By which kind of header the file comes nearest to having; None for a defence table's."""
    layouts = (None, roster_file.LAYOUT, squad_file.LAYOUT)
    scores = []
    for layout in layouts:
        score = layout.header_score if layout else defence.header_score
        rows, header = read_rows(path, score, is_comment=lambda _: False)
        scores.append(score(rows[header]) if header >= 0 else 0)
    if not any(scores):
        mend = (
            "Start a roster with the line `name,number,height`, or a defence table with"
            " `ball,target,side,direction,distance,gaze,shade`."
        )
        raise BrokenFileError(Problem(str(path), 1, "there is no header row", mend))
    return layouts[scores.index(max(scores))]
