"""How one person differs from the next. The same team sheet always gives the same looks."""

import hashlib
import math
from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import NamedTuple

from models.athlete.strips import DISTINCT, strip_of
from models.colours import BLACK, WHITE, Rgb, brightness, legible, rgb
from sim_core.recording.frames import HOME, OFFICIALS
from sim_core.recording.header import Header, Person


class Hair(StrEnum):
    SHAVED = "shaved"  # this and the next are only paint on the scalp
    CROPPED = "cropped"
    HIGH_TOP = "high_top"
    AFRO = "afro"
    SWEPT = "swept"
    CORNROWS = "cornrows"
    LOCS = "locs"
    LONG = "long"
    MOHAWK = "mohawk"
    MOP = "mop"
    PARTED = "parted"
    SPIKY = "spiky"
    FRINGE = "fringe"
    BUN = "bun"
    BRAIDS = "braids"


class Outfit(StrEnum):
    BASKETBALL = "basketball"
    SHIRT_AND_TROUSERS = "shirt_and_trousers"
    SOCCER = "soccer"
    GOALKEEPER = "goalkeeper"


class Likeness(NamedTuple):
    """What makes a face his own, each from -1 to 1. The shader reads them four at a time."""

    jaw: float = 0.0  # wider
    chin: float = 0.0  # longer
    nose: float = 0.0  # longer, and higher in the bridge
    cheeks: float = 0.0  # fuller
    eyes_apart: float = 0.0
    mouth: float = 0.0  # wider
    ears: float = 0.0  # further out
    brow_height: float = 0.0
    eyes_open: float = 0.0
    brow_weight: float = 0.0
    brow_slant: float = 0.0
    temples: float = 0.0  # barer


class Features(NamedTuple):
    skin: Rgb
    hair: Hair
    hair_colour: Rgb
    beard: float  # 0 for none, 0.4 for stubble, 1 for a full one
    goatee: bool  # the beard leaves the cheeks bare
    build: float  # -1 for lean to 1 for heavy
    face: float  # -1 for narrow to 1 for broad
    likeness: Likeness = Likeness()
    eyes: Rgb = rgb("#3a2416")
    head: float = 1.0  # its size, for his height


class Kit(NamedTuple):
    outfit: Outfit
    top: Rgb
    trim: Rgb
    bottom: Rgb
    shoes: Rgb
    shoe_trim: Rgb
    base_layer: Rgb = WHITE  # socks, and the four below
    sleeve: int = 0  # on the left arm (-1), the right (1) or neither
    wristband: int = 0
    tights: bool = False
    headband: bool = False
    striped: bool = False
    flag: bool = False  # an assistant referee's, in the right hand
    weave: int = 0  # the pattern woven into a soccer shirt: none, stripes, hoops or chevrons


class Looks(NamedTuple):
    features: Features
    kit: Kit


SKIN_TONES = tuple(
    rgb(code)
    for code in ("#553628", "#66412e", "#7a4f37", "#8f5f42", "#a97654", "#c39270", "#d6a688")
)
_FAIR = 5  # the first of the tones that go with straight hair
DARK_HAIR = rgb("#1a1513")
FAIR_HAIR = tuple(rgb(code) for code in ("#231a15", "#3d2a1c", "#5c4027", "#94723f"))
_LIGHT_EYES = tuple(rgb(code) for code in ("#4a2f1b", "#6b5a2e", "#55705a", "#5b7c99"))
_BLEACHED, _GINGER, _GREY = rgb("#a98a55"), rgb("#7d4322"), rgb("#77736f")
CURLY = (
    Hair.SHAVED, Hair.CROPPED, Hair.HIGH_TOP, Hair.AFRO, Hair.MOHAWK, Hair.MOP, Hair.CORNROWS,
    Hair.BRAIDS, Hair.LOCS,
)  # fmt: skip
_STRAIGHT = (Hair.CROPPED, Hair.SWEPT, Hair.PARTED, Hair.SPIKY, Hair.FRINGE, Hair.BUN, Hair.MOP)
_DRAWS = 6
_SOBER = (Hair.SHAVED, Hair.SWEPT, Hair.PARTED)
# By sport: the height in m of an average player, his build, and how much each metre more adds.
_PHYSIQUE = {"basketball": (1.99, 0.0, 7.0), "soccer": (1.82, -0.3, 4.0)}
_FLAT = (Hair.SHAVED, Hair.CROPPED, Hair.HIGH_TOP)  # a headband fits over these
_BRIGHT_SHOES = tuple(rgb(code) for code in ("#e8402f", "#f2c930", "#35c4b5", "#f07ab0"))
_REFEREE = Kit(Outfit.SHIRT_AND_TROUSERS, WHITE, BLACK, BLACK, BLACK, BLACK, BLACK, striped=True)


def looks_of(person: Person, header: Header) -> Looks:
    sheet = tuple((each.team, each.name) for each in header.cast)
    key, features = _drawn_for(sheet)[header.cast.index(person)]
    luck, features = luck_of(key), _grown_to(person.height, features, header.sport)
    if person.team == OFFICIALS:
        features = _as_official(features, luck)
    if header.sport == "soccer":
        return Looks(features, _soccer_kit(luck, person, header))
    if person.team == OFFICIALS:
        return Looks(features, _REFEREE)
    side = header.home if person.team == HOME else header.away
    return Looks(features, draw_kit(luck, rgb(side.shirt), rgb(side.trim), features.hair))


