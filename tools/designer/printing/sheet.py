"""A page as marks, for a file or the screen. Lengths are printers' points; y runs down."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.overlays.canvas import LEFT, Point, Rect, Style, one_line
from game.overlays.theme import Colour

PAPER: Colour = (255, 255, 255, 255)
INK: Colour = (24, 28, 36, 255)
GREY: Colour = (98, 106, 120, 255)
RULE: Colour = (205, 210, 218, 255)
LEADING = 1.25  # of the type's size
_CLAUSE_END = re.compile(r"(?<=[;·]) +")


class Line(NamedTuple):
    points: Sequence[Point]
    colour: Colour
    width: float


class Shape(NamedTuple):
    """Filled, and convex."""

    points: Sequence[Point]
    colour: Colour


class Words(NamedTuple):
    at: Point  # half-way up its capitals
    text: str
    style: Style
    align: float


class Window(NamedTuple):
    """Its marks are cut off at its edge."""

    rect: Rect
    marks: "list[Mark]"


Mark = Line | Shape | Words | Window


@dataclass
class Sheet:
    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)

    def box(self, rect: Rect, colour: Colour) -> None:
        self.marks.append(Shape(corners(rect), colour))

    def rule(
        self, x: float, y: float, length: float, colour: Colour = RULE, width: float = 0.5
    ) -> None:
        self.marks.append(Line([(x, y), (x + length, y)], colour, width))

    def text(self, at: Point, text: str, style: Style, align: float = LEFT) -> None:
        if text:
            self.marks.append(Words(at, one_line(text), style, align))

    def lines(self, x: float, top: float, lines: Sequence[str], style: Style) -> float:
        """Returns where they end."""
        for line in lines:
            self.text((x, top + style.size * LEADING / 2), line, style)
            top += style.size * LEADING
        return top


def corners(rect: Rect) -> list[Point]:
    return [
        (rect.x, rect.y),
        (rect.right, rect.y),
        (rect.right, rect.bottom),
        (rect.x, rect.bottom),
    ]


def wrapped(text: str, style: Style, width: float, most: int) -> list[str]:
    """Between clauses or the items of a list, where it can."""
    rows = [""]
    for clause in _CLAUSE_END.split(text):
        if rows[-1] and style.width_of(f"{rows[-1]} {clause}") > width:
            rows.append("")
        rows[-1] = f"{rows[-1]} {clause}".strip()
    rows[most - 1 :] = [" ".join(rows[most - 1 :])]
    lines: list[str] = []
    for row in rows:
        lines += filter(None, style.wrap(row, width, max(most - len(lines), 1)))
    return lines[:most]


def moved(mark: Mark, across: float, down: float) -> Mark:
    if isinstance(mark, Words):
        return mark._replace(at=(mark.at[0] + across, mark.at[1] + down))
    assert not isinstance(mark, Window)
    return mark._replace(points=[(x + across, y + down) for x, y in mark.points])
