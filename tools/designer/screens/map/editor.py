"""The map editor's screen: a heading, the board, the bench and the side panel."""

from functools import partial

from imgui_bundle import imgui

from game.overlays.canvas import Rect
from game.widgets.controls import padded
from game.widgets.layout import Stack, split
from game.widgets.look import NOTE, TITLE
from strategies.parts import Map
from tools.designer.model import map_edits
from tools.designer.model.readings import mistakes_in
from tools.designer.screens.map import panels
from tools.designer.screens.map.dragging import Drag
from tools.designer.screens.map.grips import BENCH_HEIGHT, Grip, Layout, Part, Who
from tools.designer.screens.map.neighbours import Neighbours, unsound
from tools.designer.screens.map.painting import paint_bench, paint_map
from tools.designer.studio import GRAPH, Studio
from tools.designer.widgets.board import board_on, view_controls
from tools.designer.widgets.mouse import Mouse, canvas
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import ERROR

_HEAD = 40.0  # points
_NUDGE = {"basketball": 0.1, "soccer": 0.5}  # m, and five times that with Shift
_ARROWS = {"right_arrow": 1, "up_arrow": 1j, "left_arrow": -1, "down_arrow": -1j}


class MapEditor:
    def __init__(self) -> None:
        self._name = ""
        self._selected: Who | None = None
        self._drag: Drag | None = None
        self._neighbours = Neighbours()

    def draw(self, page: Page) -> None:
        studio, area = page.studio, page.area
        if studio.map != self._name:
            self._name, self._selected, self._drag = studio.map or "", None, None
        if not (imgui.is_mouse_down(0) or imgui.is_mouse_released(0)):
            self._drag = None  # it was let go under another tab, or a dialog
        if self._drag and imgui.is_key_pressed(imgui.Key.escape):
            self._drag.cancel()
            self._drag = None
        if studio.document.maps[self._name] is None:
            self._unreadable(page)
            return
        bench = area._replace(y=area.bottom - BENCH_HEIGHT, height=BENCH_HEIGHT)
        field = area._replace(y=area.y + _HEAD, height=area.height - _HEAD - BENCH_HEIGHT)
        self._field(page, field, bench)
        self._heading(page, padded(area._replace(height=_HEAD)))
        with page.side_panel() as panel:
            self._controls(panel)
        self._keys(page)

    def _drawn(self, studio: Studio) -> Map:
        return map_edits.readable(studio.document, self._name)

    def _field(self, page: Page, field: Rect, bench: Rect) -> None:
        studio = page.studio
        with board_on(page, field) as (board, mouse):
            self._follow(studio, Layout(board, bench, self._drawn(studio)), mouse)
            self._neighbours.paint(board, studio.document, self._name, bool(self._drag))
            layout = Layout(board, bench, self._drawn(studio))
            paint_map(layout, self._selected, self._carried())
        with canvas(page.ui, "bench", bench) as mouse:
            paint_bench(layout, self._selected, self._carried())
            self._follow(studio, layout, mouse)

    def _carried(self) -> Grip | None:
        drag = self._drag
        return drag.grip._replace(place=drag.loose) if drag and drag.loose is not None else None

    def _follow(self, studio: Studio, layout: Layout, mouse: Mouse) -> None:
        if mouse.pressed and mouse.at:
            grip = layout.under(mouse.at, self._selected)
            self._selected = grip.who if grip else None
            self._drag = grip and Drag(studio.document, self._name, grip, layout, mouse.at)
        elif self._drag and mouse.held and mouse.has_moved and mouse.at:
            studio.attempt(partial(self._drag.move, layout, mouse.at))
        elif self._drag and mouse.released:
            if self._drag.loose is not None:
                studio.attempt(partial(self._drag.drop, layout))
            if self._drag.grip.part is Part.BALL:
                self._selected = Who(self._drawn(studio).ball)
            self._drag = None

    def _heading(self, page: Page, row: Rect) -> None:
        ui, document, style = page.ui, page.studio.document, TITLE._replace(size=20)
        title, rest = split(row, min(ui.width_of(self._name, style), 0.35 * row.width), 14)
        ui.text(title, self._name, style)
        faulty = unsound(document, self._name)
        if faulty and (fault := document.faults_of(faulty[0])[0]) and not self._drag:
            ui.text(rest, f"To mend: {fault.message}.", ERROR)
        else:
            ui.text(rest, self._hint(page.studio), NOTE)

    def _hint(self, studio: Studio) -> str:
        if self._selected and self._selected.in_map(self._drawn(studio)):
            return "The squares size his area and the knob turns it. Arrow keys nudge him."
        field = studio.document.sport.field
        return f"Drag the players and the ball. A player dragged off the {field} is free."

    def _controls(self, page: Page) -> None:
        studio = page.studio
        if self._selected:
            panels.role_controls(page, self._name, self._drawn(studio), self._selected)
            if page.action("Done", "Esc"):
                self._selected = None
        else:
            self._way_back(page)
            panels.map_controls(page, self._name, self._drawn(studio))
        view_controls(page)
        shown = self._neighbours.shown
        self._neighbours.shown = shown != page.action(
            f"{'Hide' if shown else 'Show'} the runs", "R"
        )
        if not self._selected:
            self._neighbours.controls(page, self._name)

    def _way_back(self, page: Page) -> None:
        if page.action("Back to the plays", "Esc"):
            page.studio.tab = GRAPH

    def _keys(self, page: Page) -> None:
        studio = page.studio
        for role in range(1, min(studio.document.sport.roles, 10) + 1):
            if page.pressed(str(role % 10)):
                self._selected = Who(role)
        # The arrows belong to a widget that has the keyboard.
        if self._selected and page.has_keys and not (page.surface.is_busy or page.ui.focused):
            way = sum(way for key, way in _ARROWS.items() if imgui.is_key_pressed(imgui.Key[key]))
            if way:
                self._nudge(studio, self._selected, way * (5 if imgui.get_io().key_shift else 1))

    def _nudge(self, studio: Studio, who: Who, steps: complex) -> None:
        document, drawn = studio.document, self._drawn(studio)
        if role := who.in_map(drawn):
            by = _NUDGE[document.sport.name] * steps / (1j if studio.lens.rotated else 1)
            wanted = complex(*role.at) + by
            place = map_edits.standing_place(document.sport, drawn, who.role, wanted, who.opposing)
            if place is not None:
                move = partial(map_edits.move_role, document, self._name, who.role, place)
                studio.attempt(partial(move, who.opposing))

    def _unreadable(self, page: Page) -> None:
        document, lines = page.studio.document, Stack(page.area.inset(24))
        page.ui.text(lines.take(), f"{self._name} cannot be read", TITLE)
        for fault in mistakes_in(
            document.sport, "maps", {self._name: document.get("maps", self._name)}
        ):
            page.ui.paragraph(lines, f"{fault.message}. {fault.mend}", ERROR)
        lines.take(0)
        page.ui.paragraph(lines, "Mend it in a text editor, or delete it under Plays.", NOTE)
        with page.side_panel() as panel:
            self._way_back(panel)
