"""Where an arrow key leads. ImGui's own choice wanders between columns whose rows do not align."""

from collections.abc import Mapping
from typing import NamedTuple

from game.overlays.canvas import Rect

Way = tuple[int, int]  # to the right, and down

WAYS: dict[str, Way] = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_ASIDE_COSTS = 4.0  # points ahead, for each point aside
_OFF_CENTRE_COSTS = 0.01  # enough to settle a tie


class Stop(NamedTuple):
    """A widget at which the keyboard can stop."""

    rect: Rect
    area: str  # the key of the scrolling area that it is in, if any
    in_sight: bool


def neighbour(stops: Mapping[str, Stop], start: str, way: Way) -> str | None:
    """What is scrolled out of sight can be reached only from its own area, and comes before
    whatever is drawn in its place."""
    here, ranks = stops[start], {}
    for key, stop in stops.items():
        ahead, aside, off_centre = _bearing(here.rect, stop.rect, way)
        is_near = stop.area == here.area
        if key != start and ahead > -1 and (stop.in_sight or is_near):
            cost = ahead + _ASIDE_COSTS * aside + _OFF_CENTRE_COSTS * off_centre
            ranks[key] = (not (here.area and is_near and not aside), cost)
    return min(ranks, key=ranks.__getitem__, default=None)


def _bearing(start: Rect, end: Rect, way: Way) -> tuple[float, float, float]:
    """The gap between them that way, the gap sideways, and that between their middles."""
    along = 0 if way[0] else 1
    apart = [b - a for a, b in zip(start.middle, end.middle, strict=True)]
    touching = [(start.width + end.width) / 2, (start.height + end.height) / 2]
    off_centre = abs(apart[1 - along])
    ahead = way[along] * apart[along] - touching[along]
    return ahead, max(off_centre - touching[1 - along], 0.0), off_centre
