"""The list of phases, and the selected one beside it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from game.overlays.canvas import LEFT
from game.overlays.theme import RAISED, WHITE, Weight
from game.widgets.controls import button, padded
from game.widgets.layout import Stack, split
from game.widgets.look import BODY, CARD, TITLE
from game.widgets.ui import LINE_HEIGHT
from sim_core.errors import SidelineError
from strategies.phases import DEFAULT, Phase
from strategies.problems import quoted
from tools.designer.model import phase_edits, phase_words
from tools.designer.model.document import Document
from tools.designer.model.readings import Memo, mistakes_in
from tools.designer.model.squad import squad_of
from tools.designer.screens.phases.changes import change_controls
from tools.designer.screens.phases.condition_rows import Shirts, adder, condition_rows, removable
from tools.designer.studio import Prompt, Studio
from tools.designer.widgets.page import GAP, ROW, Page
from tools.designer.widgets.styles import ERROR_INK, WORDS

_LIST, _INSIDE = 230.0, 14.0  # points
_SENTENCE, _SENTENCE_LINES = BODY._replace(weight=Weight.REGULAR), 3
_ABOUT = (
    "A phase is a state of the game in which your team plays differently: behind with a minute"
    " left, say. It can narrow the plays that are called, and change the {}."
)


class Phases:
    def __init__(self) -> None:
        self._name: str | None = None
        self._phase = Memo(phase_edits.read_phase)
        self._shirts = Memo(lambda document, _version: _shirts(document))

    def draw(self, page: Page) -> None:
        document = page.studio.document
        left, right = split(page.area, _LIST, 0)
        page.ui.box(right._replace(width=1), RAISED, 0)
        self._select_one(document)
        self._list(replace(page, area=left.inset(12)))
        self._select_one(document)
        page = replace(page, area=right.inset(_INSIDE), panel=Stack(right.inset(_INSIDE)))
        page.ui.text(page.panel.take(ROW, GAP), self._name or "No phases yet", TITLE)
        if self._name is None:
            about = _ABOUT.format(phase_edits.section_of(document.sport))
            page.ui.paragraph(page.panel, about, _SENTENCE)
        else:
            self._details(page, self._name)

    def _select_one(self, document: Document) -> None:
        if self._name not in (phases := phase_edits.phases_of(document)):
            self._name = next(iter(phases), None)

    def _list(self, page: Page) -> None:
        studio, area = page.studio, page.area
        names = list(phase_edits.phases_of(studio.document))
        commands = 4 * (ROW + GAP) if names else 0.0
        with page.side_panel(area._replace(height=area.height - commands)) as rows:
            if rows.action("New phase", "N", lit=not names):
                studio.attempt(partial(self._add, studio))
            if len(names) > 1:
                rows.note("If two apply, the upper one wins.")
            for name in names:
                if button(page.ui, rows.row(), name, f"phase: {name}", name == self._name, LEFT):
                    self._name = name
        if self._name in names and self._name is not None:
            below = Stack(area._replace(y=area.bottom - commands + GAP))
            self._commands(replace(page, panel=below), self._name, names)

    def _commands(self, page: Page, name: str, names: list[str]) -> None:
        studio, document = page.studio, page.studio.document
        for label, key, by, end in (("Move up", "U", -1, 0), ("Move down", "D", 1, -1)):
            if page.action(label, key, enabled=name != names[end]):
                studio.attempt(partial(phase_edits.move_phase, document, name, by))
        if page.action("Rename", "F2"):
            studio.dialog = Prompt("Rename the phase", name, partial(self._rename, document, name))
        if page.action("Delete", "Del"):
            phase_edits.delete_phase(document, name)
            studio.tell(f"Deleted {quoted(name)}. Undo brings it back.")

    def _add(self, studio: Studio) -> None:
        self._name = phase_edits.add_phase(studio.document)

    def _rename(self, document: Document, name: str, typed: str) -> None:
        self._name = phase_edits.rename_phase(document, name, typed)

    def _details(self, page: Page, name: str) -> None:
        document = page.studio.document
        phase = self._phase(document.sport, document.get("phases", name))
        self._summary(page, name, phase)
        rest = page.area._replace(y=page.panel.y, height=page.area.bottom - page.panel.y)
        left, right = split(rest, 0.59 * rest.width, 20)
        with page.side_panel(left) as column:
            self._conditions(column, name)
        with page.side_panel(right) as column:
            if phase:
                change_controls(column, name, phase)
            _plays(column, name, phase)

    def _summary(self, page: Page, name: str, phase: Phase | None) -> None:
        """It keeps its height, so that nothing moves under the mouse as the words change."""
        document = page.studio.document
        card = page.panel.take(_SENTENCE_LINES * _SENTENCE.size * LINE_HEIGHT + 20, GAP)
        page.ui.box(card, CARD)
        if phase:
            text, ink = phase_words.sentence(document, name, phase), WHITE
        else:
            faults = mistakes_in(document.sport, "phases", {name: document.get("phases", name)})
            text, ink = " ".join(f"To mend: {f.message}. {f.mend}" for f in faults), ERROR_INK
        page.ui.paragraph(
            Stack(card.inset(10)), text, _SENTENCE._replace(colour=ink), _SENTENCE_LINES
        )

    def _conditions(self, page: Page, name: str) -> None:
        document = page.studio.document
        shirts = self._shirts(document, document.version)
        page.heading("It starts when all of these hold")
        condition_rows(page, name, "when", shirts)
        page.heading("It lasts until all of these hold")
        if not document.get("phases", name, "until"):
            page.note("With none, it ends as soon as those above no longer hold.")
        condition_rows(page, name, "until", shirts)
        page.heading("It can follow")
        known = {DEFAULT: phase_words.NO_PHASE} | {n: n for n in phase_edits.phases_of(document)}
        offered = {other: label for other, label in known.items() if other != name}
        if not _names(page, name, "from", "Add a phase", known, offered):
            page.note("With none, it can follow any.")


def _shirts(document: Document) -> Shirts:
    """If the roster cannot be read, any number is offered."""
    try:
        return {str(man.number): f"{man.number}  {man.name}" for man in squad_of(document).values()}
    except SidelineError:
        return {str(number): f"No. {number}" for number in range(100)}


def _plays(page: Page, name: str, phase: Phase | None) -> None:
    document = page.studio.document
    steps = [step.title for step in document.transitions if step]
    known = {title: title for title in sorted({*document.maps, *steps}, key=str.casefold)}
    page.heading("Call only the plays through")
    is_narrowed = _names(page, name, "plays", "Add a map or transition", known, known)
    page.heading("Leave out the plays through")
    is_narrowed |= _names(page, name, "without", "Add a map or transition", known, known)
    if phase and is_narrowed:
        kept = phase_edits.transitions_kept(document, phase)
        page.note(f"That leaves {kept} of {len(steps)} transitions.", WHITE if kept else ERROR_INK)


def _names(
    page: Page,
    phase: str,
    key: str,
    label: str,
    known: Mapping[str, str],
    offered: Mapping[str, str],
) -> bool:
    """A list of names that can be added to and taken from. Returns whether it has any."""
    document = page.studio.document
    before, names = phase_edits.names_in(document, phase, key), []
    for name in before:
        room, removed = removable(page, f"{key}: {name}")
        page.ui.box(room, CARD)
        style = WORDS._replace(colour=WHITE if name in known else ERROR_INK)
        page.ui.text(padded(room), known.get(name, f"{name} (is gone)"), style)
        names += [] if removed else [name]
    others = {name: text for name, text in offered.items() if name not in before}
    if added := adder(page, label, f"add to {key}", others):
        names.append(added)
    phase_edits.set_names(document, phase, key, names)
    return bool(before)
