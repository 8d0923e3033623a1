"""The dugout at +x and the players' tunnel, each in a gap in the boards."""

import math

import numpy as np

from models.colours import Rgb
from models.mesh import Mesh, joined, sheet
from models.solids import box, painted
from models.stadium.markings import dugout_span, tunnel_span
from models.venue.bench import Bench
from models.venue.stands import UP
from sim_core.soccer.pitch import Pitch

_FRONT, _BACK = 0.45, 2.0  # m behind the boards
_HEIGHT = 2.45  # m: room to stand up and cheer
_SEAT = 0.68  # m
_TUNNEL, _DARKNESS = 3.6, 1.8  # m: its length, and how far one can see into it
_SKIN = 0.06  # m: the thickness of its walls


def bench_for(pitch: Pitch) -> Bench:
    (near, far), boards = dugout_span(pitch), pitch.half_width + pitch.run_off
    pacing = (far - 2.2, far + 0.2)
    seats, line = (near + 0.5, _SEAT, boards + 0.9), pitch.half_width
    way_out = (sum(tunnel_span(pitch)) / 2, boards + _DARKNESS + 0.6)
    return Bench(*seats, boards - 1.6, pacing, line + 1.6, line + 0.6, way_out)


def dugout(pitch: Pitch, colour: Rgb) -> Mesh:
    """A curved shelter on hoops."""
    near, far = dugout_span(pitch)
    angle = np.linspace(0, math.pi / 2, 7)[:, None]
    normal = np.cos(angle) * (0, 1, 0) + np.sin(angle) * UP
    foot = (0, pitch.half_width + pitch.run_off + _FRONT, 0)
    profile = foot + np.sqrt(normal) * (0, _BACK - _FRONT, _HEIGHT)

    def shell(start: float, stop: float, lift: float) -> Mesh:
        points = (profile + lift * normal)[:, None] + np.outer((stop, start), (1, 0, 0))
        outside = sheet(points, normal=normal[:, None])
        return joined(
            [outside, sheet(points[:, ::-1] - 2 * lift * normal[:, None], normal=-normal[:, None])]
        )

    hoops = joined(shell(x - 0.05, x + 0.05, 0.04) for x in np.linspace(near, far, 6))
    canopy = painted(shell(near, far, 0), colour, 0.7, glow=0.5)
    return joined([canopy, painted(hoops, (0.85, 0.86, 0.88))])


def tunnel(pitch: Pitch, colour: Rgb) -> Mesh:
    """A canopy from the boards to the stand."""
    (left, right), mouth = tunnel_span(pitch), pitch.half_width + pitch.run_off + _SKIN
    x, width = (left + right) / 2, right - left

    def arch(y: float, length: float, out: float) -> Mesh:
        across, high = width + 2 * out, _HEIGHT + out
        walls = [
            box((x + side * across / 2, y + length / 2, high / 2), (_SKIN, length, high))
            for side in (-1, 1)
        ]
        return joined([*walls, box((x, y + length / 2, high), (across + _SKIN, length, _SKIN))])

    ribs = joined(arch(y, 0.1, _SKIN) for y in mouth + np.linspace(0, _TUNNEL - 0.1, 5))
    dark = box((x, mouth + _DARKNESS, _HEIGHT / 2), (width, _SKIN, _HEIGHT))
    return joined(
        [
            painted(arch(mouth, _TUNNEL, 0.0), colour, 0.3),
            painted(ribs, (0.85, 0.86, 0.88)),
            painted(joined([dark, arch(mouth + 0.1, _DARKNESS, -_SKIN)]), (0.03, 0.03, 0.04), 0),
        ]
    )
