"""The transition editor's screen: its tools above the board, the time slider below it."""

from functools import partial

from imgui_bundle import imgui

from game.chalkboard.notation import strokes_of
from game.overlays.canvas import Rect
from game.widgets.layout import Stack, split
from game.widgets.look import NOTE
from strategies.problems import quoted
from tools.designer.model import passes
from tools.designer.model.cautions import findings_of
from tools.designer.model.flight import running_time
from tools.designer.model.graph.edits import new_play
from tools.designer.model.readings import Memo
from tools.designer.model.scene import Scene
from tools.designer.screens.transition import notices, panel
from tools.designer.screens.transition.grabbing import Press
from tools.designer.screens.transition.grips import Grip, RecordGrip
from tools.designer.screens.transition.layout import Layout, framing
from tools.designer.screens.transition.state import Desk, OnShot, Tool
from tools.designer.studio import GRAPH, Studio
from tools.designer.widgets import scrubber
from tools.designer.widgets.board import Board, board_on
from tools.designer.widgets.mouse import Mouse
from tools.designer.widgets.page import ROW, Page

_EDGE, _TOOL, _WIDE_TOOL, _HINT = 8.0, 100.0, 118.0, 22.0  # points
_RIGHT_BUTTON = 1


class TransitionScreen:
    def __init__(self) -> None:
        self._desk = Desk(-1)
        self._grip: Grip | None = None
        self._is_by_right = False  # the button that holds it
        self._place = 0j  # where the pointer last was
        self._scene = Memo(Scene)
        self._strokes = Memo(lambda scene: strokes_of(scene.diagram, scene.ground.conventions))
        self._findings = Memo(lambda document, _, desk: findings_of(document, desk.index))

    def draw(self, page: Page) -> None:
        studio = page.studio
        assert studio.transition is not None
        if studio.transition != self._desk.index:
            self._desk, self._grip = Desk(studio.transition, pace=self._desk.pace), None
        findings = self._findings(studio.document, studio.document.data, self._desk)
        if (scene := self._read(page)) is None:
            notices.draw_unreadable(page, findings)
            return
        rows = Stack(page.area.inset(_EDGE))
        tools, hint = rows.take(ROW, 2), rows.take(_HINT, 2)
        slider = page.area._replace(y=page.area.bottom - scrubber.HEIGHT, height=scrubber.HEIGHT)
        field = page.area._replace(y=rows.y, height=slider.y - rows.y)
        scene = self._board(page, field, scene)
        page.ui.text(hint, notices.hint_for(scene, self._desk), NOTE)
        length = running_time(scene.diagram)
        if isinstance(self._grip, RecordGrip):
            length = max(length, self._desk.scrubber.time)
        self._desk.scrubber.draw(page, slider, scene.diagram, length)
        self._tools(page, tools, field, scene)
        with page.side_panel() as side:
            panel.draw(side, self._desk, self._read(page) or scene, findings)
        if page.pressed("Esc") and page.surface.pressed(imgui.Key.escape):
            self._step_back(page)

    def _read(self, page: Page) -> Scene | None:
        document = page.studio.document
        step = document.transitions[self._desk.index]
        ends = [document.maps.get(name) for name in (step.origin, step.destination)] if step else []
        if not step or not all(ends):
            return None
        scene = self._scene(step, *ends, document.sport)
        self._desk.forget_what_has_gone(scene)
        return scene

    def _board(self, page: Page, rect: Rect, scene: Scene) -> Scene:
        """Returns the scene as the mouse has left it."""
        desk, document = self._desk, page.studio.document
        with board_on(page, rect, pans=self._grip is None) as (board, mouse):
            self._place = board.place(mouse.at) if mouse.at else self._place
            self._handle(
                page, Layout(board, scene, self._strokes(scene), desk.scrubber.time), mouse
            )
            scene = self._read(page) or scene
            layout = Layout(board, scene, self._strokes(scene), desk.scrubber.time)
            grip = self._grip or Grip(page.studio, desk, 0j)
            grip.paint(layout, self._place + grip.offset)
            notices.paint_findings(page.ui, rect, self._findings(document, document.data, desk))
        return scene

    def _handle(self, page: Page, layout: Layout, mouse: Mouse) -> None:
        by_right = mouse.other_pressed and imgui.is_mouse_clicked(_RIGHT_BUTTON)
        if mouse.pressed or (by_right and self._grip is None):
            press = Press(page.studio, self._desk, layout, self._place)
            shifted = imgui.get_io().key_shift
            self._grip = press.with_tool(shifted) if mouse.pressed else press.for_a_pass()
            self._is_by_right = not mouse.pressed
        elif grip := self._grip:
            place = self._place + grip.offset
            if page.surface.pressed(imgui.Key.escape):
                page.studio.document.abandon()
                self._grip = None
            elif mouse.other_held if self._is_by_right else mouse.held:
                grip.has_moved |= mouse.has_moved or self._is_by_right
                grip.drag(layout, place)
            else:
                grip.drop(layout, place)
                self._grip = None

    def _tools(self, page: Page, row: Rect, field: Rect, scene: Scene) -> None:
        desk, studio = self._desk, page.studio
        for tool in Tool:
            cell, row = split(row, _TOOL, 4)
            if page.action(tool.name.title(), tool.value, cell, lit=tool is desk.tool):
                desk.take_up(tool)
        cell, row = split(split(row, 8, 4)[1], _TOOL, 4)
        if page.action("Shot", "S", cell):
            add = partial(passes.add_shot, studio.document, desk.index)
            if scene.step.shot is not None or studio.attempt(add):
                desk.tool, desk.selected = Tool.MOVE, OnShot()
        row, last = split(row, -_WIDE_TOOL, 4)
        is_close, cell = studio.lens.zoom > 1, split(row, -_WIDE_TOOL)[1]
        if page.action("Zoom out" if is_close else "Zoom in", "Z", cell):
            board = Board(page.ui, field, scene.sport, studio.lens)
            middle, factor = framing(board, scene)
            studio.lens.close_in(middle, 0.0 if is_close else factor, scene.sport)
        if page.action("Next step", "N", last, enabled=scene.step.shot is None):
            studio.attempt(partial(_go_on, studio, scene.step.destination))

    def _step_back(self, page: Page) -> None:
        if self._desk.selected is not None:
            self._desk.selected = None
        elif self._desk.tool is not Tool.MOVE:
            self._desk.take_up(Tool.MOVE)
        else:
            page.studio.tab = GRAPH


def _go_on(studio: Studio, origin: str) -> str:
    new_play(studio.document, origin)
    studio.select(transition=len(studio.document.transitions) - 1)
    return f"This is the next step. It starts from {quoted(origin)}, where the last one ended."
