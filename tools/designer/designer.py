"""The designer in a window: its loop, and the commands that every screen has."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from direct.showbase.DirectObject import DirectObject
from panda3d.core import GraphicsWindow

from game.inputs import Pointer
from game.menus.preferences import PreferencesFile, settings_path
from game.menus.setup import MatchSetup
from game.overlays.canvas import Rect
from game.overlays.graphic import scale_for
from game.widgets.surface import Surface
from game.widgets.ui import Ui
from game.window import Window
from tools.designer import filing
from tools.designer.frame import LEAST_ROOM, Frame
from tools.designer.heap import Heap
from tools.designer.leaving import Exit
from tools.designer.model.document import Document
from tools.designer.model.problems import Checker
from tools.designer.safeguard import Safeguard
from tools.designer.screens import problems
from tools.designer.screens.trying.tryouts import Tryouts
from tools.designer.studio import FILES, PRINT, Studio
from tools.designer.widgets.page import Page

CLOSE_REQUEST = "designer-close-request"
_RATE = 60.0  # frames a second


class Designer:
    """Call `visit`, or `frame` again and again."""

    def __init__(
        self, window: Window, pointer: Pointer, settings: PreferencesFile | None = None
    ) -> None:
        self._settings = settings or PreferencesFile(settings_path())
        self.window, self.studio = window, Studio(self._settings.preferences)
        self.widgets: Ui | None = None  # as they were last drawn
        self.exit, self.checker = Exit(self.studio), Checker()
        self._safeguard = Safeguard(self.studio)
        self._surface = Surface(window.base, pointer)
        self.tryouts = Tryouts(window, pointer, self._surface, self.studio)
        self._frame = Frame(self._surface, self.studio, self._in_bar, self._in_foot)
        self._has_match = False  # that waits
        self._to_close = ExitStack()
        for part in (self._surface, self.checker, self._safeguard, self.tryouts):
            self._to_close.callback(part.close)

    def begin(self, document: Document | None) -> None:
        if document:
            self.studio.attempt(partial(filing.begin, self.studio, document))

    def visit(self, has_match: bool = False) -> MatchSetup | None:
        """Until the user leaves. Returns the match that he wants to watch, if any; if he quits,
        the window is closed. The document is still there at the next visit."""
        self.exit, self._has_match = Exit(self.studio), has_match
        if not (self.studio.has_document and self.studio.document.is_changed):
            self._safeguard.offer_drafts()
        listener, heap = DirectObject(), Heap()
        listener.accept(CLOSE_REQUEST, self.exit.quit)
        self._name_close_request(CLOSE_REQUEST)
        try:
            while self.window.is_open and not (self.exit.is_taken or self.studio.has_quit):
                self.frame()
                heap.follow(self.studio.document if self.studio.has_document else None)
                self.window.next_frame(_RATE)
        except BaseException as error:
            error.add_note("The designer's next start will offer any work that was not saved.")
            raise
        finally:
            heap.release()
            self._safeguard.keep_draft()
            self.tryouts.close()
            listener.ignore_all()
            self._name_close_request("")
            self._surface.hide()
        if self.studio.has_quit:
            self.window.is_open = False
        return self.exit.match

    def frame(self) -> Ui:
        """Lay out one, and take the user's input. While a try is shown in 3D, there is no new
        one."""
        if self.tryouts.frame() and self.widgets:
            self._safeguard.keep_draft()
            return self.widgets
        size = self.window.base.win.size
        fitting = (pixels / points for pixels, points in zip(size, LEAST_ROOM, strict=True))
        wanted = scale_for(size) * self.studio.preferences.ui_scale
        self.widgets = self._frame.draw(max(min(wanted, *fitting), 0.2))
        self._safeguard.look(self._surface.is_busy)
        self._settings.save()
        if complaint := self._settings.take_complaint():
            self.studio.tell(complaint, is_error=True)
        return self.widgets

    def close(self) -> None:
        self._to_close.close()

    def _name_close_request(self, event: str) -> None:
        """While it has a name, the window's close button only asks."""
        if isinstance(self.window.base.win, GraphicsWindow):
            self.window.base.win.set_close_request_event(event)

    def _in_bar(self, page: Page, room: Callable[[float], Rect]) -> None:
        self._file_keys(page)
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
        if page.action("Save", "Ctrl+S", room(104), lit=document.is_changed):
            self.studio.attempt(partial(filing.save, self.studio))
        if page.pressed("Ctrl+P"):
            self.studio.tab = PRINT

    def _file_keys(self, page: Page) -> None:
        """The Files tab has their buttons."""
        studio = self.studio
        commands: dict[str, Callable[[Studio], str | None]] = {"Ctrl+O": filing.browse}
        if studio.has_document:
            commands |= {"Ctrl+Shift+S": filing.save_as, "Ctrl+W": filing.close}
        for shortcut, command in commands.items():
            if studio.tab != FILES and page.pressed(shortcut):
                studio.attempt(partial(command, studio))
        if replace(page, has_keys=True).pressed("Ctrl+Q"):
            self.exit.quit()

    def _in_foot(self, page: Page, room: Callable[[float], Rect]) -> None:
        studio = self.studio
        if self._has_match and page.action("Back to match", "Ctrl+M", room(166)):
            self.exit.go_back()
        if not studio.has_document:
            return
        self.tryouts.draw_buttons(page, room)
        self.checker.follow(studio.document, studio.clock(), self._surface.is_busy)
        if page.action("Watch a match", "F7", room(150)) and not studio.attempt(self.exit.watch):
            problems.show_list(studio, self.checker)
        problems.draw_count(page, room, self.checker)


def _may(page: Page, is_free: bool) -> bool:
    return is_free or not (page.pressed("Ctrl+Z") or page.pressed("Ctrl+Y"))
