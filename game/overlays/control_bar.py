"""The buttons for camera, time and sound, and the list of cameras."""

import math
from dataclasses import dataclass
from typing import ClassVar

from game.cameras.crew import CAMERAS
from game.cameras.fixed import POSTS
from game.keys import KEYS
from game.overlays import icons
from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import (
    DARK,
    GAP,
    GOLD,
    HOVERED,
    MARGIN,
    MUTED,
    RAISED,
    SMALLEST_TYPE,
    SOLID_PANEL,
    WHITE,
    Colour,
)
from game.overlays.tip import Tip

_HEIGHT, _BORDER, _BETWEEN_GROUPS = 34.0, 3.0, 6.0
_WIDTHS = {"cameras": 130.0, "normal speed": 44.0, "menu": 70.0}
_BUTTON, _PICKER_WIDTH = 28.0, 520.0
_GROUPS = (
    ("cameras",),
    ("last score", "reverse", "pause", "next score"),
    ("slower", "normal speed", "faster"),
    ("highlights", "mute", "menu", "help"),
)
_CAPS = {"page_up": "PgUp", "page_down": "PgDn", "-": "−"}
_LABEL = Style(16)
_LINE = 1.5  # of the field's plan
_NAMED_CAMERAS = tuple(name for name in CAMERAS if not name.startswith("fixed"))  # in two columns


def _cells() -> dict[str, Rect]:
    cells, x = {}, _BORDER
    for group in _GROUPS:
        for command in group:
            cells[command] = Rect(x, _BORDER, _WIDTHS.get(command, _BUTTON), _HEIGHT - 2 * _BORDER)
            x = cells[command].right + 2
        x += _BETWEEN_GROUPS - 2
    return cells


_CELLS = _cells()
WIDTH = _CELLS["help"].right + _BORDER
UNDER_THE_BAR = MARGIN + _HEIGHT + GAP


@dataclass(frozen=True)
class ControlBar:
    PLACE: ClassVar[Place] = Place(1.0, 0.0, -MARGIN, MARGIN)

    camera: str
    speed: float
    paused: bool
    hovered: str | None  # the command under the pointer
    reversed: bool = False
    highlights: bool = False
    muted: bool = False

    def paint(self, scale: float) -> Canvas:
        canvas = Canvas(WIDTH, _HEIGHT, scale)
        canvas.backing()
        lit = {
            "pause": self.paused,
            "reverse": self.reversed,
            "normal speed": self.speed != 1,
            "highlights": self.highlights,
            "mute": self.muted,
        }
        for command, (icon, _) in self._faces().items():
            cell = _CELLS[command]
            ink = _button(canvas, cell, command, lit.get(command, False), self.hovered)
            if command == "cameras":
                self._paint_camera(canvas, cell)
            elif command == "menu":
                icons.MENU.paint(canvas, cell.x + 15, cell.middle[1], ink)
                canvas.text(cell.x + 27, cell.middle[1], "Menu", _LABEL)
            elif icon:
                icon.paint(canvas, *cell.middle, ink)
            else:
                canvas.text(*cell.middle, f"{self.speed:.3g}×", _LABEL._replace(colour=ink), CENTRE)
        return canvas

    def tip(self) -> tuple[Tip, Place] | None:
        """What the button under the pointer does, and its key."""
        if self.hovered not in _CELLS:
            return None
        x = _CELLS[self.hovered].middle[0] - WIDTH - MARGIN
        tip = Tip(_key_for(self.hovered), self._faces()[self.hovered][1])
        return tip, Place(1.0, 0.0, x, UNDER_THE_BAR, centred=True)

    def _faces(self) -> dict[str, tuple[icons.Icon | None, str]]:
        return {
            "cameras": (None, "Choose a camera"),
            "last score": (icons.LAST, "Last score"),
            "reverse": (icons.REVERSE, "Play forwards" if self.reversed else "Play backwards"),
            "pause": (icons.PLAY, "Play") if self.paused else (icons.PAUSE, "Pause"),
            "next score": (icons.NEXT, "Next score"),
            "slower": (icons.MINUS, "Slower"),
            "normal speed": (None, "Normal speed"),
            "faster": (icons.PLUS, "Faster"),
            "highlights": (icons.STAR, "The whole match" if self.highlights else "Highlights only"),
            "mute": (icons.MUTED, "Sound on") if self.muted else (icons.SOUND, "Mute"),
            "menu": (icons.MENU, "Teams, plays and settings"),
            "help": (icons.QUESTION, "Keys and mouse"),
        }

    def _paint_camera(self, canvas: Canvas, cell: Rect) -> None:
        y, room = cell.middle[1], cell.width - 49
        style = _LABEL.shrunk(self.camera, room, SMALLEST_TYPE)
        icons.CAMERA.paint(canvas, cell.x + 15, y, MUTED)
        canvas.text(cell.x + 29, y, style.fit(self.camera, room), style)
        icons.DROP_DOWN.paint(canvas, cell.right - 11, y, MUTED)


@dataclass(frozen=True)
class CameraPicker:
    """The moving cameras by name, and the fixed ones where they stand round a plan of the field."""

    PLACE: ClassVar[Place] = Place(1.0, 0.0, -MARGIN, UNDER_THE_BAR)

    current: str
    hovered: str | None

    def paint(self, scale: float) -> Canvas:
        rows = math.ceil(len(_NAMED_CAMERAS) / 2)
        canvas = Canvas(_PICKER_WIDTH, 16 + 37 * rows, scale)
        canvas.backing(SOLID_PANEL)
        for index, name in enumerate(_NAMED_CAMERAS):
            cell = Rect(10 + 121 * (index // rows), 10 + 37 * (index % rows), 117, 33)
            self._paint_choice(canvas, cell, name, name.replace("-", " ").capitalize())

        court = Rect(_PICKER_WIDTH - 213, 47, 160, 70)
        middle_x, middle_y = court.middle
        canvas.box(court, MUTED, 0)
        canvas.box(court.inset(_LINE), RAISED, 0)
        canvas.ring(middle_x, middle_y, 10, MUTED, _LINE)
        canvas.box(Rect(middle_x - _LINE / 2, court.y, _LINE, court.height), MUTED, 0)
        for number, (sign_x, sign_y) in enumerate(POSTS, 1):
            cell = Rect(middle_x + 105 * sign_x - 18, middle_y - 57 * sign_y - 15, 36, 30)
            self._paint_choice(canvas, cell, f"fixed{number}", str(number))
        return canvas

    def _paint_choice(self, canvas: Canvas, cell: Rect, name: str, label: str) -> None:
        ink = _button(canvas, cell, name, name == self.current, self.hovered)
        canvas.text(*cell.middle, label, _LABEL._replace(colour=ink), CENTRE)


def _key_for(command: str) -> str:
    key = next((key for key, does in KEYS.items() if does == command), "")
    return _CAPS.get(key, key.capitalize())


def _button(canvas: Canvas, cell: Rect, command: str, lit: bool, hovered: str | None) -> Colour:
    """Paints a blank one, and returns the colour for what goes on it."""
    canvas.box(cell, GOLD if lit else HOVERED if command == hovered else RAISED, radius=4)
    canvas.buttons[command] = cell
    return DARK if lit else WHITE
