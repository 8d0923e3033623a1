"""The field as a coach's board. A place on it is the complex number x + iy, in metres."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np

from game.chalkboard import curves
from game.chalkboard.diagram import Places
from game.chalkboard.notation import DASH, Sign, Stroke
from game.overlays.canvas import CENTRE, Rect, Style
from game.overlays.theme import GOLD, WHITE, Colour, Weight, ink_on
from game.widgets.look import WELL
from game.widgets.ui import Point, Ui
from sim_core.statistics.markings import markings
from strategies.sports import Sport
from tools.designer.model.drawing import ground_for, rules_of
from tools.designer.model.lens import Lens
from tools.designer.widgets.mouse import Mouse, canvas, mark
from tools.designer.widgets.page import Page

OURS: Colour = (229, 72, 77, 255)
THEIRS: Colour = (76, 141, 255, 255)
BALL: Colour = (255, 158, 44, 255)
TOKEN = 13.0  # points: the radius of a player
FLOORS: dict[str, Colour] = {"basketball": (62, 48, 38, 255), "soccer": (27, 66, 44, 255)}
_LINES: Colour = (255, 255, 255, 90)
_INKS = {
    Sign.PASS: GOLD,
    Sign.HAND_OFF: GOLD,
    Sign.SHOT: BALL,
    Sign.ZONE: OURS,
    Sign.OPPONENT: THEIRS,
}
_ZOOM_PER_STEP = 1.2
_IN_HAND = 0.85 * TOKEN  # to the right, and up


class Board:
    def __init__(self, ui: Ui, rect: Rect, sport: Sport, lens: Lens) -> None:
        self.ui, self.rect, self.sport = ui, rect, sport
        middle, size = lens.field(sport)
        across, down = (size.imag, size.real) if lens.rotated else (size.real, size.imag)
        fitting = min(rect.width / across, rect.height / down)
        self.scale = lens.zoom * max(fitting, 1e-3)  # points to a metre
        self._middle, self._turn = middle + lens.shift, self.scale * (1j if lens.rotated else 1)

    def point(self, place: complex) -> Point:
        offset, (x, y) = (place - self._middle) * self._turn, self.rect.middle
        return x + offset.real, y - offset.imag

    def place(self, point: Point) -> complex:
        x, y = self.rect.middle
        return self._middle + complex(point[0] - x, y - point[1]) / self._turn

    def beside(self, player: complex) -> complex:
        """Where the ball is shown, in the hands of one who is there."""
        x, y = self.point(player)
        return self.place((x + _IN_HAND, y - _IN_HAND))

    def paint_field(self, rules: str = "") -> None:
        corner = complex(self.sport.half_length, self.sport.half_width)
        (left, right), (top, bottom) = map(
            sorted, zip(self.point(corner), self.point(-corner), strict=True)
        )
        self.ui.box(self.rect, WELL, 0)
        self.ui.box(Rect(left, top, right - left, bottom - top), FLOORS[self.sport.name], 0)
        for line in markings(rules or rules_of(self.sport)):
            for end in (1, -1):
                self.line((complex(end * x, y) for x, y in line), _LINES, 1.4)

    def line(self, places: Iterable[complex], colour: Colour, width: float = 2.0) -> None:
        self.ui.line([self.point(place) for place in places], colour, width)

    def dashes(self, places: Places, colour: Colour, width: float = 2.0) -> None:
        along = curves.distances(places)
        dash = max(DASH * ground_for(self.sport).conventions.scale, 6 / self.scale)
        for start in np.arange(0, along[-1], dash):
            ends = np.interp([start, start + 0.6 * dash], along, places)
            self.line(ends.tolist(), colour, width)

    def strokes(self, strokes: Iterable[Stroke], opacity: float = 1.0) -> None:
        for stroke in strokes:
            ink = (*_INKS.get(stroke.sign, WHITE)[:3], round(255 * opacity))
            width = 1.3 if stroke.sign >= Sign.ZONE else 2.2
            if stroke.dashed:
                self.dashes(stroke.points, ink, width)
            else:
                self.line(stroke.points.tolist(), ink, width)

    def disc(self, place: complex, radius: float, colour: Colour, key: str = "") -> None:
        """`radius` is in points. A `key` says that it can be grabbed."""
        x, y = self.point(place)
        self.ui.box(Rect(x - radius, y - radius, 2 * radius, 2 * radius), colour, radius)
        if key:
            mark(self.ui, key, (x, y), radius)

    def token(
        self,
        place: complex,
        label: str,
        colour: Colour = OURS,
        key: str = "",
        lit: bool = False,
        radius: float = TOKEN,
    ) -> None:
        self.disc(place, radius + (3 if lit else 1.2), GOLD if lit else WHITE)
        self.disc(place, radius, colour, key)
        x, y = self.point(place)
        cell = Rect(x - TOKEN, y - TOKEN, 2 * TOKEN, 2 * TOKEN)
        self.ui.text(cell, label, Style(radius + 3, Weight.BOLD, ink_on(colour)), CENTRE)

    def ball(self, place: complex, held: bool = False) -> None:
        """A ball that is held shows beside its player."""
        place = self.beside(place) if held else place
        self.disc(place, 6.5, WELL)
        self.disc(place, 5.5, BALL)


@contextmanager
def board_on(
    page: Page, rect: Rect | None = None, pans: bool = True
) -> Iterator[tuple[Board, Mouse]]:
    """The field, painted. The wheel zooms it, and the right or middle button drags it,
    if it `pans`."""
    rect, sport, lens = rect or page.area, page.studio.document.sport, page.studio.lens
    with canvas(page.ui, "board", rect) as mouse:
        board = Board(page.ui, rect, sport, lens)
        if mouse.at and mouse.wheel:
            lens.zoom_about(board.place(mouse.at), _ZOOM_PER_STEP**mouse.wheel, sport)
        if pans and mouse.other_held and not mouse.other_pressed and lens.zoom > 1:
            lens.shift -= board.place(mouse.by) - board.place((0.0, 0.0))
        board = Board(page.ui, rect, sport, lens)
        board.paint_field()
        yield board, mouse


def view_controls(page: Page) -> None:
    lens, sport = page.studio.lens, page.studio.document.sport
    page.heading("View")
    if page.action("Rotate the view", "V"):
        lens.rotated = not lens.rotated
    whole = lens.shows_whole(sport)
    if page.action("Attacking half" if whole else f"Whole {sport.field}", "H"):
        lens.whole, lens.zoom, lens.shift = not whole, 1.0, 0j
