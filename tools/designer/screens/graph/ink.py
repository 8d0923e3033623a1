"""Painting hundreds of things in a frame. Making ImGui's points costs more than drawing with
them, so shapes are kept, about an origin of their own, and moved once they are drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from imgui_bundle import imgui

from game.overlays.canvas import Rect, Style, one_line
from game.widgets.look import packed
from game.widgets.ui import Ui

Lines = tuple[tuple[str, float], ...]  # each with its width

LEADING = 1.1  # of the type's size, from one line to the next
_CAPITALS_MIDDLE = 0.522  # of a line, from its top
_KEPT = 8192

_known: dict[tuple[object, ...], Lines] = {}

ink = lru_cache(256)(packed)


def vector(pixel: complex) -> imgui.ImVec2:
    return imgui.ImVec2(pixel.real, pixel.imag)


@contextmanager
def painting_from(origin: complex) -> Iterator[imgui.ImDrawList]:
    """What is painted within is moved by that many pixels. Text is culled before it moves, so
    write none here."""
    paint = imgui.get_window_draw_list()
    first = paint.vtx_buffer.size()
    yield paint
    last = paint.vtx_buffer.size()
    imgui.internal.shade_verts_transform_pos(paint, first, last, _ZERO, 1, 0, vector(origin))


_ZERO = vector(0j)


def write(ui: Ui, rect: Rect, lines: Lines, style: Style) -> None:
    """In the middle of `rect`, without measuring them each time as `Ui.text` does."""
    paint, (font, size), (x, y) = imgui.get_window_draw_list(), ui.font(style), rect.middle
    top = y - LEADING * style.size * (len(lines) - 1) / 2 - _CAPITALS_MIDDLE * size / ui.scale
    for row, (line, width) in enumerate(lines):
        corner = ui.pixel(x - width / 2, top + LEADING * style.size * row)
        paint.add_text(font, size, imgui.ImVec2(*corner), ink(style.colour), line)


def fitted(ui: Ui, text: str, style: Style, room: float, most: int = 2) -> Lines:
    """`text` in at most that many lines. Type is measured as it is drawn: hinted, at this scale."""
    key = (text, style.size, style.weight, ui.scale, room, most)
    if key not in _known:
        if len(_known) > _KEPT:
            _known.clear()
        lines = ui.wrap(text, style, room) if most > 1 else [one_line(text)]
        lines[most - 1 :] = [" ".join(lines[most - 1 :])] * (len(lines) >= most)
        cut = [_cut(ui, line, style, room) for line in lines or [""]]
        _known[key] = tuple((line, ui.width_of(line, style)) for line in cut)
    return _known[key]


def widest(lines: Lines) -> float:
    return max(width for _, width in lines)


def _cut(ui: Ui, line: str, style: Style, room: float) -> str:
    width = ui.width_of(line, style)
    return line if width <= room else style.fit(line, room * style.width_of(line) / width)
