"""What the mouse does over the graph."""

from collections.abc import Mapping
from functools import partial

from imgui_bundle import imgui

from game.overlays.canvas import Rect
from game.widgets.ui import Point
from tools.designer.model.graph.layout import NODE
from tools.designer.model.graph.places import joined_to, move_maps
from tools.designer.model.graph.scene import Scene
from tools.designer.screens.graph.commands import Commands
from tools.designer.screens.graph.painter import HANDLE
from tools.designer.screens.graph.view import View
from tools.designer.widgets.mouse import Mouse

ZOOM_STEP = 1.2
_REACH = 7.0  # points from an arrow, within which it can be picked
_SNAP = 5.0  # points from being in line with another map
_LEAST_ZOOM_FOR_A_HANDLE = 24.0


class Gestures:
    """Maps that are dragged move in the scene, and in the document only when they are let go."""

    def __init__(self, commands: Commands, view: View) -> None:
        self._commands, self._view = commands, view
        self.hovered: str | int | None = None
        self.is_on_handle = False
        self._grips: dict[str, complex] = {}  # from the mouse to each map that it holds
        self._carried: dict[str, complex] = {}
        self._is_panning = self._from_handle = False

    def handle(self, scene: Scene) -> Point | None:
        """Beside the selected map. An arrow can be pulled out of it."""
        name = self._commands.studio.map
        if name not in scene.places or self._carried or self._view.zoom < _LEAST_ZOOM_FOR_A_HANDLE:
            return None
        x, y = self._view.point(scene.places[name] + NODE.real / 2)
        return x + HANDLE / 2, y

    def follow(self, mouse: Mouse, scene: Scene, labels: Mapping[int, Rect]) -> None:
        if not scene.places.keys() >= self._grips.keys():  # the document was replaced in mid-drag
            self._grips, self._carried = {}, {}
        self._look(mouse.at, scene, labels)
        if mouse.at:
            self._steer(mouse, mouse.at)
            if mouse.pressed:
                self._press(mouse.at, mouse.doubled, scene)
            elif mouse.held and mouse.has_moved and self._grips:
                self._carry(self._view.place(mouse.at), scene)
        if mouse.released or not mouse.held:
            self._let_go(mouse, scene)

    def _look(self, at: Point | None, scene: Scene, labels: Mapping[int, Rect]) -> None:
        self.hovered, self.is_on_handle = None, False
        if at is None or self._carried:
            return
        place, handle = self._view.place(at), self.handle(scene)
        self.is_on_handle = bool(handle and abs(complex(*at) - complex(*handle)) <= HANDLE + 2)
        if self._commands.connecting:
            self.hovered = scene.map_at(place)
        elif not self.is_on_handle:
            labelled = [n for n, rect in labels.items() if rect.contains(*at) and n in scene.links]
            self.hovered = labelled[-1] if labelled else scene.map_at(place)
            if self.hovered is None:
                self.hovered = scene.transition_at(place, _REACH / self._view.zoom)

    def _steer(self, mouse: Mouse, at: Point) -> None:
        if mouse.wheel:
            self._view.zoom_about(at, ZOOM_STEP**mouse.wheel)
        if (self._is_panning and mouse.held) or (mouse.other_held and not mouse.other_pressed):
            self._view.middle -= complex(*mouse.by) / self._view.zoom

    def _press(self, at: Point, doubled: bool, scene: Scene) -> None:
        commands, what, place = self._commands, self.hovered, self._view.place(at)
        if origin := commands.connecting:
            commands.connecting = None
            if isinstance(what, str):
                commands.studio.attempt(partial(commands.connect, origin, what))
        elif self.is_on_handle:
            commands.connecting, self._from_handle = commands.studio.map, True
        elif what is None:
            self._is_panning = True
        elif doubled and what == commands.selected:
            commands.edit(what)
        else:
            commands.select(what)
            if isinstance(what, str):
                others = joined_to(commands.document, what) if imgui.get_io().key_shift else []
                self._grips = {name: scene.places[name] - place for name in (what, *others)}

    def _carry(self, place: complex, scene: Scene) -> None:
        first = place + next(iter(self._grips.values()))
        gaps = [at - first for name, at in scene.places.items() if name not in self._grips]
        across = min((gap.real for gap in gaps), key=abs, default=0.0)
        down = min((gap.imag for gap in gaps), key=abs, default=0.0)
        place += complex(*(gap * (abs(gap) * self._view.zoom < _SNAP) for gap in (across, down)))
        self._carried = {name: place + grip for name, grip in self._grips.items()}
        scene.carry(self._carried)

    def _let_go(self, mouse: Mouse, scene: Scene) -> None:
        commands = self._commands
        if self._carried:
            scene.carry({})
            move_maps(commands.document, self._carried)
        elif self._is_panning and mouse.released and not mouse.has_moved:
            commands.select(None)
        elif self._from_handle and (origin := commands.connecting):
            commands.connecting = None
            self._drop_an_arrow(origin, mouse)
        self._grips, self._carried, self._is_panning, self._from_handle = {}, {}, False, False

    def _drop_an_arrow(self, origin: str, mouse: Mouse) -> None:
        """On another map it joins the two. Elsewhere it leads to a new one."""
        commands, target = self._commands, self.hovered
        if not mouse.has_moved:
            commands.studio.attempt(partial(commands.new_play, origin))
        elif isinstance(target, str) and target != origin:
            commands.studio.attempt(partial(commands.connect, origin, target))
        elif target is None and mouse.at and self._view.rect.contains(*mouse.at):
            commands.studio.attempt(partial(commands.new_play, origin, self._view.place(mouse.at)))
