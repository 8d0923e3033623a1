"""Painting a graphic at exactly the pixels that it will cover, so that it is sharp at any size.

Lengths are in points: pixels of a picture 720 high. x runs right and y down.
"""

import math
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from font_source_sans_pro import font_files_ttf
from PIL import Image, ImageDraw, ImageFont

from game.overlays.theme import PANEL, PANEL_RADIUS, RADIUS, WHITE, Colour, Weight, mixed

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_CAP_HEIGHT = 0.655  # of the type's size
_MEASURING_SIZE = 400  # pixels: so large that rounding each advance hardly matters
_LONGEST_TEXT = 300  # characters: more than any graphic has room for
_SUPERSAMPLING = 4

Point = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def overlaps(self, other: "Rect") -> bool:
        x, y, width, height = other
        return self.x < x + width and x < self.right and self.y < y + height and y < self.bottom

    def contains(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height

    def share_across(self, x: float) -> float:
        return min(max((x - self.x) / self.width, 0.0), 1.0)

    def inset(self, by: float) -> "Rect":
        return Rect(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)


class Style(NamedTuple):
    size: float
    weight: Weight = Weight.SEMIBOLD
    colour: Colour = WHITE

    def width_of(self, text: str) -> float:
        return _advance(one_line(text), self.weight) * self.size

    def fit(self, text: str, room: float) -> str:
        """`text`, cut short with an ellipsis if it is wider than `room`."""
        text = one_line(text)
        if self.width_of(text) <= room:
            return text
        return f"{text[: self._most_of(text, room - self.width_of('…'))].rstrip()}…"

    def shrunk(self, text: str, room: float, smallest: float) -> "Style":
        """This style, made as much smaller as it takes to fit `text`, but no more."""
        width = self.width_of(text)
        if width <= room:
            return self
        return self._replace(size=max(math.floor(self.size * room / width), smallest))

    def wrap(self, text: str, room: float, most: int) -> list[str]:
        """At `most` lines. They break at spaces, and within a word that is too long for one."""
        lines: list[str] = []
        rest = " ".join(map(one_line, text.split()))
        while len(lines) < most - 1 and (fitting := self._most_of(rest, room)) < len(rest):
            space = rest.rfind(" ", 0, fitting + 1)
            end = space if space > 0 else max(fitting, 1)
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        return [*lines, self.fit(rest, room)]

    def _most_of(self, text: str, room: float) -> int:
        """How many of its first characters fit."""
        lengths = range(1, min(len(text), _LONGEST_TEXT) + 1)
        return bisect_right(
            lengths, room / self.size, key=lambda n: _advance(text[:n], self.weight)
        )


class Canvas:
    def __init__(self, width: float, height: float, scale: float) -> None:
        """`scale` is pixels to the point."""
        self.scale = scale
        self.bounds = Rect(0, 0, width, height)
        self.image = Image.new(
            "RGBA", (max(round(width * scale), 1), max(round(height * scale), 1))
        )
        self.buttons: dict[str, Rect] = {}  # where a click means each command

    def box(self, rect: Rect, colour: Colour, radius: float = RADIUS) -> None:
        x, y, width, height = rect
        left, top, right, bottom = (round(v * self.scale) for v in (x, y, x + width, y + height))
        size = max(right - left, 1), max(bottom - top, 1)
        self.image.paste(colour, (left, top), _rounded(size, round(radius * self.scale)))

    def backing(self, colour: Colour = PANEL, radius: float = PANEL_RADIUS) -> None:
        """The panel that the whole graphic lies on."""
        self.box(self.bounds, colour, radius)

    def plate(self, rect: Rect, colour: Colour) -> None:
        """A box in a team's colour, with a paler edge in case that is as dark as the panel."""
        self.box(rect, mixed(colour, WHITE, 0.22), 4)
        self.box(rect.inset(1), colour, 3)

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        side = max(round(2 * radius * self.scale), 1)
        corner = round(x * self.scale - side / 2), round(y * self.scale - side / 2)
        self.image.paste(colour, corner, _disc(side))

    def ring(self, x: float, y: float, radius: float, colour: Colour, width: float) -> None:
        self.line(arc(x, y, radius, 0.0, math.tau), colour, width)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self._shape(points, colour, 0.0, lambda pen, corners, _: pen.polygon(corners, 255))

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        self._shape(points, colour, width, lambda pen, path, px: pen.line(path, 255, px, "curve"))

    def text(self, x: float, y: float, text: str, style: Style, align: float = LEFT) -> None:
        """One line, with the middle of its capitals at `y`."""
        pixels = max(style.size * self.scale, 1.0)
        mask, (left, top), advance = _lettering(one_line(text), style.weight, pixels)
        baseline = y * self.scale + _CAP_HEIGHT * pixels / 2
        corner = round(x * self.scale - align * advance) + left, round(baseline) + top
        self.image.paste(style.colour, corner, mask)

    def _shape(
        self,
        points: Sequence[Point],
        colour: Colour,
        width: float,
        draw: Callable[[ImageDraw.ImageDraw, list[Point], int], None],
    ) -> None:
        """Drawn large and shrunk, for smooth edges."""
        (xs, ys), scale = zip(*points, strict=True), self.scale
        factor = _SUPERSAMPLING if scale < 2 else _SUPERSAMPLING // 2
        left, top = (math.floor((min(each) - width) * scale) for each in (xs, ys))
        right, bottom = (math.ceil((max(each) + width) * scale) + 1 for each in (xs, ys))
        mask = Image.new("L", ((right - left) * factor, (bottom - top) * factor))
        large = [((x * scale - left) * factor, (y * scale - top) * factor) for x, y in points]
        draw(ImageDraw.Draw(mask), large, max(round(width * scale * factor), 1))
        self.image.paste(colour, (left, top), mask.reduce(factor))


def arc(x: float, y: float, radius: float, start: float, stop: float) -> list[Point]:
    """Points on a circle, between two angles in radians."""
    steps = math.ceil(abs(stop - start) * 8)
    angles = (start + (stop - start) * step / steps for step in range(steps + 1))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]


