"""Reports for the terminal. Names are wrapped in Text, so that none is read as markup."""

from collections.abc import Sequence
from dataclasses import fields
from statistics import fmean, pstdev
from typing import Any

from rich.console import Group
from rich.table import Table

from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.recording import Recording
from tools.fixtures import Fixture
from tools.scoresheet import basketball, soccer
from tools.scoresheet.layout import table_of, told_apart
from tools.season import Result

_SHEETS = {"basketball": basketball, "soccer": soccer}


def game_sheet(recording: Recording) -> Group:
    return _SHEETS[recording.header.sport].game_sheet(recording)


def rates_of(sport: str) -> dict[str, tuple[str, str]]:
    """The sport's percentages: the fields of its Line for what was made and what was tried."""
    return _SHEETS[sport].RATES


def season_sheet(fixture: Fixture, results: Sequence[Result]) -> Table:
    names = told_apart(fixture.home.side.name, fixture.away.side.name, "\n")
    table = table_of(f"{len(results)} games: mean ± sd", names)
    winners = [result.winner for result in results]
    table.add_row("wins", *(str(winners.count(team)) for team in (HOME, AWAY)))
    if fixture.knockout:
        kicked = [result.winner for result in results if result.shoot_out]
        table.add_row("  on penalties", *(str(kicked.count(team)) for team in (HOME, AWAY)))
    elif fixture.sport.has_draws:
        table.add_row("draws", *[str(winners.count(NOBODY))] * 2)
    sides = ([result.home for result in results], [result.away for result in results])
    for field in fields(results[0].home):
        counts = ([getattr(line, field.name) for line in lines] for lines in sides)
        table.add_row(field.name, *(f"{fmean(each):.1f} ± {pstdev(each):4.1f}" for each in counts))
    for name, (made, tried) in rates_of(fixture.sport.name).items():
        table.add_row(name, *(f"{_rate(lines, made, tried):.1%}" for lines in sides))
    return table


def _rate(lines: Sequence[Any], made: str, tried: str) -> float:
    attempts = sum(getattr(line, tried) for line in lines)
    return sum(getattr(line, made) for line in lines) / max(attempts, 1)
