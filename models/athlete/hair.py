"""Hairstyles, as distance fields over the skull. The shader adds strands and curls."""

import math
from collections.abc import Callable

import numpy as np

from models.athlete.head import CROWN, SKULL, above_hairline
from models.athlete.looks import Hair
from models.fields import Field, blended, blob, common, ripples, rod, sculpted
from models.mesh import Array, smoothstep

Depth = Callable[[Array], Array]  # m, at each point


def _grown(thickness: Depth, fade: float, fringe: Depth | None = None) -> Field:
    """Hair that stands off the skull, and sinks into it over `fade` metres at the hairline, or
    at the end of a fringe that hangs below it."""

    def distance(points: Array) -> Array:
        share = smoothstep(-0.004, fade, above_hairline(points) + (fringe(points) if fringe else 0))
        return SKULL(points) + 0.004 - share * (thickness(points) + 0.004)

    return distance


def _curls(points: Array, size: float = 0.015) -> Array:
    return ripples(points, (size, size, size), seed=3, waves=11)


def _locks(points: Array, sweep: float = 0.0) -> Array:
    """Ridges from front to back, which `sweep` combs to one side."""
    x, y, z = points
    round_head = 0.09 * np.arctan2(x + sweep * y, np.maximum(z - 1.84, 0.01))
    return 1 - 2 * np.abs(ripples(np.stack([round_head, y, z]), (0.02, 0.13, 0.2), seed=5))


def _on_top(points: Array, start: float = 1.92) -> Array:
    return smoothstep(start, start + 0.055, points[2] - 0.12 * np.minimum(points[1], 0))


def _high_top(points: Array) -> Array:
    return smoothstep(1.925, 1.985, points[2]) * (0.027 + 0.0018 * _curls(points))


def _afro(points: Array) -> Array:
    tufts = 0.0018 * _curls(points) + 0.002 * _curls(points, 0.04)
    return 0.008 + 0.024 * smoothstep(1.86, 1.97, points[2]) + tufts


def _mohawk(points: Array) -> Array:
    crest = smoothstep(0.066, 0.034, np.abs(points[0])) * smoothstep(1.83, 1.93, points[2])
    return crest * (0.017 + 0.0025 * _curls(points)) - 0.001


def _mop(points: Array) -> Array:
    return 0.003 + _on_top(points, 1.89) * (0.017 + 0.0034 * _curls(points, 0.022))


def _swept(points: Array) -> Array:
    quiff = 0.008 + 0.013 * smoothstep(-0.03, 0.08, points[1])
    return 0.002 + _on_top(points) * (quiff + 0.002 * _locks(points, 0.3))


def _parted(points: Array) -> Array:
    from_parting = points[0] + 0.04
    combed = smoothstep(0.0, 0.016, np.abs(from_parting)) * (0.008 + 0.007 * (from_parting > 0))
    return 0.003 + _on_top(points, 1.9) * combed * (1 + 0.13 * _locks(points, 0.7))


def _spiky(points: Array) -> Array:
    tufts = ripples(points, (0.014, 0.026, 0.05), seed=9, waves=11)
    return _on_top(points) * (0.011 + 0.05 * np.maximum(points[1], 0) + 0.004 * tufts)


def _shaggy(points: Array) -> Array:
    return 0.005 + _on_top(points, 1.88) * (0.007 + 0.0024 * _locks(points, -0.2))


def _fringe(points: Array) -> Array:
    return smoothstep(0.03, 0.07, points[1]) * (0.022 + 0.007 * _locks(points, -0.2))


def _cornrows(points: Array) -> Array:
    x, y, z = points
    row = 15 * np.arctan2(x, np.hypot(z - 1.885, 0.6 * y))
    plait = np.sin(42 * np.arctan2(y, z - 1.885) + 4 * np.abs(np.sin(row)))
    over_ears = smoothstep(1.885, 1.915, z - 0.9 * np.minimum(y + 0.02, 0))
    return over_ears * np.abs(np.cos(row)) * (0.0075 + 0.0012 * plait) - 0.001


def _locs() -> Field:
    """A mop of short locks that fall outwards from the crown."""
    random = np.random.default_rng(8)
    strokes = []
    for index in range(46):
        turn, tilt = 2.4 * index, 1.25 * math.sqrt((index + 0.5) / 46)
        outward = np.array([math.sin(turn), math.cos(turn), 0])
        ray = math.sin(tilt) * outward + (0, 0, math.cos(tilt))
        root = CROWN + ray * (0.080, 0.104, 0.094) + (0, 0, 0.012)
        droop = tilt * (0.034 - 0.022 * outward[1])
        tip = root + outward * (0.034 - 0.012 * tilt) + (0, 0, 0.016 - droop - 0.012 * tilt)
        tip += random.normal(0, 0.004, 3)
        strokes.append((rod(tuple(root), tuple(tip), 0.0105, 0.0080), 0.003))
    return sculpted(_grown(lambda points: 0.012 * smoothstep(1.9, 1.96, points[2]), 0.01), *strokes)


def _braids() -> Field:
    """Cornrows whose ends hang down the nape."""
    ends = (
        rod((x, -0.098 + 7 * x * x, 1.87), (1.1 * x, -0.108 + 6 * x * x, 1.775 + abs(x) / 2),
            0.008, 0.006)
        for x in np.linspace(-0.051, 0.051, 7).tolist()
    )  # fmt: skip
    return sculpted(_grown(_cornrows, 0.006), *((end, 0.004) for end in ends))


def _bun() -> Field:
    scraped = _grown(lambda points: 0.004 + 0.0008 * _locks(points), 0.012)
    knot = blob((0, -0.108, 1.978), (0.029, 0.029, 0.027))
    return sculpted(scraped, (lambda points: knot(points) + 0.0015 * _curls(points, 0.03), 0.004))


def _long(points: Array) -> Array:
    fall = rod((0, -0.022, 1.91), (0, -0.046, 1.76), 0.092, 0.080)(points)
    behind_face = common(fall, points[1] - 0.025 - 0.3 * (points[2] - 1.86), 0.02)
    return blended(_grown(lambda _: np.array(0.011), 0.008)(points), behind_face, 0.01)


HAIR: dict[Hair, Field] = {
    Hair.HIGH_TOP: _grown(_high_top, 0.016),
    Hair.AFRO: _grown(_afro, 0.036),
    Hair.MOHAWK: _grown(_mohawk, 0.014),
    Hair.MOP: _grown(_mop, 0.026, lambda points: 0.012 * smoothstep(0.04, 0.08, points[1])),
    Hair.SWEPT: _grown(_swept, 0.02),
    Hair.PARTED: _grown(_parted, 0.016),
    Hair.SPIKY: _grown(_spiky, 0.012),
    Hair.FRINGE: _grown(_shaggy, 0.012, _fringe),
    Hair.BUN: _bun(),
    Hair.CORNROWS: _grown(_cornrows, 0.006),
    Hair.BRAIDS: _braids(),
    Hair.LOCS: _locs(),
    Hair.LONG: _long,
}
