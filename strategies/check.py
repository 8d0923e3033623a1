"""Checking a user's file of any kind."""

from dataclasses import dataclass
from pathlib import Path

from strategies.bundled import DEFENCES
from strategies.defence import read_defence
from strategies.load import strategy_warnings
from strategies.problems import BrokenFileError, Problem

_TABLE_SUFFIXES = (".csv", ".tsv")


@dataclass(frozen=True)
class Verdict:
    file: str
    kind: str  # "strategy" or "defence table"
    problems: tuple[Problem, ...]  # errors, or if there are none, warnings

    @property
    def playable(self) -> bool:
        return all(problem.warning for problem in self.problems)


def check_file(name_or_path: str | Path) -> Verdict:
    """Judge a strategy, or by its suffix a defence table; either may be a bundled name."""
    table = DEFENCES.find(name_or_path)
    is_table = table.suffix.lower() in _TABLE_SUFFIXES
    problems: tuple[Problem, ...] = ()
    try:
        if is_table:
            read_defence(table)
        else:
            problems = tuple(strategy_warnings(name_or_path))
    except BrokenFileError as error:
        problems = error.problems
    return Verdict(str(name_or_path), "defence table" if is_table else "strategy", problems)
