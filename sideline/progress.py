"""A long command's progress and notices, on standard error."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tools.progress import Progress

_LOGGED_EVERY_S = 30.0


def tell(notice: str) -> None:
    print(notice, file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        tell(f"Warning: {warning}")


@contextmanager
def shown_progress() -> Iterator[Progress]:
    """A bar with the time left, on a terminal. In a log, a line now and then."""
    from game.progress_bars import progress_bars

    bars = progress_bars(transient=True)
    task = bars.add_task("", total=1.0, visible=False)

    def draw(stage: str, share: float) -> None:
        if stage != bars.tasks[0].description:
            bars.reset(task, description=stage, visible=True)
        bars.update(task, completed=share)

    if bars.console.is_terminal:
        with bars:
            yield draw
    else:
        yield _Log()


class _Log:
    def __init__(self) -> None:
        self._begun: dict[str, float] = {}
        self._logged = 0.0

    def __call__(self, stage: str, share: float) -> None:
        now = time.monotonic()
        if stage not in self._begun:
            self._begun[stage] = self._logged = now
            tell(stage)
        elif share > 0 and now - self._logged >= _LOGGED_EVERY_S:
            self._logged, left = now, (now - self._begun[stage]) * (1 - share) / share
            tell(f"{stage}: {share:.0%}, {left // 60:.0f} min {left % 60:.0f} s left")
