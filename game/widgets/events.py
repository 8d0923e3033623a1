"""Panda3D's keys and mouse, passed on to Dear ImGui.

With no window, send `DOWN`, `UP` and `TYPED` through the messenger, each with one argument.
"""

from collections.abc import Callable
from string import ascii_lowercase, digits

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from imgui_bundle import imgui
from panda3d.core import ModifierButtons

DOWN, UP, TYPED = "widgets-down", "widgets-up", "widgets-typed"

Pointer = Callable[[], tuple[float, float] | None]  # in pixels; None outside the window

_Key = imgui.Key
_NAMED = _Key.__members__
_SAME_NAME = ("tab", "page_up", "page_down", "home", "end", "insert", "delete", "backspace")
_KEYS = {
    **{name: _NAMED[name] for name in (*_SAME_NAME, "space", "enter", "escape", *ascii_lowercase)},
    **{digit: _NAMED[f"_{digit}"] for digit in digits},
    **{f"f{number}": _NAMED[f"f{number}"] for number in range(1, 13)},
    **{f"arrow_{way}": _NAMED[f"{way}_arrow"] for way in ("left", "right", "up", "down")},
    "control": _Key.mod_ctrl,
    "shift": _Key.mod_shift,
    "alt": _Key.mod_alt,
    "meta": _Key.mod_super,
}
_BUTTONS = {"mouse1": 0, "mouse3": 1, "mouse2": 2}
_WHEEL = {"wheel_up": (0, 1), "wheel_down": (0, -1), "wheel_left": (1, 0), "wheel_right": (-1, 0)}
_NOWHERE = (-imgui.FLT_MAX, -imgui.FLT_MAX)


class Events:
    def __init__(self, base: ShowBase, io: imgui.IO, pointer: Pointer) -> None:
        self._io, self._pointer = io, pointer
        self._throwers = [thrower.node() for thrower in base.buttonThrowers or ()]
        for thrower in self._throwers:
            thrower.set_modifier_buttons(ModifierButtons())  # or S would arrive as "control-s"
        self._held: set[str] = set()
        self._listener = DirectObject()

    def listen(self) -> None:
        self._name_events(DOWN, UP, TYPED)
        self._listener.accept(DOWN, self._button, [True])
        self._listener.accept(UP, self._button, [False])
        self._listener.accept(TYPED, self._typed)

    def ignore(self) -> None:
        """Whatever is held now will be let go unheard."""
        self._name_events("", "", "")
        self._listener.ignore_all()
        self._held.clear()
        self._io.clear_events_queue()
        self._io.clear_input_keys()
        self._io.clear_input_mouse()

    def follow_pointer(self) -> None:
        self._io.add_mouse_pos_event(*(self._pointer() or _NOWHERE))

    def _name_events(self, down: str, up: str, typed: str) -> None:
        for thrower in self._throwers:
            thrower.set_button_down_event(down)
            thrower.set_button_up_event(up)
            thrower.set_keystroke_event(typed)

    def _button(self, down: bool, name: str) -> None:
        (self._held.add if down else self._held.discard)(name)
        if down and len(name) == 1 and self._io.want_text_input and not self._is_shortcut():
            return  # it comes as text too; ImGui would spend a frame on each, and lag a typist
        if down and name in ("enter", "space") and not imgui.is_any_item_active():
            imgui.set_nav_cursor_visible(True)  # ImGui presses nothing while its ring is hidden
        if not down and name in ("control", "meta"):
            # The letter goes first, or one slow frame would show it pressed with Ctrl already up.
            for letter in self._held.intersection(ascii_lowercase):
                self._io.add_key_event(_KEYS[letter], False)
        if name in _KEYS:
            self._io.add_key_event(_KEYS[name], down)
        elif name in _BUTTONS:
            self.follow_pointer()
            self._io.add_mouse_button_event(_BUTTONS[name], down)
        elif name in _WHEEL and down:
            self._io.add_mouse_wheel_event(*_WHEEL[name])

    def _typed(self, text: str) -> None:
        # Panda3D types out the clipboard at Ctrl+V, which ImGui pastes too.
        if text.isprintable() and not self._is_shortcut():
            self._io.add_input_characters_utf8(text)

    def _is_shortcut(self) -> bool:
        """AltGr is Ctrl with Alt, and types."""
        return "meta" in self._held or ("control" in self._held and "alt" not in self._held)
