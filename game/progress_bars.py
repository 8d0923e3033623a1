"""Progress on standard error."""

import time
from collections.abc import Generator, Sequence
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

_Step = TypeVar("_Step")
_LOGGED_EVERY_S = 30.0


def progress_bars(transient: bool = False) -> Progress:
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.percentage:>3.0f}%"),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        transient=transient,
        redirect_stdout=False,
    )


def tracked(steps: Sequence[_Step], title: str) -> Generator[_Step, None, None]:
    """A bar cannot move in a log, so there it is written out now and then."""
    with progress_bars() as bars:
        task, logged = bars.add_task(title, total=len(steps)), time.monotonic()
        for step in steps:
            yield step
            bars.advance(task)
            if not bars.console.is_terminal and time.monotonic() - logged >= _LOGGED_EVERY_S:
                bars.console.print(bars.get_renderable())
                logged = time.monotonic()
