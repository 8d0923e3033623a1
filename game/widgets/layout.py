"""Dividing a rectangle among widgets. Lengths are in points."""

from game.overlays.canvas import Rect
from game.widgets.look import GAP, ROW


def columns(rect: Rect, count: int, gap: float = GAP) -> list[Rect]:
    width = (rect.width - gap * (count - 1)) / count
    return [rect._replace(x=rect.x + at * (width + gap), width=width) for at in range(count)]


def split(rect: Rect, width: float, gap: float = GAP) -> tuple[Rect, Rect]:
    """Left and right. `width` is the left one's, or if it is negative the right one's."""
    left = width if width >= 0 else rect.width + width - gap
    rest = rect._replace(x=rect.x + left + gap, width=rect.width - left - gap)
    return rect._replace(width=left), rest


class Stack:
    """Hands out rows, from the top of an area downwards."""

    def __init__(self, area: Rect) -> None:
        self.x, self.y, self.width = area.x, area.y, area.width

    def take(self, height: float = ROW, gap: float = GAP) -> Rect:
        row = Rect(self.x, self.y, self.width, height)
        self.y += height + gap
        return row

    def rest_of(self, area: Rect) -> Rect:
        """What has not yet been handed out."""
        return area._replace(y=self.y, height=area.bottom - self.y)

    def grid(self, count: int, across: int, height: float, gap: float = GAP) -> list[Rect]:
        rows = (columns(self.take(height, gap), across, gap) for _ in range(0, count, across))
        return [cell for row in rows for cell in row][:count]

    def beside(self, count: int, gap: float) -> "list[Stack]":
        """Stacks side by side, which start here. `follow` them afterwards."""
        return [Stack(cell) for cell in columns(Rect(self.x, self.y, self.width, 0), count, gap)]

    def follow(self, stacks: "list[Stack]") -> None:
        self.y = max(stack.y for stack in stacks)
