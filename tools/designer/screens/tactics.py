"""Soccer's Tactics tab: the formation, the dials, and the block that they make."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial

from game.overlays.canvas import Rect
from game.overlays.theme import GOLD, Colour
from game.widgets.controls import segments
from game.widgets.layout import columns
from game.widgets.look import HEADING, NOTE
from strategies.soccer.formations import KEEPER
from tools.designer.model import tactics as edits
from tools.designer.model.drawing import on_field
from tools.designer.model.lens import Lens
from tools.designer.model.tactics import (
    ELEVENS,
    FIVE_A_SIDE,
    FIVES,
    WITH_BALL,
    WITHOUT_BALL,
    tactics_of,
)
from tools.designer.studio import GRAPH
from tools.designer.widgets import settings
from tools.designer.widgets.board import OURS, TOKEN, Board
from tools.designer.widgets.mouse import Mouse, canvas, mark
from tools.designer.widgets.page import ROW, Page

_DIALS = {
    "In the picture": {
        "line": ("Back line", "From deep to high."),
        "width": ("Width", "With the ball: from narrow to wide."),
        "compactness": ("Compactness", "Without it: how close the lines keep."),
    },
    "In play": {
        "pressing": ("Pressing", "How hard they go after the ball."),
        "marking": ("Marking", "From zonal to man-to-man."),
        "tempo": ("Tempo", "How soon the ball is moved on."),
        "directness": ("Directness", "The risk they take to go forward."),
    },
}
_DRAWN, _SAME = "Drawn", "The same"
_KEEPER_INK: Colour = (245, 217, 10, 255)
_CAPTION = 22.0  # points high


class TacticsScreen:
    def __init__(self) -> None:
        self._has_ball, self._five = True, False
        self._ball = 0j  # as shares of the pitch's half length and half width
        self._dragged: int | None = None
        self._grip = 0j  # from the mouse to him

    @property
    def _shape(self) -> str:
        return FIVE_A_SIDE if self._five else WITH_BALL if self._has_ball else WITHOUT_BALL

    def draw(self, page: Page) -> None:
        if page.pressed("Esc"):
            page.studio.tab = GRAPH
        room = page.area.inset(12)
        ball, size = columns(room._replace(height=ROW), 2, 12)
        moments = {True: "With the ball", False: "Without the ball"}
        self._has_ball = segments(page.ui, ball, "ball", moments, self._has_ball)
        sizes = {False: "Eleven", True: "Five-a-side"}
        self._five = segments(page.ui, size, "size", sizes, self._five)
        top = ROW + 10 + _CAPTION
        body = room._replace(y=room.y + top, height=room.height - top - _CAPTION)
        drawing, block = columns(body, 2, 12)
        self._formation(page, drawing)
        self._block(page, block)
        with page.side_panel() as panel:
            self._panel(panel)

    def _formation(self, page: Page, rect: Rect) -> None:
        document, shape = page.studio.document, self._shape
        points = edits.formation_of(tactics_of(document).read(), shape)
        _captions(page, rect, "Formation", "Drag a player. Only the proportions count.")
        with self._pitch(page, "formation", rect) as (board, mouse):
            if not mouse.held:
                self._dragged = None
            elif mouse.at and mouse.pressed:
                gaps = {role: math.dist(board.point(at), mouse.at) for role, at in points.items()}
                if gaps[role := min(gaps, key=gaps.__getitem__)] < TOKEN + 4:
                    self._dragged, self._grip = role, points[role] - board.place(mouse.at)
            elif mouse.at and mouse.has_moved and self._dragged:
                to = board.place(mouse.at) + self._grip
                page.studio.attempt(partial(edits.move_player, document, shape, self._dragged, to))
            board.token(complex(-0.93 * board.sport.half_length), str(KEEPER), _KEEPER_INK)
            for role, place in points.items():
                board.token(place, str(role), OURS, f"player {role}", role == self._dragged)

    def _block(self, page: Page, rect: Rect) -> None:
        tactics = tactics_of(page.studio.document).read()
        with self._pitch(page, "block", rect) as (board, mouse):
            pitch = board.sport
            if mouse.at and mouse.held:
                at = on_field(board.place(mouse.at), pitch)
                self._ball = complex(at.real / pitch.half_length, at.imag / pitch.half_width)
            ball = complex(self._ball.real * pitch.half_length, self._ball.imag * pitch.half_width)
            places = edits.block_of(tactics, self._shape, self._has_ball, ball)
            measures = _paint_extent(board, places)
            for role, place in places.items():
                ink = _KEEPER_INK if role == KEEPER else OURS
                board.token(place, str(role), ink, f"in the block {role}", role == self._dragged)
            board.ball(ball)
            mark(page.ui, "ball", board.point(ball))
        _captions(page, rect, "In a match: drag the ball", measures)

    @contextmanager
    def _pitch(self, page: Page, key: str, rect: Rect) -> Iterator[tuple[Board, Mouse]]:
        with canvas(page.ui, key, rect) as mouse:
            board = Board(page.ui, rect, edits.pitch_of(self._shape), Lens(True, True))
            board.paint_field(edits.rules_for(self._shape))
            yield board, mouse

    def _panel(self, page: Page) -> None:
        section = tactics_of(page.studio.document)
        settings.unreadable(page, section)
        if self._five:
            self._named(page, FIVE_A_SIDE, "Five-a-side", FIVES)
        else:
            self._named(page, WITH_BALL, "With ball", ELEVENS)
            self._named(page, WITHOUT_BALL, "Without", (_SAME, *ELEVENS))
        for heading, dials in _DIALS.items():
            page.heading(heading)
            for key, (label, about) in dials.items():
                settings.slider(page, section, key, label)
                settings.about(page, about)

    def _named(self, page: Page, shape: str, label: str, names: tuple[str, ...]) -> None:
        section = tactics_of(page.studio.document)
        written = getattr(section.read(), shape)
        chosen = _DRAWN if isinstance(written, dict) else written or _SAME
        new = page.choice(label, {name: name for name in (*names, chosen)}, chosen)
        if new != chosen:
            page.studio.attempt(partial(section.set, shape, None if new == _SAME else new))
            self._has_ball = self._has_ball if self._five else shape == WITH_BALL


def _captions(page: Page, rect: Rect, title: str, note: str) -> None:
    page.ui.text(rect._replace(y=rect.y - _CAPTION, height=_CAPTION), title.upper(), HEADING)
    page.ui.text(rect._replace(y=rect.bottom + 4, height=_CAPTION), note, NOTE)


def _paint_extent(board: Board, places: Mapping[int, complex]) -> str:
    """Returns its measures, in words."""
    outfield = [place for role, place in places.items() if role != KEEPER]
    back, *_, front = sorted(place.real for place in outfield)
    right, *_, left = sorted(place.imag for place in outfield)
    (x, y), (far_x, far_y) = board.point(complex(front, left)), board.point(complex(back, right))
    board.ui.box(Rect(x, y, far_x - x, far_y - y), (255, 255, 255, 22), 0)
    side = board.sport.half_width
    board.line((complex(back, -side), complex(back, side)), (*GOLD[:3], 150), 1.4)
    from_goal = back + board.sport.half_length
    size = f"{front - back:.0f} m long and {left - right:.0f} m wide"
    return f"Back line {from_goal:.0f} m from goal; {size}"
