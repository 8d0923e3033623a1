"""Painting hundreds of things in a frame. Making ImGui's points costs more than drawing with
them, so shapes are kept, about an origin of their own, and moved once they are drawn."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from imgui_bundle import imgui

from game.overlays.canvas import Rect, Style
from game.widgets.look import packed
from game.widgets.ui import Ui

LEADING = 1.1  # of the type's size, from one line to the next
_CAPITALS_MIDDLE = 0.522  # of a line, from its top
_KEPT = 8192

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


def write(ui: Ui, rect: Rect, lines: tuple[str, ...], style: Style) -> None:
    """In the middle of `rect`, without measuring them each time as `Ui.text` does."""
    paint, (font, size), (x, y) = imgui.get_window_draw_list(), ui.font(style), rect.middle
    top = y - LEADING * style.size * (len(lines) - 1) / 2 - _CAPITALS_MIDDLE * size / ui.scale
    for row, line in enumerate(lines):
        corner = ui.pixel(x - _width(line) * style.size / 2, top + LEADING * style.size * row)
        paint.add_text(font, size, imgui.ImVec2(*corner), ink(style.colour), line)


@lru_cache(_KEPT)
def fitted(text: str, size: float, room: float, most: int = 2) -> tuple[tuple[str, ...], float]:
    """`text` in at most that many lines, and the width of the widest."""
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".strip()
        if lines[-1] and len(lines) < most and _width(longer) * size > room:
            lines.append(word)
        else:
            lines[-1] = longer
    cut = tuple(Style(size).fit(line, room) for line in lines)
    return cut, max(map(_width, cut)) * size


@lru_cache(_KEPT)
def _width(text: str) -> float:
    """In sizes of the type."""
    return Style(1.0).width_of(text)
