"""Keys and the mouse, turned into the spectator's commands."""

from collections.abc import Callable

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase
from panda3d.core import GraphicsWindow, ModifierButtons

from game.keys import KEYS, REPEATING
from game.overlays.layer import Layer
from game.spectator import Spectator

Pixel = tuple[float, float]  # from the top left
Pointer = Callable[[], Pixel | None]  # None while it is outside the window


def pointer_of(base: ShowBase) -> Pointer:
    def where() -> Pixel | None:
        if not isinstance(base.win, GraphicsWindow):
            return None
        pointer = base.win.get_pointer(0)
        return (pointer.x, pointer.y) if pointer.in_window else None

    return where


class Inputs:
    def __init__(
        self, base: ShowBase, spectator: Spectator, layer: Layer, pointer: Pointer
    ) -> None:
        self._spectator, self._layer, self._pointer = spectator, layer, pointer
        self._held_at: Pixel | None = None  # while the picture is being dragged
        self._events = events = DirectObject()
        for thrower in base.buttonThrowers or ():
            # Otherwise a + typed with Shift would arrive as "shift-=".
            thrower.node().set_modifier_buttons(ModifierButtons())
        for key, command in KEYS.items():
            events.accept(key, spectator.do, [command])
            if command in REPEATING:
                events.accept(f"{key}-repeat", spectator.do, [command])
        events.accept("mouse1", self._press)
        events.accept("mouse1-up", self._release)
        events.accept("wheel_up", lambda: spectator.crew.on_air.zoom(1))
        events.accept("wheel_down", lambda: spectator.crew.on_air.zoom(-1))

    def hovered(self) -> str | None:
        """The command of the button under the pointer."""
        at = self._pointer()
        return self._layer.command_at(*at) if at and not self._held_at else None

    def follow_drag(self) -> None:
        """The picture follows the hand, so the camera goes the other way."""
        if self._held_at and (at := self._pointer()):
            height = self._layer.size[1]
            right, down = (at[0] - self._held_at[0]) / height, (at[1] - self._held_at[1]) / height
            self._spectator.crew.on_air.drag(-right, down)
            self._held_at = at

    def close(self) -> None:
        self._events.ignore_all()

    def _press(self) -> None:
        if command := self.hovered():
            self._spectator.do(command)
        else:
            self._spectator.do("dismiss")
            self._held_at = self._pointer()

    def _release(self) -> None:
        self.follow_drag()
        self._held_at = None
