"""The graph editor's screen: the graph, the row of tools above it, and the panel."""

from functools import partial
from typing import Any

from game.overlays.canvas import CENTRE, Rect
from game.overlays.theme import HOVERED, WHITE, Weight
from game.widgets.controls import dropdown, padded
from game.widgets.fields import text_field
from game.widgets.layout import Stack, split
from game.widgets.look import CARD, NOTE, TITLE, WELL
from game.widgets.ui import LINE_HEIGHT, Point
from strategies.sports import Sport
from tools.designer.model.document import Document
from tools.designer.model.graph.scene import Scene
from tools.designer.model.phase_edits import read_phase
from tools.designer.model.readings import Memo
from tools.designer.screens.graph.commands import Commands
from tools.designer.screens.graph.gestures import ZOOM_STEP, Gestures
from tools.designer.screens.graph.line_ups import pick_a_line_up
from tools.designer.screens.graph.painter import Emphasis, Painter
from tools.designer.screens.graph.panel import draw_panel, list_of
from tools.designer.screens.graph.view import View
from tools.designer.screens.graph.words import UNREADABLE, faults_in_words, hint
from tools.designer.widgets.mouse import Mouse, canvas
from tools.designer.widgets.page import Page
from tools.designer.widgets.styles import ERROR

_TOOLS, _HINT, _TIP_WIDTH = 44.0, 28.0, 300.0
_TIP_TITLE = NOTE._replace(weight=Weight.BOLD, colour=WHITE)


class GraphScreen:
    def __init__(self) -> None:
        self.view = View()
        self._hands: tuple[Commands, Gestures] | None = None
        self._scene: Scene | None = None
        self._labels: dict[int, Rect] = {}  # as they were last painted
        self._sought, self._phase = "", ""
        self._lit_in = Memo(_lit_in)

    def draw(self, page: Page) -> None:
        area = page.area
        self.view.rect = area._replace(y=area.y + _TOOLS, height=area.height - _TOOLS - _HINT)
        commands, gestures = self._hands or self._start(page)
        if commands.connecting != page.studio.map:
            commands.connecting = None
        if page.pressed("Esc"):
            self._step_back(commands)
        if commands.document.maps:
            self._tools(page, commands, area._replace(height=_TOOLS).inset(6))
            self._graph(page, commands, gestures)
        else:
            self._welcome(page, commands)
        with page.side_panel() as side:
            if self._sought.strip():
                self._found(side, commands)
            else:
                draw_panel(side, commands, self._scene_of(commands.document))

    def _start(self, page: Page) -> tuple[Commands, Gestures]:
        commands = Commands(page.studio, self.view)
        commands.fit()
        self._hands = commands, Gestures(commands, self.view)
        return self._hands

    def _scene_of(self, document: Document) -> Scene:
        if self._scene is None or self._scene.data is not document.data:
            self._scene = Scene(document)
        return self._scene

    def _step_back(self, commands: Commands) -> None:
        if not (commands.connecting or self._sought):
            commands.select(None)
        commands.connecting, self._sought = None, ""

    def _welcome(self, page: Page, commands: Commands) -> None:
        page.ui.box(page.area, WELL, 0)
        room = page.area.inset(28)
        rows = Stack(room)
        page.ui.text(rows.take(40, 0), "Draw your first play", TITLE, CENTRE)
        words = "Pick the picture that it starts from. You can move every player afterwards."
        page.ui.text(rows.take(26, 18), words, NOTE._replace(size=17), CENTRE)
        if line_up := pick_a_line_up(page, room._replace(y=rows.y, height=room.bottom - rows.y)):
            page.studio.attempt(partial(commands.new_map, line_up))

    def _tools(self, page: Page, commands: Commands, row: Rect) -> None:
        field, row = split(row, 210, 6)
        if page.pressed("Ctrl+F"):
            page.ui.to_focus = "find"
        self._sought, entered = text_field(page.ui, field, "find", self._sought, "Find (Ctrl+F)")
        if entered and (found := self._matches(commands.document)):
            commands.go_to(found[0])
            self._sought = ""
        if isinstance(phases := commands.document.get("phases"), dict) and phases:
            cell, row = split(row, 210, 6)
            labels = {"": "Every phase", **{name: name for name in phases}}
            self._phase = self._phase if self._phase in phases else ""
            self._phase = dropdown(page.ui, cell, "phase", labels, self._phase)
        row, fit = split(row, -90, 6)
        row, closer = split(row, -32, 6)
        row, farther = split(row, -32, 2)
        if page.action("Tidy", "T", split(row, -80, 6)[1]):
            commands.tidy()
        for label, cell, factor in (("–", farther, ZOOM_STEP**-2), ("+", closer, ZOOM_STEP**2)):
            if page.action(label, rect=cell):
                self.view.zoom_about(self.view.rect.middle, factor)
        if page.action("Fit all", "F", fit):
            commands.fit()

    def _matches(self, document: Document) -> list[str | int]:
        """Maps first, and of those, any whose name begins so."""
        scene, sought = self._scene_of(document), self._sought.strip().casefold()
        maps = [name for name in scene.names if sought in name.casefold()]
        steps = [index for index, title in enumerate(scene.titles) if sought in title.casefold()]
        maps.sort(key=lambda name: (not name.casefold().startswith(sought), len(name)))
        return [*maps, *steps] if sought else []

    def _found(self, page: Page, commands: Commands) -> None:
        found = self._matches(commands.document)
        page.heading("Found")
        page.note("Enter goes to the first." if found else "No map or transition has that name.")
        if list_of(page, commands, self._scene_of(commands.document), found):
            self._sought = ""

    def _lit(self, document: Document) -> set[str | int] | None:
        if self._sought.strip():
            return set(self._matches(document))
        phase = document.get("phases", self._phase)
        return self._lit_in(phase, self._scene_of(document), document.sport) if phase else None

    def _graph(self, page: Page, commands: Commands, gestures: Gestures) -> None:
        document, view = commands.document, self.view
        with canvas(page.ui, "graph", view.rect) as mouse:
            gestures.follow(mouse, self._scene_of(document), self._labels)
            if mouse.pressed:
                self._sought = ""
            scene = self._scene_of(document)
            emphasis = Emphasis(commands.selected, gestures.hovered, self._lit(document))
            painter = Painter(page.ui, view, scene, document.sport, emphasis)
            painter.paint()
            self._labels = painter.labels
            self._over_the_graph(page, painter, mouse)
        foot = padded(page.area._replace(y=view.rect.bottom, height=_HINT))
        page.ui.text(foot, hint(scene, commands.selected, bool(commands.connecting)), NOTE)

    def _over_the_graph(self, page: Page, painter: Painter, mouse: Mouse) -> None:
        assert self._hands
        commands, gestures = self._hands
        handle = gestures.handle(painter.scene)
        if commands.connecting and mouse.at:
            start = handle or self.view.point(painter.scene.places[commands.connecting])
            painter.band(start, mouse.at)
        elif gestures.hovered is not None and mouse.at and not mouse.held:
            _tip(page, painter, gestures.hovered, mouse.at)
        if handle:
            painter.handle(handle, gestures.is_on_handle)


