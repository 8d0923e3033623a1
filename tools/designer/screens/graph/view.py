"""The part of the graph that is on the screen. A place in the graph is x + iy, with y downwards."""

import numpy as np
from numpy.typing import NDArray

from game.overlays.canvas import Rect
from game.widgets.ui import Point
from tools.designer.model.graph.arrows import Points
from tools.designer.model.graph.layout import NODE

READABLE = 100.0  # points to a unit
_FARTHEST, _CLOSEST, _CLOSEST_FIT = 1.0, 260.0, 130.0
_MARGIN = 16.0  # points


class View:
    def __init__(self) -> None:
        self.rect, self.middle = Rect(0, 0, 1, 1), 0j
        self.zoom = _CLOSEST_FIT  # points to a unit

    @property
    def origin(self) -> complex:
        """Where 0 is on the screen."""
        return complex(*self.rect.middle) - self.middle * self.zoom

    def point(self, place: complex) -> Point:
        at = self.origin + place * self.zoom
        return at.real, at.imag

    def place(self, point: Point) -> complex:
        return (complex(*point) - self.origin) / self.zoom

    def card(self, place: complex) -> Rect:
        """That of a map which is there."""
        return Rect(*self.point(place - NODE / 2), NODE.real * self.zoom, NODE.imag * self.zoom)

    def sees(self, shapes: Points, margin: float) -> NDArray[np.bool_]:
        """Whether the box round each row of points comes within `margin` of the screen."""
        off = shapes - self.middle
        across, down = (side / 2 / self.zoom + margin for side in self.rect[2:])
        is_across = (off.real.min(1) < across) & (off.real.max(1) > -across)
        return np.asarray(is_across & (off.imag.min(1) < down) & (off.imag.max(1) > -down))

    def zoom_about(self, point: Point, factor: float) -> None:
        place = self.place(point)
        self.zoom = min(max(self.zoom * factor, _FARTHEST), _CLOSEST)
        self.middle += place - self.place(point)

    def fit(self, middle: complex, size: complex) -> None:
        room = self.rect.inset(_MARGIN)
        fitting = min(room.width / size.real, room.height / size.imag, _CLOSEST_FIT)
        self.middle, self.zoom = middle, max(fitting, _FARTHEST)

    def reveal(self, place: complex) -> None:
        """Move no more than it takes to show a map that is there."""
        room, card = self.rect.inset(_MARGIN), self.card(place)
        across = max(card.right - room.right, 0) + min(card.x - room.x, 0)
        down = max(card.bottom - room.bottom, 0) + min(card.y - room.y, 0)
        self.middle += complex(across, down) / self.zoom

    def go_to(self, place: complex) -> None:
        self.middle, self.zoom = place, max(self.zoom, READABLE)
