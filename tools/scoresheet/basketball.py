"""A basketball game's box score."""

from functools import partial

from rich.console import Group
from rich.table import Table
from rich.text import Text

from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.statistics import box_score
from sim_core.statistics.basketball import Line, player_line
from tools.scoresheet.layout import line_score, table_of

_COLUMNS = ("PTS", "FG", "3P", "FT", "OR", "DR", "AST", "STL", "BLK", "TO", "PF")
RATES = {"field goals": ("fgm", "fga"), "threes": ("fg3m", "fg3a"), "free throws": ("ftm", "fta")}


def game_sheet(recording: Recording) -> Group:
    totals = box_score(recording)
    return Group(
        line_score(recording, partial(_period_name, recording.header)),
        _team_table(recording, HOME, totals.home),
        _team_table(recording, AWAY, totals.away),
    )


def _period_name(header: Header, period: int) -> str:
    return f"Q{period}" if period <= header.periods else f"OT{period - header.periods}"


def _team_table(recording: Recording, team: int, totals: Line) -> Table:
    header = recording.header
    table = table_of((header.home, header.away)[team].name, _COLUMNS)
    for body, person in enumerate(header.cast):
        if person.team == team:
            name = Text(f"{person.number:>2} {person.name}")
            table.add_row(name, *_cells(player_line(recording, body)))
    table.add_row("   Team", *_cells(totals), style="bold")
    return table


def _cells(line: Line) -> list[str]:
    shots = [f"{getattr(line, made)}-{getattr(line, tried)}" for made, tried in RATES.values()]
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