def _lit_in(phase: Any, scene: Scene, sport: Sport) -> set[str | int] | None:
    """None for a phase that cannot be read."""
    read = read_phase(sport, phase)
    steps = scene.transitions_of(read) if read else None
    return None if steps is None else {*steps, *scene.maps_of(steps)}


def _tip(page: Page, painter: Painter, what: str | int, at: Point) -> None:
    """Beside the mouse: the whole name, and what is wrong."""
    ui, scene, room = page.ui, painter.scene, painter.view.rect
    if isinstance(what, str):
        drawn = scene.maps[what]
        title, faults = what, [] if drawn else [UNREADABLE]
        facts = [f"Reward {drawn.reward:.0%}"] if drawn else []
    else:
        step = scene.steps[what]
        title, faults = scene.titles[what], faults_in_words(page.studio.document, what)
        facts = [f"Risk {step.risk:.0%}"] if step else []
        facts += [f"Taken if {step.when}"] if step and step.when else []
    parts = [(title, _TIP_TITLE), *((fact, NOTE) for fact in facts)]
    parts += [(fault, ERROR) for fault in faults[:3]]
    lines = [(line, style) for text, style in parts for line in ui.wrap(text, style, _TIP_WIDTH)]
    width = max(ui.width_of(line, style) for line, style in lines) + 18
    height = len(lines) * NOTE.size * LINE_HEIGHT + 16
    top = at[1] + 20 if at[1] + 20 + height < room.bottom else at[1] - 10 - height
    card = Rect(min(at[0] + 12, room.right - width - 4), top, width, height)
    ui.box(card.inset(-1), HOVERED)
    ui.box(card, CARD)
    rows = Stack(card.inset(8))
    for line, style in lines:
        ui.text(rows.take(NOTE.size * LINE_HEIGHT, 0), line, style)
