"""The final score and the box score."""

from dataclasses import dataclass
from typing import ClassVar

from game.overlays.canvas import CENTRE, LEFT, RIGHT, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import GOLD, MUTED, RAISED, SOLID_PANEL, Weight, colour_of, ink_on
from sim_core.recording.events import Kind
from sim_core.recording.frames import Frame
from sim_core.recording.header import Side
from sim_core.recording.recording import Recording

Rows = tuple[tuple[str, str, str], ...]  # the measure, then home's figure and away's

_WIDTH, PADDING, _BANNER, _ROW = 760.0, 14.0, 72.0, 29.0
_TITLE = 46.0
TOP = _TITLE + _BANNER + PADDING  # of what is below the score
_FIGURE, _FIGURE_WIDTH = Style(19), 270.0


@dataclass(frozen=True)
class FinalPanel:
    PLACE: ClassVar[Place] = Place(0.5, 0.5, 0.0, -28.0)

    title: str
    sides: tuple[Side, Side]
    points: tuple[int, int]
    rows: Rows

    def headed(self, width: float, height: float, scale: float) -> Canvas:
        """The panel with only its title and the score."""
        canvas = Canvas(width, height, scale)
        canvas.box(canvas.bounds, SOLID_PANEL, radius=10)
        canvas.text(width / 2, _TITLE / 2 + 1, self.title, Style(21, Weight.BOLD, GOLD), CENTRE)
        for side, points, outer in zip(self.sides, self.points, (LEFT, RIGHT), strict=True):
            _paint_banner(canvas, side, points, outer)
        return canvas

    def paint(self, scale: float) -> Canvas:
        canvas = self.headed(_WIDTH, TOP + len(self.rows) * _ROW + PADDING, scale)
        for index, (measure, home, away) in enumerate(self.rows):
            row = Rect(PADDING, TOP + index * _ROW, _WIDTH - 2 * PADDING, _ROW)
            if index % 2 == 0:
                canvas.box(row, RAISED)
            x, y = row.middle
            canvas.text(x, y, measure, Style(17, colour=MUTED), CENTRE)
            canvas.text(x - 220, y, _FIGURE.fit(home, _FIGURE_WIDTH), _FIGURE, CENTRE)
            canvas.text(x + 220, y, _FIGURE.fit(away, _FIGURE_WIDTH), _FIGURE, CENTRE)
        return canvas


def side_by_side(home: dict[str, str], away: dict[str, str]) -> Rows:
    return tuple((measure, home[measure], away[measure]) for measure in home)


def was_played_out(recording: Recording) -> bool:
    """A match that was saved part-way has no final score."""
    return bool((recording.events["kind"] == Kind.GAME_END).any())


def last_frame(recording: Recording) -> Frame:
    return recording.frames(recording.frame_count - 1).match[0]


def _paint_banner(canvas: Canvas, side: Side, points: int, outer: float) -> None:
    """The name goes towards the `outer` edge and the points towards the middle."""
    shirt, width = colour_of(side.shirt), canvas.bounds.width / 2 - PADDING - 2
    banner = Rect(PADDING + outer * (width + 4), _TITLE, width, _BANNER)
    canvas.box(banner, shirt)
    text, y = banner.inset(18), banner.middle[1]
    digits = Style(56, Weight.BOLD, ink_on(shirt))
    canvas.text(text.x + (1 - outer) * text.width, y, str(points), digits, 1 - outer)

    room = text.width - digits.width_of(str(points)) - 14
    name = digits._replace(size=28)
    if name.width_of(side.name) > room:
        name = name._replace(size=max(name.size * (room - 1) / name.width_of(side.name), 17))
    canvas.text(text.x + outer * text.width, y, name.fit(side.name, room), name, outer)
