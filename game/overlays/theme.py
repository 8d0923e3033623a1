"""The colours and type that make the graphics one family."""

from enum import StrEnum

from PIL import ImageColor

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
MARGIN = 16.0  # between a graphic and the edge of the picture


class Weight(StrEnum):
    REGULAR = "SourceSansPro"
    SEMIBOLD = "SourceSansProSemibold"
    BOLD = "SourceSansProBold"


def colour_of(hex_code: str) -> Colour:
    red, green, blue = ImageColor.getrgb(hex_code)[:3]
    return red, green, blue, 255


def ink_on(background: Colour) -> Colour:
    """The text colour that reads best on `background`."""
    red, green, blue, _ = background
    return DARK if 0.299 * red + 0.587 * green + 0.114 * blue > 150 else WHITE
