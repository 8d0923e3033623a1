"""What the window shows until the match is ready."""

from dataclasses import dataclass
from typing import ClassVar

from game.overlays.canvas import CENTRE, RIGHT, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import GOLD, MARGIN, MUTED, PANEL, RAISED, Weight, colour_of, ink_on
from game.preparation import Progress
from sim_core.recording.header import Header

_WIDTH, _BARS_WIDTH, _ROW, _HEADING = 760.0, 480.0, 54.0, 200.0
_PADDING = 24.0
_FIRST_START = "The first start takes a minute or two. Later ones take seconds."


@dataclass(frozen=True)
class ProgressPanel:
    PLACE: ClassVar[Place] = Place(0.5, 0.5)

    header: Header
    jobs: tuple[Progress, ...]

    def paint(self, scale: float) -> Canvas:
        height = _HEADING + len(self.jobs) * _ROW + 50
        canvas = Canvas(_WIDTH, height, scale)
        canvas.text(_WIDTH / 2, 40, "SIDELINE", Style(76, Weight.BOLD), CENTRE)
        self._paint_teams(canvas)
        for row, job in enumerate(self.jobs):
            _paint_job(canvas, _HEADING + row * _ROW, job)
        _paint_note(canvas, self.jobs)
        return canvas

    def _paint_teams(self, canvas: Canvas) -> None:
        canvas.text(_WIDTH / 2, 126, "vs", Style(20, colour=MUTED), CENTRE)
        for x, side in ((50.0, self.header.home), (_WIDTH / 2 + 30, self.header.away)):
            banner, shirt = Rect(x, 102, 300, 48), colour_of(side.shirt)
            name = Style(22, Weight.BOLD, ink_on(shirt))
            canvas.box(banner, shirt)
            canvas.text(*banner.middle, name.fit(side.name, banner.width - 24), name, CENTRE)


@dataclass(frozen=True)
class ProgressStrip:
    """In the panel's place once the venue is on show: only the jobs that are under way."""

    PLACE: ClassVar[Place] = Place(0.5, 1.0, 0.0, -MARGIN)

    jobs: tuple[Progress, ...]

    def paint(self, scale: float) -> Canvas:
        running = [job for job in self.jobs if 0 < job.share < 1]
        canvas = Canvas(_BARS_WIDTH + 2 * _PADDING, len(running) * _ROW + 2 * _PADDING, scale)
        canvas.box(canvas.bounds, PANEL)
        for row, job in enumerate(running):
            _paint_job(canvas, _PADDING + row * _ROW, job)
        _paint_note(canvas, self.jobs)
        return canvas


def _paint_note(canvas: Canvas, jobs: tuple[Progress, ...]) -> None:
    note = _FIRST_START if any(job.share < 1 for job in jobs) else "Opening the doors…"
    x, y = canvas.bounds.width / 2, canvas.bounds.height - _PADDING
    canvas.text(x, y, note, Style(18, Weight.REGULAR, MUTED), CENTRE)


def _paint_job(canvas: Canvas, y: float, job: Progress) -> None:
    bar = Rect((canvas.bounds.width - _BARS_WIDTH) / 2, y + 17, _BARS_WIDTH, 8)
    canvas.text(bar.x, y, job.title, Style(18))
    canvas.text(bar.x + bar.width, y, job.status, Style(18, Weight.REGULAR, MUTED), RIGHT)
    canvas.box(bar, RAISED, radius=4)
    if job.share > 0:
        canvas.box(bar._replace(width=max(job.share * bar.width, bar.height)), GOLD, radius=4)
