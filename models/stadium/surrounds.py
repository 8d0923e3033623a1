"""Between the pitch and the stands: boards and a track. Beyond them: a park."""

import math
from itertools import pairwise
from random import Random

import numpy as np

from models.colours import Rgb, shaded
from models.mesh import Array, Mesh, joined
from models.solids import painted, sphere
from models.stadium.bowl import Bowl
from models.stadium.markings import dugout_span, tunnel_span
from models.venue.boards import case_behind, led_board
from models.venue.stands import UP, corners, ring
from sim_core.soccer.pitch import Pitch

BOARD_HEIGHT = 0.9  # m
CASE: Rgb = (0.13, 0.13, 0.15)
HORIZON = 700.0  # m
_CASE_SIZE = (0.2, BOARD_HEIGHT + 0.04)  # m deep and high
_BOARD_LENGTH = 17.0  # m that show the same page
_TRACK: Rgb = (0.33, 0.34, 0.35)
_PARK: Rgb = (0.27, 0.39, 0.2)
_TREES = 90


def boards(pitch: Pitch) -> Mesh:
    faces = [led_board(feet, BOARD_HEIGHT, page) for page, feet in enumerate(_board_feet(pitch))]
    return joined(faces)


def board_cases(pitch: Pitch) -> Mesh:
    cases = [case_behind(feet, *_CASE_SIZE, set_back=0.14) for feet in _board_feet(pitch)]
    return painted(joined(cases), CASE, 0)


def ground(pitch: Pitch, bowl: Bowl, night: bool) -> Mesh:
    """From the edge of the turf to under the stands, and from behind them to the horizon."""
    track = ring(pitch.half_length, pitch.half_width, pitch.run_off, bowl.tiers[0].front + 1)
    park = ring(pitch.half_length, pitch.half_width, bowl.back[0] - 1, HORIZON)
    return joined(
        [painted(track, _TRACK, 0, glow=0.4), painted(park, _PARK, 0, glow=0.0 if night else 0.4)]
    )


def sky_dome() -> Mesh:
    """Round the camera. It reaches only far enough down to meet the ground."""
    whole = sphere(HORIZON, 24)
    return whole.keeping(whole.points[whole.triangles, 2].min(axis=1) > -0.15 * HORIZON)


def trees(pitch: Pitch, bowl: Bowl) -> Mesh:
    """Round the outside, where they show over a low stand."""
    luck, crowns = Random(0), []
    for share in np.linspace(0, 4, _TREES, endpoint=False):
        side, along = int(share), share % 1
        out = bowl.back[0] + luck.uniform(12, 20)
        start, stop = corners(pitch.half_length, pitch.half_width, out)[side : side + 2]
        for height in (3.5, 6.0, 8.5):
            centre = start + along * (stop - start) + [luck.uniform(-2, 2) for _ in range(3)]
            crown = sphere(luck.uniform(4.6, 5.4) - 0.3 * height, 4).moved(centre + height * UP)
            crowns.append(painted(crown, shaded((0.2, 0.33, 0.16), luck.uniform(0.7, 1.2)), 0))
    return joined(crowns)


def _board_feet(pitch: Pitch) -> list[Array]:
    """The left and right foot of each. They leave the tunnel and the dugouts open, and the way
    between those to the scoreboard."""
    turns, feet = corners(pitch.half_length, pitch.half_width, pitch.run_off), []
    opening = np.array([dugout_span(pitch)[1] + 0.3, turns[0, 1], 0])
    tunnel = np.array([tunnel_span(pitch)[0] - 0.15, turns[0, 1], 0])
    runs = [(turns[0], tunnel), (opening, turns[1]), *pairwise(turns[1:])]
    for start, stop in runs:
        joints = np.linspace(start, stop, max(round(math.dist(start, stop) / _BOARD_LENGTH), 1) + 1)
        feet += [joints[index : index + 2] for index in range(len(joints) - 1)]
    return feet
