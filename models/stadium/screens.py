"""The big screen at each end, and the strip between the dugouts."""

import math

import numpy as np

from models.mesh import Mesh, joined
from models.solids import box, painted, panel
from models.stadium.bowl import Bowl
from models.stadium.markings import dugout_span
from models.stadium.surrounds import BOARD_HEIGHT, CASE
from models.venue.scoreboard import SCREEN_SHAPE, STRIP_SHAPE, screen, strip
from sim_core.soccer.pitch import Pitch

_FRAME = 0.3  # m


def screens(pitch: Pitch, bowl: Bowl) -> Mesh:
    x, z, width = _place(pitch, bowl)
    big = screen((x, 0, z), np.array([0, -width, 0]))
    y, length = pitch.half_width + pitch.run_off, _strip_length(pitch)
    low = strip((0, y, BOARD_HEIGHT - length / STRIP_SHAPE / 2), np.array([length, 0, 0]))
    return joined([big, big.turned(math.pi), low])


def screen_cases(pitch: Pitch, bowl: Bowl) -> Mesh:
    """A big screen has only a front, so that a camera behind it sees through."""
    x, z, width = _place(pitch, bowl)
    height = width / SCREEN_SHAPE + 2 * _FRAME
    parts = [panel((x + 0.2, 0, z), (0, -width - 2 * _FRAME, 0), (0, 0, height))]
    if not bowl.roofed_ends:
        parts += [panel((x + 0.3, y * width, z / 2), (0, -0.4, 0), (0, 0, z)) for y in (-0.3, 0.3)]
    size = (2 * dugout_span(pitch)[0] - 0.6, 0.2, BOARD_HEIGHT + 0.04)
    low = box((0, pitch.half_width + pitch.run_off + 0.14, size[2] / 2), size)
    return painted(joined([low, joined(parts), joined(parts).turned(math.pi)]), CASE, 0)


def _place(pitch: Pitch, bowl: Bowl) -> tuple[float, float, float]:
    """The x and z of its middle, and its width. It hangs from the roof, or stands on legs."""
    if bowl.roofed_ends:
        return pitch.half_length + bowl.roof_front - 0.9, bowl.roof_height - 5.2, 18.0
    return pitch.half_length + bowl.back[0] + 0.5, bowl.back[1] + 5.2, 10.0


def _strip_length(pitch: Pitch) -> float:
    return min(2 * dugout_span(pitch)[0] - 0.7, BOARD_HEIGHT * STRIP_SHAPE)
