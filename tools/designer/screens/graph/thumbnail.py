"""A map in small. Scores are drawn in a frame, so they go straight to the draw list."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from imgui_bundle import imgui

from game.overlays.canvas import Rect
from game.overlays.panels.plan import markings
from game.overlays.theme import WHITE, Weight, colour_of
from game.widgets.look import BODY, packed
from game.widgets.ui import Ui
from strategies.parts import Map
from strategies.sports import SOCCER, SPORTS, Sport
from tools.designer.model.drawing import rules_of
from tools.designer.model.graph.arrows import Points
from tools.designer.widgets.board import BALL, FLOORS, OURS, THEIRS

SHAPE = 0.62  # height to width
_WITH_LINES, _WITH_EVERY_LINE, _WITH_NUMBERS = 36.0, 100.0, 125.0  # points of width
_LINES = packed((255, 255, 255, 70))
_RIM = packed((*BALL[:3], 190))
_LONG_LINE = 0.28  # of the width
_BACKCOURT = 1.5  # m beyond halfway: a picture with anyone behind that shows the whole court


class _Crop(NamedTuple):
    """Takes metres to shares of a thumbnail's width, from its middle."""

    middle: float
    turn: complex

    def __call__(self, place: complex) -> complex:
        at = ((place - self.middle) * self.turn).conjugate()
        tall = SHAPE / 2 - 0.03
        return complex(min(max(at.real, -0.47), 0.47), min(max(at.imag, -tall), tall))


def thumbnail(ui: Ui, rect: Rect, drawn: Map, sport: Sport) -> None:
    paint, width = imgui.get_window_draw_list(), rect.width * ui.scale
    middle, crop = complex(*rect.middle) * ui.scale, _crop_for(drawn, sport)
    paint.add_rect_filled(*ui.corners(rect), _ink(FLOORS[sport.name]), 0.025 * width)
    if rect.width >= _WITH_LINES:
        for line in _lines(sport.name, crop, rect.width >= _WITH_EVERY_LINE):
            points = [imgui.ImVec2(at.real, at.imag) for at in (middle + width * line).tolist()]
            paint.add_polyline([*points], _LINES, ui.scale, 0)
    if crop.middle:
        at = middle + width * crop(sport.target_x)
        paint.add_circle((at.real, at.imag), 0.018 * width, _RIM)
    radius = max(width * (0.034 if sport is SOCCER else 0.046), ui.scale)
    for opponent in drawn.opponents.values():
        at = middle + width * crop(complex(*opponent.at))
        paint.add_circle_filled((at.real, at.imag), 0.8 * radius, _ink(THEIRS))
    has_numbers = rect.width >= _WITH_NUMBERS and sport is not SOCCER
    for number, role in drawn.roles.items():
        at = middle + width * crop(complex(*role.at))
        if number == drawn.ball:
            paint.add_circle_filled((at.real, at.imag), 1.45 * radius, _ink(WHITE))
        colour = BALL if number == drawn.ball else colour_of(role.colour) if role.colour else OURS
        paint.add_circle_filled((at.real, at.imag), radius, _ink(colour))
        if has_numbers:
            font, size = ui.font(BODY._replace(size=1.7 * radius / ui.scale, weight=Weight.BOLD))
            corner = at.real - 0.21 * size, at.imag - 0.52 * size
            ink = (0, 0, 0, 255) if number == drawn.ball else WHITE
            paint.add_text(font, size, corner, _ink(ink), str(number))


_ink = lru_cache(64)(packed)


def _crop_for(drawn: Map, sport: Sport) -> _Crop:
    """Basketball's half-court sets have the basket at the top, as coaches draw them."""
    if sport is not SOCCER and all(role.at[0] > _BACKCOURT for role in drawn.roles.values()):
        return _Crop(sport.half_length - 5.2, 1j / 18.6)
    return _Crop(0.0, 1 / (2.26 * sport.half_length))


@cache
def _lines(sport: str, crop: _Crop, every: bool) -> list[Points]:
    ends = (1,) if crop.middle else (1, -1)
    lines = [
        np.array([crop(complex(end * x, y)) for x, y in line])
        for line in markings(rules_of(SPORTS[sport]))
        for end in ends
        if not crop.middle or max(x for x, _ in line) > 2 * _BACKCOURT  # not the centre circle
    ]
    least = 0.09 if every else _LONG_LINE
    return [_simplified(line) for line in lines if np.abs(np.diff(line)).sum() > least]


def _simplified(line: Points) -> Points:
    """Arcs have more points than can be seen."""
    kept = [line[0]]
    for point, following in pairwise(line[1:]):
        if abs(following - kept[-1]) > 0.075:
            kept.append(point)
    return np.array([*kept, line[-1]])
