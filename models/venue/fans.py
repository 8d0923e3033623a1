"""Spectators: a few kinds of person, as meshes for the front row and as pictures for the rest.

A picture's red, green and blue say how much of the light is off shirt, skin and hair, so that one
picture serves people of any colours.
"""

import math
from enum import IntEnum
from typing import cast

import numpy as np

from animation.skeleton import NAMES
from models.athlete.figure import LEVELS, figure, skinned
from models.athlete.looks import Hair, Outfit
from models.athlete.material import Material
from models.athlete.poses import matrices_of
from models.cache import Arrays, cached
from models.mesh import Array, Mesh, joined, smoothstep, unit
from models.solids import box
from models.venue.bearing import FANS, Mood, Spirits, bear, stacked

KINDS = (Hair.CROPPED, Hair.LONG, Hair.SWEPT, Hair.AFRO, Hair.SWEPT, Hair.LONG)
HEADINGS = 8
PITCHES = (math.radians(12), math.radians(48))
CARD = (1.4, 2.8)  # m: what a picture covers, of a person of the skeleton's height
CARD_CENTRE = (0.0, 0.2, 1.15)
_PIXELS = (80, 160)
_SAMPLES = 110_000  # points of the surface
_LAP = 0.36  # of the way up a picture
_SOLID = 100  # the least alpha that shows where edges are hard
_SLANTS = np.arange(-20, 21) / 40  # to try for a card's side: picture widths from foot to head

_SHIRT, _SKIN, _HAIR = np.eye(3)
_TROUSERS, _SHOES, _CHAIR = 0.17 * _SHIRT + 0.1 * _SKIN, 0.3 * _SHIRT + 0.3 * _SKIN, 0.06 * _HAIR


class Picture(IntEnum):
    SEATED = 0
    PERCHED = 1
    CLAPPING = 2  # this and the rest are on their feet
    CHEERING = 3
    DESPAIRING = 4


_MOODS = {
    Picture.SEATED: (),
    Picture.PERCHED: ("tension",),
    Picture.CLAPPING: ("rise", "applause"),
    Picture.CHEERING: ("rise", "joy"),
    Picture.DESPAIRING: ("rise", "despair"),
}


def fan_pictures() -> Arrays:
    """`atlas` has a column for each heading at each pitch, and from the top a row for each kind
    in each Picture. `outlines` has, from the bottom row, two cards for each: round all of him, and
    round what is above his lap. A card is the left side's foot and head and the right side's, and
    then its bottom and top, as shares of the picture."""
    return cached("crowd", _build)


def chair() -> Mesh:
    """For a person of the skeleton's height, facing +y."""
    legs = [box((x, -0.02, 0.22), (0.03, 0.36, 0.44)) for x in (-0.22, 0.22)]
    seat, back = box((0, 0, 0.46), (0.52, 0.5, 0.08)), box((0, -0.27, 0.76), (0.52, 0.06, 0.5))
    return joined([seat, back, *legs])


def pictured(picture: Picture) -> Array:
    """(kinds, joints, 3, 4): the skinning matrices of each kind."""
    habits, turns = stacked(list(FANS)), np.empty((len(KINDS), len(NAMES), 4))
    mood = cast(Spirits, tuple(float(name in _MOODS[picture]) for name in Mood._fields))
    for kind, posture in enumerate(turns):
        bear(habits, kind, mood, 0.0, 0.0, posture)
    return np.array([matrices_of(posture) for posture in turns])


def _build() -> Arrays:
    people = [figure(Outfit.SHIRT_AND_TROUSERS, hair, LEVELS - 2) for hair in KINDS]
    people = [person.having(mix=_mixes(person)) for person in people]
    matrices = np.concatenate([pictured(picture) for picture in Picture])
    rows = []
    for at_rest, pose in zip(people * len(Picture), matrices, strict=True):
        person = skinned(at_rest, pose)
        seat = chair().having(mix=_CHAIR)
        points, light = _scattered(joined([seat, person]))
        turns = np.arange(HEADINGS) * math.tau / HEADINGS
        rows.append([_picture(points, light, turn, pitch) for pitch in PITCHES for turn in turns])
    return {
        "atlas": np.vstack([np.hstack(views) for views in rows]),
        "outlines": np.array([[_outlines(view) for view in views] for views in rows[::-1]]),
    }


def _outlines(picture: Array) -> Array:
    cover = picture[::-1, :, 3]
    above_lap = np.arange(len(cover))[:, None] >= _LAP * len(cover)
    return np.array([_outline(cover > 0), _outline((cover >= _SOLID) & above_lap)])


