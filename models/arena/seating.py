"""Who sits where: the stands, the courtside rows, the benches and the scorer's table."""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from animation.skeleton import REST_HEIGHT
from models.arena.bowl import AISLE, LOWER, UPPER, Section
from models.arena.fans import KINDS
from models.athlete.looks import DARK_HAIR, FAIR_HAIR, SKIN_TONES, Hair
from models.colours import BLACK, WHITE, Rgb, rgb, shaded
from models.mesh import Array, Mesh, quads
from sim_core.basketball.court import APRON, Court
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.header import Header

TABLE_HALF_LENGTH = 5.0  # m
_SEAT = 0.56  # m
_FRONT_ROW = APRON + 0.95  # m out: the feet stay off the apron
_SECOND_ROW = _FRONT_ROW + 1.2
_BENCH = (6.2, 13.4)  # m from the half-way line
_BASKET_GAP = 1.3  # m on each side of the stanchion
_FULL = 0.96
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
    place: tuple[float, float, float]
    heading: float  # radians
    scale: float  # of the skeleton's height
    kind: int  # an index into KINDS
    shirt: Rgb
    skin: Rgb
    hair: Rgb
    team: int  # whose baskets he cheers
    reserve: float  # 0 to 1: how great a basket it takes
    in_tracksuit: bool = False


class Seating:
    """The same match always draws the same crowd."""

    def __init__(self, header: Header, court: Court) -> None:
        self._court, self._luck = court, Random(header.seed)
        self._colours = [(rgb(side.shirt), rgb(side.trim)) for side in (header.home, header.away)]

    def in_stands(self, section: Section) -> list[Fan]:
        """From the back row to the front, which is the order to draw them in."""
        rows = [tier.row(row) for tier in (LOWER, UPPER) for row in range(tier.rows)]
        fans = []
        for out, z in reversed(rows):
            left, right = section.ends(out + 0.55, z)
            fans += [
                fan for fan in self._row(left, right, AISLE / 2) if self._luck.random() < _FULL
            ]
        return fans

    def courtside(self, row: int) -> list[Fan]:
        """Row 0 or 1. The benches and the scorer's table are on the side at +y."""
        x, y = self._court.half_length, self._court.half_width
        out = (_FRONT_ROW, _SECOND_ROW)[row]
        runs = [((x + 1, -y - out), (-x - 1, -y - out))]
        for end in (1, -1):
            for start, stop in ((y + 1.5, _BASKET_GAP), (-_BASKET_GAP, -y - 1.5)):
                runs.append(((end * (x + out), end * start), (end * (x + out), end * stop)))
        if row:
            runs.append(((-x - 1, y + out), (x + 1, y + out)))
        fans = [fan for a, b in runs for fan in self._row(np.append(a, 0), np.append(b, 0), 0)]
        return fans if row else fans + self._benches(y + out + 0.1) + self._scorers(y + out + 0.3)

    def _benches(self, y: float) -> list[Fan]:
        """Substitutes in their warm-up tops, with the coaches nearest the table."""
        people = []
        for team, sign in ((HOME, -1), (AWAY, 1)):
            for seat, x in enumerate(np.linspace(*_BENCH, 11)):
                shirt = BLACK if seat < 3 else self._colours[team][0]
                scale = 0.92 if seat < 3 else self._luck.uniform(0.96, 1.04)
                fan = self._fan((sign * x, y, 0), -math.pi / 2, self._luck.choice((0, 0, 2, 3)))
                fan = fan if seat < 3 else fan._replace(hair=DARK_HAIR)
                people.append(fan._replace(shirt=shirt, scale=scale, team=team, in_tracksuit=True))
        return people

    def _scorers(self, y: float) -> list[Fan]:
        end = np.array([TABLE_HALF_LENGTH, 0, 0])
        row = self._row((0, y, 0) - end, (0, y, 0) + end, 0.2, seat=0.9)
        dress = (BLACK, WHITE, _PLAIN[3])
        return [fan._replace(shirt=self._luck.choice(dress), team=NOBODY) for fan in row]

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

    def _fan(self, place: tuple[float, float, float], heading: float, kind: int) -> Fan:
        draw, choice = self._luck.random, self._luck.choice
        team = HOME if draw() < 0.9 else AWAY
        shirt = self._colours[team][draw() < 0.45] if draw() < 0.4 else choice(_PLAIN)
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
