"""The mouse over an area that a screen draws by hand."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from imgui_bundle import imgui

from game.overlays.canvas import Rect
from game.widgets.ui import Point, Ui

_ANY_BUTTON = imgui.ButtonFlags_.mouse_button_mask_
_STILL = 3.0  # points: a press that moves less is a click


class Mouse(NamedTuple):
    """Lengths are in points."""

    at: Point | None  # None while it is elsewhere, unless a press here is still held
    pressed: bool = False  # the left button, in this frame
    doubled: bool = False
    held: bool = False
    released: bool = False
    has_moved: bool = False  # since it was pressed
    by: Point = (0.0, 0.0)  # since the last frame
    other_pressed: bool = False  # the right or the middle button
    other_held: bool = False
    wheel: float = 0.0


@contextmanager
def canvas(ui: Ui, key: str, rect: Rect) -> Iterator[Mouse]:
    """What is painted within is cut off at `rect`."""
    name, size = ui.place(key, rect)
    imgui.begin_child(name, size, 0, imgui.WindowFlags_.no_scroll_with_mouse)
    imgui.set_next_item_allow_overlap()
    imgui.invisible_button(name, size, _ANY_BUTTON)
    try:
        yield _mouse(ui)
    finally:
        imgui.end_child()


def mark(ui: Ui, key: str, at: Point, radius: float = 1.0) -> None:
    """Say where something that is drawn by hand can be grabbed, as a widget does."""
    (x, y), reach = ui.pixel(*at), radius * ui.scale
    ui.places[key] = Rect(x - reach, y - reach, 2 * reach, 2 * reach)


def _mouse(ui: Ui) -> Mouse:
    io, active, hovered = imgui.get_io(), imgui.is_item_active(), imgui.is_item_hovered()
    released = imgui.is_item_deactivated() and imgui.is_mouse_released(0)
    if not imgui.is_mouse_pos_valid() or not (active or hovered or released):
        return Mouse(None, held=active and imgui.is_mouse_down(0), released=released)
    drag = imgui.get_mouse_drag_delta(0, _STILL * ui.scale)
    return Mouse(
        at=(io.mouse_pos.x / ui.scale, io.mouse_pos.y / ui.scale),
        pressed=active and imgui.is_mouse_clicked(0),
        doubled=active and imgui.is_mouse_double_clicked(0),
        held=active and imgui.is_mouse_down(0),
        released=released,
        has_moved=bool(drag.x or drag.y),
        by=(io.mouse_delta.x / ui.scale, io.mouse_delta.y / ui.scale),
        other_pressed=active and (imgui.is_mouse_clicked(1) or imgui.is_mouse_clicked(2)),
        other_held=active and (imgui.is_mouse_down(1) or imgui.is_mouse_down(2)),
        wheel=io.mouse_wheel if hovered else 0.0,
    )
