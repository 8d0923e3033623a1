"""A basket and what holds it up, at the end at +x."""

import math

import numpy as np

from models.colours import BLACK, Livery, Rgb
from models.mesh import Mesh, joined, quads
from models.solids import arc, beam, box, painted, panel, tube
from sim_core.basketball.court import (
    BOARD_BEHIND_HOOP,
    BOARD_BOTTOM,
    BOARD_HALF_WIDTH,
    BOARD_THICKNESS,
    BOARD_TOP,
    NET_DEPTH,
    NET_MOUTH,
    RIM_HEIGHT,
    RIM_RADIUS,
    RIM_TUBE,
    STANCHION_BEHIND_BASELINE,
    Court,
)

RIM_ORANGE: Rgb = (0.93, 0.30, 0.07)
BOARD_HEIGHT = BOARD_TOP - BOARD_BOTTOM
_STEEL: Rgb = (0.66, 0.68, 0.71)
_CLOCK_CENTRE = BOARD_TOP + 0.42
_CLOCK_SIDE = 0.6
_NET_LOOPS = 12
_NET_KNOTS = (0.0, 0.22, 0.38, 0.52, 0.65, 0.77, 0.89, 1.0)  # shares of its depth


def board_x(court: Court) -> float:
    return court.hoop_x + BOARD_BEHIND_HOOP


def hoop_mesh(court: Court, livery: Livery) -> Mesh:
    """All but the rim, which moves."""
    return joined([_board_frame(court, livery), _stanchion(court, livery)])


def glass(court: Court) -> Mesh:
    centre = (board_x(court), 0, BOARD_BOTTOM + BOARD_HEIGHT / 2)
    return panel(centre, (0, -2 * BOARD_HALF_WIDTH, 0), (0, 0, BOARD_HEIGHT))


def clock_faces(court: Court) -> Mesh:
    """One for the court, and one for those behind the basket."""
    x, side = board_x(court) + 0.2, _CLOCK_SIDE - 0.05
    return joined(
        panel((x + way * 0.085, 0, _CLOCK_CENTRE), (0, way * side, 0), (0, 0, side))
        for way in (-1, 1)
    )


def net() -> Mesh:
    """Round the hoop's centre: a quad of no width for each cord, which knows its `other` end."""
    depth = np.array(_NET_KNOTS)[:, None]
    radius = NET_MOUTH + (RIM_RADIUS - NET_MOUTH) * (1 - depth) ** 2.2
    rings = np.arange(len(depth))[:, None]
    angle = math.tau * (np.arange(_NET_LOOPS) + rings / 2) / _NET_LOOPS
    drop = np.broadcast_to(-RIM_TUBE - NET_DEPTH * depth, angle.shape)
    knots = np.stack([radius * np.cos(angle), radius * np.sin(angle), drop], axis=-1)
    starts = np.concatenate([knots[:-1], knots[:-1]]).reshape(-1, 3)
    stops = np.concatenate([knots[1:], np.roll(knots[1:], 1, axis=1)]).reshape(-1, 3)
    points = np.stack([starts, starts, stops, stops], axis=1).reshape(-1, 3)
    return Mesh(points, quads(len(starts))).having(
        other=np.stack([stops, stops, starts, starts], axis=1).reshape(-1, 3),
        side=np.tile([[-1], [1], [-1], [1]], (len(starts), 1)),
    )


def rim(court: Court) -> Mesh:
    back = BOARD_BEHIND_HOOP
    stays = [
        tube(
            [(0.03, way * 0.232, -0.008), (0.19, way * 0.165, -0.05), (0.33, way * 0.06, -0.11)],
            0.006,
            5,
        )
        for way in (-1, 1)
    ]
    parts = [
        tube(arc(RIM_RADIUS, 0, math.tau, 36), RIM_TUBE + 0.002),
        box(((back + RIM_RADIUS) / 2, 0, -0.012), (back - RIM_RADIUS, 0.13, 0.03), 0.006),
        box((back - 0.03, 0, -0.06), (0.06, 0.15, 0.12), 0.008),
        *stays,
    ]
    return painted(joined(parts).moved((court.hoop_x, 0, RIM_HEIGHT)), RIM_ORANGE, 0.6, glow=0.08)


def _board_frame(court: Court, livery: Livery) -> Mesh:
    x, half = board_x(court) + BOARD_THICKNESS / 2, BOARD_HALF_WIDTH
    middle = BOARD_BOTTOM + BOARD_HEIGHT / 2
    frame = [
        box((x, 0, BOARD_TOP), (BOARD_THICKNESS, 2 * half + 0.02, 0.02)),
        *(box((x, y, middle), (BOARD_THICKNESS, 0.02, BOARD_HEIGHT)) for y in (-half, half)),
    ]
    padding = [
        box((x, 0, BOARD_BOTTOM - 0.01), (0.09, 2 * half + 0.08, 0.07), 0.015),
        *(box((x, y, BOARD_BOTTOM + 0.19), (0.09, 0.07, 0.42), 0.015) for y in (-half, half)),
    ]
    clock = [
        box((x + 0.175, 0, _CLOCK_CENTRE), (0.16, _CLOCK_SIDE, _CLOCK_SIDE), 0.015),
        *(
            beam((x, y, BOARD_TOP), (x + 0.18, y, BOARD_TOP + 0.16), 0.04, 0.04, 0)
            for y in (-0.2, 0.2)
        ),
    ]
    return joined(
        [
            painted(joined(frame), _STEEL, 0.6),
            painted(joined(padding), livery.main, 0.25),
            painted(joined(clock), BLACK, 0.3),
        ]
    )


def _stanchion(court: Court, livery: Livery) -> Mesh:
    x, front = board_x(court) + BOARD_THICKNESS, court.half_length + STANCHION_BEHIND_BASELINE
    elbow = (front + 0.22, 0, 3.12)
    steel = [
        beam((x, 0, 3.04), (front + 0.5, 0, 3.16), 0.16, 0.2, 0.02),
        beam((front + 0.35, 0, 1.0), elbow, 0.2, 0.22, 0.02),
        beam((front + 1.65, 0, 0.9), (front + 0.42, 0, 3.1), 0.1, 0.1, 0),
        *(
            tube([(x + 1.2, 0, 3.16), (x + 0.6, y / 2, 3.54), (x, y, BOARD_TOP - 0.04)], 0.016, 5)
            for y in (-0.86, 0.86)
        ),
    ]
    padding = [
        box((front + 0.95, 0, 0.55), (1.9, 1.1, 1.1), 0.09),
        beam((front + 0.3, 0, 1.0), (front + 0.22, 0, 2.55), 0.48, 0.44, 0.07),
        beam((x + 0.12, 0, 2.98), (x + 1.45, 0, 3.04), 0.22, 0.17, 0.04),
    ]
    return joined(
        [painted(joined(steel), _STEEL, 0.5), painted(joined(padding), livery.main, 0.3, 0.1)]
    )
