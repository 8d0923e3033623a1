"""Who comes to watch, and what they wear."""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from animation.skeleton import REST_HEIGHT
from models.athlete.looks import DARK_HAIR, FAIR_HAIR, SKIN_TONES, Hair
from models.colours import Rgb, rgb, shaded
from models.fields import Point
from models.mesh import Array, Mesh, quads
from models.venue.bench import TO_FIELD
from models.venue.fans import KINDS
from models.venue.stands import AISLE, Section, Tier
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header

_SEAT = 0.56  # m
_SITS_BACK = 0.55  # m from the front of his row
_FULL, _HOME_SHARE = 0.96, 0.9  # of the seats, and of the crowd
_IN_TRIM = 0.3  # of those in their side's colours, who wear its second
_PLAIN = tuple(
    rgb(code)
    for code in (
        "#17181c", "#17181c", "#24262b", "#1f2a44", "#3b3f46", "#6d7178", "#a9abad", "#e6e4df",
        "#e6e4df", "#46586e", "#8aa3bd", "#5a2a2c", "#4a553c", "#b39d7c", "#96383a",
    )
)  # fmt: skip
_HAIR_COLOURS = (DARK_HAIR, *FAIR_HAIR, rgb("#8d8a86"))
_TONES = (*SKIN_TONES, *SKIN_TONES[-2:] * 3)


class Fan(NamedTuple):
    place: Point
    heading: float  # radians
    scale: float  # of the skeleton's height
    kind: int  # an index into KINDS
    shirt: Rgb
    skin: Rgb
    hair: Rgb
    team: int  # whom he cheers
    reserve: float  # 0 to 1: how great a score it takes
    in_tracksuit: bool = False  # one of a team's staff


class Spectators:
    """The same match always draws the same crowd."""

    def __init__(self, header: Header, tiers: tuple[Tier, ...], in_colours: float) -> None:
        """`in_colours` is the share who wear their side's."""
        self._tiers, self._in_colours, self._luck = tiers, in_colours, Random(header.seed)
        self._colours = [(rgb(side.shirt), rgb(side.trim)) for side in (header.home, header.away)]

    def in_stands(self, section: Section) -> list[Fan]:
        """From the back row to the front, which is the order to draw them in."""
        rows = [tier.row(row) for tier in self._tiers for row in range(tier.rows)]
        fans = []
        for out, z in reversed(rows):
            left, right = section.ends(out + _SITS_BACK, z)
            fans += [
                fan for fan in self._row(left, right, AISLE / 2) if self._luck.random() < _FULL
            ]
        return fans

    def _home_share(self, place: Point) -> float:
        return _HOME_SHARE

    def _row(self, left: Array, right: Array, margin: float, seat: float = _SEAT) -> list[Fan]:
        span = right - left
        length = float(np.linalg.norm(span))
        count = int((length - 2 * margin) / seat)
        shares = 0.5 + (np.arange(count) - (count - 1) / 2) * seat / length
        heading = math.atan2(-span[0], span[1])
        return [
            self._fan(tuple(place), heading, self._luck.randrange(len(KINDS)))
            for place in (left + shares[:, None] * span).tolist()
        ]

    def _one_of_the_staff(self, place: Point, kind: int, team: int, tracksuit: Rgb) -> Fan:
        fan = self._fan(place, TO_FIELD, kind)
        return fan._replace(shirt=tracksuit, team=team, in_tracksuit=True)

    def _fan(self, place: Point, heading: float, kind: int) -> Fan:
        draw, choice = self._luck.random, self._luck.choice
        team = HOME if draw() < self._home_share(place) else AWAY
        in_colours = draw() < self._in_colours
        shirt = self._colours[team][draw() < _IN_TRIM] if in_colours else choice(_PLAIN)
        skin = choice(SKIN_TONES[:5] if KINDS[kind] == Hair.AFRO else _TONES)
        hair = choice(_HAIR_COLOURS) if skin in SKIN_TONES[-2:] else DARK_HAIR
        height = (1.60 if KINDS[kind] == Hair.LONG else 1.70) + 0.18 * draw()
        shirt = shaded(shirt, 0.8 + 0.2 * draw())
        return Fan(place, heading, height / REST_HEIGHT, kind, shirt, skin, hair, team, draw())


def cards(fans: list[Fan]) -> Mesh:
    """A quad of no size for each; the shader opens it towards the camera."""
    place, heading, scale, kind, shirt, skin, hair, team, reserve, _ = (
        np.repeat(np.array(values, float), 4, axis=0) for values in zip(*fans, strict=True)
    )
    return Mesh(place, quads(len(fans))).having(
        corner=np.tile([(0, 0), (1, 0), (1, 1), (0, 1)], (len(fans), 1)),
        person=np.column_stack([heading, scale, kind, team]),
        shirt=np.column_stack([shirt, reserve]),
        skin=skin,
        hair=hair,
    )
