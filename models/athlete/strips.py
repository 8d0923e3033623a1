"""Who wears which colours in a soccer match, so that nobody is taken for anybody else."""

import math
from typing import NamedTuple

from models.colours import BLACK, WHITE, Rgb, legible, rgb, shaded
from sim_core.recording.frames import OFFICIALS
from sim_core.recording.header import Header, Person

DISTINCT = 0.55  # how far apart two shirts must be, as red, green and blue from 0 to 1
_YELLOW, _ORANGE, _PINK, _CYAN, _VIOLET, _LIME, _RED, _BLUE = map(
    rgb, ("#f4dc1e", "#ff7a14", "#ff5fb0", "#22d0e6", "#7a35d0", "#7dff6a", "#d81c24", "#1238d8")
)
_REFEREES = (BLACK, _YELLOW, _CYAN, _PINK, _ORANGE, _VIOLET, _RED, _BLUE, WHITE)
_KEEPERS = (_YELLOW, _CYAN, _ORANGE, _PINK, _VIOLET, _LIME, BLACK, _RED, _BLUE, WHITE)


class Strip(NamedTuple):
    shirt: Rgb
    trim: Rgb
    shorts: Rgb
    socks: Rgb


def strip_of(person: Person, header: Header) -> Strip:
    if person.team == OFFICIALS:
        shirt = _other_shirts(header)[OFFICIALS]
        return Strip(shirt, legible(BLACK, shirt), BLACK, BLACK)
    if person.goalkeeper:
        shirt = _other_shirts(header)[person.team]
        return Strip(shirt, legible(BLACK, shirt), shaded(shirt, 0.16), shirt)
    side = (header.home, header.away)[person.team]
    codes = (side.shirt, side.trim, side.shorts or side.shirt, side.socks or side.shirt)
    return Strip(*map(rgb, codes))


def _other_shirts(header: Header) -> list[Rgb]:
    """Of the home goalkeeper, the away goalkeeper and the officials."""
    sides = (header.home, header.away)
    taken = [rgb(side.shirt) for side in sides]
    for side in sides:
        own = (rgb(side.keeper),) if side.keeper else ()
        taken.append(_first_distinct((*own, *_KEEPERS), taken))
    return [*taken[2:], _first_distinct(_REFEREES, taken)]


def _first_distinct(choices: tuple[Rgb, ...], taken: list[Rgb]) -> Rgb:
    """Or else the one that clashes least."""
    return max(choices, key=lambda shirt: min(DISTINCT, *(math.dist(shirt, t) for t in taken)))
