"""Small pictures for buttons and badges, drawn from lines and polygons round their middles."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.overlays.canvas import Canvas, Point, arc
from game.overlays.theme import Colour

_STROKE = 1.7

Path = Sequence[Point]


class Icon(NamedTuple):
    """In points. Each fits a square of 16."""

    fills: tuple[Path, ...] = ()
    strokes: tuple[Path, ...] = ()

    def paint(self, canvas: Canvas, x: float, y: float, colour: Colour) -> None:
        for path in self.fills:
            canvas.polygon([(x + dx, y + dy) for dx, dy in path], colour)
        for path in self.strokes:
            canvas.line([(x + dx, y + dy) for dx, dy in path], colour, _STROKE)

    def mirrored(self) -> "Icon":
        return Icon(*(tuple([(-x, y) for x, y in path] for path in paths) for paths in self))


def _bar(left: float, right: float, half_height: float) -> Path:
    return (left, -half_height), (right, -half_height), (right, half_height), (left, half_height)


def _arrow(base: float, tip: float, half_height: float) -> Path:
    return (base, -half_height), (tip, 0), (base, half_height)


def _star() -> Path:
    corners = [(3.4 if corner % 2 else 8.0, corner * math.tau / 10) for corner in range(10)]
    return [(reach * math.sin(angle), 0.6 - reach * math.cos(angle)) for reach, angle in corners]


_SPEAKER = ((-8, -2.6), (-5, -2.6), (-1, -6), (-1, 6), (-5, 2.6), (-8, 2.6))

PLAY = Icon((_arrow(-4, 6.5, 6.5),))
PAUSE = Icon((_bar(-5, -1.7, 6), _bar(1.7, 5, 6)))
FORWARD = Icon((_arrow(-6.5, 0.5, 5.5), _arrow(0.5, 7.5, 5.5)))
REVERSE = FORWARD.mirrored()
NEXT = Icon((_arrow(-5.5, 3.5, 6), _bar(3.5, 5.7, 6)))
LAST = NEXT.mirrored()
MINUS = Icon((_bar(-5.5, 5.5, 0.9),))
PLUS = Icon((_bar(-5.5, 5.5, 0.9), _bar(-0.9, 0.9, 5.5)))
STAR = Icon((_star(),))
SOUND = Icon((_SPEAKER,), (arc(-1, 0, 4.2, -0.8, 0.8), arc(-1, 0, 8, -0.8, 0.8)))
MUTED = Icon((_SPEAKER,), (((2, -3), (8, 3)), ((2, 3), (8, -3))))
MENU = Icon(strokes=tuple(((-6.5, y), (6.5, y)) for y in (-5, 0, 5)))
CAMERA = Icon((_bar(-8, 2.5, 4.5), ((3.5, -1), (8, -4), (8, 4), (3.5, 1))))
DROP_DOWN = Icon((((-4, -2), (4, -2), (0, 3)),))
QUESTION = Icon(
    (arc(0, 5.6, 1.2, 0, math.tau),), ([*arc(0, -2.8, 3.5, -math.pi, 0.9), (0, 1.2), (0, 2.8)],)
)
AGAIN = Icon((((-7.5, -6.5), (-7, 0), (-1.2, -2.6)),), (arc(0, 0, 6, -2.6, 2.6),))
