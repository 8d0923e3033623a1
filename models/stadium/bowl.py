"""The stands and their roof. The side at -y is open, for the cameras and the sun."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from models.colours import Livery, Rgb, shaded
from models.mesh import Mesh, joined
from models.solids import painted, tube
from models.venue.boards import led_board
from models.venue.stands import Section, Tier, aisle, between, corners, terrace
from sim_core.soccer.pitch import Pitch

_SECTION = 13.0  # m between aisles
_SMALL = 30.0  # m: a pitch of less than this half length has a small ground
_CONCRETE: Rgb = (0.2, 0.2, 0.23)
_STEPS: Rgb = (0.52, 0.52, 0.52)
_WALL: Rgb = (0.2, 0.22, 0.26)
_CLADDING: Rgb = (0.5, 0.56, 0.64)
_GLASS: Rgb = (0.12, 0.17, 0.23)
_STEEL: Rgb = (0.80, 0.82, 0.85)
_RIBBON = 1.3  # m: the height of the LED band on the front of an upper tier
_FASCIA = 0.045  # of the roof's height
_TRUSS = 0.11  # likewise
_BACK_WALL = 2.0  # m above the last row


class Bowl(NamedTuple):
    tiers: tuple[Tier, ...]
    roof_front: float  # m out from the lines
    roof_height: float  # m
    roofed_ends: bool  # or only the side at +y

    @property
    def back(self) -> tuple[float, float]:
        """How far out the last row ends, and how high."""
        return self.tiers[-1].row(self.tiers[-1].rows)


def bowl_for(pitch: Pitch) -> Bowl:
    if pitch.half_length < _SMALL:
        return Bowl((Tier(pitch.run_off + 3.5, 0.9, 14, 0.86, 0.36),), 14.5, 8.2, False)
    lower = Tier(pitch.run_off + 4.0, 1.1, 24, 0.9, 0.37)
    return Bowl((lower, Tier(31.0, 14.2, 18, 0.9, 0.5)), 31.0, 29.0, True)


def sections(pitch: Pitch) -> list[Section]:
    """Clockwise, with each corner filled by two wedges."""
    sides = pairwise(corners(pitch.half_length, pitch.half_width))
    outwards = np.array([(0, 1, 0), (1, 0, 0), (0, -1, 0), (-1, 0, 0), (0, 1, 0)], float)
    aisles = []
    for (start, stop), (out, next_out) in zip(sides, pairwise(outwards), strict=True):
        roots = np.linspace(start, stop, round(np.linalg.norm(stop - start) / _SECTION) + 1)
        aisles += [(root, out) for root in roots] + [(stop, out + next_out)]
    return between(aisles)


def is_roofed(section: Section, bowl: Bowl) -> bool:
    x, y, _ = section.outwards.mean(axis=0)
    return bool(y > abs(x) or (bowl.roofed_ends and abs(x) > abs(y)))


def section_mesh(section: Section, bowl: Bowl, livery: Livery, stepped: bool) -> Mesh:
    first, (back, top) = bowl.tiers[0], bowl.back
    roofed = is_roofed(section, bowl)
    wall = section.strip((first.front - 0.3, 0), (first.front - 0.3, first.height + 0.3))
    rear = section.strip((back, top - 1), (back, top + _BACK_WALL))
    parts = [painted(wall, _WALL, 0), painted(rear, shaded(livery.main, 0.8), 0)]
    for tier in bowl.tiers:
        parts += [terrace(section, tier, _CONCRETE, shaded(livery.main, 0.7), stepped)]
        parts += [aisle(section, tier, _STEPS, stepped)]
    for below, above in pairwise(bowl.tiers):
        parts += _boxes(section, below, above)
    return joined(parts + (_roof(section, bowl) if roofed else []))


def ribbons(stands: list[Section], bowl: Bowl) -> list[Mesh]:
    return [
        led_board(section.ends(tier.front - 0.5, tier.height + 0.4 - _RIBBON), _RIBBON, page)
        for tier in bowl.tiers[1:]
        for page, section in enumerate(stands)
    ]


def _boxes(section: Section, below: Tier, above: Tier) -> list[Mesh]:
    """A glass front between two tiers."""
    out, floor = below.row(below.rows)
    sill, lintel = floor + 0.9, above.height + 0.4 - _RIBBON
    wall = section.strip((out, floor - below.rise), (out, sill))
    parts = [painted(section.strip((out, sill), (out + 0.6, lintel + 0.2)), _GLASS, 0)]
    mullions = [_rib(section, share, 0.15) for share in (0, 0.25, 0.5, 0.75)]
    frames = [rib.strip((out - 0.1, sill), (out + 0.3, lintel)) for rib in mullions]
    return [*parts, painted(joined([wall, *frames]), _STEPS, 0)]


def _roof(section: Section, bowl: Bowl) -> list[Mesh]:
    """Pale panels on steel ribs."""
    (back, top), front, high = bowl.back, bowl.roof_front, bowl.roof_height
    low = high * (1 - _FASCIA)
    eaves, lip = (back, high), (front, high)
    glazing = section.strip((back, top + _BACK_WALL), eaves)
    steel = [section.strip((front, low), lip), section.strip(lip, eaves)]
    for share in (0, 0.5):
        rib = _rib(section, share, 0.4)
        steel += [rib.strip((back - 0.2, low - 1), (front, low))]
        steel += [rib.strip((back - 0.2, top), (back - 0.2, high))]
    return [
        painted(section.strip(eaves, lip), (0.62, 0.66, 0.74), 0, glow=0.35),
        painted(glazing, _CLADDING, 0, glow=0.3),
        painted(joined([*steel, *_truss(section, front + 0.3, high)]), _STEEL, 0, glow=0.1),
    ]


def _truss(section: Section, out: float, foot: float) -> list[Mesh]:
    """The girder that carries the roof's front edge."""
    left, right = section.ends(out, foot)
    depth, gauge = _TRUSS * foot, 0.006 * foot
    bays = max(round(math.dist(left, right) / (1.6 * depth)), 1)
    zigzag = np.linspace(left, right, 2 * bays + 1)
    zigzag[1::2, 2] += depth
    struts = [*map(np.array, pairwise(zigzag)), section.ends(out, foot + depth)]
    return [tube(ends, gauge, 4) for ends in struts]


def _rib(section: Section, share: float, width: float) -> Section:
    """A sliver `width` metres wide, at `share` of the way from the section's left."""
    shares = np.array([1 - share, share])
    along = np.diff(section.ends(1, 0), axis=0)
    sides = np.array([[-0.5], [0.5]]) * width * along / np.linalg.norm(along)
    return Section(shares @ section.roots + sides, np.tile(shares @ section.outwards, (2, 1)))
