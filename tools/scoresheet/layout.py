"""The tables that both sports' reports are made of."""

from collections.abc import Callable, Sequence

from rich import box
from rich.table import Table
from rich.text import Text

from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics import period_scores


def table_of(corner: str, columns: Sequence[str], gap: int = 1) -> Table:
    """`gap` is the spaces between columns, beyond the one that always parts them."""
    table = Table(box=box.SIMPLE_HEAD, padding=(0, gap), collapse_padding=True, pad_edge=False)
    table.add_column(Text(corner))
    for name in columns:
        table.add_column(Text(name), justify="right", no_wrap=True)
    return table


def line_score(recording: Recording, period_name: Callable[[int], str | None]) -> Table:
    """Each team's score by period, leaving out any period that has no name."""
    header = recording.header
    scores = [period_scores(recording, team) for team in (HOME, AWAY)]
    periods = [name for index in range(len(scores[HOME])) if (name := period_name(index + 1))]
    table = table_of(f"Seed {header.seed}", [*periods, "Final"])
    for side, points in zip((header.home, header.away), scores, strict=True):
        total = Text(str(sum(points)), style="bold")
        table.add_row(Text(side.name), *map(str, points[: len(periods)]), total)
    return table