def one_line(text: str) -> str:
    """Users' names may hold line breaks, control characters and accents typed apart."""
    if text.isascii() and text.isprintable():
        return " ".join(text[:_LONGEST_TEXT].split())
    composed = unicodedata.normalize("NFC", text[:_LONGEST_TEXT])
    return " ".join("".join(c if c.isprintable() else " " for c in composed).split())


@lru_cache(64)
def _font(weight: Weight, pixels: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_files_ttf[weight], pixels, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(1024)
def _advance(text: str, weight: Weight) -> float:
    return _font(weight, _MEASURING_SIZE).getlength(text) / _MEASURING_SIZE


@lru_cache(512)
def _lettering(
    text: str, weight: Weight, pixels: float
) -> tuple[Image.Image, tuple[int, int], float]:
    """The text's coverage, its corner from the start of the baseline, and its width in pixels."""
    # Small type is drawn large and shrunk, or each letter would be rounded to a whole pixel and
    # the spacing would be uneven.
    factor = max(min(_SUPERSAMPLING, math.ceil(64 / pixels)), 1)
    font = _font(weight, pixels * factor)
    edges = [edge / factor for edge in font.getbbox(text, anchor="ls")]
    left, top = math.floor(edges[0]), math.floor(edges[1])
    width, height = math.ceil(edges[2]) - left + 1, math.ceil(edges[3]) - top + 1
    mask = Image.new("L", (width * factor, height * factor))
    ImageDraw.Draw(mask).text((-left * factor, -top * factor), text, 255, font, anchor="ls")
    return mask.reduce(factor), (left, top), _advance(text, weight) * pixels


@lru_cache(128)
def _rounded(size: tuple[int, int], radius: int) -> Image.Image:
    """The coverage of a box with smooth, rounded corners."""
    mask = Image.new("L", size, 255)
    radius = min(radius, min(size) // 2)
    if radius:
        disc = _disc(2 * radius)
        for from_x, to_x in ((0, 0), (radius, size[0] - radius)):
            for from_y, to_y in ((0, 0), (radius, size[1] - radius)):
                quarter = disc.crop((from_x, from_y, from_x + radius, from_y + radius))
                mask.paste(quarter, (to_x, to_y))
    return mask


@lru_cache(64)
def _disc(side: int) -> Image.Image:
    large = Image.new("L", (side * _SUPERSAMPLING,) * 2)
    ImageDraw.Draw(large).ellipse((0, 0, large.width - 1, large.height - 1), 255)
    return large.reduce(_SUPERSAMPLING)
