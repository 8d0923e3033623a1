"""A few words about what is under the pointer."""

from dataclasses import dataclass

from game.overlays.canvas import Canvas, Style
from game.overlays.theme import GOLD, HOVERED, SOLID_PANEL, Weight

_HEIGHT, _PADDING, _LONGEST = 27.0, 9.0, 380.0
_LEAD, _TEXT = Style(15, Weight.BOLD, GOLD), Style(15)


@dataclass(frozen=True)
class Tip:
    lead: str  # a time or a key
    text: str = ""

    def paint(self, scale: float) -> Canvas:
        text = _TEXT.fit(self.text, _LONGEST)
        x = _PADDING + (_LEAD.width_of(self.lead) + _PADDING if self.lead else 0)
        canvas = Canvas(x + (_TEXT.width_of(text) + _PADDING if text else 0), _HEIGHT, scale)
        canvas.backing(HOVERED, radius=6)
        canvas.box(canvas.bounds.inset(1), SOLID_PANEL)
        canvas.text(_PADDING, _HEIGHT / 2, self.lead, _LEAD)
        canvas.text(x, _HEIGHT / 2, text, _TEXT)
        return canvas
