"""What the designer's screens share: the document, what is selected, and any open question."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from game.menus.preferences import Preferences
from sim_core.errors import SidelineError
from tools.designer.model.document import Document
from tools.designer.model.lens import Lens

if TYPE_CHECKING:
    from tools.designer.widgets.page import Page

Step = Callable[[], str | None]  # may return a line for the user, or raise a SidelineError
FILES, GRAPH, MAP, TRANSITION = "Files", "Plays", "Map", "Transition"  # the tabs that others open
PHASES, DEFENCE, TACTICS, TEAM, PRINT = "Phases", "Defence", "Tactics", "Team", "Print"


class Message(NamedTuple):
    text: str
    is_error: bool = False


class Question(NamedTuple):
    """Enter gives the first answer, and Esc none."""

    title: str
    text: str
    answers: Mapping[str, Step]


@dataclass
class Prompt:
    """It stays open for as long as `take` refuses the text."""

    title: str
    text: str
    take: Callable[[str], str | None]


class Sheet(NamedTuple):
    """A large dialog that draws itself, in its page's `area`."""

    title: str
    draw: Callable[["Page"], None]


Dialog = Question | Prompt | Sheet


class Studio:
    def __init__(self, preferences: Preferences | None = None) -> None:
        self.preferences = preferences or Preferences()
        self._document: Document | None = None
        self.tab = FILES
        self.map: str | None = None  # at most one of these two is selected
        self.transition: int | None = None
        self.lens = Lens()
        self.dialog: Dialog | None = None
        self.message: Message | None = None
        self.has_quit = False
        self.clock: Callable[[], float] = time.perf_counter  # s; a test may put in its own

    @property
    def has_document(self) -> bool:
        return self._document is not None

    @property
    def document(self) -> Document:
        assert self._document
        return self._document

    def work_on(self, document: Document | None) -> None:
        self._document, self.lens = document, Lens(self.lens.rotated)
        self.tab = GRAPH if document else FILES
        self.select()

    def select(self, map: str | None = None, transition: int | None = None) -> None:
        self.map, self.transition = map, transition

    def forget_what_has_gone(self) -> None:
        """An undo may take away what was selected, or being edited."""
        document = self._document
        if not document or self.map not in document.maps:
            self.map = None
        if not document or (self.transition or 0) >= len(document.transitions):
            self.transition = None
        if (self.tab, self.map) == (MAP, None) or (self.tab, self.transition) == (TRANSITION, None):
            self.tab = GRAPH

    def tell(self, text: str, is_error: bool = False) -> None:
        self.message = Message(text, is_error)

    def attempt(self, step: Step) -> bool:
        """Show what it has to say, or why it failed. A step that fails changes nothing."""
        document = self._document
        before = document.version if document else None
        try:
            said = step()
        except (SidelineError, OSError) as error:
            if document and before:
                document.version = before
            self.tell(str(error), is_error=True)
            return False
        self.message = Message(said) if said else None
        return True
