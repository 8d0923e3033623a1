"""A sport's ball, as its emblem."""

import cmath
import math
from collections.abc import Iterable

from game.overlays.canvas import Rect
from game.overlays.theme import DARK, WHITE
from game.widgets.look import FAINT
from game.widgets.ui import Point, Ui

_LEATHER = {"basketball": (232, 128, 48, 255), "soccer": WHITE}
_FIFTHS = [cmath.rect(1, math.tau * (turn / 5 - 0.25)) for turn in range(5)]


def paint_ball(ui: Ui, middle: Point, radius: float, sport: str) -> None:
    """A grey one for a sport that is not known."""
    x, y = middle

    def placed(points: Iterable[complex]) -> list[Point]:
        return [(x + radius * point.real, y + radius * point.imag) for point in points]

    ui.box(Rect(x - radius, y - radius, 2 * radius, 2 * radius), _LEATHER.get(sport, FAINT), radius)
    if sport == "basketball":
        seam = [1.3 - cmath.rect(0.85, step * 0.23) for step in range(-4, 5)]
        for line in ([-1, 1], [-1j, 1j], seam, [-point for point in seam]):
            ui.line(placed(line), DARK, 1.2)
    elif sport == "soccer":
        ui.shape(placed(0.38 * way for way in _FIFTHS), DARK)
        for way in _FIFTHS:
            ui.line(placed((0.38 * way, 0.72 * way)), DARK, 1.0)
            ui.shape(placed(way * it for it in (0.68, 0.88 - 0.3j, 0.95, 0.88 + 0.3j)), DARK)
