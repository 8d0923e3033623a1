"""A drawing of the court or the pitch, on which figures are plotted."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from sim_core.recording.header import Header
from sim_core.statistics.ground import Ground, ground_for
from sim_core.statistics.markings import Point, markings
from tools.pages.markup import Markup, tag

WIDTH = 400.0  # of every drawing, in its own units: about pixels, on a phone
_BORDER = 8.0
_NUDGES = 20


@dataclass(frozen=True)
class Plan:
    """The whole field, attacked from left to right; or a share of it, attacked upward."""

    header: Header
    share: float | None = None  # of the length, from the end that is attacked

    @cached_property
    def ground(self) -> Ground:
        return ground_for(self.header.rules, self.header.lines)

    @cached_property
    def _per_metre(self) -> float:
        half = self.ground.half_length if self.share is None else self.ground.half_width
        return (WIDTH / 2 - _BORDER) / half

    @cached_property
    def height(self) -> float:
        if self.share is None:
            return 2 * (self.ground.half_width * self._per_metre + _BORDER)
        return 2 * (self.share * self.ground.half_length * self._per_metre + _BORDER)

    def at(self, x: float, y: float) -> Point:
        scale = self._per_metre
        if self.share is None:
            return WIDTH / 2 + scale * x, self.height / 2 - scale * y
        return WIDTH / 2 - scale * y, _BORDER + scale * (self.ground.half_length - x)

    def within(self, x: float, y: float, margin: float = _BORDER) -> Point:
        """Likewise, but kept that far inside the edge."""
        across, down = self.at(x, y)
        right, bottom = WIDTH - margin, self.height - margin
        return min(max(across, margin), right), min(max(down, margin), bottom)

    def apart(self, spots: Mapping[int, Point], radii: Mapping[int, float]) -> dict[int, Point]:
        """Likewise for discs, which are eased apart where one would hide another."""
        places = {key: complex(*self.within(*spots[key], radii[key])) for key in radii}
        for one, other in [*combinations(radii, 2)] * _NUDGES:
            gap = places[other] - places[one] or 1j
            push = max(radii[one] + radii[other] - abs(gap), 0) / 2 * gap / abs(gap)
            places[one], places[other] = places[one] - push, places[other] + push
        return {key: (place.real, place.imag) for key, place in places.items()}

    def drawn(self, shows: str, *marks: Markup, under: str | None = None) -> Markup:
        """`under` is the address of a picture, to be stretched between the boundary lines."""
        floor = tag("rect", kind=self.header.sport, width=WIDTH, height=self.height, rx=4)
        picture = "" if under is None else self._stretched(under)
        return drawing(shows, self.height, floor, picture, self._lines, *marks)

    def _stretched(self, picture: str) -> Markup:
        size = {"width": WIDTH - 2 * _BORDER, "height": self.height - 2 * _BORDER}
        place = {"x": _BORDER, "y": _BORDER, **size}
        return tag("image", kind="heat", href=picture, preserveAspectRatio="none", **place)

    @cached_property
    def _lines(self) -> Markup:
        strokes = (
            path_through([self.at(end * x, y) for x, y in line])
            for line in markings(self.header.rules, self.header.lines)
            for end in ((1, -1) if self.share is None else (1,))
        )
        return tag("path", kind="chalk", d="".join(strokes))


def drawing(shows: str, height: float, *content: str) -> Markup:
    box = f"0 0 {WIDTH:g} {height:.1f}"
    return tag("svg", *content, kind="plan", viewBox=box, role="img", aria_label=shows)


def path_through(points: list[Point]) -> str:
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
