"""The designer in a window: its loop, and the commands that every screen has."""

from collections.abc import Callable

from game.inputs import Pointer
from game.overlays.canvas import Rect
from game.overlays.graphic import scale_for
from game.widgets.surface import Surface
from game.widgets.ui import Ui
from game.window import Window
from tools.designer.frame import LEAST_ROOM, Frame
from tools.designer.studio import Studio
from tools.designer.widgets.page import Page

_RATE = 60.0  # frames a second


class Designer:
    """Call `run`, or `frame` again and again."""

    def __init__(self, window: Window, pointer: Pointer, ui_scale: float = 1.0) -> None:
        self.window, self.studio, self._ui_scale = window, Studio(), ui_scale
        self.widgets: Ui | None = None  # as they were last drawn
        self._surface = Surface(window.base, pointer)
        self._frame = Frame(self._surface, self.studio, self._in_bar, self._in_foot)

    def run(self) -> None:
        while self.window.is_open and not self.studio.has_quit:
            self.frame()
            self.window.next_frame(_RATE)

    def frame(self) -> Ui:
        """Lay out one, and take the user's input."""
        size = self.window.base.win.size
        fitting = (pixels / points for pixels, points in zip(size, LEAST_ROOM, strict=True))
        self.widgets = self._frame.draw(max(min(scale_for(size) * self._ui_scale, *fitting), 0.2))
        return self.widgets

    def close(self) -> None:
        self._surface.close()

    def _in_bar(self, page: Page, room: Callable[[float], Rect]) -> None:
        if not self.studio.has_document:
            return
        document, is_free = self.studio.document, not self._surface.is_busy
        redo, undo = room(104), room(104)
        # A typist's Ctrl+Z belongs to his text field.
        if page.action("Undo", "Ctrl+Z", undo, enabled=document.can_undo) and _may(page, is_free):
            document.undo()
        if page.action("Redo", "Ctrl+Y", redo, enabled=document.can_redo) and _may(page, is_free):
            document.redo()
        if is_free and page.pressed("Ctrl+Shift+Z"):
            document.redo()

    def _in_foot(self, page: Page, room: Callable[[float], Rect]) -> None:
        pass


def _may(page: Page, is_free: bool) -> bool:
    return is_free or not (page.pressed("Ctrl+Z") or page.pressed("Ctrl+Y"))
