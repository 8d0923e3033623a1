"""What a screen draws on in one frame, and the controls of its side panel."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from typing import TypeVar

from imgui_bundle import imgui

from game.overlays.canvas import CENTRE, LEFT, RIGHT, Rect
from game.overlays.theme import DARK, MUTED, WHITE, Colour, colour_of
from game.widgets import controls
from game.widgets.fields import text_field
from game.widgets.layout import Stack, split
from game.widgets.look import BODY, CARD, FAINT, NOTE
from game.widgets.surface import Surface
from game.widgets.ui import Ui
from tools.designer.studio import Studio
from tools.designer.widgets.dial import Scale, dial
from tools.designer.widgets.styles import WORDS

T = TypeVar("T")

ROW, GAP = 32.0, 6.0
_CAP = NOTE._replace(size=13)
_KEY_NAMES = {"Ctrl": "mod_ctrl", "Shift": "mod_shift", "Del": "delete", "Esc": "escape"}
_SWATCHES = ("#e5484d", "#f58a3c", "#f2c53d", "#46b36b", "#3ec5c9", "#4c8dff", "#a772f0")


@dataclass
class Page:
    ui: Ui
    surface: Surface
    studio: Studio
    area: Rect  # the screen's own
    panel: Stack  # the rows that the controls below take
    has_keys: bool = True  # not under a dialog
    side: Rect | None = None  # the room for a side panel, on a screen that has one

    @contextmanager
    def side_panel(self, rect: Rect | None = None) -> Iterator["Page"]:
        """A page whose controls go in the side panel, or in `rect`, which scrolls."""
        rect = rect or self.side or self.area
        with self.ui.scrolling(f"panel of {self.studio.tab} at {rect.x:.0f}", rect) as rows:
            yield replace(self, panel=rows)

    def either_view(self, labels: Mapping[T, str], chosen: T) -> tuple[T, Rect, "Page"]:
        """A switch in the top corner. Returns the choice, the room beside it, and a page below."""
        room = self.area.inset(12)
        switch, head = split(room._replace(height=ROW), 200, 16)
        body = room._replace(y=room.y + ROW + 10, height=room.height - ROW - 10)
        chosen = controls.segments(self.ui, switch, "view", labels, chosen)
        return chosen, head, replace(self, area=body)

    def row(self) -> Rect:
        return self.panel.take(ROW, GAP)

    def heading(self, text: str) -> None:
        self.panel.take(0, GAP)
        controls.heading(self.ui, self.panel, text)

    def note(self, text: str, colour: Colour = MUTED) -> None:
        self.ui.paragraph(self.panel, text, NOTE._replace(colour=colour))
        self.panel.take(0, GAP)

    def pressed(self, shortcut: str) -> bool:
        """As it is written on a button: "N", "Del", "Ctrl+Z". A plain key is left to a typist,
        and none cuts into a drag, whose screen must see it end."""
        keys = _chord(shortcut)
        is_chord = keys & imgui.Key.mod_ctrl and not imgui.is_any_mouse_down()
        is_free = is_chord or not self.surface.is_busy
        return bool(self.has_keys and is_free and self.surface.chord(keys))

    def action(
        self,
        label: str,
        shortcut: str = "",
        rect: Rect | None = None,
        lit: bool = False,
        enabled: bool = True,
    ) -> bool:
        """A button with its shortcut on it: in the panel, unless `rect` says where."""
        ui, rect = self.ui, rect or self.row()
        touch = ui.touch(label, rect)
        ui.box(rect, controls.fill(lit, touch.hovered) if enabled else CARD)
        words = controls.padded(rect, 10)
        if shortcut:
            words, cap = split(words, -ui.width_of(shortcut, _CAP), 4)
            ui.text(cap, shortcut, _CAP._replace(colour=DARK if lit else MUTED), RIGHT)
        ink = DARK if lit else WHITE if enabled else FAINT
        ui.text(words, label, WORDS._replace(colour=ink), LEFT if shortcut else CENTRE)
        return enabled and (touch.pressed or bool(shortcut and self.pressed(shortcut)))

    def dial(self, label: str, value: float, scale: Scale, key: str = "") -> float:
        """`value` itself comes back, on a step or not, unless the user moves it."""
        return dial(self.ui, self.row(), label, value, scale, key)

    def switch(self, label: str, on: bool, key: str = "") -> bool:
        return controls.switch(self.ui, self.row(), label, on, key)

    def choice(self, label: str, labels: Mapping[T, str], chosen: T, key: str = "") -> T:
        return controls.dropdown(self.ui, self.labelled(label), key or label, labels, chosen)

    def text(self, label: str, text: str, hint: str = "", key: str = "") -> str:
        return text_field(self.ui, self.labelled(label), key or label, text, hint).text

    def colour(self, key: str, chosen: str | None) -> str | None:
        """One of a few, or None for the usual. The last swatch opens a picker for any other."""
        *cells, other = self.panel.grid(len(_SWATCHES) + 2, len(_SWATCHES) + 2, 24, 4)
        before = chosen
        for cell, code in zip(cells, (None, *_SWATCHES), strict=True):
            if self.ui.touch(f"{key}: {code or 'none'}", cell).pressed:
                chosen = code
            self.ui.box(cell, colour_of(code) if code else CARD)
            if code is None:
                self.ui.text(cell, "–", NOTE, CENTRE)
            if code == before:
                self.ui.outline(cell, WHITE)
        self.panel.take(0, 2)
        return self.any_colour(other, key, chosen)

    def any_colour(self, cell: Rect, key: str, chosen: str | None) -> str | None:
        name = f"##{key} picker"
        if self.ui.touch(f"{key}: other", cell).pressed:
            imgui.open_popup(name)
        self.ui.box(cell, colour_of(chosen) if chosen and chosen not in _SWATCHES else CARD)
        self.ui.text(cell, "…", BODY, CENTRE)
        if imgui.begin_popup(name):
            flags = imgui.ColorEditFlags_.no_side_preview | imgui.ColorEditFlags_.no_inputs
            imgui.set_next_item_width(220 * self.ui.scale)
            shares = [part / 255 for part in colour_of(chosen or "#808080")[:3]]
            moved, shares = imgui.color_picker3(name, shares, flags)
            if moved:
                chosen = "#" + bytes(round(255 * share) for share in shares).hex()
            imgui.end_popup()
        return chosen

    def labelled(self, label: str) -> Rect:
        """A row with its label. Returns the room for its control."""
        words, rest = split(self.row(), 0.36 * self.panel.width, 4)
        self.ui.text(words, label, NOTE)
        return rest


@cache
def _chord(shortcut: str) -> int:
    names = (_KEY_NAMES.get(name, name.lower()) for name in shortcut.split("+"))
    return sum(int(imgui.Key[f"_{name}" if name.isdigit() else name]) for name in names)
