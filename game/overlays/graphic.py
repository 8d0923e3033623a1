"""What a graphic is, and how large it is on a picture of any size."""

from typing import ClassVar, NamedTuple, Protocol

from game.overlays.canvas import Canvas, Rect
from game.screen import Size

_USUAL_ROOM = (960, 720)  # points: at a UI scale of 1, a window has at least this much
_LEGIBLE = 0.75  # pixels to the point
_MOST_ENLARGED = 1.25  # on a picture so small that its graphics would be under that


class Place(NamedTuple):
    """The same share of the graphic and of the picture meet, then the graphic is shifted."""

    across: float  # 0 left, 1 right
    down: float  # 0 top, 1 bottom
    shift_x: float = 0.0  # points
    shift_y: float = 0.0
    centred: bool = False  # across, it is the graphic's middle that meets that share


class Painting(Protocol):
    """A value that holds all that it shows. It is painted again only when that changes."""

    def paint(self, scale: float) -> Canvas: ...


class Graphic(Painting, Protocol):
    """One that has a usual place."""

    PLACE: ClassVar[Place]


def usual_scale(size: Size) -> float:
    return min(size[0] / _USUAL_ROOM[0], size[1] / _USUAL_ROOM[1])


def scale_for(size: Size, ui_scale: float = 1.0) -> float:
    """Pixels to the point."""
    usual = usual_scale(size)
    return max(usual * ui_scale, min(_LEGIBLE, usual * _MOST_ENLARGED))


def placed(canvas: Canvas, place: Place, size: Size) -> Rect:
    """The whole pixels that `canvas` covers in a picture of `size`, if nothing is in its way."""
    width, height = canvas.image.size
    left = place.across * size[0] - (0.5 if place.centred else place.across) * width
    x = round(left + place.shift_x * canvas.scale)
    y = round(place.down * (size[1] - height) + place.shift_y * canvas.scale)
    return Rect(x, y, width, height)
