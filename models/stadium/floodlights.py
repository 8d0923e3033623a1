"""Four masts beyond the corners, and a row of lamps along the edge of the roof."""

from itertools import product

import numpy as np

from models.mesh import Array, Mesh, joined, unit
from models.solids import painted, tube
from models.stadium.bowl import Bowl, is_roofed, sections
from models.venue.lamps import Lamps, aimed_at_field
from models.venue.stands import UP
from sim_core.soccer.pitch import Pitch

_BEYOND_CAMERAS = 32.0  # m behind the goal line
_SLOPE = 0.42  # of the light, from a mast's head to the centre spot
_BANK = (6, 4)  # lamps across a head, and up it
_PITCH = 0.03  # from one of them to the next, as a share of the mast's height
_ROOF_LAMPS = (0.125, 0.375, 0.625, 0.875)  # of the way along a section


def mast_head(pitch: Pitch, bowl: Bowl) -> Array:
    """Of the one at +x and +y."""
    x = pitch.half_length + max(bowl.back[0] + 3, _BEYOND_CAMERAS)
    y = pitch.half_width + 0.9 * bowl.back[0]
    return np.array([x, y, _SLOPE * np.hypot(x, y)])


def mast_heads(pitch: Pitch, bowl: Bowl) -> Lamps:
    """Each as one great lamp."""
    head = mast_head(pitch, bowl)
    heads = np.array([head * (x, y, 1) for x, y in product((1, -1), repeat=2)])
    return Lamps(heads, unit(-heads), _BANK[0] * _PITCH * head[2])


def mast_lamps(heads: Lamps) -> Lamps:
    step = heads.size / _BANK[0]
    grid = np.array(list(product(*map(range, _BANK)))) - (np.array(_BANK) - 1) / 2
    places = []
    for head, aim in zip(heads.places, heads.aims, strict=True):
        right = unit(np.cross(UP, aim))
        places.append(head + step * grid @ [right, np.cross(aim, right)])
    return Lamps(np.vstack(places), np.repeat(heads.aims, len(grid), axis=0), 0.76 * step)


def masts(heads: Lamps) -> Mesh:
    tops = heads.places - 0.25 * heads.size * heads.aims
    poles = [tube([top * (1, 1, 0), top + 0.3 * heads.size * UP], 0.012 * top[2]) for top in tops]
    return painted(joined(poles), (0.72, 0.74, 0.78), 0, glow=0.05)


def roof_lamps(pitch: Pitch, bowl: Bowl) -> Lamps:
    roofed = [section for section in sections(pitch) if is_roofed(section, bowl)]
    out, z = bowl.roof_front - 0.5, 0.97 * bowl.roof_height
    places = [section.along(_ROOF_LAMPS, out, z) for section in roofed]
    return aimed_at_field(places, 0.2 + 0.016 * bowl.roof_height)
