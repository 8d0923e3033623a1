"""A strap: a coloured tag with one line of text beside it."""

from dataclasses import dataclass
from typing import ClassVar

from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.theme import Colour, Weight, ink_on

_PADDING, _BORDER = 11.0, 3.0


@dataclass(frozen=True)
class Strap:
    HEIGHT: ClassVar[float] = 34.0
    WIDEST: ClassVar[float] = 900.0
    TYPE_SIZE: ClassVar[float] = 18.0

    tag: str
    colour: Colour
    text: str

    def paint(self, scale: float) -> Canvas:
        bold, plain = Style(self.TYPE_SIZE, Weight.BOLD, ink_on(self.colour)), Style(self.TYPE_SIZE)
        tag = bold.fit(self.tag, self.WIDEST / 3)
        cell = Rect(_BORDER, _BORDER, bold.width_of(tag) + 2 * _PADDING, self.HEIGHT - 2 * _BORDER)
        start = cell.width + 2 * _BORDER
        text = plain.fit(self.text, self.WIDEST - start - 2 * _PADDING)
        width = start + (plain.width_of(text) + 2 * _PADDING if text else 0)

        canvas = Canvas(width, self.HEIGHT, scale)
        canvas.backing()
        canvas.box(cell, self.colour, radius=4)
        canvas.text(*cell.middle, tag, bold, CENTRE)
        canvas.text(start + _PADDING - _BORDER, self.HEIGHT / 2, text, plain)
        return canvas
