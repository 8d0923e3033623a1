"""The radar: a small plan of the field, as the main camera faces it, with everyone on it."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from game.overlays.canvas import Canvas, Rect
from game.overlays.graphic import Place
from game.overlays.layout import Hung
from game.overlays.panels.plan import Plan
from game.overlays.theme import GOLD, MARGIN, WHITE, Colour, accents
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.header import Header, Lines
from sim_core.recording.moment import Moment

WIDTH = 168.0
MOST_DOTS = 65  # the largest cast, and the ball
_SURROUND = 6.0
_PLAYER, _SINGLED_OUT, _BALL = 3.9, 5.2, 3.2  # radii
_PALE = 170  # in every channel: a white ball would be lost among such a team
_DARK_EDGE, _LIGHT_EDGE = 0.05, 1.0

# A row for each, from back to front: x, y and radius in pixels, opacity, then red, green and
# blue and the grey of its edge, from 0 to 1.
Dots = NDArray[np.float32]


@dataclass(frozen=True)
class Radar:
    """Each end has a bar in the colour of the team that defends it."""

    PLACE: ClassVar[Place] = Place(1.0, 1.0, -MARGIN, -MARGIN)

    rules: str
    ends: tuple[Colour, Colour]  # the left one and the right one
    lines: Lines | None = None

    def paint(self, scale: float) -> Canvas:
        plan = _plan(self.rules, self.lines)
        canvas = Canvas(WIDTH, plan.height + 2 * _SURROUND, scale)
        canvas.backing()
        plan.paint(canvas, canvas.bounds.inset(_SURROUND))
        for x, colour in zip((3.0, WIDTH - 5.5), self.ends, strict=True):
            canvas.box(Rect(x, canvas.bounds.middle[1] - 14, 2.5, 28), colour, 1)
        return canvas


def radar_at(header: Header, moment: Moment) -> Radar:
    home, away = accents(header)
    ends = (home, away) if moment.match.home_attacks > 0 else (away, home)
    return Radar(header.rules, ends, header.lines)


class Plotter:
    """Works out the dots."""

    def __init__(self, header: Header) -> None:
        self._points_per_metre = _plan(header.rules, header.lines).points_per_metre
        teams = np.array([person.team for person in header.cast])
        self._plotted = np.append(np.isin(teams, (HOME, AWAY)), True)
        self._dots: Dots = np.zeros((len(teams) + 1, 8), np.float32)
        colours = accents(header)
        ball = GOLD if any(min(colour) > _PALE for colour in colours) else WHITE
        self._dots[:, 4:] = np.array([*colours, WHITE, ball])[[*teams, -1]] / 255
        self._dots[:, 2], self._dots[:, 7] = _PLAYER, _DARK_EDGE
        self._dots[-1, 2] = _BALL

    def dots(self, radar: Hung, moment: Moment, followed: int | None) -> Dots:
        """The man whom the camera follows is larger, and ringed."""
        dots, rect, scale = self._dots.copy(), radar.rect, radar.canvas.scale
        dots[:-1, 0], dots[:-1, 1] = moment.bodies["x"], moment.bodies["y"]
        dots[-1, :2] = moment.ball[:2]
        if followed not in (None, NOBODY):
            dots[followed, 2], dots[followed, 7] = _SINGLED_OUT, _LIGHT_EDGE
        for axis, way, side in ((0, 1, rect.width), (1, -1, rect.height)):
            offsets = dots[:, axis] * (way * scale * self._points_per_metre)
            reach = side / 2 - _SINGLED_OUT * scale
            dots[:, axis] = rect.middle[axis] + offsets.clip(-reach, reach)
        dots[:, 2] *= scale
        dots[:, 3] = radar.opacity
        seen = self._plotted.copy()
        seen[:-1] &= moment.bodies["present"] != 0
        seen[-1] = not moment.match.ball_unseen
        return dots[seen]


def _plan(rules: str, lines: Lines | None) -> Plan:
    return Plan(rules, WIDTH - 2 * _SURROUND, lines=lines)
