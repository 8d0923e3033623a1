"""The tables that both sports' reports are made of."""

from collections.abc import Callable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from sim_core.recording.branch import what_if_of
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.nameless import plain_name
from sim_core.recording.recording import Recording
from sim_core.recording.result import untracked_result
from sim_core.statistics import first_period, last_score, period_scores

UNKNOWN = "–"
_LABELS = {
    "fga": "Field goals tried", "fgm": "Field goals made", "fg3a": "Threes tried",
    "fg3m": "Threes made", "fta": "Free throws tried", "ftm": "Free throws made",
    "oreb": "Offensive rebounds", "dreb": "Defensive rebounds", "throw_ins": "Throw-ins",
}  # fmt: skip


def label_of(figure: str) -> str:
    """Of a field of either sport's Line."""
    return _LABELS.get(figure) or figure.replace("_", " ").capitalize()


def table_of(corner: str, columns: Sequence[str], gap: int = 1) -> Table:
    """`gap` is the spaces between columns, beyond the one that always parts them."""
    table = Table(box=box.SIMPLE_HEAD, padding=(0, gap), collapse_padding=True, pad_edge=False)
    table.add_column(Text(corner))
    for name in columns:
        table.add_column(Text(name), justify="right", no_wrap=True)
    return table


def told_apart(home: str, away: str, gap: str = " ") -> tuple[str, str]:
    """Names for the two sides, since a strategy may play itself."""
    return (f"{home}{gap}(home)", f"{away}{gap}(away)") if home == away else (home, away)


def listed(number: int, name: str) -> str:
    return name if name == plain_name(number) else f"{number:>2} {name}"


def line_score(recording: Recording, period_name: Callable[[int], str | None]) -> Table:
    """Each team's score by period, leaving out any period that has no name."""
    header = recording.header
    scores = [period_scores(recording, team) for team in (HOME, AWAY)]
    played = range(first_period(recording), len(scores[HOME]) + 1)
    periods = {period: name for period in played if (name := period_name(period))}
    corner, last = (header.origin, "Score") if header.origin else (f"Seed {header.seed}", "Final")
    if mark := what_if_of(header):
        corner = f"What if, from {mark.at:g} s"
    if untracked_result(header):
        periods, last = {}, "Final"
    table = table_of(corner, [*periods.values(), last])
    names = told_apart(header.home.name, header.away.name)
    for name, points, total in zip(names, scores, last_score(recording), strict=True):
        by_period = (str(points[period - 1]) for period in periods)
        table.add_row(Text(name), *by_period, Text(str(total), style="bold"))
    return table
