"""Blocks that show a team's formation: the latest at length, and the earlier ones small."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.overlays.canvas import CENTRE, RIGHT, Canvas, Point, Rect, Style
from game.overlays.panels.plan import FLOOR, Plan
from game.overlays.panels.side_panel import SMALL
from game.overlays.theme import DARK, SMALLEST_TYPE, Colour, Weight, ink_on, mixed

ACROSS = 3  # small plans in a row
_CAPTION, _GAP = 16.0, 2.0


class Shape(NamedTuple):
    when: str
    name: str
    players: tuple[tuple[int, float, float], ...]  # the shirt's number, and x and y in metres
    lines: tuple[tuple[Point, ...], ...]


@dataclass(frozen=True)
class ShapeMap:
    plan: Plan
    colour: Colour
    shape: Shape

    @property
    def height(self) -> float:
        return self.plan.height

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        _paint_lines(canvas, rect, self.plan, self.shape, self.colour, 2.0)
        style = Style(SMALLEST_TYPE, Weight.BOLD, ink_on(self.colour))
        for number, x, y in self.shape.players:
            at = self.plan.within(rect, x, y, 10)
            canvas.disc(*at, 10.2, DARK)
            canvas.disc(*at, 9.2, self.colour)
            canvas.text(*at, str(number), style, CENTRE)


@dataclass(frozen=True)
class ShapeHistory:
    plan: Plan  # a small one
    colour: Colour
    shapes: tuple[Shape, ...]

    @property
    def height(self) -> float:
        return math.ceil(len(self.shapes) / ACROSS) * (self.plan.height + _CAPTION + _GAP) - _GAP

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        plan = self.plan
        step = (rect.width - plan.width) / (ACROSS - 1), plan.height + _CAPTION + _GAP
        for index, shape in enumerate(self.shapes):
            row, column = divmod(index, ACROSS)
            cell = Rect(rect.x + column * step[0], rect.y + row * step[1], plan.width, plan.height)
            _paint_lines(canvas, cell, plan, shape, self.colour, 1.2)
            for _, x, y in shape.players:
                canvas.disc(*plan.within(cell, x, y, 3), 2.6, self.colour)
            y = cell.bottom + _CAPTION / 2 + 1
            canvas.text(cell.x + 1, y, shape.when, SMALL)
            canvas.text(cell.right - 1, y, shape.name, Style(SMALLEST_TYPE, Weight.BOLD), RIGHT)


def _paint_lines(
    canvas: Canvas, rect: Rect, plan: Plan, shape: Shape, colour: Colour, width: float
) -> None:
    plan.paint(canvas, rect)
    for line in shape.lines:
        if len(line) > 1:
            canvas.line(
                [plan.at(rect, *place) for place in line], mixed(FLOOR, colour, 0.75), width
            )
