"""What a press on the board selects, and takes hold of."""

from functools import partial

from tools.designer.model import paths
from tools.designer.model.recorder import Recorder
from tools.designer.model.scene import Spot
from tools.designer.screens.transition.grips import (
    Grip,
    PassGrip,
    PointGrip,
    RecordGrip,
    ReleaseGrip,
)
from tools.designer.screens.transition.layout import Layout
from tools.designer.screens.transition.state import Desk, OnPass, OnPoint, OnShot, Tool
from tools.designer.studio import Studio


class Press:
    def __init__(self, studio: Studio, desk: Desk, layout: Layout, place: complex) -> None:
        self._studio, self._desk, self._layout, self._place = studio, desk, layout, place
        self._scene = layout.scene

    def with_tool(self, shifted: bool) -> Grip | None:
        if role := self._layout.token_at(self._layout.bench(), self._place):
            return PointGrip(self._studio, self._desk, 0j, OnPoint(role, 0))
        if self._desk.tool is Tool.RECORD:
            return self._recording()
        if self._desk.tool is Tool.PASS:
            if not (grip := self.for_a_pass() or self._ball()):
                self._studio.tell(f"Start a pass from role {self._scene.holders[-1]}.")
        else:
            grip = self._onward() or self._player(shifted) or self._ball() or self._path()
        if grip is None:
            self._desk.selected = None
        return grip

    def for_a_pass(self) -> Grip | None:
        start = self._layout.spot_at(self._place, self._scene.holders)
        return PassGrip(self._studio, self._desk, 0j, start) if start else None

    def _recording(self) -> Grip | None:
        starts = {role: path[0].place for role, path in self._scene.paths.items()}
        if role := self._layout.token_at(self._layout.players(), self._place):
            if role not in self._scene.origin.roles:
                self._studio.tell(f"Role {role} has no start. Drag him on from the edge first.")
            elif self._layout.token_at({role: starts[role]}, self._place):
                recorder = Recorder(starts[role], self._scene.sport, self._scene.holders == [role])
                offset, now = starts[role] - self._place, self._studio.clock()
                return RecordGrip(self._studio, self._desk, offset, role, recorder, now)
            else:
                self._studio.tell(f"A run is recorded from its start. Now drag role {role}.")
        self._desk.scrubber.go_to(0.0)
        return None

    def _onward(self) -> Grip | None:
        point = self._desk.selected
        if not isinstance(point, OnPoint) or not self._scene.runs(point.role):
            return None
        if not self._layout.is_on(self._layout.onward(point.role), self._place):
            return None
        next_one = OnPoint(point.role, len(self._scene.path(point.role)))
        return PointGrip(self._studio, self._desk, 0j, next_one, is_new=True)

    def _player(self, shifted: bool) -> Grip | None:
        """A waypoint, or a player who is at one."""
        layout, players = self._layout, self._layout.players()
        point = layout.point_at(self._place, self._desk.selected)
        if point is None and (role := layout.token_at(players, self._place)):
            point = layout.point_at(players[role], OnPoint(role, 0))
            if point is None or point.role != role:
                self._desk.selected = OnPoint(role, self._scene.nearest(role, players[role]).number)
                return Grip(self._studio, self._desk, 0j)
        if point is None:
            return None
        self._desk.selected = point
        if shifted and not self._scene.runs(point.role):
            point = point._replace(number=0)
        offset = self._scene.path(point.role)[point.number].place - self._place
        return PointGrip(self._studio, self._desk, offset, point)

    def _ball(self) -> Grip | None:
        """The first half of a pass is its start, and the second its head."""
        layout, place, hand = self._layout, self._place, (self._studio, self._desk)
        for number, throw in enumerate(self._scene.step.passes):
            if (flight := self._scene.flight(number)) and layout.is_on_lines(number, place):
                self._desk.selected = OnPass(number)
                if abs(place - flight.start) <= abs(place - flight.end):
                    return ReleaseGrip(*hand, flight.start - place, throw.passer, number)
                start = Spot(throw.passer, flight.start, throw.time, throw.time, 0)
                return PassGrip(*hand, 0j, start, number)
        if (shot := self._scene.diagram.shot) and layout.is_on_lines(None, place):
            self._desk.selected = OnShot()
            return ReleaseGrip(*hand, shot.start - place, self._scene.holders[-1], None)
        return None

    def _path(self) -> Grip | None:
        spot = self._layout.path_at(self._place)
        if spot is None or spot.is_waypoint:
            return None
        point = OnPoint(spot.role, spot.number)
        add = partial(paths.add_waypoint, self._studio.document, self._desk.index, *point)
        if not self._studio.attempt(partial(add, spot.place)):
            return None
        self._desk.selected = point
        return PointGrip(self._studio, self._desk, spot.place - self._place, point)
