"""Text drawn into pictures."""

from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
from PIL import Image, ImageDraw, ImageFont

from models.colours import Rgb

Box = tuple[float, float, float, float]  # the middle, the greatest width and the capitals' height

_CAP_HEIGHT = 0.655  # of the font's size
_LONGEST = 40  # letters; more could not be read


def write(picture: Image.Image, text: str, box: Box, ink: Rgb, outline: float = 0.0) -> None:
    """In capitals, squeezed if they would not fit. `outline` fattens them, in pixels."""
    x, y, width, height = box
    mask = _stencil(" ".join(text.upper().split())[:_LONGEST], width, height, outline)
    picture.paste(pixel_of(ink), (round(x - mask.width / 2), round(y - mask.height / 2)), mask)


@lru_cache(maxsize=64)  # a scoreboard writes most of its words again and again
def _stencil(text: str, width: float, height: float, outline: float) -> Image.Image:
    font = _font(round(height / _CAP_HEIGHT))
    natural = max(font.getlength(text), 1)
    margin = height / 2 + outline
    mask = Image.new("L", (round(natural + 2 * margin), round(2 * (height + outline))))
    baseline = (mask.width / 2, (mask.height + height) / 2)
    ImageDraw.Draw(mask).text(baseline, text, 255, font, "ms", stroke_width=round(outline))
    return mask.resize((max(round(mask.width * min(width / natural, 1)), 1), mask.height))


def pixel_of(colour: Rgb) -> tuple[int, ...]:
    return (*(round(255 * part) for part in colour), 255)


def canvas(width: int, height: int, ground: Rgb | None = None) -> Image.Image:
    """RGBA. What is written on a clear one comes out premultiplied by its alpha."""
    return Image.new("RGBA", (width, height), pixel_of(ground) if ground else (0, 0, 0, 0))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    path = Path(font_source_sans_pro.font_directory) / "SourceSansPro-Black.ttf"
    return ImageFont.truetype(path, size)
