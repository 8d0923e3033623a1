"""The ring on the floor under the man whom a person steers, with an arrow for his stick."""

import cmath
import math
from itertools import pairwise

from game.stage.chalk import Tokens
from game.stage.scene import Layer, Scene
from game.takeover import Mark

_SIDES = 20
_RADIUS = {"basketball": 0.55, "soccer": 0.9}  # m
_HALF_WIDTH = 0.1  # this and the next two are in radii
_ARROW, _BARB = 0.9, cmath.rect(0.5, math.radians(140))
_INK = (1.0, 0.85, 0.1, 1.0)


class Marker:
    def __init__(self, scene: Scene, sport: str) -> None:
        self._radius = _RADIUS[sport]
        self._lines = Tokens(scene, "chalk_tie", Layer.TIES, _SIDES + 2, 2)

    def show(self, mark: Mark | None) -> None:
        self._lines.show([self._row(mark, *line) for line in _lines(mark.stick)] if mark else [])

    def _row(self, mark: Mark, start: complex, end: complex) -> tuple[float, ...]:
        start, end = (mark.place + self._radius * each for each in (start, end))
        half_width = _HALF_WIDTH * self._radius
        return start.real, start.imag, end.real, end.imag, *_INK, half_width, 0.0, 0.0, 0.0


def _lines(stick: complex) -> list[tuple[complex, complex]]:
    lines = list(pairwise(cmath.rect(1.0, math.tau * n / _SIDES) for n in range(_SIDES + 1)))
    if stick:
        way = stick / abs(stick)
        tip = way + _ARROW * stick
        lines += [(tip, tip + way * barb) for barb in (_BARB, _BARB.conjugate())]
    return lines
