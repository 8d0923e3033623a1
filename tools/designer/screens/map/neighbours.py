"""The transitions that arrive at a map and leave it: faint on the board, and listed beside it."""

from game.chalkboard.notation import Sign, Stroke, strokes_of
from game.overlays.theme import WHITE
from game.widgets import controls
from game.widgets.layout import split
from strategies.parts import Map, Transition
from strategies.sports import Sport
from tools.designer.model.document import Document
from tools.designer.model.drawing import diagram_of, ground_for
from tools.designer.model.readings import Memo
from tools.designer.studio import TRANSITION
from tools.designer.widgets.board import Board
from tools.designer.widgets.page import ROW, Page
from tools.designer.widgets.styles import ERROR_INK, WORDS

_MOST_PAINTED = 6  # more are a tangle; any other shows when it is pointed at
_MOST_LIVE = 2  # more would slow a drag, so they catch up when it ends
_FAINT, _FAINTER = 0.22, 0.1


class Neighbours:
    def __init__(self) -> None:
        self._strokes = Memo(_strokes)
        self._drawings: dict[int, list[Stroke]] = {}
        self.shown = True
        self._pointed: int | None = None

    def paint(self, board: Board, document: Document, name: str, is_dragging: bool) -> None:
        if not is_dragging or len(self._drawings) <= _MOST_LIVE:
            self._sketch(document, name)
        faint = _FAINTER if self._pointed in self._drawings else _FAINT
        for index, strokes in self._drawings.items():
            board.strokes(strokes, 1.0 if index == self._pointed else faint)
        self._pointed = None

    def _sketch(self, document: Document, name: str) -> None:
        steps, maps = _ways(document, name, True) | _ways(document, name, False), document.maps
        most = _MOST_PAINTED if self.shown else 0
        indices = [index for n, index in enumerate(steps) if n < most or index == self._pointed]
        drawings = self._strokes.each(
            (step, maps.get(step.origin), maps.get(step.destination), document.sport)
            for step in (steps[index] for index in indices)
        )
        self._drawings = dict(zip(indices, drawings, strict=True))

    def controls(self, page: Page, name: str) -> None:
        for heading, arrives in (("Arrives by", True), ("Leaves by", False)):
            if steps := _ways(page.studio.document, name, arrives):
                page.heading(heading)
            for index, step in steps.items():
                self._row(page, index, step, arrives)

    def _row(self, page: Page, index: int, step: Transition, arrives: bool) -> None:
        """The title opens the transition, and the arrow steps to the map at its other end."""
        ui, studio, way = page.ui, page.studio, "left" if arrives else "right"
        title, arrow = split(page.row(), -ROW, 4)
        touch = ui.touch(f"{way} transition {index}", title)
        ui.box(title, controls.fill(False, touch.hovered))
        other = step.origin if arrives else step.destination
        ink = ERROR_INK if studio.document.faults_of(index) else WHITE
        words = step.name or f"{'From' if arrives else 'To'} {other}"
        ui.text(controls.padded(title, 10), words, WORDS._replace(colour=ink))
        if touch.hovered:
            self._pointed = index
        if touch.pressed:
            studio.select(transition=index)
            studio.tab = TRANSITION
        if other in studio.document.maps and controls.arrow_button(
            ui, arrow, way, f"{way} along {index}"
        ):
            studio.select(map=other)


def unsound(document: Document, name: str) -> list[int]:
    """The map's transitions that could not be played."""
    steps = _ways(document, name, True) | _ways(document, name, False)
    return [index for index in steps if document.faults_of(index)]


def _ways(document: Document, name: str, arriving: bool) -> dict[int, Transition]:
    return {
        index: step
        for index, step in enumerate(document.transitions)
        if step and name == (step.destination if arriving else step.origin)
    }


def _strokes(
    step: Transition, origin: Map | None, destination: Map | None, sport: Sport
) -> list[Stroke]:
    diagram = diagram_of([step], {step.origin: origin, step.destination: destination}, sport)
    strokes = strokes_of(diagram, ground_for(sport).conventions)
    return [stroke for stroke in strokes if stroke.sign < Sign.ZONE]
