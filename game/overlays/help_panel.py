"""The panel that lists the keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import ClassVar

from game.keys import BINDINGS, Binding
from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import GOLD, HOVERED, RAISED, SMALLEST_TYPE, SOLID_PANEL, Weight

_COLUMNS, _COLUMN_WIDTH, _PADDING = 2, 330.0, 22.0
_ROW, _HEADING, _CAP = 25.0, 34.0, 21.0
_LETTERS, _MEANING = Style(14, Weight.BOLD), Style(16, Weight.REGULAR)


@dataclass(frozen=True)
class HelpPanel:
    PLACE: ClassVar[Place] = Place(0.5, 0.5)

    def paint(self, scale: float) -> Canvas:
        columns = _columns()
        width = _PADDING + len(columns) * (_COLUMN_WIDTH + _PADDING)
        canvas = Canvas(width, max(map(_height, columns)) + _PADDING, scale)
        canvas.backing(SOLID_PANEL, radius=10)
        for index, titles in enumerate(columns):
            _paint_column(canvas, _PADDING + index * (_COLUMN_WIDTH + _PADDING), titles)
        return canvas


def _columns() -> list[list[str]]:
    """The groups' titles in order, divided so that the longest column is as short as can be."""
    titles = list(BINDINGS)
    breaks = combinations(range(1, len(titles)), min(_COLUMNS, len(titles)) - 1)
    ways = ([titles[a:b] for a, b in pairwise((0, *at, len(titles)))] for at in breaks)
    return min(ways, key=lambda columns: max(map(_height, columns)))


def _height(titles: Sequence[str]) -> float:
    return sum(_HEADING + len(BINDINGS[title]) * _ROW for title in titles)


def _paint_column(canvas: Canvas, x: float, titles: Sequence[str]) -> None:
    keys = max(sum(map(_step, binding.caps)) for title in titles for binding in BINDINGS[title])
    y, heading = _PADDING / 2, Style(16, Weight.BOLD, GOLD)
    for title in titles:
        rule = heading.width_of(title.upper()) + 10
        canvas.text(x, y + _HEADING / 2, title.upper(), heading)
        canvas.box(Rect(x + rule, y + _HEADING / 2, _COLUMN_WIDTH - rule, 1), HOVERED, 0)
        y += _HEADING
        for binding in BINDINGS[title]:
            _paint_binding(canvas, Rect(x, y, _COLUMN_WIDTH, _CAP), keys, binding)
            y += _ROW


def _paint_binding(canvas: Canvas, row: Rect, keys: float, binding: Binding) -> None:
    """The keys end `keys` points into the row, and the meaning follows."""
    end, room = row.x + keys, row.width - keys - 8
    style = _MEANING.shrunk(binding.meaning, room, SMALLEST_TYPE)
    canvas.text(end + 8, row.middle[1], style.fit(binding.meaning, room), style)
    for cap in reversed(binding.caps):
        end -= _step(cap)
        key = Rect(end, row.y, _step(cap) - 4, _CAP)
        canvas.box(key, RAISED, 4)
        canvas.text(*key.middle, cap, _LETTERS, CENTRE)


def _step(cap: str) -> float:
    return max(_LETTERS.width_of(cap) + 12, _CAP + 2) + 4
