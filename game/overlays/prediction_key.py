"""The key to the prediction overlay: how far it looks, and whose each colour is."""

import math
from dataclasses import dataclass
from typing import ClassVar

from game.overlays.canvas import Canvas, Style
from game.overlays.graphic import Place
from game.overlays.theme import (
    DARK,
    MARGIN,
    TOLD_APART,
    WHITE,
    Colour,
    Weight,
    accents,
    mixed,
)
from sim_core.prediction.forecaster import AHEAD_S
from sim_core.recording.header import Header

_HEIGHT, _PADDING, _SWATCH, _LONGEST_NAME = 34.0, 11.0, 7.0, 70.0
_MAGENTA: Colour = (255, 64, 220, 255)
_CYAN: Colour = (40, 255, 255, 255)


@dataclass(frozen=True)
class PredictionKey:
    PLACE: ClassVar[Place] = Place(1.0, 0.0, -MARGIN, MARGIN)

    names: tuple[str, str, str]
    inks: tuple[Colour, Colour, Colour]

    def paint(self, scale: float) -> Canvas:
        bold, plain = Style(16.0, Weight.BOLD), Style(16.0)
        title = f"Likely in {AHEAD_S} seconds"
        names = [plain.fit(name, _LONGEST_NAME) for name in self.names]
        widths = [2 * _SWATCH + 1.5 * _PADDING + plain.width_of(name) for name in names]
        x, y = bold.width_of(title) + 2 * _PADDING, _HEIGHT / 2

        canvas = Canvas(x + sum(widths), _HEIGHT, scale)
        canvas.backing()
        canvas.text(_PADDING, y, title, bold)
        for name, ink, width, fill in zip(names, self.inks, widths, (0.7, 0.7, 0.15), strict=True):
            canvas.disc(x + _SWATCH, y, _SWATCH, ink)
            canvas.disc(x + _SWATCH, y, _SWATCH - 2, mixed(DARK, ink, fill))
            canvas.text(x + 2 * _SWATCH + _PADDING / 2, y, name, plain)
            x += width
        return canvas


def prediction_key(header: Header) -> PredictionKey:
    return PredictionKey((header.home.short_name, header.away.short_name, "Ball"), inks_of(header))


def inks_of(header: Header) -> tuple[Colour, Colour, Colour]:
    """For home, away and the ball, whose ring has the first colour that is not like a team's."""
    teams = accents(header)
    choices = (WHITE, _MAGENTA, _CYAN)  # not gold, which rings the man who is steered
    clear = (ink for ink in choices if all(math.dist(ink, team) > TOLD_APART for team in teams))
    return *teams, next(clear, _MAGENTA)
