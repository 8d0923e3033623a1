"""The colours and type that make the graphics one family."""

import math
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from PIL import ImageColor

from sim_core.recording.header import Header, Side

Colour = tuple[int, int, int, int]  # red, green, blue and opacity, 0 to 255

PANEL: Colour = (14, 17, 24, 235)
SOLID_PANEL: Colour = (14, 17, 24, 255)
RAISED: Colour = (42, 48, 62, 255)
HOVERED: Colour = (70, 79, 99, 255)
WHITE: Colour = (255, 255, 255, 255)
MUTED: Colour = (168, 177, 194, 255)
DARK: Colour = (14, 17, 24, 255)
GOLD: Colour = (255, 196, 61, 255)
RED: Colour = (214, 44, 52, 255)
YELLOW: Colour = (255, 221, 0, 255)
GREEN: Colour = (64, 200, 110, 255)

RADIUS = 5.0
PANEL_RADIUS = 7.0  # of a graphic's own corners; a large one's are rounder
MARGIN = 16.0  # between a graphic and the edge of the picture
GAP = 6.0  # between two graphics
SMALLEST_TYPE = 13.0

_SHOWS_ON_A_PANEL = 70  # of brightness
_TAKES_DARK_INK = 150  # likewise
TOLD_APART = 110  # the distance between two colours


class Weight(StrEnum):
    REGULAR = "SourceSansPro"
    SEMIBOLD = "SourceSansProSemibold"
    BOLD = "SourceSansProBold"


class Strip(NamedTuple):
    """As much of a Side as a score bug shows."""

    short_name: str
    shirt: Colour
    trim: Colour

    @classmethod
    def of(cls, side: Side) -> "Strip":
        return cls(side.short_name, colour_of(side.shirt), colour_of(side.trim))


@lru_cache(64)
def colour_of(hex_code: str) -> Colour:
    red, green, blue = ImageColor.getrgb(hex_code)[:3]
    return red, green, blue, 255


def ink_on(background: Colour) -> Colour:
    """The text colour that reads best on `background`."""
    return DARK if _brightness(background) > _TAKES_DARK_INK else WHITE


def mixed(first: Colour, second: Colour, share: float) -> Colour:
    """With that share of the second."""
    red, green, blue, opacity = (
        round(a + share * (b - a)) for a, b in zip(first, second, strict=True)
    )
    return red, green, blue, opacity


def accents(header: Header) -> tuple[Colour, Colour]:
    """A colour for home and for away, which show on a panel and cannot be confused."""
    return _accents(header.home.shirt, header.home.trim, header.away.shirt, header.away.trim)


@lru_cache(16)
def _accents(
    home_shirt: str, home_trim: str, away_shirt: str, away_trim: str
) -> tuple[Colour, Colour]:
    home = _known_by(home_shirt, home_trim)
    choices = (_known_by(away_shirt, away_trim), _lit(colour_of(away_trim)), WHITE, RED)
    return home, next(each for each in choices if math.dist(each, home) > TOLD_APART)


def _known_by(shirt: str, trim: str) -> Colour:
    """A team in black is known by its trim."""
    colour = colour_of(shirt)
    is_black = max(colour[:3]) < _SHOWS_ON_A_PANEL and max(colour[:3]) - min(colour[:3]) < 25
    return _lit(colour_of(trim) if is_black else colour)


def _lit(colour: Colour) -> Colour:
    """A dark colour is made stronger, so that navy stays blue, and then paler."""
    if _brightness(colour) >= _SHOWS_ON_A_PANEL:
        return colour
    gain = min(220 / max(*colour[:3], 1), 2.4)
    red, green, blue = (min(round(part * gain), 255) for part in colour[:3])
    strong = (red, green, blue, 255)
    is_grey = max(strong[:3]) - min(strong[:3]) < 60  # with no hue to be known by
    return mixed(strong, WHITE, max((150 if is_grey else 105) - _brightness(strong), 0) / 220)


def _brightness(colour: Colour) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]
