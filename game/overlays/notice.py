"""A passing message from the program itself: where a match was saved, or why a file is broken."""

from dataclasses import dataclass
from typing import ClassVar

from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.control_bar import UNDER_THE_BAR
from game.overlays.graphic import Place
from game.overlays.theme import MUTED, SOLID_PANEL, Colour, Weight, ink_on

_WIDEST, _HEADING, _ROW, _PADDING, _BORDER = 600.0, 34.0, 20.0, 12.0, 3.0
_MOST_ROWS = 9
_TAG, _TEXT = Style(16, Weight.BOLD), Style(16, Weight.REGULAR)


@dataclass(frozen=True)
class Notice:
    """A short text goes beside the tag, and a long one is wrapped below it."""

    PLACE: ClassVar[Place] = Place(0.5, 0.0, 0.0, UNDER_THE_BAR)

    tag: str
    colour: Colour
    text: str

    def paint(self, scale: float) -> Canvas:
        tag, rows = _TAG.fit(self.tag, _WIDEST / 2), self.rows()
        cell = Rect(_BORDER, _BORDER, _TAG.width_of(tag) + 2 * _PADDING, _HEADING - 2 * _BORDER)
        longest = max((_TEXT.width_of(row) + 2 * _PADDING for row in rows), default=_BORDER)
        if len(rows) <= 1 and cell.right + longest <= _WIDEST:
            canvas, x, y = Canvas(cell.right + longest, _HEADING, scale), cell.right, _HEADING / 2
        else:
            canvas = Canvas(max(longest, 2 * cell.right), _HEADING + len(rows) * _ROW + 12, scale)
            cell, x, y = cell._replace(width=canvas.bounds.width - 2 * _BORDER), 0, _HEADING + 13
        canvas.backing(SOLID_PANEL)
        canvas.box(cell, self.colour, radius=4)
        canvas.text(*cell.middle, tag, _TAG._replace(colour=ink_on(self.colour)), CENTRE)
        for index, row in enumerate(rows):
            style = _TEXT._replace(colour=MUTED) if index == _MOST_ROWS else _TEXT
            canvas.text(x + _PADDING, y + index * _ROW, row, style)
        return canvas

    def rows(self) -> list[str]:
        """The text's own lines, wrapped. The last may say how many are left out."""
        lines = [line for line in self.text.splitlines() if line.strip()]
        rows: list[str] = []
        for index, line in enumerate(lines):
            if len(rows) == _MOST_ROWS:
                left = len(lines) - index
                return [*rows, f"and {left} more line{'s' if left > 1 else ''}"]
            rows += _TEXT.wrap(line, _WIDEST - 2 * _PADDING, _MOST_ROWS - len(rows))
        return rows
