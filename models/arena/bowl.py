"""The stands: two tiers of sections round the court, the suites between them, and the roof."""

import math
from itertools import pairwise

import numpy as np

from models.colours import Livery, Rgb, shaded
from models.mesh import Mesh, joined, sheet
from models.solids import painted, panel
from models.venue.stands import UP, Section, Tier, aisle, between, corners, ring, terrace
from sim_core.basketball.court import APRON, Court

ROOF = 27.0  # m
_CONCRETE: Rgb = (0.17, 0.17, 0.19)
_STEPS: Rgb = (0.40, 0.40, 0.42)
_WALL: Rgb = (0.10, 0.11, 0.14)
_CARPET: Rgb = (0.2, 0.2, 0.22)
_SUITE_LIGHT: Rgb = (0.52, 0.43, 0.32)
_SEAT_SHADE = 0.45  # of the home side's colour

LOWER = Tier(5.4, 0.25, 18, 0.86, 0.38)
UPPER = Tier(19.5, 12.0, 13, 0.86, 0.56)
RIBBON = (UPPER.front - 0.1, 10.9, 12.0)  # the LED band round the upper tier: how far out, from, to


def sections(court: Court) -> list[Section]:
    aisles = []
    for side, (start, stop) in enumerate(pairwise(corners(court.half_length, court.half_width))):
        heading = math.pi / 2 * (1 - side)
        roots = np.linspace(start, stop, 4 if side % 2 == 0 else 3)
        aisles += [(root, heading) for root in roots] + [(stop, heading - math.pi / 4)]
    return between([(root, np.array([math.cos(h), math.sin(h), 0])) for root, h in aisles])


def lower_stand(section: Section, livery: Livery, stepped: bool) -> Mesh:
    """Apart from what is above it, which most cameras do not see."""
    return _tier(section, LOWER, livery, stepped, stairs=True)


def upper_stand(section: Section, livery: Livery, stepped: bool) -> Mesh:
    """With the suites under it."""
    back, top = LOWER.row(LOWER.rows)
    last, highest = UPPER.row(UPPER.rows)
    walls = [
        section.strip((back, top - LOWER.rise), (back, UPPER.height)),
        section.strip((back, RIBBON[1]), RIBBON[:2]),
        section.strip((RIBBON[0], RIBBON[2]), (RIBBON[0], RIBBON[2] + 0.5)),
        section.strip((last, highest - UPPER.rise), (last, ROOF)),
    ]
    return joined(
        [
            _tier(section, UPPER, livery, stepped, stairs=stepped),
            painted(joined(walls), _WALL, 0, glow=0.25),
            _suites(section, back - 0.05, top + 1.0),
        ]
    )


def ground(court: Court) -> Mesh:
    """The carpet from the edge of the apron to under the stands."""
    carpet = ring(court.half_length, court.half_width, APRON, LOWER.front + 0.1)
    return painted(carpet, _CARPET, 0)


def roof(court: Court) -> Mesh:
    """It faces down only, so that a camera above it still sees the court."""
    reach = 2 * UPPER.row(UPPER.rows)[0]
    length, width = 2 * court.half_length + reach, 2 * court.half_width + reach

    def overhead(x: float, y: float, drop: float, size: tuple[float, float]) -> Mesh:
        return panel((x, y, ROOF - drop), (size[0], 0, 0), (0, -size[1], 0)).only("normal")

    girders = [overhead(x, 0, 1, (0.6, width)) for x in range(-36, 37, 8)]
    girders += [overhead(0, y, 1.2, (length, 0.9)) for y in (-24, -12, 12, 24)]
    return joined(
        [
            painted(overhead(0, 0, 0, (length, width)), (0.04, 0.045, 0.06), 0, glow=0.8),
            painted(joined(girders), (0.10, 0.11, 0.13), 0, glow=0.8),
        ]
    )


def _tier(section: Section, tier: Tier, livery: Livery, stepped: bool, stairs: bool) -> Mesh:
    rows = terrace(section, tier, _CONCRETE, shaded(livery.main, _SEAT_SHADE), stepped)
    return joined([rows, aisle(section, tier, _STEPS, stairs)])


def _suites(section: Section, out: float, sill: float) -> Mesh:
    """Dim windows, each under a strip of light."""
    left, right = section.ends(out, sill)
    count = round(float(np.linalg.norm(right - left)) / 2.4)
    heights = np.array([0, 1.0, 1.5, 1.52, 1.6])[:, None, None] * UP
    glows = np.array([0.03, 0.10, 0.45, 2.5, 2.5])[:, None, None] * (0, 1)
    windows = []
    for index in range(count):
        ends = left + (right - left) * (index + np.array([[0.04], [0.96]])) / count
        lit = 0.25 + 0.75 * math.sin(7 * ends[0].sum()) ** 2
        windows.append(sheet(ends + heights, normal=-section.outwards[0], surface=lit * glows))
    return joined(windows).having(colour=_SUITE_LIGHT)
