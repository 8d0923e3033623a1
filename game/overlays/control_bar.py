"""The camera and speed indicators, which are also buttons, and the list of cameras."""

from dataclasses import dataclass
from typing import ClassVar

from game.cameras.fixed import POSTS
from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import DARK, GOLD, HOVERED, MARGIN, MUTED, PANEL, RAISED, WHITE, Weight

_WIDTH, _HEIGHT, _GAP = 372.0, 34.0, 3.0
_LINE = 1.5  # of the field's plan
_LABEL = Style(16)
_NAMED_CAMERAS = ("sideline", "orbit", "tactical")


@dataclass(frozen=True)
class ControlBar:
    PLACE: ClassVar[Place] = Place(1.0, 0.0, -MARGIN, MARGIN)

    camera: str
    speed: float
    paused: bool
    hovered: str | None  # the command under the pointer

    def paint(self, scale: float) -> Canvas:
        canvas = Canvas(_WIDTH, _HEIGHT, scale)
        canvas.box(canvas.bounds, PANEL, radius=7)

        def button(x: float, width: float, command: str, label: str, lit: bool = False) -> Rect:
            cell = Rect(x, _GAP, width, _HEIGHT - 2 * _GAP)
            _button(canvas, cell, command, label, lit, self.hovered)
            return cell

        cameras = button(_GAP, 108, "cameras", "")
        canvas.text(cameras.x + 11, _HEIGHT / 2, self.camera, _LABEL)
        canvas.text(cameras.x + 93, _HEIGHT / 2, "▼", Style(11, colour=MUTED), CENTRE)
        x, y = button(120, 36, "pause", "▶" if self.paused else "", self.paused).middle
        if not self.paused:
            canvas.box(Rect(x - 5.5, y - 6, 4, 12), WHITE, 1)
            canvas.box(Rect(x + 1.5, y - 6, 4, 12), WHITE, 1)
        button(165, 30, "slower", "−")
        button(198, 56, "normal speed", f"{self.speed:.3g}×", self.speed != 1)
        button(257, 30, "faster", "+")
        button(296, 73, "help", "H · Help")
        return canvas


@dataclass(frozen=True)
class CameraPicker:
    """The moving cameras by name, and the fixed ones where they stand round a plan of the field."""

    PLACE: ClassVar[Place] = Place(1.0, 0.0, -MARGIN, MARGIN + _HEIGHT + 6)

    current: str
    hovered: str | None

    def paint(self, scale: float) -> Canvas:
        canvas = Canvas(_WIDTH, 150, scale)
        canvas.box(canvas.bounds, PANEL, radius=7)
        for row, name in enumerate(_NAMED_CAMERAS):
            cell = Rect(10, 10 + 45 * row, 101, 40)
            _button(canvas, cell, name, name.capitalize(), name == self.current, self.hovered)

        court = Rect(162, 42, 160, 66)
        middle_x, middle_y = court.middle
        canvas.box(court, MUTED, 0)
        canvas.box(court.inset(_LINE), RAISED, 0)
        circle = Rect(middle_x - 10, middle_y - 10, 20, 20)
        canvas.box(circle, MUTED, 10)
        canvas.box(circle.inset(_LINE), RAISED, 9)
        canvas.box(Rect(middle_x - _LINE / 2, court.y, _LINE, court.height), MUTED, 0)
        for number, (sign_x, sign_y) in enumerate(POSTS, 1):
            cell = Rect(middle_x + 103 * sign_x - 17, middle_y - 51 * sign_y - 14, 34, 28)
            name = f"fixed{number}"
            _button(canvas, cell, name, str(number), name == self.current, self.hovered)
        return canvas


def _button(
    canvas: Canvas, cell: Rect, command: str, label: str, lit: bool, hovered: str | None
) -> None:
    canvas.box(cell, GOLD if lit else HOVERED if command == hovered else RAISED, radius=4)
    canvas.text(*cell.middle, label, Style(16, Weight.BOLD, DARK) if lit else _LABEL, CENTRE)
    canvas.buttons[command] = cell
