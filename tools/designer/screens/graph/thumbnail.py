"""A map in small."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from imgui_bundle import imgui

from game.overlays.canvas import Rect, Style
from game.overlays.theme import DARK, WHITE, Weight, colour_of
from game.widgets.ui import Ui
from sim_core.statistics.markings import markings
from strategies.parts import Map
from strategies.sports import SOCCER, SPORTS, Sport
from tools.designer.model.drawing import rules_of
from tools.designer.model.graph.arrows import Points
from tools.designer.screens.graph.ink import ink, painting_from, vector
from tools.designer.widgets.board import BALL, FLOORS, OURS, THEIRS

SHAPE = 0.62  # height to width
_WITH_LINES, _WITH_EVERY_LINE = 36.0, 100.0  # points of width
_WITH_NUMBERS = 5.7  # points: the radius of a player
_LINES = (255, 255, 255, 70)
_RIM = (*BALL[:3], 190)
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
    width, middle = round(rect.width * ui.scale), complex(*ui.pixel(*rect.middle))
    crop = _crop_for(drawn, sport)
    radius = max(width * (0.03 if sport is SOCCER else 0.046), ui.scale)
    with painting_from(middle) as paint:
        _paint_field(paint, sport, crop, width, ui.scale)
        for opponent in drawn.opponents.values():
            paint.add_circle_filled(_spot(crop, opponent.at, width), 0.8 * radius, ink(THEIRS))
        for role in drawn.roles.values():
            colour = colour_of(role.colour) if role.colour else OURS
            paint.add_circle_filled(_spot(crop, role.at, width), radius, ink(colour))
        if holder := drawn.roles.get(drawn.ball):
            paint.add_circle_filled(_spot(crop, holder.at, width), 1.4 * radius, ink(WHITE))
            paint.add_circle_filled(_spot(crop, holder.at, width), 1.1 * radius, ink(BALL))
    if radius >= _WITH_NUMBERS * ui.scale:
        font, size = ui.font(Style(1.6 * radius / ui.scale, Weight.BOLD))
        for number, role in drawn.roles.items():
            inset = complex(0.21 * len(str(number)), 0.52) * size
            corner = vector(middle + width * crop(complex(*role.at)) - inset)
            colour = DARK if number == drawn.ball else WHITE
            paint.add_text(font, size, corner, ink(colour), str(number))


def _paint_field(
    paint: imgui.ImDrawList, sport: Sport, crop: _Crop, width: int, scale: float
) -> None:
    corner = complex(width, SHAPE * width) / 2
    paint.add_rect_filled(vector(-corner), vector(corner), ink(FLOORS[sport.name]), 0.025 * width)
    if width >= _WITH_LINES * scale:
        for line in _drawn_lines(sport.name, crop, width, width >= _WITH_EVERY_LINE * scale):
            paint.add_polyline([*line], ink(_LINES), scale, 0)
    if crop.middle:
        paint.add_circle(_spot(crop, (sport.target_x, 0.0), width), 0.018 * width, ink(_RIM))


@lru_cache(4096)
def _spot(crop: _Crop, at: tuple[float, float], width: int) -> imgui.ImVec2:
    return vector(width * crop(complex(*at)))


@lru_cache(16)
def _drawn_lines(sport: str, crop: _Crop, width: int, every: bool) -> list[list[imgui.ImVec2]]:
    return [[*map(vector, (width * line).tolist())] for line in _lines(sport, crop, every)]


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
    return [
        _simplified(line, 0.025 if every else 0.06)
        for line in lines
        if np.abs(np.diff(line)).sum() > least
    ]


def _simplified(line: Points, step: float) -> Points:
    """Arcs have more points than can be seen."""
    kept = [line[0]]
    for point, following in pairwise(line[1:]):
        if abs(following - kept[-1]) > step:
            kept.append(point)
    return np.array([*kept, line[-1]])
