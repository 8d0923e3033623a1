"""The panel that lists the keys."""

from dataclasses import dataclass
from typing import ClassVar

from game.keys import BINDINGS, Binding
from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import GOLD, MUTED, RAISED, SOLID_PANEL, Weight

_WIDTH, _ROW, _HEADING, _CAP = 720.0, 35.0, 62.0, 28.0
_COLUMNS = (166.0, 496.0)  # where the keys end and their meanings begin
_FOOTNOTE = "The sideline and orbit cameras can be moved. The bar at the top takes clicks."


@dataclass(frozen=True)
class HelpPanel:
    PLACE: ClassVar[Place] = Place(0.5, 0.5, 0.0, -20.0)

    def paint(self, scale: float) -> Canvas:
        height = _HEADING + max(len(group) for group in BINDINGS.values()) * _ROW + 48
        canvas = Canvas(_WIDTH, height, scale)
        canvas.box(canvas.bounds, SOLID_PANEL, radius=10)
        for x, (title, group) in zip(_COLUMNS, BINDINGS.items(), strict=True):
            canvas.text(x, 36, title.upper(), Style(18, Weight.BOLD, GOLD))
            for row, binding in enumerate(group):
                _paint_binding(canvas, x, _HEADING + row * _ROW, binding)
        canvas.text(_WIDTH / 2, height - 27, _FOOTNOTE, Style(16, Weight.REGULAR, MUTED), CENTRE)
        return canvas


def _paint_binding(canvas: Canvas, x: float, y: float, binding: Binding) -> None:
    canvas.text(x, y + _CAP / 2, binding.meaning, Style(18, Weight.REGULAR))
    letters, end = Style(15, Weight.BOLD), x - 12
    for cap in reversed(binding.caps):
        width = max(letters.width_of(cap) + 16, _CAP)
        key = Rect(end - width, y, width, _CAP)
        canvas.box(key, RAISED)
        canvas.text(*key.middle, cap, letters, CENTRE)
        end = key.x - 4
