"""Finding every graphic a place of its own, on a picture of any size.

Graphics are placed in order of importance. Each moves up or down to clear the firm ones before
it, and shrinks if that is not enough. One that would still touch another is left out, so nothing
is ever pushed about by a caption that comes and goes.
"""

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from game.overlays.canvas import Canvas, Rect
from game.overlays.graphic import Graphic, Painting, Place, placed, scale_for, usual_scale
from game.overlays.theme import GAP
from game.screen import Size

_SMALLEST = 0.9  # of the picture's usual scale

Band = tuple[float, float]  # the top and the bottom, in pixels


class Request(NamedTuple):
    graphic: Painting
    place: Place
    firm: bool = False  # later ones move to clear it
    shown: bool = True  # or else it is away, and its place is kept for it

    @classmethod
    def of(cls, graphic: Graphic, firm: bool = False, shown: bool = True) -> "Request":
        return cls(graphic, graphic.PLACE, firm, shown)


class Hung(NamedTuple):
    """A graphic in its place."""

    slot: Hashable  # the same from frame to frame while its content changes
    graphic: Painting
    canvas: Canvas
    rect: Rect  # pixels
    opacity: float = 1.0

    def command_at(self, x: float, y: float) -> str | None:
        point = (x - self.rect.x) / self.canvas.scale, (y - self.rect.y) / self.canvas.scale
        buttons = self.canvas.buttons.items()
        return next((command for command, cell in buttons if cell.contains(*point)), None)

    def button(self, command: str) -> Rect | None:
        """In the picture's pixels."""
        if not (cell := self.canvas.buttons.get(command)):
            return None
        x, y, width, height = (length * self.canvas.scale for length in cell)
        return Rect(self.rect.x + x, self.rect.y + y, width, height)


class Easel:
    """Keeps the last canvas of each slot, so that a graphic is painted only when it changes."""

    def __init__(self) -> None:
        self._painted: dict[Hashable, tuple[Painting, Canvas]] = {}

    def canvas(self, slot: Hashable, graphic: Painting, scale: float) -> Canvas:
        last, canvas = self._painted.get(slot, (None, None))
        if canvas is None or canvas.scale != scale or (last is not graphic and last != graphic):
            canvas = graphic.paint(scale)
        self._painted[slot] = graphic, canvas
        return canvas

    def last_scale(self, slot: Hashable) -> float | None:
        return self._painted[slot][1].scale if slot in self._painted else None


class Layout:
    def __init__(self, size: Size, ui_scale: float) -> None:
        self.size, self.ui_scale = size, ui_scale
        self.scale = scale_for(size, ui_scale)
        self.width = size[0] / self.scale  # points
        self.easel = Easel()
        self._smallest = min(self.scale, _SMALLEST * usual_scale(size))
        self._gap = math.floor(GAP * self.scale)
        self._requests: Sequence[Request] = ()
        self._hung: list[Hung] = []

    def arrange(self, requests: Sequence[Request]) -> list[Hung]:
        """Those for which there is room. The most important is first."""
        if requests != self._requests:
            self._requests, self._hung = requests, []
            firm: list[Rect] = []
            for request in requests:
                hung = self._hang(request, firm)
                if hung and is_clear(hung.rect, self._hung):
                    self._hung += [hung] * request.shown
                    firm += [hung.rect] * request.firm
        return self._hung

    def _hang(self, request: Request, firm: Sequence[Rect]) -> Hung | None:
        graphic, place, slot = request.graphic, request.place, type(request.graphic)
        # Its size in points is learnt by painting it, and the last scale is the likeliest.
        canvas = self.easel.canvas(slot, graphic, self.easel.last_scale(slot) or self.scale)
        scale = self._scale_that_fits(canvas.bounds, place, firm)
        if scale < self._smallest:
            return None
        canvas = self.easel.canvas(slot, graphic, scale)
        wanted = placed(canvas, place, self.size)
        rightmost = self.size[0] - wanted.width - self._gap
        wanted = wanted._replace(x=max(min(wanted.x, rightmost), 0))
        tops = (
            min(max(wanted.y, top), bottom - wanted.height)
            for top, bottom in self._free_bands(wanted.x, wanted.right, firm)
            if bottom - top >= wanted.height
        )
        y = min(tops, key=lambda top: abs(top - wanted.y), default=None)
        return None if y is None else Hung(slot, graphic, canvas, wanted._replace(y=y))

    def _scale_that_fits(self, bounds: Rect, place: Place, firm: Sequence[Rect]) -> float:
        scale = min(self.scale, self.size[0] / (bounds.width + 2 * GAP))
        width = bounds.width * scale
        pivot = 0.5 if place.centred else place.across
        left = place.across * self.size[0] - pivot * width + place.shift_x * scale
        bands = self._free_bands(left - 1, left + width + 1, firm)
        tallest = max((bottom - top for top, bottom in bands), default=0)
        return min(scale, tallest / bounds.height)

    def _free_bands(self, left: float, right: float, firm: Sequence[Rect]) -> list[Band]:
        bands, top = [], 0.0
        for rect in sorted(firm, key=lambda rect: rect.y):
            if rect.x < right and left < rect.right:
                bands.append((top, rect.y - self._gap))
                top = max(top, rect.bottom + self._gap)
        return [*bands, (top, self.size[1])]


def is_clear(rect: Rect, others: Iterable[Hung]) -> bool:
    return not any(rect.overlaps(other.rect) for other in others)
