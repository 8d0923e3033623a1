"""Keys and the mouse, turned into the spectator's commands."""

import math
from collections.abc import Callable

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, ModifierButtons

from game.cameras.camera import View
from game.cameras.picking import player_at
from game.controller import Controller
from game.keys import BUTTONS, KEYS, REPEATING, TRAVEL
from game.overlays.gallery import Gallery
from game.spectator import Spectator
from sim_core.recording.moment import moment_at

Pixel = tuple[float, float]  # from the top left
Pointer = Callable[[], Pixel | None]  # None while it is outside the window
_MODIFIERS = {"control": "control", "meta": "control", "shift": "shift"}  # meta is a Mac's ⌘
_CLICK = 0.006  # of the picture's height: a press that moves farther is a drag
_TIMELINE = "timeline"


def pointer_of(base: ShowBase) -> Pointer:
    def where() -> Pixel | None:
        if not isinstance(base.win, GraphicsWindow):
            return None
        pointer = base.win.get_pointer(0)
        return (pointer.x, pointer.y) if pointer.in_window else None

    return where


class Inputs:
    def __init__(
        self, base: ShowBase, spectator: Spectator, gallery: Gallery, pointer: Pointer
    ) -> None:
        self.enabled = True  # not while a menu has the keys
        self._spectator, self._gallery, self._layer = spectator, gallery, gallery.layer
        self._pointer, self._last_at = pointer, pointer()
        self._modifiers: set[str] = set()
        self._pressed_at: Pixel | None = None  # while a press on the picture may yet be a click
        self._held_at: Pixel | None = None  # while the picture is held
        self._scrubbing = False  # while the timeline is
        self._events = DirectObject()
        for thrower in base.buttonThrowers or ():
            # Otherwise a + typed with Shift would arrive as "shift-=".
            thrower.node().set_modifier_buttons(ModifierButtons())
        self._listen()
        self.controller = Controller(base, spectator, lambda: self.enabled)

    def hovered(self) -> str | None:
        """The command of the button under the pointer."""
        at = self._pointer()
        return self._layer.command_at(*at) if at and not self._held_at else None

    def update(self, view: View) -> None:
        """Once a frame, with that frame's picture."""
        spectator, gallery = self._spectator, self._gallery
        spectator.view = view
        if not self.enabled:
            spectator.held.clear()
            self._pressed_at, self._held_at, self._scrubbing = None, None, False
        at = self._pointer() if self.enabled else None
        if at and at != self._last_at:
            spectator.stir()
            self._drag_to(at)
        self._last_at = at
        gallery.pointer = None if self._held_at else at
        gallery.followed = spectator.followed
        gallery.highlights_only = spectator.playback.highlights_only

    def close(self) -> None:
        self._events.ignore_all()
        self.controller.close()

    def _listen(self) -> None:
        accept = self._events.accept
        for key, modifier in _MODIFIERS.items():
            accept(key, self._modifiers.add, [modifier])
            accept(f"{key}-up", self._modifiers.discard, [modifier])
        for key in BUTTONS:
            accept(key, self._if_enabled, [self._type, key])
        for chord, command in KEYS.items():
            key = chord.removeprefix("control-").removeprefix("shift-")
            accept(key, self._if_enabled, [self._type, key])
            if command in REPEATING:
                accept(f"{key}-repeat", self._if_enabled, [self._type, key])
            if command in TRAVEL:
                accept(f"{key}-up", self._spectator.held.discard, [command])
        accept("mouse1", self._if_enabled, [self._press])
        accept("mouse1-up", self._if_enabled, [self._release])
        accept("wheel_up", self._if_enabled, [self._zoom, 1])
        accept("wheel_down", self._if_enabled, [self._zoom, -1])

    def _if_enabled(self, handle: Callable[..., None], *arguments: object) -> None:
        if self.enabled:
            handle(*arguments)

    def _type(self, key: str) -> None:
        chords = (f"{modifier}-{key}" for modifier in sorted(self._modifiers))
        command = next((KEYS[chord] for chord in (*chords, key) if chord in KEYS), None)
        if "control" not in self._modifiers and self.controller.claims(key):
            if key in BUTTONS:
                self.controller.press(BUTTONS[key])
        elif command in TRAVEL:
            self._spectator.held.add(command)
        elif command:
            self._spectator.do(command)

    def _zoom(self, steps: int) -> None:
        self._spectator.crew.on_air.zoom(steps)

    def _press(self) -> None:
        spectator, at, command = self._spectator, self._pointer(), self.hovered()
        if at and command and (command == _TIMELINE or command.startswith("seek ")):
            self._scrubbing, self._last_at = True, at
        if at and command == _TIMELINE:
            self._drag_to(at)
        elif command:
            spectator.do(command)
        elif spectator.panel:
            spectator.do("dismiss")
        elif at and not self._layer.covers(*at):
            self._pressed_at = self._held_at = at

    def _drag_to(self, at: Pixel) -> None:
        height = self._layer.size[1]
        if self._scrubbing and self._layer.pixel_of(_TIMELINE):
            self._spectator.seek_along(self._layer.share_at(at[0], _TIMELINE))
        if self._pressed_at and math.dist(at, self._pressed_at) > _CLICK * height:
            self._pressed_at = None
        if self._held_at and not self._pressed_at:
            # The picture follows the hand, so the camera goes the other way.
            right, down = (at[0] - self._held_at[0]) / height, (at[1] - self._held_at[1]) / height
            self._spectator.crew.on_air.drag(-right, down)
            self._held_at = at

    def _release(self) -> None:
        if (at := self._pointer()) and at != self._last_at:
            self._drag_to(at)
        if self._pressed_at:
            self._pick(self._pressed_at)
        self._pressed_at, self._held_at, self._scrubbing = None, None, False

    def _pick(self, at: Pixel) -> None:
        spectator, playback = self._spectator, self._spectator.playback
        if spectator.view is None:
            return
        bodies = moment_at(playback.recording, playback.showing.time).bodies
        body = player_at(at, self._layer.size, spectator.view, playback.recording.header, bodies)
        if body is not None:
            spectator.follow(body)
