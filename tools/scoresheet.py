"""Box scores for the terminal. Names are wrapped in Text, so that none is read as markup."""

from collections.abc import Sequence
from dataclasses import fields
from statistics import fmean, pstdev

from rich import box
from rich.console import Group
from rich.table import Table
from rich.text import Text

from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.statistics import box_score, period_scores
from sim_core.statistics.basketball import Line, player_line
from tools.season import Result

_COLUMNS = ("PTS", "FG", "3P", "FT", "OR", "DR", "AST", "STL", "BLK", "TO", "PF")
_RATES = {"field goals": ("fgm", "fga"), "threes": ("fg3m", "fg3a"), "free throws": ("ftm", "fta")}


def game_sheet(recording: Recording) -> Group:
    totals = box_score(recording)
    return Group(
        _line_score(recording),
        _team_table(recording, HOME, totals.home),
        _team_table(recording, AWAY, totals.away),
    )


def season_sheet(home: str, away: str, results: Sequence[Result]) -> Table:
    table = _table(f"{len(results)} games: mean ± sd", [home, away])
    sides = ([result.home for result in results], [result.away for result in results])
    home_wins = sum(result.home.points > result.away.points for result in results)
    table.add_row("wins", str(home_wins), str(len(results) - home_wins))
    for field in fields(Line):
        counts = ([getattr(line, field.name) for line in lines] for lines in sides)
        table.add_row(field.name, *(f"{fmean(each):.1f} ± {pstdev(each):4.1f}" for each in counts))
    for name, (made, tried) in _RATES.items():
        table.add_row(name, *(f"{_rate(lines, made, tried):.1%}" for lines in sides))
    return table


def _rate(lines: Sequence[Line], made: str, tried: str) -> float:
    attempts = sum(getattr(line, tried) for line in lines)
    return sum(getattr(line, made) for line in lines) / max(attempts, 1)


def _table(corner: str, columns: Sequence[str]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False)
    table.add_column(Text(corner))
    for name in columns:
        table.add_column(Text(name), justify="right", no_wrap=True)
    return table


def _line_score(recording: Recording) -> Table:
    header = recording.header
    scores = [period_scores(recording, team) for team in (HOME, AWAY)]
    periods = [_period_name(header, period) for period in range(1, len(scores[HOME]) + 1)]
    table = _table(f"Seed {header.seed}", [*periods, "Final"])
    for side, points in zip((header.home, header.away), scores, strict=True):
        table.add_row(Text(side.name), *map(str, points), Text(str(sum(points)), style="bold"))
    return table


def _period_name(header: Header, period: int) -> str:
    return f"Q{period}" if period <= header.periods else f"OT{period - header.periods}"


def _team_table(recording: Recording, team: int, totals: Line) -> Table:
    header = recording.header
    table = _table((header.home, header.away)[team].name, _COLUMNS)
    for body, person in enumerate(header.cast):
        if person.team == team:
            name = Text(f"{person.number:>2} {person.name}")
            table.add_row(name, *_cells(player_line(recording, body)))
    table.add_row("   Team", *_cells(totals), style="bold")
    return table


def _cells(line: Line) -> list[str]:
    shots = [f"{getattr(line, made)}-{getattr(line, tried)}" for made, tried in _RATES.values()]
    rest = (
        line.oreb,
        line.dreb,
        line.assists,
        line.steals,
        line.blocks,
        line.turnovers,
        line.fouls,
    )
    return [str(line.points), *shots, *map(str, rest)]
