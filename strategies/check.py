"""Checking a user's file of any kind."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sim_core.behaviour import file as behaviour_file
from strategies import defence
from strategies.basketball import roster_file
from strategies.bundled import DEFENCES, ROSTERS
from strategies.csv_file import TABLE_SUFFIXES, Row, best_score, table_text
from strategies.load import strategy_warnings
from strategies.problems import BrokenFileError, Problem, refusal
from strategies.roster_table import Layout, read_players
from strategies.soccer import squad_file


@dataclass(frozen=True)
class Verdict:
    file: str
    kind: str  # "strategy", "defence table", "roster" or "behaviour"
    problems: tuple[Problem, ...]  # errors, or if there are none, warnings

    @property
    def playable(self) -> bool:
        return all(problem.warning for problem in self.problems)


def check_file(name_or_path: str | Path) -> Verdict:
    """Judge a strategy, or by its suffix and header a table; any may be a bundled name."""
    if Path(name_or_path).suffix.lower() == behaviour_file.SUFFIX:
        return Verdict(str(name_or_path), "behaviour", _behaviour_problems(Path(name_or_path)))
    shelf = ROSTERS if name_or_path in ROSTERS.names() else DEFENCES
    table = shelf.find(name_or_path)
    kind = "defence table" if table.suffix.lower() in TABLE_SUFFIXES else "strategy"
    problems: tuple[Problem, ...] = ()
    try:
        if kind == "strategy":
            problems = tuple(strategy_warnings(name_or_path))
        elif layouts := _roster_layouts(table):
            kind = "roster"
            problems = _roster_warnings(table, layouts)
        else:
            defence.read_defence(table)
    except BrokenFileError as error:
        problems = error.problems
    return Verdict(str(name_or_path), kind, problems)


def _behaviour_problems(path: Path) -> tuple[Problem, ...]:
    try:
        behaviour_file.load_behaviour(path)
    except behaviour_file.BehaviourError as error:
        return (Problem(str(path), None, error.fault, error.mend),)
    return ()


def _roster_warnings(path: Path, layouts: list[Layout]) -> tuple[Problem, ...]:
    """A table with only the columns that the sports share is sound if it suits either."""
    for layout in layouts[1:]:
        with suppress(BrokenFileError):
            return read_players(path, layout)[1]
    return read_players(path, layouts[0])[1]


def _roster_layouts(path: Path) -> list[Layout]:
    """Those whose header the file comes nearest to having; none if that is a defence table's."""
    layouts = (None, roster_file.LAYOUT, squad_file.LAYOUT)
    judges = [layout.header_score if layout else defence.header_score for layout in layouts]

    def any_header(row: Row) -> int:
        return max(judge(row) for judge in judges)

    text = table_text(path, any_header)
    scores = [best_score(path, text, judge) for judge in judges]
    if not any(scores):
        mend = (
            "Start a roster with the line `name,number,height`, or a defence table with"
            " `ball,target,side,direction,distance,gaze,shade`."
        )
        raise refusal(path, "there is no header row", mend, line=1)
    best = [layout for layout, score in zip(layouts, scores, strict=True) if score == max(scores)]
    return [] if None in best else list(filter(None, best))