def luck_of(name: str) -> Random:
    return Random(hashlib.sha256(name.encode(errors="replace")).digest())


@lru_cache(maxsize=4)
def _drawn_for(sheet: tuple[tuple[int, str], ...]) -> dict[int, tuple[str, Features]]:
    """By place in a list of teams and names: the key to his luck, and his features. Home draws
    first, so when a roster plays itself it is the visitors who look different."""
    drawn: dict[int, tuple[str, Features]] = {}
    for who, (team, name) in sorted(enumerate(sheet), key=lambda entry: entry[1][0] != HOME):
        mates = [his for other, (_, his) in drawn.items() if sheet[other][0] == team]
        namesakes = [his for other, (_, his) in drawn.items() if sheet[other][1] == name]
        key = name + "'" * len(namesakes)
        drawn[who] = key, _least_like(key, mates, namesakes)
    return drawn


def _least_like(key: str, mates: list[Features], namesakes: list[Features]) -> Features:
    """Of the few that he draws, those least like his namesakes, and then his team-mates."""

    def likeness(own: Features) -> list[int]:
        return [
            sum(3 * (own.hair == each.hair) + (own.skin == each.skin) for each in others)
            for others in (namesakes, mates)
        ]

    luck, draws = luck_of(f"{key}'s features"), _DRAWS * (2 if namesakes else 1)
    return min((draw_features(luck) for _ in range(draws)), key=likeness)


def draw_features(luck: Random) -> Features:
    tone = luck.randrange(len(SKIN_TONES))
    fair = tone + luck.random() >= _FAIR - 0.6
    hair = luck.choice(_STRAIGHT if fair else CURLY)
    colours = (*FAIR_HAIR, DARK_HAIR, _GINGER) if tone >= _FAIR else (DARK_HAIR,)
    dyed = hair in (Hair.MOHAWK, Hair.HIGH_TOP, Hair.SPIKY) and luck.random() < 0.2
    return Features(
        skin=SKIN_TONES[tone],
        hair=hair,
        hair_colour=_BLEACHED if dyed else luck.choice(colours),
        beard=0.0 if dyed else luck.choice((0.0, 0.0, 0.25, 0.4, 0.6, 0.85, 1.0)),
        goatee=luck.random() < 0.3,
        build=luck.uniform(-0.6, 0.6),
        face=luck.uniform(-1.0, 0.2) if fair else luck.uniform(-0.2, 1.0),
        likeness=Likeness(*(luck.uniform(-1, 1) for _ in Likeness._fields)),
        eyes=luck.choice(_LIGHT_EYES) if tone >= _FAIR else _LIGHT_EYES[0],
    )


def _grown_to(height: float, features: Features, sport: str) -> Features:
    """Tall players are the heavy ones, and heads differ in size less than bodies do."""
    average, build, per_metre = _PHYSIQUE[sport]
    build += features.build + per_metre * (height - average)
    head = (2.08 / min(max(height, 1.5), 2.3)) ** 0.5
    return features._replace(build=min(max(build, -1.1), 1.4), head=head)


def _as_official(features: Features, luck: Random) -> Features:
    """Older than the players, and with a plainer haircut."""
    return features._replace(
        hair=features.hair if features.hair in _SOBER else Hair.CROPPED,
        hair_colour=luck.choice((DARK_HAIR, _GREY)),
        beard=0.3 * features.beard,
        build=luck.uniform(-0.4, 0.4),
        likeness=features.likeness._replace(temples=1.0),
    )


def draw_kit(luck: Random, shirt: Rgb, trim: Rgb, hair: Hair) -> Kit:
    shoes = luck.choice((WHITE, WHITE, BLACK, shirt, trim, luck.choice(_BRIGHT_SHOES)))
    return Kit(
        Outfit.BASKETBALL,
        top=shirt,
        trim=trim,
        bottom=shirt,
        shoes=shoes,
        shoe_trim=legible(luck.choice((shirt, trim)), shoes),
        # A team's sleeves and socks match, which helps to tell the sides apart from afar.
        base_layer=WHITE if brightness(shirt) > 0.5 else BLACK,
        sleeve=luck.choice((-1, 1, 0, 0, 0, 0)),
        wristband=luck.choice((-1, 1, 0, 0, 0)),
        tights=luck.random() < 0.3,
        headband=luck.random() < 0.3 and hair in _FLAT,
    )


def _soccer_kit(luck: Random, person: Person, header: Header) -> Kit:
    shirt, trim, shorts, socks = strip_of(person, header)
    officials = [each for each in header.cast if each.team == OFFICIALS]
    bright = [colour for colour in _BRIGHT_SHOES if math.dist(colour, socks) > DISTINCT]
    boots = BLACK if person.team == OFFICIALS else luck.choice((WHITE, BLACK, BLACK, *bright))
    outfit = Outfit.GOALKEEPER if person.goalkeeper else Outfit.SOCCER
    is_assistant = any(person is each for each in officials[1:])
    kit = Kit(outfit, shirt, trim, shorts, boots, legible(WHITE, boots), socks, flag=is_assistant)
    if person.team == OFFICIALS:
        return kit
    return kit._replace(weave=luck_of((header.home, header.away)[person.team].name).randrange(4))
