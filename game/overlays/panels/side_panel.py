"""The panel at the side of the picture: a title over a stack of blocks."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Protocol

from game.overlays.canvas import CENTRE, Canvas, Rect, Style
from game.overlays.graphic import Place
from game.overlays.theme import (
    GOLD,
    MARGIN,
    MUTED,
    SMALLEST_TYPE,
    Colour,
    Weight,
    accents,
    ink_on,
)
from sim_core.recording.header import Header

_WIDTH, _PADDING, _TITLE, _GAP = 292.0, 12.0, 38.0, 7.0
INNER_WIDTH = _WIDTH - 2 * _PADDING
SMALL = Style(SMALLEST_TYPE, colour=MUTED)
_TAG_WIDTH, _TAG_HEIGHT = 54.0, 22.0


class Tag(NamedTuple):
    """A team's short name, on its colour."""

    text: str
    colour: Colour

    def paint(self, canvas: Canvas, x: float, y: float, align: float) -> None:
        cell = Rect(x - align * _TAG_WIDTH, y - _TAG_HEIGHT / 2, _TAG_WIDTH, _TAG_HEIGHT)
        room = _TAG_WIDTH - 6
        style = Style(15, Weight.BOLD, ink_on(self.colour)).shrunk(self.text, room, SMALLEST_TYPE)
        canvas.box(cell, self.colour, radius=4)
        canvas.text(*cell.middle, style.fit(self.text, room), style, CENTRE)


Tags = tuple[Tag, Tag]  # home's and away's


class Block(Protocol):
    """A value, like the graphic that holds it."""

    @property
    def height(self) -> float: ...

    def paint(self, canvas: Canvas, rect: Rect) -> None: ...


@dataclass(frozen=True)
class SidePanel:
    PLACE: ClassVar[Place] = Place(1.0, 0.0, -MARGIN, 86.0)

    title: str
    blocks: tuple[Block, ...]
    tag: Tag | None = None  # whose figures these are, if not both teams'

    def paint(self, scale: float) -> Canvas:
        stack = sum(block.height + _GAP for block in self.blocks) - _GAP
        canvas = Canvas(_WIDTH, _TITLE + stack + _PADDING, scale)
        canvas.backing(radius=8)
        room = INNER_WIDTH - (_TAG_WIDTH + _GAP if self.tag else 0)
        style = Style(18, Weight.BOLD, GOLD).shrunk(self.title, room, 15)
        canvas.text(_PADDING, _TITLE / 2 + 1, style.fit(self.title, room), style)
        if self.tag:
            self.tag.paint(canvas, _WIDTH - _PADDING, _TITLE / 2 + 1, 1.0)
        y = _TITLE
        for block in self.blocks:
            block.paint(canvas, Rect(_PADDING, y, INNER_WIDTH, block.height))
            y += block.height + _GAP
        return canvas


def tags_of(header: Header) -> Tags:
    home, away = accents(header)
    return Tag(header.home.short_name, home), Tag(header.away.short_name, away)
