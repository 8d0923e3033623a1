"""Buttons, switches and lists. Each is given its value, and returns the value that it has now.

A `key` tells a widget from the others in its frame. By default it is the label.
"""

from collections.abc import Mapping
from typing import TypeVar

from imgui_bundle import imgui

from game.overlays.canvas import CENTRE, LEFT, Rect
from game.overlays.theme import DARK, GOLD, HOVERED, MUTED, RAISED, WHITE, Colour, Weight
from game.widgets.arrows import WAYS
from game.widgets.layout import Stack, columns, split
from game.widgets.look import BODY, BRIGHT_GOLD, CARD, FAINT, HEADING, NOTE, PADDING, ROW
from game.widgets.ui import Ui

T = TypeVar("T")

LIT = BODY._replace(weight=Weight.BOLD, colour=DARK)
_HEADING_HEIGHT = 18.0
_CAP = HEADING._replace(colour=FAINT)
_LIST_EDGE = 6.0
_SWITCH_WIDTH, _SWITCH_HEIGHT = 40.0, 22.0


def padded(rect: Rect, by: float = PADDING) -> Rect:
    return rect._replace(x=rect.x + by, width=rect.width - 2 * by)


def heading(ui: Ui, stack: Stack, text: str) -> None:
    ui.text(stack.take(_HEADING_HEIGHT, 3), text.upper(), HEADING)


def fill(lit: bool, hovered: bool, at_rest: Colour = RAISED) -> Colour:
    if lit:
        return BRIGHT_GOLD if hovered else GOLD
    return HOVERED if hovered else at_rest


def button(
    ui: Ui, rect: Rect, label: str, key: str = "", lit: bool = False, align: float = CENTRE
) -> bool:
    touch = ui.touch(key or label, rect)
    ui.box(rect, fill(lit, touch.hovered))
    room = padded(rect, PADDING if align == LEFT else 4)
    ui.text(room, label, LIT if lit else BODY, align)
    return touch.pressed


def arrow(ui: Ui, rect: Rect, way: str, colour: Colour = WHITE, size: float = 6.0) -> None:
    (x, y), (across, down) = rect.middle, WAYS[way]
    corners = ((0.7, 0.0), (-0.5, 1.0), (-0.5, -1.0))
    turned = [(a * across - b * down, a * down + b * across) for a, b in corners]
    ui.shape([(x + size * a, y + size * b) for a, b in turned], colour)


def arrow_button(ui: Ui, rect: Rect, way: str, key: str) -> bool:
    pressed = button(ui, rect, "", key)
    arrow(ui, rect, way)
    return pressed


def tile(ui: Ui, rect: Rect, title: str, note: str, lit: bool = False) -> bool:
    """A large button, with a line that says what it does."""
    touch = ui.touch(title, rect)
    ui.box(rect, fill(lit, touch.hovered))
    size, ink = min(rect.height / 3, 25), DARK if lit else MUTED
    words, end = split(padded(rect, 20), -12)
    lines = Stack(words._replace(y=rect.middle[1] - (size + 28) / 2))
    ui.text(lines.take(size + 6, 0), title, LIT._replace(size=size, colour=DARK if lit else WHITE))
    ui.text(lines.take(22, 0), note, NOTE._replace(size=16, colour=ink))
    arrow(ui, end, "right", ink)
    return touch.pressed


def segments(ui: Ui, rect: Rect, key: str, labels: Mapping[T, str], chosen: T) -> T:
    """A few choices, side by side."""
    before = chosen
    for cell, (choice, label) in zip(columns(rect, len(labels), 3), labels.items(), strict=True):
        if button(ui, cell, label, f"{key}: {label}", lit=choice == before):
            chosen = choice
    return chosen


def switch(ui: Ui, rect: Rect, label: str, on: bool, key: str = "", cap: str = "") -> bool:
    """`cap` is what is printed on a key that does the same."""
    touch = ui.touch(key or label, rect)
    ui.box(rect, RAISED if touch.hovered else CARD)
    words, end = split(padded(rect), -_SWITCH_WIDTH, 4)
    if cap:
        words, hint = split(words, -ui.width_of(cap, _CAP) - 8, 4)
        ui.text(hint, cap, _CAP)
    ui.text(words, label, BODY if on else BODY._replace(colour=MUTED))
    track = end._replace(y=rect.middle[1] - _SWITCH_HEIGHT / 2, height=_SWITCH_HEIGHT)
    knob = track._replace(x=track.x + on * (track.width - track.height), width=track.height)
    ui.box(track, GOLD if on else HOVERED, _SWITCH_HEIGHT)
    ui.box(knob.inset(3), DARK if on else MUTED, _SWITCH_HEIGHT)
    return on != touch.pressed


def dropdown(ui: Ui, rect: Rect, key: str, labels: Mapping[T, str], chosen: T) -> T:
    name, _ = ui.place(f"{key} list", rect)
    if button(ui, rect, "", key):
        imgui.open_popup(name)
    words, end = split(padded(rect), -14)
    ui.text(words, labels.get(chosen, str(chosen)), BODY)
    arrow(ui, end, "down", MUTED, 5)
    height = min(len(labels) * ROW + 2 * _LIST_EDGE, ui.bounds.height - 8)
    top = max(min(rect.bottom + 3, ui.bounds.height - height - 4), 0)
    area = Rect(rect.x, top, rect.width, height)
    imgui.set_next_window_pos(ui.pixel(area.x, area.y))
    imgui.set_next_window_size(ui.pixel(area.width, area.height))
    if imgui.begin_popup(name, imgui.WindowFlags_.no_move | imgui.WindowFlags_.no_scrollbar):
        with ui.scrolling(f"{key} choices", area.inset(_LIST_EDGE)) as rows:
            chosen = _listed(ui, rows, key, labels, chosen)
        imgui.end_popup()
    return chosen


def _listed(ui: Ui, rows: Stack, key: str, labels: Mapping[T, str], chosen: T) -> T:
    before = chosen
    for choice, label in labels.items():
        row = rows.take(ROW, 0)
        touch = ui.touch(f"{key}: {label}", row)
        if choice == before and imgui.is_window_appearing():
            imgui.internal.focus_item()
        ui.box(row, fill(False, touch.hovered, CARD))
        ui.text(padded(row, 8), label, BODY._replace(colour=GOLD if choice == before else WHITE))
        if touch.pressed:
            chosen = choice
            imgui.close_current_popup()
    return chosen


def nothing_here(ui: Ui, stack: Stack, text: str) -> None:
    """In place of an empty list."""
    ui.paragraph(stack, text, NOTE._replace(colour=FAINT))
    stack.take(0)
