"""The tester or the table, beside the team's scheme."""

from dataclasses import replace
from functools import partial

from game.widgets.layout import Stack, split
from sim_core.basketball.defending.defence_plan import Scheme
from sim_core.errors import InputError
from sim_core.planning.playbook import Allocation
from strategies.basketball.parts import POST
from strategies.bundled import DEFENCES
from tools.designer.model import defence_edits, rotation
from tools.designer.model.defence_table import defence_of, table_of
from tools.designer.model.squad import Squad, squad_of
from tools.designer.screens.defence import words
from tools.designer.screens.defence.table import TableView
from tools.designer.screens.defence.tester import TesterView
from tools.designer.widgets import settings
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import ERROR_INK, WORDS
from tools.designer.widgets.typist import Typist

_VIEWS = {False: "Tester", True: "Table"}


class DefenceScreen:
    def __init__(self) -> None:
        self._typist, self._shows_table = Typist(), False
        self._table = TableView(self._typist)
        self.tester = TesterView(self._typist)

    def draw(self, page: Page) -> None:
        document = page.studio.document
        self._shows_table, head, body = page.either_view(_VIEWS, self._shows_table)
        squad = None
        try:
            squad, table = squad_of(document), table_of(document)
        except InputError as error:
            trouble = replace(page, panel=Stack(body.area))
            trouble.note(
                f"Choose another {'table, on the right' if squad else 'roster, under Team'}."
            )
            trouble.note("\n".join(str(error).splitlines()[:8]), ERROR_INK)
        else:
            view = self._table if self._shows_table else self.tester
            view.draw(body, head, table)
        with page.side_panel() as panel:
            self._scheme(panel)
            self._doubles(panel)
            if squad:
                self._match_ups(panel, squad)

    def _scheme(self, page: Page) -> None:
        document = page.studio.document
        section = defence_of(document)
        settings.unreadable(page, section)
        settings.chooser(page, section, "scheme", "Scheme", words.SCHEMES)
        if section.read().scheme != Scheme.ZONE:
            settings.chooser(page, section, "screens", "Screens", words.COVERAGES)
            settings.chooser(page, section, "allocation", "Pairing", words.ALLOCATIONS)
        known = settings.titled(DEFENCES.names())
        for name in document.version.attachments:  # he may want an unsaved one back
            known.setdefault(name, name.rpartition("/")[2])
        use = partial(defence_edits.use_table, document)
        settings.file_chooser(page, "Table", known, section.read().table, use)

    def _doubles(self, page: Page) -> None:
        document = page.studio.document
        page.heading("Double teams")
        post = POST in defence_of(document).read().double
        if page.switch("Double the post", post) != post:
            page.studio.attempt(partial(defence_edits.double_post, document, not post))
        shirts = ", ".join(map(str, defence_edits.doubled_shirts(document)))
        take = partial(defence_edits.double_shirts, document)
        self._typist.line(page, "Their shirts", shirts, take, "such as 23, 30")

    def _match_ups(self, page: Page, squad: Squad) -> None:
        document = page.studio.document
        defence = defence_of(document).read()
        page.heading("Match-ups")
        if defence.scheme == Scheme.ZONE or defence.allocation == Allocation.FIXED:
            page.note("A zone, or fixed pairing, has no use for them.")
            return
        page.note("The shirt number that each guards.")
        marks = rotation.match_ups_of(document, squad)
        for place in dict.fromkeys([*rotation.starters_of(document, squad), *squad]):
            name, cell = split(page.row(), -84)
            page.ui.text(name, f"{squad[place].number}  {squad[place].name}", WORDS)
            take = partial(rotation.set_match_up, document, place)
            self._typist.field(
                page, cell, f"guards {place}", str(marks.get(place, "")), take, "anyone"
            )
