"""What the mouse does between a press and its release."""

from dataclasses import dataclass, field, replace
from functools import partial

from game.chalkboard.diagram import Route
from game.overlays.theme import GOLD, WHITE
from tools.designer.model import passes, paths
from tools.designer.model.recorder import Recorder
from tools.designer.model.scene import Spot
from tools.designer.screens.transition import painting
from tools.designer.screens.transition.layout import Layout
from tools.designer.screens.transition.state import Desk, OnPass, OnPoint
from tools.designer.studio import Studio


@dataclass
class Grip:
    """`offset` leads from the pointer to what it holds, which so does not jump."""

    studio: Studio
    desk: Desk
    offset: complex
    has_moved: bool = field(default=False, init=False)  # or it may yet be a click

    def drag(self, layout: Layout, place: complex) -> None:
        pass

    def drop(self, layout: Layout, place: complex) -> None:
        pass

    def paint(self, layout: Layout, place: complex) -> None:
        painting.paint_scene(layout, self.desk)


@dataclass
class PointGrip(Grip):
    point: OnPoint
    is_new: bool = False  # it is added when the pointer first moves

    def __post_init__(self) -> None:
        self._before = self.studio.document.version

    def drag(self, layout: Layout, place: complex) -> None:
        if self.has_moved:
            self.studio.attempt(partial(self._move, place))

    def _move(self, place: complex) -> str | None:
        """Always from how things stood, so that what it passes over on the way leaves no trace."""
        document, index = self.studio.document, self.desk.index
        document.version = self._before
        edit = paths.add_waypoint if self.is_new else paths.move_waypoint
        edit(document, index, *self.point, place)
        self.desk.selected = self.point
        return paths.side_effect(document, index, *self.point)


@dataclass
class ReleaseGrip(Grip):
    """It slides the start of a pass, or with no `number` the shot, along its player's run."""

    role: int
    number: int | None

    def drag(self, layout: Layout, place: complex) -> None:
        if not self.has_moved or self.role not in layout.scene.paths:
            return
        if not layout.scene.runs(self.role):
            self.studio.tell(f"Role {self.role} has no run to slide it along: use its Time.")
            return
        document, time = self.studio.document, layout.scene.nearest(self.role, place).earliest
        if self.number is None:
            self.studio.attempt(partial(passes.retime_shot, document, self.desk.index, time))
        else:
            retime = partial(passes.retime_pass, document, self.desk.index, self.number, time)
            self.studio.attempt(retime)


@dataclass
class PassGrip(Grip):
    """The head of a new pass, or of the one with that `number`."""

    start: Spot
    number: int | None = None

    def drop(self, layout: Layout, place: complex) -> None:
        if self.has_moved and (end := self._end(layout, place)):
            self.studio.attempt(partial(self._throw, end))
        elif self.has_moved or self.number is None:
            self.studio.tell("Drag the pass to a team-mate, or to his run, and let go there.")

    def paint(self, layout: Layout, place: complex) -> None:
        super().paint(layout, place)
        if self.has_moved:
            end = self._end(layout, place)
            painting.paint_aim(layout.board, self.start.place, end.place if end else place, end)

    def _end(self, layout: Layout, place: complex) -> Spot | None:
        return layout.spot_at(place, layout.scene.paths.keys() - {self.start.role})

    def _throw(self, end: Spot) -> str | None:
        document, index = self.studio.document, self.desk.index
        if self.number is not None:
            return passes.aim_pass(document, index, self.number, end)
        number, said = passes.add_pass(document, index, self.start, end)
        self.desk.selected = OnPass(number)
        return said


@dataclass
class RecordGrip(Grip):
    role: int
    recorder: Recorder
    began: float  # on the studio's clock

    def drag(self, layout: Layout, place: complex) -> None:
        place = place if self.has_moved else self.recorder.samples[-1].place
        self.recorder.feed((self.studio.clock() - self.began) * self.desk.pace, place)
        self.desk.scrubber.go_to(self.recorder.samples[-1].time)

    def drop(self, layout: Layout, place: complex) -> None:
        self.drag(layout, place)
        self.studio.attempt(self._keep)
        self.desk.scrubber.go_to(0.0)

    def paint(self, layout: Layout, place: complex) -> None:
        board, diagram, (time, here) = layout.board, layout.scene.diagram, self.recorder.samples[-1]
        board.strokes(layout.strokes, painting.FADED)
        board.line((sample.place for sample in self.recorder.samples), WHITE, 2.6)
        for stand in self.recorder.stands:
            board.disc(stand, 6, GOLD)
        live = replace(diagram, routes={**diagram.routes, self.role - 1: Route(here)})
        painting.paint_players(board, layout.scene, live, time, self.role)
        painting.paint_recording(board, self.recorder)

    def _keep(self) -> str | None:
        document, index, legs = self.studio.document, self.desk.index, self.recorder.legs()
        paths.replace_run(document, index, self.role, legs)
        return paths.side_effect(document, index, self.role, len(legs))