def _outline(drawn: Array) -> Array:
    """The smallest four-sided card with a level top and bottom. A rectangle is half empty, and an
    empty pixel costs as much as any."""
    height, width = drawn.shape
    rows = np.flatnonzero(drawn.any(axis=1))
    bottom, top = rows[0], rows[-1] + 1
    up = (rows + 0.5 - bottom) / (top - bottom)
    left, right = (_side(up, side[rows].argmax(axis=1) / width) for side in (drawn, drawn[:, ::-1]))
    return np.array([[*left, *(1 - right)], [bottom / height, top / height, 0, 0]])


def _side(up: Array, margins: Array) -> Array:
    """The margin at the bottom and at the top of the line that cuts off the most of them. It stays
    within the picture, since another lies beside it."""
    feet = (margins - _SLANTS[:, None] * up).min(axis=1)
    ends = np.column_stack([feet, feet + _SLANTS])
    return max(ends[ends.min(axis=1) >= 0], key=sum)


def _mixes(person: Mesh) -> Array:
    material, openness, above_hairline = person["traits"].T[:3]
    mix = np.tile(_SKIN, (len(material), 1))
    right = np.column_stack([np.abs(person.points[:, 0]), person.points[:, 1:]])
    for centre, radii, darkness in (
        ((0.033, 0.088, 1.886), (0.020, 0.02, 0.013), 0.7),  # eyes and brows
        ((0.0, 0.1, 1.812), (0.028, 0.02, 0.008), 0.4),  # mouth
    ):
        within = np.linalg.norm((right - centre) / radii, axis=1, keepdims=True)
        mix *= 1 - darkness * smoothstep(1.2, 0.7, within)
    mix[(material == Material.HAIR) | (material == Material.HEAD) & (above_hairline > 0)] = _HAIR
    mix[material == Material.SHIRT] = _SHIRT
    mix[material == Material.TROUSERS] = _TROUSERS
    mix[material == Material.SHOE] = _SHOES
    return mix * (0.55 + 0.45 * openness[:, None])


def _scattered(mesh: Mesh) -> tuple[Array, Array]:
    """Points all over the surface, and the light off each, packed as one number."""
    random = np.random.default_rng(0)
    area = np.linalg.norm(mesh.crossed(), axis=1)
    picks = np.searchsorted(np.cumsum(area), np.linspace(0, area.sum(), _SAMPLES + 2)[1:-1])
    shares = random.dirichlet(np.ones(3), _SAMPLES)
    # Lit from the court, and shaded low down by the neighbours.
    facing = np.clip(0.35 + 0.65 * mesh["normal"] @ unit(np.array([0.25, 0.7, 0.8])), 0, 1)
    shade = np.sqrt(0.13 + 0.87 * facing) * (0.5 + 0.5 * smoothstep(0.4, 1.15, mesh.points[:, 2]))
    values = np.hstack([mesh.points - CARD_CENTRE, 255 * mesh["mix"] * shade[:, None]])
    spread = np.einsum("sc,scv->sv", shares, values[mesh.triangles[picks]])
    return spread[:, :3].T.astype(np.float32), spread[:, 3:].astype(np.int64) @ (1, 1 << 8, 1 << 16)


def _picture(points: Array, light: Array, heading: float, pitch: float) -> Array:
    """Premultiplied RGBA, from `heading` anticlockwise of straight in front."""
    right = np.array([-math.cos(heading), -math.sin(heading), 0])
    towards = np.array([-math.sin(heading), math.cos(heading), math.tan(pitch)]) * math.cos(pitch)
    across, up, near = np.array([right, np.cross(towards, right), towards], np.float32) @ points
    width, height = (2 * side for side in _PIXELS)
    column = np.clip((0.5 + across / CARD[0]) * width, 0, width - 1).astype(np.intp)
    row = np.clip((0.5 - up / CARD[1]) * height, 0, height - 1).astype(np.intp)
    # With depth in the high bits, the greatest number at a pixel is its nearest point.
    nearest = np.zeros(height * width, np.int64)
    depth = ((near + CARD[1]) * 1000).astype(np.int64) << 32
    np.maximum.at(nearest, row * width + column, depth | 255 << 24 | light)
    nearest = _closed(nearest.reshape(height, width))
    fine = nearest.astype("<u4").view(np.uint8).reshape(height, width, 4).astype(np.uint16)
    fours = fine[::2, ::2] + fine[1::2, ::2] + fine[::2, 1::2] + fine[1::2, 1::2]
    return (fours // 4).astype(np.uint8)


def _closed(depths: Array) -> Array:
    """With the pinholes between the points filled from their neighbours."""
    for choose, shift in ((np.maximum, 1), (np.minimum, -1)):
        for axis in (0, 1):
            depths = choose(depths, np.roll(depths, shift, axis))
    return depths
