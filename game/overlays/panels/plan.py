"""A plan of the court or the pitch, on which figures are plotted."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from PIL import Image

from game.overlays.canvas import Canvas, Point, Rect
from game.overlays.theme import WHITE, Colour
from sim_core.recording.header import Lines
from sim_core.statistics.ground import ground_for
from sim_core.statistics.markings import markings

FLOOR: Colour = (27, 33, 44, 255)
_LINES: Colour = (225, 232, 245, 255)
_LINE_WIDTH, _LINE_STRENGTH = 1.1, 0.42
_BORDER = 3.0  # points round the boundary lines


@dataclass(frozen=True)
class Plan:
    """The whole field, attacked from left to right; or its last `depth` metres, attacked upward."""

    rules: str
    width: float  # points
    depth: float | None = None
    lines: Lines | None = None

    @cached_property
    def points_per_metre(self) -> float:
        ground = ground_for(self.rules, self.lines)
        half = ground.half_length if self.depth is None else ground.half_width
        return (self.width / 2 - _BORDER) / half

    @property
    def height(self) -> float:
        if self.depth is None:
            return 2 * (
                ground_for(self.rules, self.lines).half_width * self.points_per_metre + _BORDER
            )
        return self.depth * self.points_per_metre + _BORDER

    def at(self, rect: Rect, x: float, y: float) -> Point:
        """Where a place in metres is, when the plan is painted in `rect`."""
        k = self.points_per_metre
        if self.depth is None:
            return rect.middle[0] + k * x, rect.middle[1] - k * y
        from_the_end = ground_for(self.rules, self.lines).half_length - x
        return rect.middle[0] - k * y, rect.y + _BORDER + k * from_the_end

    def within(self, rect: Rect, x: float, y: float, margin: float) -> Point:
        """Likewise, but kept that far inside the edge."""
        (across, down), room = self.at(rect, x, y), rect.inset(margin)
        return min(max(across, room.x), room.right), min(max(down, room.y), room.bottom)

    def paint(self, canvas: Canvas, rect: Rect, under: Image.Image | None = None) -> None:
        """`under` is stretched between the boundary lines."""
        canvas.box(rect, FLOOR, 3)
        if under:
            x, y, width, height = (round(v * canvas.scale) for v in rect.inset(_BORDER))
            size = max(width, 1), max(height, 1)
            canvas.image.paste(under.resize(size, Image.Resampling.BILINEAR), (x, y))
        corner = round(rect.x * canvas.scale), round(rect.y * canvas.scale)
        canvas.image.paste(_LINES, corner, _coverage(self, canvas.scale))


@lru_cache(16)
def _coverage(plan: Plan, scale: float) -> Image.Image:
    canvas = Canvas(plan.width, plan.height, scale)
    for line in markings(plan.rules, plan.lines):
        for end in (1, -1) if plan.depth is None else (1,):
            points = [plan.at(canvas.bounds, end * x, y) for x, y in line]
            canvas.line(points, WHITE, _LINE_WIDTH)
    return canvas.image.getchannel("A").point(lambda value: round(value * _LINE_STRENGTH))
