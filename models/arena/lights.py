"""The lamps over the court, and the catwalks that they hang from."""

import numpy as np

from models.arena.bowl import RIBBON
from models.mesh import Mesh, joined
from models.solids import box, painted
from models.venue.lamps import Lamps, aimed_at_field
from models.venue.stands import Section

_CATWALK = (23.0, 15.0, 21.0)  # m: half its length, half its width, and its height
_SPACING = 2.0  # m
_DOWNLIGHTS = 3  # in each section


def court_lamps() -> Lamps:
    x, y, z = _CATWALK
    sides = [(at, y, z - 0.5) for at in np.arange(3 - x, x - 2, _SPACING) if abs(at) > 1]
    ends = [(x, at, z - 0.5) for at in np.arange(4 - y, y - 3, _SPACING) if abs(at) > 3]
    return aimed_at_field([np.multiply(sides + ends, (way, way, 1)) for way in (1, -1)], 0.55)


def downlights(stands: list[Section]) -> Lamps:
    """Under the upper tier. They are low enough to show in the floor from the usual cameras."""
    shares = (np.arange(_DOWNLIGHTS) + 0.5) / _DOWNLIGHTS
    places = [section.along(shares, RIBBON[0] - 0.1, RIBBON[1] - 0.25) for section in stands]
    return aimed_at_field(places, 0.22)


def catwalks() -> Mesh:
    x, y, z = _CATWALK
    runs = [box((0, way * y, z + 0.3), (2 * x, 1.0, 0.6)) for way in (1, -1)]
    runs += [box((way * x, 0, z + 0.3), (1.0, 2 * y + 1, 0.6)) for way in (1, -1)]
    hangers = [
        box((at, way * y, z + 3.3), (0.15, 0.15, 6))
        for at in np.linspace(-x, x, 7)
        for way in (1, -1)
    ]
    return painted(joined(runs + hangers), (0.2, 0.21, 0.24), 0, glow=0.5)
