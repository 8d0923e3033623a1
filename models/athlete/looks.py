"""How one person differs from the next. The same name always gives the same looks."""

import hashlib
import math
from enum import StrEnum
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


class Outfit(StrEnum):
    BASKETBALL = "basketball"
    SHIRT_AND_TROUSERS = "shirt_and_trousers"
    SOCCER = "soccer"
    GOALKEEPER = "goalkeeper"


class Features(NamedTuple):
    skin: Rgb
    hair: Hair
    hair_colour: Rgb
    beard: float  # 0 for none, 0.4 for stubble, 1 for a full one
    goatee: bool  # the beard leaves the cheeks bare
    build: float  # -1 for lean to 1 for heavy
    face: float  # -1 for narrow to 1 for broad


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
_CURLY = (
    Hair.SHAVED,
    *[Hair.CROPPED] * 2,
    *[Hair.HIGH_TOP] * 2,
    Hair.AFRO,
    Hair.CORNROWS,
    Hair.LOCS,
)
_STRAIGHT = (Hair.CROPPED, Hair.SWEPT, Hair.SWEPT, Hair.SWEPT)
_FLAT = (Hair.SHAVED, Hair.CROPPED, Hair.HIGH_TOP)  # a headband fits over these
_BRIGHT_SHOES = tuple(rgb(code) for code in ("#e8402f", "#f2c930", "#35c4b5", "#f07ab0"))
_REFEREE = Kit(Outfit.SHIRT_AND_TROUSERS, WHITE, BLACK, BLACK, BLACK, BLACK, BLACK, striped=True)


def looks_of(person: Person, header: Header) -> Looks:
    luck = luck_of(person.name)
    features = draw_features(luck)
    if person.team == OFFICIALS:
        sober = features.hair if features.hair in (Hair.SHAVED, Hair.SWEPT) else Hair.CROPPED
        features = features._replace(hair=sober, beard=0.3 * features.beard)
    if header.sport == "soccer":
        lean = features._replace(build=0.6 * features.build - 0.6)
        return Looks(lean, _soccer_kit(luck, person, header))
    if person.team == OFFICIALS:
        return Looks(features, _REFEREE)
    side = header.home if person.team == HOME else header.away
    return Looks(features, draw_kit(luck, rgb(side.shirt), rgb(side.trim), features.hair))


def luck_of(name: str) -> Random:
    return Random(hashlib.sha256(name.encode(errors="replace")).digest())


def draw_features(luck: Random) -> Features:
    tone = luck.randrange(len(SKIN_TONES))
    fair = tone >= _FAIR
    return Features(
        skin=SKIN_TONES[tone],
        hair=luck.choice(_STRAIGHT if fair else _CURLY),
        hair_colour=luck.choice(FAIR_HAIR) if fair else DARK_HAIR,
        beard=luck.choice((0.0, 0.3, 0.5, 0.9, 1.0)),
        goatee=luck.random() < 0.35,
        build=luck.uniform(-0.8, 1.0),
        face=luck.uniform(-1.0, 0.2) if fair else luck.uniform(-0.2, 1.0),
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
    return Kit(outfit, shirt, trim, shorts, boots, legible(WHITE, boots), socks, flag=is_assistant)
