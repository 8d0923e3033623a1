"""A team's shirt, drawn flat."""

from game.overlays.canvas import Rect
from game.overlays.theme import colour_of
from game.widgets.look import FAINT
from game.widgets.ui import Point, Ui

# Right halves, from the neck downwards, in a square that runs from -1 to 1.
_VEST = [(0, -0.48), (0.17, -0.56), (0.27, -0.74), (0.29, -1), (0.5, -0.96), (0.5, -0.6)]
_VEST += [(0.56, -0.36), (0.68, -0.22), (0.66, 1), (0, 1)]
_VEST_TRIM = [(0.66, -0.22), (0.65, 1), (0.53, 1), (0.55, -0.34)]
_JERSEY = [(0, -0.64), (0.16, -0.7), (0.26, -0.9), (0.62, -0.76), (1, -0.2), (0.72, 0.02)]
_JERSEY += [(0.56, -0.22), (0.56, 0.92), (0, 0.92)]
_JERSEY_TRIM = [(0.92, -0.32), (1, -0.2), (0.72, 0.02), (0.64, -0.1)]
_COLLAR = 0.11
_RIM = 1.2  # points, so that a dark shirt shows on a dark card


def draw_shirt(ui: Ui, rect: Rect, sport: str, shirt: str, trim: str) -> None:
    half, flash = (_VEST, _VEST_TRIM) if sport == "basketball" else (_JERSEY, _JERSEY_TRIM)
    (middle_x, middle_y), radius = rect.middle, min(rect.width, rect.height) / 2

    def placed(points: list[Point]) -> list[Point]:
        return [(middle_x + radius * x, middle_y + radius * y) for x, y in points]

    body = placed(half + _mirrored(half[1:-1]))
    ui.line(body, FAINT, 2 * _RIM, closed=True)
    ui.shape(body, colour_of(shirt))
    neck = half[: 4 if sport == "basketball" else 3]
    ui.line(placed(_mirrored(neck[1:]) + neck), colour_of(trim), _COLLAR * radius)
    band = [(-0.34, -0.14), (0.34, -0.14), (0.34, 0.04), (-0.34, 0.04)]
    for patch in (flash, _mirrored(flash), band):
        ui.shape(placed(patch), colour_of(trim))


def _mirrored(points: list[Point]) -> list[Point]:
    return [(-x, y) for x, y in reversed(points)]
