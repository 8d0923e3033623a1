"""A basketball game's box score."""

from functools import partial

from rich.console import Group
from rich.table import Table
from rich.text import Text

from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.statistics import box_score
from sim_core.statistics.basketball import (
    TEAMS,
    Line,
    PlayerLine,
    counts_team_plays,
    player_lines,
    team_plays,
)
from sim_core.statistics.real import uncounted
from tools.scoresheet.layout import UNKNOWN, line_score, listed, table_of

COLUMNS = ("MIN", "PTS", "FG", "3P", "FT", "OR", "DR", "AS", "ST", "BL", "TO", "PF", "+/-")
_COUNTS = ("oreb", "dreb", "assists", "steals", "blocks", "turnovers", "fouls")
_NAME_WIDTH = 21  # characters, so that the table fits 80
RATES = {"field goals": ("fgm", "fga"), "threes": ("fg3m", "fg3a"), "free throws": ("ftm", "fta")}


def game_sheet(recording: Recording) -> Group:
    totals, players = box_score(recording), player_lines(recording)
    return Group(
        line_score(recording, partial(period_name, recording.header)),
        _team_table(recording, HOME, totals.home, players),
        _team_table(recording, AWAY, totals.away, players),
    )


def period_name(header: Header, period: int) -> str:
    return f"Q{period}" if period <= header.periods else f"OT{period - header.periods}"


def _team_table(recording: Recording, team: int, totals: Line, players: list[PlayerLine]) -> Table:
    header, unknown = recording.header, uncounted(recording)
    table = table_of((header.home, header.away)[team].name, COLUMNS, gap=0)
    table.columns[0].no_wrap, table.columns[0].max_width = True, _NAME_WIDTH
    for line in players:
        if line.team == TEAMS[team]:
            name = Text(listed(line.number, line.name), style="bold" if line.started else "")
            table.add_row(name, *player_cells(line, unknown))
    table.add_row("   Team", *team_cells(recording, team))
    table.add_row("   Totals", "", *line_cells(totals, unknown), style="bold")
    return table


def team_cells(recording: Recording, team: int) -> list[str]:
    """The rebounds and turnovers that are no player's. In brackets, they are not in the totals."""
    own = team_plays(recording.events, team)
    shown = "{}" if counts_team_plays(recording.header.rules) else "({})"
    cells = {"OR": own.oreb, "DR": own.dreb, "TO": own.turnovers}
    return [shown.format(cells[at]) if at in cells else "" for at in COLUMNS]


def player_cells(line: PlayerLine, unknown: frozenset[str]) -> list[str]:
    if not line.played:
        return ["DNP"]
    minutes, seconds = divmod(round(60 * line.minutes), 60)
    swing = f"{line.plus_minus:+}" if line.plus_minus else "0"
    return [f"{minutes}:{seconds:02}", *line_cells(line, unknown), swing]


def line_cells(line: Line, unknown: frozenset[str]) -> list[str]:
    shots = [f"{getattr(line, made)}-{getattr(line, tried)}" for made, tried in RATES.values()]
    rest = (UNKNOWN if name in unknown else getattr(line, name) for name in _COUNTS)
    return [str(line.points), *shots, *map(str, rest)]
