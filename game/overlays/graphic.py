"""What a graphic is, and how it is laid out on a picture of any size."""

from typing import ClassVar, NamedTuple, Protocol

from game.overlays.canvas import Canvas, Rect
from game.screen import Size

SMALLEST_LAYOUT = (960, 720)  # points: every picture has at least this much room


class Place(NamedTuple):
    """The same share of the graphic and of the picture meet, then the graphic is shifted."""

    across: float  # 0 left, 1 right
    down: float  # 0 top, 1 bottom
    shift_x: float = 0.0  # points
    shift_y: float = 0.0


class Graphic(Protocol):
    """A value that holds all that it shows. It is painted again only when that changes."""

    PLACE: ClassVar[Place]

    def paint(self, scale: float) -> Canvas: ...


def scale_for(size: Size) -> float:
    """Pixels to the point."""
    return min(size[0] / SMALLEST_LAYOUT[0], size[1] / SMALLEST_LAYOUT[1])


def placed(canvas: Canvas, place: Place, size: Size) -> Rect:
    """The whole pixels that `canvas` covers in a picture of `size`."""
    width, height = canvas.image.size
    x = round(place.across * (size[0] - width) + place.shift_x * canvas.scale)
    y = round(place.down * (size[1] - height) + place.shift_y * canvas.scale)
    return Rect(x, y, width, height)
