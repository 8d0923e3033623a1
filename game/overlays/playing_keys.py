"""The strip that says whom the user steers, and with which keys."""

from dataclasses import dataclass
from typing import ClassVar

from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import GOLD, RAISED, Weight

_WIDTH, _CAPS, _ROW, _PADDING = 176.0, 62.0, 20.0, 8.0
_CAP, _MEANING = Style(13, Weight.BOLD), Style(14, Weight.REGULAR)
_NAME = Style(15, Weight.BOLD, GOLD)
_KEYBOARD = ("W A S D", "Shift", "J", "K", "L", "I", "Enter", "G")
_GAMEPAD = ("Stick", "RT", "A", "Y", "B", "X", "LB", "Back")
_CHALLENGES = {"basketball": "Steal, block", "soccer": "Tackle"}


@dataclass(frozen=True)
class PlayingKeys:
    PLACE: ClassVar[Place] = Place(1.0, 0.0, -16.0, 64.0)

    who: str
    sport: str
    gamepad: bool

    def paint(self, scale: float) -> Canvas:
        meanings = ["Move", "Sprint", "Pass", "Lob", "Shoot", _CHALLENGES[self.sport]]
        meanings += ["Skip a stoppage", "Hand back"]
        rows = list(zip(_GAMEPAD if self.gamepad else _KEYBOARD, meanings, strict=True))
        canvas = Canvas(_WIDTH, (len(rows) + 1) * _ROW + 2 * _PADDING, scale)
        canvas.backing()
        canvas.text(
            _PADDING, _PADDING + _ROW / 2, _NAME.fit(self.who, _WIDTH - 2 * _PADDING), _NAME
        )
        for row, (cap, meaning) in enumerate(rows, 1):
            key = Rect(_PADDING, _PADDING + row * _ROW + 1, _CAPS - 6, _ROW - 3)
            canvas.box(key, RAISED, 4)
            canvas.text(*key.middle, cap, _CAP, CENTRE)
            canvas.text(_PADDING + _CAPS, key.middle[1], meaning, _MEANING)
        return canvas
