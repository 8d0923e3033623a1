"""The Test tab, and the wait for the planner's first compiling."""

import weakref

from game.overlays.canvas import Rect
from game.preparation import Job, Preparation
from game.widgets.controls import segments
from game.widgets.layout import Stack
from game.widgets.look import BODY
from sim_core.errors import SidelineError
from sim_core.kernel_cache import is_compiled
from tools.designer.model import planner_entries
from tools.designer.model.playable_part import playable_part
from tools.designer.screens.testers import matching
from tools.designer.screens.testers.bench import Bench
from tools.designer.screens.testers.planning import Planning
from tools.designer.widgets.board import view_controls
from tools.designer.widgets.page import Page
from tools.designer.widgets.progress import progress_bar

_COMPILING = Job("Compiling the planner, the first time only", planner_entries.__name__, 15.0)
_TESTERS = {False: "Matching", True: "Planning"}
_HINT = "Drag the players about. Click on one to give him the ball."
_MIDDLE = 440.0  # points wide


class Testers:
    def __init__(self) -> None:
        self.bench: Bench | None = None
        self.planning: Planning | None = None
        self._is_planning, self._fault = False, ""
        self._version: object = None  # of the document, that the bench was made for
        self._selected: str | None = None
        self._preparation: Preparation | None = None
        if not is_compiled(planner_entries.__name__):
            self._preparation = Preparation([_COMPILING])
            weakref.finalize(self, self._preparation.__exit__)  # a screen is never told to close

    def draw(self, page: Page) -> None:
        try:
            if self._is_waiting(page):
                return
            self._follow(page)
        except SidelineError as error:
            self._fault = str(error)
        if self._fault or not (self.bench and self.planning):
            page.ui.paragraph(_middle_of(page), self._fault, BODY)
            return
        if self._is_planning:
            self.planning.draw_field(page)
        else:
            matching.draw_field(page, self.bench)
        with page.side_panel() as panel:
            self._panel(panel, self.bench, self.planning)

    def _panel(self, page: Page, bench: Bench, planning: Planning) -> None:
        self._is_planning = segments(page.ui, page.row(), "Tester", _TESTERS, self._is_planning)
        page.note(f"{_HINT} {bench.caveat}")
        bench.controls(page)
        if self._is_planning:
            planning.draw_panel(page)
        else:
            matching.draw_panel(page, bench)
        view_controls(page)

    def _is_waiting(self, page: Page) -> bool:
        if self._preparation and self._preparation.advance():
            self._preparation = None
        for job in self._preparation.progress() if self._preparation else ():
            progress_bar(page, _middle_of(page).take(), job)
        return self._preparation is not None

    def _follow(self, page: Page) -> None:
        studio, document = page.studio, page.studio.document
        selected = studio.map
        if studio.transition is not None and (step := document.transitions[studio.transition]):
            selected = step.origin
        if document.version is not self._version or selected != self._selected:
            before = self.bench if selected in (None, self._selected) else None
            self._version, self._selected, self._fault = document.version, selected, ""
            self.bench = Bench(playable_part(document), selected, before)
            self.planning = Planning(self.bench)


def _middle_of(page: Page) -> Stack:
    x, y = page.area.middle
    return Stack(Rect(x - _MIDDLE / 2, y - 30, _MIDDLE, 0))
