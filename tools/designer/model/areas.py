"""The outlines of the defence's areas, traced from the engine's own `zone_of`."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import numpy as np

from sim_core.basketball.court import Court, nba_court
from sim_core.basketball.defending.areas import Zone, zone_of
from tools.designer.model.unpacked import unpacked

Outline = tuple[complex, ...]  # anticlockwise

_STRIPS, _FINEST = 100, 0.02  # across half the court's width; m along it
_STRAIGHT = 0.04  # m: a point this near the line between its neighbours adds nothing


@cache
def outlines() -> list[tuple[Zone, Outline]]:
    """The 14, each with its name. No area is crossed twice by a line along the court."""
    court, spans = unpacked(nba_court()), dict[int, list[tuple[complex, complex]]]()
    end = float(court.half_length)
    for y in np.linspace(0, court.half_width, _STRIPS + 1).tolist():
        cuts = [-end, *_cuts(court, y, -end, end), end]
        for near, far in pairwise(cuts):
            zone = zone_of(court, (near + far) / 2, y)
            spans.setdefault(zone, []).append((complex(near, y), complex(far, y)))
    found = []
    for zone, strips in sorted(spans.items()):
        left = _thinned([far for _, far in strips] + [near for near, _ in reversed(strips)])
        right = tuple(place.conjugate() for place in reversed(left))
        halves = (left, right) if zone >= Zone.WING else (left + right[1:-1],)
        found += [(Zone(zone), half) for half in halves]
    return found


def middle_of(outline: Outline) -> complex:
    """Its centre of gravity."""
    edges = list(pairwise((*outline, outline[0])))
    weights = [(a.conjugate() * b).imag for a, b in edges]
    return sum(w * (a + b) for w, (a, b) in zip(weights, edges, strict=True)) / (3 * sum(weights))


def _cuts(court: Court, y: float, near: float, far: float) -> Iterator[float]:
    if zone_of(court, near, y) == zone_of(court, far, y):
        return
    middle = (near + far) / 2
    if far - near < _FINEST:
        yield middle
    else:
        yield from _cuts(court, y, near, middle)
        yield from _cuts(court, y, middle, far)


def _thinned(points: list[complex]) -> Outline:
    """By Douglas and Peucker's method."""
    first, last = points[0], points[-1]
    way = (last - first) / abs(last - first) if last != first else 0j
    gaps = [abs(((at - first) / way).imag if way else at - first) for at in points]
    if max(gaps) < _STRAIGHT:
        return first, last
    at = gaps.index(max(gaps))
    return _thinned(points[: at + 1])[:-1] + _thinned(points[at:])
