"""The head and its hair. The shader paints eyes, brows, lips and beard where these put them."""

import math
from collections.abc import Callable

import numpy as np

from models.athlete.body import NECK, centred
from models.athlete.looks import Hair
from models.fields import Field, blended, blob, common, loft, paired, ripples, rod, sculpted
from models.mesh import Array, smoothstep

_CROWN = (0.0, -0.004, 1.914)
_SKULL = sculpted(
    blob(_CROWN, (0.077, 0.102, 0.084)), (blob((0, 0.04, 1.925), (0.062, 0.057, 0.055)), 0.012)
)

_EAR = sculpted(
    blob((0.079, -0.008, 1.872), (0.0065, 0.0165, 0.027), np.array(
        [(0.94, 0.34, 0), (-0.33, 0.91, 0.25), (0.085, -0.235, 0.97)]
    )),
    (blob((0.076, 0.000, 1.849), (0.005, 0.008, 0.010)), 0.005),
    (blob((0.0855, -0.003, 1.871), (0.0065, 0.0095, 0.017)), -0.003),
)  # fmt: skip

_NOSE = sculpted(
    rod((0, 0.0915, 1.886), (0, 0.110, 1.851), 0.0062, 0.0088),
    (blob((0, 0.094, 1.856), (0.0125, 0.013, 0.022)), 0.006),
    (blob((0, 0.1115, 1.8465), (0.0115, 0.0105, 0.0092)), 0.004),
    (blob((0.0125, 0.099, 1.8435), (0.0085, 0.0115, 0.0075)), 0.004),
)

_FACE = sculpted(
    loft(
        centred(
            (1.760, 0.024, 0.040, 0.092),
            (1.773, 0.042, 0.005, 0.097),
            (1.795, 0.058, -0.030, 0.095),
            (1.820, 0.065, -0.055, 0.097),
            (1.850, 0.070, -0.075, 0.094),
            (1.880, 0.072, -0.085, 0.091),
            (1.920, 0.066, -0.085, 0.090),
        ),
        squareness=2.25,
        end=0.014,
    ),
    (_SKULL, 0.008),
    (rod((0.052, 0.006, 1.806), (0.018, 0.078, 1.772), 0.011, 0.011), 0.012),  # jaw
    (blob((0, 0.087, 1.776), (0.021, 0.014, 0.015)), 0.008),  # chin
    (blob((0.043, 0.054, 1.853), (0.022, 0.027, 0.022)), 0.012),  # cheekbone
    (blob((0, 0.080, 1.814), (0.028, 0.022, 0.022)), 0.008),  # over the teeth
    (blob((0.032, 0.099, 1.882), (0.021, 0.017, 0.012)), -0.012),  # eye socket
    (rod((0.010, 0.091, 1.899), (0.046, 0.077, 1.901), 0.0075, 0.0070), 0.010),  # brow
    (blob((0.033, 0.0725, 1.880), (0.0175, 0.0145, 0.0115)), 0.003),  # eye and lids
    (_NOSE, 0.007),
    (rod((0.004, 0.0995, 1.8165), (0.023, 0.0905, 1.8125), 0.0052, 0.0025), 0.004),  # lips
    (rod((0.003, 0.0975, 1.8060), (0.021, 0.0895, 1.8105), 0.0062, 0.0028), 0.003),
    (_EAR, 0.004),
)

HEAD = paired(sculpted(NECK, (_FACE, 0.010)), crease=0.002)

# The height of the hairline, by the angle round the head from the nose.
_HAIRLINE = np.array(
    [
        (0, 1.951), (38, 1.951), (46, 1.946), (50, 1.922), (66, 1.902), (72, 1.868), (82, 1.868),
        (86, 1.902), (104, 1.902), (118, 1.858), (140, 1.828), (180, 1.820),
    ]
)  # fmt: skip


def above_hairline(points: Array) -> Array:
    angle = np.degrees(np.arctan2(np.abs(points[0]), points[1]))
    return points[2] - np.interp(angle, *_HAIRLINE.T).astype(np.float32)


def _grown(thickness: Callable[[Array], Array], fade: float) -> Field:
    """Hair that stands off the skull, and sinks into it over `fade` metres at the hairline."""

    def distance(points: Array) -> Array:
        share = smoothstep(-0.004, fade, above_hairline(points))
        return _SKULL(points) + 0.004 - share * (thickness(points) + 0.004)

    return distance


def _curls(points: Array) -> Array:
    return ripples(points, (0.017, 0.017, 0.017), seed=3, waves=11)


def _high_top(points: Array) -> Array:
    return smoothstep(1.925, 1.985, points[2]) * (0.027 + 0.0018 * _curls(points))


def _afro(points: Array) -> Array:
    return 0.012 + 0.028 * smoothstep(1.85, 1.97, points[2]) + 0.002 * _curls(points)


def _swept(points: Array) -> Array:
    locks = ripples(points + 0.35 * points[1] * np.eye(3, 1), (0.016, 0.12, 0.05), seed=5)
    quiff = 0.010 + 0.012 * smoothstep(-0.03, 0.08, points[1])
    return 0.005 + smoothstep(1.92, 1.975, points[2]) * (quiff + 0.0018 * locks)


def _cornrows(points: Array) -> Array:
    round_head = np.arctan2(points[0], np.hypot(points[2] - 1.885, 0.6 * points[1]))
    return 0.0015 + 0.0065 * np.abs(np.cos(12 * round_head))


def _locs() -> Field:
    """A mop of short locks that fall outwards from the crown."""
    random = np.random.default_rng(8)
    strokes = []
    for index in range(46):
        turn, tilt = 2.4 * index, 1.25 * math.sqrt((index + 0.5) / 46)
        outward = np.array([math.sin(turn), math.cos(turn), 0])
        ray = math.sin(tilt) * outward + (0, 0, math.cos(tilt))
        root = _CROWN + ray * (0.080, 0.104, 0.094) + (0, 0, 0.012)
        droop = tilt * (0.034 - 0.022 * outward[1])
        tip = root + outward * (0.034 - 0.012 * tilt) + (0, 0, 0.016 - droop - 0.012 * tilt)
        tip += random.normal(0, 0.004, 3)
        strokes.append((rod(tuple(root), tuple(tip), 0.0105, 0.0080), 0.003))
    return sculpted(_grown(lambda points: 0.012 * smoothstep(1.9, 1.96, points[2]), 0.01), *strokes)


def _long(points: Array) -> Array:
    fall = rod((0, -0.022, 1.91), (0, -0.046, 1.76), 0.092, 0.080)(points)
    behind_face = common(fall, points[1] - 0.025 - 0.3 * (points[2] - 1.86), 0.02)
    return blended(_grown(lambda _: np.array(0.011), 0.008)(points), behind_face, 0.01)


HAIR: dict[Hair, Field] = {
    Hair.HIGH_TOP: _grown(_high_top, 0.016),
    Hair.AFRO: _grown(_afro, 0.022),
    Hair.SWEPT: _grown(_swept, 0.012),
    Hair.CORNROWS: _grown(_cornrows, 0.006),
    Hair.LOCS: _locs(),
    Hair.LONG: _long,
}
