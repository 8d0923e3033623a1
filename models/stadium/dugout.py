"""The dugout at +x, in a gap in the boards."""

import math

import numpy as np

from models.colours import Rgb
from models.mesh import Mesh, joined, sheet
from models.solids import painted
from models.stadium.markings import dugout_span
from models.venue.bench import Bench
from models.venue.stands import UP
from sim_core.soccer.pitch import Pitch

_FRONT, _BACK = 0.45, 2.0  # m behind the boards
_HEIGHT = 2.45  # m: room to stand up and cheer
_SEAT = 0.68  # m


def bench_for(pitch: Pitch) -> Bench:
    (near, far), boards = dugout_span(pitch), pitch.half_width + pitch.run_off
    pacing = (far - 2.2, far + 0.2)
    return Bench(near + 0.5, _SEAT, boards + 0.9, boards - 1.6, pacing, pitch.half_width + 1.6)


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
