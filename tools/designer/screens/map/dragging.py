"""One drag in the map editor, from the press to the release."""

import cmath
import math
from typing import Any

from game.widgets.ui import Point
from tools.designer.model import map_edits
from tools.designer.model.document import Document
from tools.designer.screens.map.grips import Grip, Layout, Part, way_of

_TURN = 5  # degrees, in which an ellipse is turned


class Drag:
    """Each move starts again from the document as it was, so the way there leaves no trace."""

    def __init__(
        self, document: Document, name: str, grip: Grip, layout: Layout, at: Point
    ) -> None:
        self._document, self._name, self.grip = document, name, grip
        self._before, self._role = document.version, grip.who.in_map(layout.drawn)
        self._start, self._at = layout.board.place(at), at
        self.loose: complex | None = None  # where it is, while it is not part of the map

    def move(self, layout: Layout, at: Point) -> None:
        if at == self._at:
            return
        self._at, self._document.version = at, self._before
        place = self.grip.place + layout.board.place(at) - self._start
        if self.grip.part is Part.PLAYER:
            self._carry(layout, place)
        elif self.grip.part is Part.BALL:
            self.loose = place
        else:
            self._shape(place)

    def drop(self, layout: Layout) -> None:
        who = self.grip.who
        if self.loose is None:
            return
        if self.grip.part is Part.PLAYER:
            map_edits.free_role(self._document, self._name, *who)
        elif (catcher := layout.player_at(self._at)) and not catcher.who.opposing:
            map_edits.give_ball(self._document, self._name, catcher.who.role)

    def cancel(self) -> None:
        self._document.version = self._before

    def _carry(self, layout: Layout, place: complex) -> None:
        role, opposing = self.grip.who
        spot = map_edits.standing_place(self._document.sport, layout.drawn, role, place, opposing)
        if spot is None or layout.bench.contains(*self._at):
            self.loose = place
        else:
            self.loose = None
            map_edits.move_role(self._document, self._name, role, spot, opposing)

    def _shape(self, place: complex) -> None:
        assert self._role
        role, (length, width) = self._role, self._role.size
        pull = 2 * (place - self.grip.place) / way_of(role)  # both ends of an axis move
        degrees = math.degrees(cmath.phase(place - complex(*role.at)))
        keys: dict[Part, dict[str, Any]] = {
            Part.LENGTH: {"size": (round(length + pull.real, 1), width)},
            Part.WIDTH: {"size": (length, round(width + pull.imag, 1))},
            Part.FACING: {"facing": _TURN * round(degrees / _TURN)},
        }
        map_edits.shape_role(self._document, self._name, *self.grip.who, **keys[self.grip.part])
