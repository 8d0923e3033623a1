"""The scoreboard over the centre circle: four screens, between two rings of LED boards."""

import math

import numpy as np

from models.arena.bowl import ROOF
from models.mesh import Mesh, joined
from models.solids import box, painted
from models.venue.boards import led_board
from models.venue.scoreboard import SCREEN_SHAPE, screen

UNDERSIDE = 10.0  # m: above any shot
_WIDTH, _RING, _FRAME = 7.0, 0.9, 0.2  # m
_SCREEN_HEIGHT = _WIDTH / SCREEN_SHAPE
_MIDDLE = UNDERSIDE + _RING + 2 * _FRAME + _SCREEN_HEIGHT / 2
_TOP = 2 * _MIDDLE - UNDERSIDE
_HALF = _WIDTH / 2 + _FRAME


def screens() -> Mesh:
    return _all_round(screen((0, -_HALF - 0.03, _MIDDLE), np.array([_WIDTH, 0, 0])))


def rings() -> Mesh:
    def ring(half: float, z: float, page: int) -> Mesh:
        feet = np.array([(-half, -half - 0.03, z), (half, -half - 0.03, z)])
        return _all_round(led_board(feet, _RING, page))

    return joined([ring(_HALF - 0.8, UNDERSIDE + _FRAME, 2), ring(_HALF, _TOP - _RING - _FRAME, 0)])


def housing() -> Mesh:
    waist, lower = UNDERSIDE + _RING + _FRAME, 2 * _HALF - 1.6
    parts = [
        box((0, 0, (waist + _TOP) / 2), (2 * _HALF, 2 * _HALF, _TOP - waist)),
        box((0, 0, (UNDERSIDE + waist) / 2), (lower, lower, waist - UNDERSIDE)),
        _all_round(box((2.6, 2.6, (_TOP + ROOF) / 2), (0.08, 0.08, ROOF - _TOP))),
    ]
    return painted(joined(parts), (0.15, 0.16, 0.19), 0, glow=0.1)


def _all_round(side: Mesh) -> Mesh:
    return joined(side.turned(quarter * math.pi / 2) for quarter in range(4))
