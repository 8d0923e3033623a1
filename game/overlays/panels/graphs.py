"""Graphs along the match's clock, with home above the line and away below."""

import math
from dataclasses import dataclass
from itertools import groupby

from game.overlays.basketball.wording import period_name
from game.overlays.canvas import CENTRE, RIGHT, Canvas, Rect
from game.overlays.panels.side_panel import SMALL, Tags
from game.overlays.theme import HOVERED, MUTED, RAISED, SOLID_PANEL, mixed
from sim_core.recording.header import Header
from sim_core.statistics.clock import Stretch, stretches

_LABELS, _SCALE = 17.0, 32.0  # room below and to the left
_PAPER = mixed(SOLID_PANEL, RAISED, 0.55)


@dataclass(frozen=True)
class Axis:
    periods: tuple[tuple[str, Stretch], ...]  # each with its name

    def x_of(self, plot: Rect, played: float) -> float:
        return plot.x + plot.width * played / self.periods[-1][1].stop

    def paint(self, canvas: Canvas, rect: Rect, scale: tuple[str, str, str]) -> Rect:
        """With the values at the top, the middle and the bottom. Returns where to plot."""
        plot = Rect(rect.x + _SCALE, rect.y, rect.width - _SCALE, rect.height - _LABELS)
        canvas.box(plot, _PAPER, 3)
        for name, period in self.periods:
            left, right = self.x_of(plot, period.start), self.x_of(plot, period.stop)
            if period.start:
                canvas.box(Rect(left - 0.5, plot.y, 1, plot.height), HOVERED, 0)
            if SMALL.width_of(name) < right - left + 2:
                canvas.text((left + right) / 2, rect.bottom - 6, name, SMALL, CENTRE)
        for y, value in zip((plot.y + 6, plot.middle[1], plot.bottom - 6), scale, strict=True):
            canvas.text(plot.x - 4, y, value, SMALL, RIGHT)
        return plot


@dataclass(frozen=True)
class PossessionGraph:
    """A column for each stretch, which reaches towards the team that had more of the ball."""

    tags: Tags
    axis: Axis
    columns: tuple[tuple[Stretch, float], ...]  # with home's share
    height: float = 112.0

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        most = max((abs(share - 0.5) for _, share in self.columns), default=0.0)
        reach = min(max(math.ceil(most * 10 - 1e-6), 2) / 10, 0.5)
        top = f"{0.5 + reach:.0%}"
        plot = self.axis.paint(canvas, rect, (top, "50%", top))
        middle = plot.middle[1]
        for stretch, share in self.columns:
            left, right = self.axis.x_of(plot, stretch.start), self.axis.x_of(plot, stretch.stop)
            rise = (share - 0.5) / reach * plot.height / 2
            column = Rect(left + 1.5, middle - max(rise, 0), right - left - 3, abs(rise))
            canvas.box(column, self.tags[rise < 0].colour, 1.5)
        _paint_level(canvas, plot)


@dataclass(frozen=True)
class LeadGraph:
    """Home's lead, score by score."""

    tags: Tags
    axis: Axis
    steps: tuple[tuple[float, float, int], ...]  # from and to when it stood, and the lead
    height: float = 112.0

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        reach = 5 * math.ceil(max([1, *(abs(lead) for *_, lead in self.steps)]) / 5)
        plot = self.axis.paint(canvas, rect, (f"+{reach}", "0", f"+{reach}"))
        for start, stop, lead in self.steps:
            left, right = self.axis.x_of(plot, start), self.axis.x_of(plot, stop)
            rise = lead / reach * plot.height / 2
            if lead and right > left:
                step = Rect(left, plot.middle[1] - max(rise, 0), right - left, abs(rise))
                canvas.box(step, self.tags[lead < 0].colour, 0)
        _paint_level(canvas, plot)


def axis_for(header: Header, period: int) -> Axis:
    """Of regulation, and of later periods up to this one. Those share one label."""
    named = []
    for extra, group in groupby(stretches(header, 1, period), lambda s: s.period > header.periods):
        periods = list(group)
        if extra:
            whole = periods[0]._replace(stop=periods[-1].stop)
            named.append(("ET" if header.sport == "soccer" else "OT", whole))
        else:
            half = " half" if header.sport == "soccer" else ""
            named += [(period_name(each.period, header.periods) + half, each) for each in periods]
    return Axis(tuple(named))


def _paint_level(canvas: Canvas, plot: Rect) -> None:
    canvas.box(Rect(plot.x, plot.middle[1] - 0.5, plot.width, 1), MUTED, 0)
