"""A time slider for a Diagram, and its players and ball at that time."""

from collections.abc import Collection, Mapping

from game.chalkboard.diagram import Diagram
from game.overlays.canvas import CENTRE, RIGHT, Rect
from game.overlays.theme import GOLD, HOVERED, WHITE, Colour
from game.widgets.layout import split
from game.widgets.look import BODY, FAINT, NOTE
from game.widgets.ui import Ui
from tools.designer.model.flight import ball_at, running_time
from tools.designer.widgets.board import BALL, OURS, Board
from tools.designer.widgets.dial import dragged_to, stepped_by
from tools.designer.widgets.page import Page

HEIGHT = 48.0  # points
_STEP = 0.1  # s, for an arrow key
_KNOB, _PIN, _TICKS_APART = 8.0, 5.0, 34.0  # points
_TICK = NOTE._replace(size=12, colour=FAINT)


class Scrubber:
    """Keep one between frames. It runs by the studio's clock."""

    def __init__(self) -> None:
        self.time = 0.0
        self._began: float | None = None  # what the clock read at time 0, while it plays

    @property
    def is_playing(self) -> bool:
        return self._began is not None

    def go_to(self, time: float) -> None:
        self.time, self._began = time, None

    def play(self, page: Page) -> None:
        self._began = page.studio.clock() - self.time

    def draw(self, page: Page, rect: Rect, diagram: Diagram, length: float | None = None) -> float:
        """`rect` is HEIGHT high. Returns the time. `length` is by default the diagram's own."""
        ui, length = page.ui, running_time(diagram) if length is None else length
        if self._began is not None:
            self.time = page.studio.clock() - self._began
        if self.time >= length:
            self.go_to(length)
        button, rest = split(rect.inset(8), 92, 12)
        track, readout = split(rest, -92, 4)
        if page.action("Pause" if self.is_playing else "Play", "P", button):
            self._toggle(page, length)
        self._slide(ui, track, length)
        _paint_track(ui, track, diagram, self.time, length)
        ui.text(readout, f"{self.time:.1f} of {length:.1f} s", BODY._replace(size=15), RIGHT)
        return self.time

    def _toggle(self, page: Page, length: float) -> None:
        if self.is_playing:
            self.go_to(self.time)
        else:
            self.time = self.time if self.time < length else 0.0
            self.play(page)

    def _slide(self, ui: Ui, track: Rect, length: float) -> None:
        ui.touch("time", track)
        if (share := dragged_to(ui, _rail(track))) is not None:
            self.go_to(min(max(share, 0.0), 1.0) * length)
        elif steps := stepped_by(ui):
            self.go_to(min(max(self.time + steps * _STEP, 0.0), length))


def paint_moment(
    board: Board,
    diagram: Diagram,
    time: float,
    colours: Mapping[int, Colour] | None = None,
    lit: Collection[int] = (),
    key: str = "",
) -> None:
    """Roles count from 1 here. With a `key`, each player is marked as "KEY 1", "KEY 2"..."""
    for index, route in diagram.routes.items():
        role = index + 1
        colour = (colours or {}).get(role, OURS)
        board.token(
            complex(route.at(time)), str(role), colour, key and f"{key} {role}", role in lit
        )
    if ball := ball_at(diagram, time):
        board.ball(*ball)


def _rail(track: Rect) -> Rect:
    return Rect(track.x + _KNOB, track.y + 9, max(track.width - 2 * _KNOB, 1.0), 5)


def _paint_track(ui: Ui, track: Rect, diagram: Diagram, time: float, length: float) -> None:
    rail = _rail(track)
    per_second = rail.width / length if length else 0.0

    def disc(at: float, radius: float, colour: Colour) -> None:
        x, y = rail.x + at * per_second, rail.middle[1]
        ui.box(Rect(x - radius, y - radius, 2 * radius, 2 * radius), colour, radius)

    ui.box(rail, HOVERED, 2)
    ui.box(rail._replace(width=time * per_second), FAINT, 2)
    every = int(_TICKS_APART / per_second) + 1 if per_second else 1
    for second in range(0, int(length) + 1, every):
        cell = Rect(rail.x + second * per_second - 16, rail.bottom + 6, 32, 14)
        ui.text(cell, str(second), _TICK, CENTRE)
    for start in diagram.step_starts[1:]:
        ui.box(Rect(rail.x + start * per_second - 1, rail.y - 5, 2, rail.height + 10), FAINT, 0)
    for throw in diagram.passes:
        flight = (min(throw.arrival, length) - throw.release) * per_second
        ui.box(rail._replace(x=rail.x + throw.release * per_second, width=flight), GOLD, 2)
        disc(throw.release, _PIN, GOLD)
    if diagram.shot:
        disc(diagram.shot.release, _PIN + 2, BALL)
        disc(diagram.shot.release, _PIN - 2, HOVERED)
    disc(time, _KNOB, WHITE)
