"""Blocks that plot on a plan: heat, shots, and the flanks down which attacks came."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from PIL import Image

from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.panels.plan import FLOOR, Plan
from game.overlays.panels.side_panel import SMALL, Tag
from game.overlays.theme import DARK, GOLD, MUTED, WHITE, Colour, Weight, ink_on, mixed
from sim_core.statistics.heat import CELLS, Heat
from sim_core.statistics.shots import Outcome

# Brighter at each step, so that it reads without its hues too.
_RAMP = (FLOOR[:3], (44, 52, 112), (128, 48, 128), (220, 72, 72), (252, 158, 44), (255, 244, 170))
_PALETTE = np.array(
    [np.interp(range(256), np.linspace(0, 255, len(_RAMP)), part) for part in np.transpose(_RAMP)]
).T.astype(np.uint8)
_GAMMA = 0.75  # lifts the places that are seldom visited
_FINER = 4  # levels are smoothed by this much before they are coloured

Marks = tuple[tuple[float, float, Outcome], ...]


@dataclass(frozen=True)
class HeatMap:
    plan: Plan
    levels: bytes  # a picture of the cells, from 0 to 255 for the hottest

    @classmethod
    def of(cls, plan: Plan, heat: Heat) -> "HeatMap":
        smooth = heat.smoothed()
        levels = 255 * (smooth / (smooth.max() or 1.0)) ** _GAMMA
        return cls(plan, levels.T[::-1].round().astype(np.uint8).tobytes())

    @property
    def height(self) -> float:
        return self.plan.height

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        size = CELLS[0] * _FINER, CELLS[1] * _FINER
        picture = Image.frombytes("L", CELLS, self.levels).resize(size, Image.Resampling.BICUBIC)
        picture.putpalette(_PALETTE.tobytes())
        self.plan.paint(canvas, rect, picture.convert("RGB"))


@dataclass(frozen=True)
class ShotMap:
    """Shots from beyond the plan are at its edge."""

    plan: Plan
    colour: Colour
    marks: Marks

    @property
    def height(self) -> float:
        return self.plan.height

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        self.plan.paint(canvas, rect)
        for x, y, outcome in sorted(self.marks, key=lambda mark: mark[2] == Outcome.SCORED):
            _paint_mark(canvas, *self.plan.within(rect, x, y, 5), outcome, self.colour)


@dataclass(frozen=True)
class ShotKey:
    height: ClassVar[float] = 14.0

    colour: Colour
    entries: tuple[tuple[Outcome, str], ...]

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        widths = [SMALL.width_of(text) + 15 for _, text in self.entries]
        gap = min((rect.width - sum(widths)) / (len(widths) - 1), 20)
        x, y = rect.middle[0] - (sum(widths) + gap * (len(widths) - 1)) / 2, rect.middle[1]
        for (outcome, text), width in zip(self.entries, widths, strict=True):
            _paint_mark(canvas, x + 5, y, outcome, self.colour)
            canvas.text(x + 15, y, text, SMALL)
            x += width + gap


@dataclass(frozen=True)
class FlankMap:
    """An arrow for each flank of each team, longer for more attacks. Home's point right."""

    plan: Plan
    teams: tuple[tuple[Tag, tuple[int, ...]], ...]  # with its attacks: left, centre and right

    @property
    def height(self) -> float:
        return self.plan.height

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        self.plan.paint(canvas, rect)
        most = max(1, *(count for _, counts in self.teams for count in counts))
        x, middle = rect.middle
        for way, (tag, counts) in zip((1, -1), self.teams, strict=True):
            for flank, count in enumerate(counts):
                y = middle + way * (flank - 1) * rect.height * 0.31
                length = 40 + (rect.width / 2 - 54) * count / most
                colour = tag.colour if count else mixed(FLOOR, tag.colour, 0.3)
                _paint_arrow(canvas, x + 4 * way, y, way * length, colour)
                style = Style(17, Weight.BOLD, ink_on(colour))
                canvas.text(x + way * (length / 2 - 1), y, str(count), style, CENTRE)


def _paint_arrow(canvas: Canvas, x: float, y: float, length: float, colour: Colour) -> None:
    tip = x + length
    neck = tip - (14 if length > 0 else -14)
    upper = [(x, y - 11), (neck, y - 11), (neck, y - 17)]
    canvas.polygon([*upper, (tip, y), *((a, 2 * y - b) for a, b in reversed(upper))], colour)


def _paint_mark(canvas: Canvas, x: float, y: float, outcome: Outcome, colour: Colour) -> None:
    """Each outcome has its own shape, whatever the colours."""
    if outcome == Outcome.SCORED:
        canvas.disc(x, y, 5.6, DARK)
        canvas.disc(x, y, 4.6, colour)
    elif outcome == Outcome.SAVED:
        canvas.ring(x, y, 3.8, colour, 1.7)
    elif outcome == Outcome.BLOCKED:
        canvas.box(Rect(x - 4, y - 1.5, 8, 3), MUTED, 1)
    elif outcome == Outcome.MISSED:
        for slope in (1, -1):
            canvas.line([(x - 3, y - 3 * slope), (x + 3, y + 3 * slope)], MUTED, 1.5)
    else:
        canvas.disc(x, y, 3.4, GOLD)
        canvas.disc(x, y, 1.6, WHITE)
