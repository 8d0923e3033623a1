"""Widgets for what is typed or dragged. Each is given its value, and returns its value now."""

from typing import NamedTuple

from imgui_bundle import imgui

from game.overlays.canvas import RIGHT, Rect
from game.overlays.theme import GOLD, HOVERED, RAISED, WHITE
from game.widgets.controls import padded
from game.widgets.layout import split
from game.widgets.look import BODY, CARD, PADDING
from game.widgets.ui import Ui

_KNOB, _TRACK = 18.0, 6.0
_STEPS = 20  # of a slider
_FIGURE_WIDTH = 52.0


class Typed(NamedTuple):
    text: str
    entered: bool


def text_field(ui: Ui, rect: Rect, key: str, text: str, hint: str = "") -> Typed:
    """`hint` shows while it is empty."""
    font, line = ui.font(BODY)
    name, (width, height) = ui.place(key, rect)
    imgui.push_font(font, line)
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (PADDING * ui.scale, (height - line) / 2))
    imgui.set_next_item_width(width)
    shown = text.encode(errors="replace").decode()  # a file's name need not be Unicode
    entered, typed = imgui.input_text_with_hint(
        name, hint, shown, imgui.InputTextFlags_.enter_returns_true
    )
    imgui.pop_style_var()
    imgui.pop_font()
    ui.stop_at(key, rect)
    if key == ui.to_focus:
        imgui.set_keyboard_focus_here(-1)  # ready to be typed in
    ui.keeps_sideways |= imgui.is_item_active() and bool(typed)
    ui.outline(rect, GOLD if imgui.is_item_active() else HOVERED, 1)
    return Typed(text if typed == shown else typed, entered)


def slider(ui: Ui, rect: Rect, label: str, share: float, key: str = "") -> float:
    """From 0 to 1. The left and right arrows move it while it has the keyboard."""
    touch = ui.touch(key or label, rect)
    words, rest = split(padded(rect), 0.3 * rect.width if label else _KNOB / 2, 0)
    track, figure = split(rest, -_FIGURE_WIDTH, _KNOB / 2)
    if imgui.is_item_active() and imgui.is_mouse_down(0) and imgui.is_mouse_pos_valid():
        x = imgui.get_mouse_pos().x / ui.scale
        if x - imgui.get_mouse_drag_delta(0, 0).x / ui.scale > track.x - _KNOB:  # not on its label
            share = _stepped((x - track.x) / track.width)
    elif imgui.is_item_focused():
        ui.keeps_sideways = True
        more, less = map(imgui.is_key_pressed, (imgui.Key.right_arrow, imgui.Key.left_arrow))
        share = _stepped(share + (more - less) / _STEPS) if more or less else share
    ui.box(rect, RAISED if touch.hovered else CARD)
    ui.text(words, label, BODY)
    ui.text(figure, f"{share:.0%}", BODY, RIGHT)
    middle = rect.middle[1]
    track = track._replace(y=middle - _TRACK / 2, height=_TRACK)
    ui.box(track, HOVERED, _TRACK)
    ui.box(track._replace(width=share * track.width), GOLD, _TRACK)
    knob = Rect(track.x + share * track.width - _KNOB / 2, middle - _KNOB / 2, _KNOB, _KNOB)
    ui.box(knob, WHITE, _KNOB)
    return share


def progress_bar(ui: Ui, rect: Rect, share: float) -> None:
    ui.box(rect, RAISED, rect.height)
    ui.box(rect._replace(width=max(share * rect.width, rect.height)), GOLD, rect.height)


def _stepped(share: float) -> float:
    return min(max(round(share * _STEPS), 0), _STEPS) / _STEPS
