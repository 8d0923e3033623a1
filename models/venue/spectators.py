"""Who comes to watch, and what they wear."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.skeleton import REST_HEIGHT
from models.athlete.looks import DARK_HAIR, FAIR_HAIR, SKIN_TONES, Hair
from models.colours import Rgb, rgb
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
_ANY_TONE = range(len(SKIN_TONES))  # darkest first
_DARK, _FAIR = _ANY_TONE[:5], _ANY_TONE[-2:]
_TONES = (*_ANY_TONE, *tuple(_FAIR) * 3)
_SHORTEST_WOMAN, _SHORTEST_MAN, _TALLER_BY = 1.60, 1.70, 0.18  # m
_FADED = 0.2  # the most by which a shirt is darker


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


Fans = NDArray[Any]  # the fields of Fan, for the thousands in the stands
_FAN = np.dtype(
    [
        ("place", float, 3),
        ("heading", float),
        ("scale", float),
        ("kind", int),
        ("shirt", float, 3),
        ("skin", float, 3),
        ("hair", float, 3),
        ("team", int),
        ("reserve", float),
        ("in_tracksuit", bool),
    ]
)


def gathered(fans: list[Fan]) -> Fans:
    return np.array(fans, _FAN)


def one_by_one(fans: Fans) -> list[Fan]:
    return [
        Fan._make(tuple(value.tolist()) if np.ndim(value) else value for value in fan)
        for fan in fans.tolist()
    ]


class Spectators:
    """The same match always draws the same crowd."""

    def __init__(self, header: Header, tiers: tuple[Tier, ...], in_colours: float) -> None:
        """`in_colours` is the share who wear their side's."""
        self._tiers, self._in_colours = tiers, in_colours
        self._luck = np.random.default_rng(abs(header.seed))
        sides = (header.home, header.away)
        self._colours = np.array([(rgb(side.shirt), rgb(side.trim)) for side in sides])

    def in_stands(self, section: Section) -> Fans:
        """From the back row to the front, which is the order to draw them in."""
        rows = [tier.row(row) for tier in self._tiers for row in range(tier.rows)]
        ends = (section.ends(out + _SITS_BACK, z) for out, z in reversed(rows))
        seats = np.concatenate([_seats(left, right, AISLE / 2, _SEAT) for left, right in ends])
        return self._fans(seats[self._luck.random(len(seats)) < _FULL])

    def _home_share(self, places: Array) -> Array:
        return np.full(len(places), _HOME_SHARE)

    def _row(self, left: Array, right: Array, margin: float, seat: float = _SEAT) -> list[Fan]:
        return one_by_one(self._fans(_seats(left, right, margin, seat)))

    def _one_of_the_staff(self, place: Point, kind: int, team: int, tracksuit: Rgb) -> Fan:
        fan = self._fan(place, TO_FIELD, kind)
        return fan._replace(shirt=tracksuit, team=team, in_tracksuit=True)

    def _fan(self, place: Point, heading: float, kind: int) -> Fan:
        return one_by_one(self._fans(np.array([(*place, heading)]), kind))[0]

    def _fans(self, seats: Array, kind: int | None = None) -> Fans:
        """One in each seat: of that kind, or else of any."""
        fans, luck, count = np.zeros(len(seats), _FAN), self._luck, len(seats)
        fans["place"], fans["heading"] = seats[:, :3], seats[:, 3]
        fans["kind"] = luck.integers(len(KINDS), size=count) if kind is None else kind
        fans["team"] = np.where(luck.random(count) < self._home_share(fans["place"]), HOME, AWAY)
        fans["shirt"], fans["reserve"] = self._shirts(fans["team"]), luck.random(count)
        self._give_looks(fans)
        return fans

    def _shirts(self, teams: Array) -> Array:
        in_colours, in_trim, shade = self._luck.random((3, len(teams)))
        own = self._colours[teams, (in_trim < _IN_TRIM).astype(int)]
        plain = self._luck.choice(_PLAIN, len(teams))
        shirts = np.where((in_colours < self._in_colours)[:, None], own, plain)
        return shirts * (1.0 - _FADED * shade[:, None])

    def _give_looks(self, fans: Fans) -> None:
        luck, count, hair = self._luck, len(fans), np.array(KINDS)[fans["kind"]]
        tone = np.where(hair == Hair.AFRO, *(luck.choice(each, count) for each in (_DARK, _TONES)))
        fans["skin"], is_fair = np.array(SKIN_TONES)[tone], np.isin(tone, _FAIR)
        fans["hair"] = np.where(is_fair[:, None], luck.choice(_HAIR_COLOURS, count), DARK_HAIR)
        shortest = np.where(hair == Hair.LONG, _SHORTEST_WOMAN, _SHORTEST_MAN)
        fans["scale"] = (shortest + _TALLER_BY * luck.random(count)) / REST_HEIGHT


def _seats(left: Array, right: Array, margin: float, width: float) -> Array:
    """Along a row. Each has its place, and then its heading."""
    span = right - left
    length = float(np.linalg.norm(span))
    count = max(int((length - 2 * margin) / width), 0)
    shares = 0.5 + (np.arange(count) - (count - 1) / 2) * width / length
    headings = np.full(count, np.arctan2(-span[0], span[1]))
    return np.column_stack([left + shares[:, None] * span, headings])


def cards(fans: Fans) -> Mesh:
    """A quad of no size for each; the shader opens it towards the camera."""
    corners = np.repeat(fans, 4)
    return Mesh(corners["place"], quads(len(fans))).having(
        corner=np.tile([(0, 0), (1, 0), (1, 1), (0, 1)], (len(fans), 1)),
        person=np.column_stack([corners[name] for name in ("heading", "scale", "kind", "team")]),
        shirt=np.column_stack([corners["shirt"], corners["reserve"]]),
        skin=corners["skin"],
        hair=corners["hair"],
    )
