"""Clothes. An outfit is a set of garments, and hides the skin that they cover."""

import numpy as np

from models.athlete.body import LEG, TRUNK, UPPER_BODY, centred, on_arm
from models.athlete.limbs import in_arm, on_right
from models.athlete.material import Material
from models.athlete.pieces import Piece
from models.fields import Point, blended, blob, common, loft, paired, ripples, rod, sculpted
from models.mesh import Array, smoothstep

WAIST = 1.155  # the top of the waistband
CLOTH = 0.007  # m from the skin to the outside of cloth that lies on it
_CLEAR_OF_ARMS = 0.33  # m from the middle: no garment for the trunk or legs is wider

_DRAPE = loft(  # a top hangs from the chest, and is tucked in
    centred(
        (1.10, 0.150, -0.096, 0.096),
        (1.155, 0.160, -0.104, 0.106),
        (1.20, 0.176, -0.119, 0.122),
        (1.30, 0.180, -0.122, 0.128),
        (1.42, 0.195, -0.131, 0.133),
        (1.52, 0.196, -0.136, 0.131),
        (1.60, 0.160, -0.120, 0.090),
    ),
    squareness=2.6,
    end=0.03,
)
_CHEST = paired(TRUNK, crease=0.02)


def creases(points: Array, wavelength: Point, seed: int) -> Array:
    """Rounded ridges between narrow hollows, from -1 to 1."""
    return 1.2 - 2 * np.tanh(np.hypot(ripples(points, wavelength, seed), 0.15))


def _top_folds(points: Array) -> Array:
    height = points[2]
    hanging = smoothstep(1.54, 1.25, height) * smoothstep(1.14, 1.2, height)
    gathered = smoothstep(1.30, 1.19, height) * smoothstep(1.14, 1.17, height)
    long_folds = 0.0045 * hanging * creases(points, (0.15, 0.15, 0.6), seed=1)
    return long_folds + 0.003 * gathered * ripples(points, (0.045, 0.045, 0.10), seed=2)


def _top(points: Array) -> Array:
    on_skin = _CHEST(points) - CLOTH + _tucked(points)
    return blended(_DRAPE(points), on_skin, 0.01) + _top_folds(points)


def _neckline(points: Array) -> Array:
    x, y, z = np.abs(points[0]), points[1], points[2]
    front = smoothstep(-0.04, 0.03, y)
    scoop = 1.688 - 0.078 * front + (0.3 + 0.4 * front) * (np.hypot(x, 0.015) - 0.015)
    return -common(x - 0.088, (scoop - z) * 0.8, 0.04)


def _armholes(points: Array) -> Array:
    x, y, z = on_right(points)
    # Under the arm the cut follows an oval, or every rib beneath the cloth would put a kink in it.
    under_arm = smoothstep(1.54, 1.49, z) * smoothstep(0.24, 0.215, x) * smoothstep(0.14, 0.18, x)
    aside = x + under_arm * (0.2 - 3.2 * y * y - x)
    return np.maximum(-common(0.163 - aside, 1.462 - z, 0.08), x - _CLEAR_OF_ARMS)


def _tail(points: Array) -> Array:
    return WAIST - 0.03 - points[2]


_SLEEVE = on_arm(rod((0.004, 0, 0.012), (0, 0, 0.26), 0.068, 0.064))
_COLLAR = rod((0, -0.024, 1.66), (0, -0.026, 1.715), 0.077, 0.072)
_SHIRT = sculpted(
    lambda points: blended(_top(points), UPPER_BODY(points) - CLOTH + _tucked(points), 0.004),
    (paired(_SLEEVE), 0.012),
    (_COLLAR, 0.008),
)


def _tucked(points: Array) -> Array:
    return 0.02 * smoothstep(1.3, 1.15, points[2]) * (np.abs(points[0]) < _CLEAR_OF_ARMS)


def cuffs(points: Array, length: float = 0.225) -> Array:
    """Of sleeves that reach `length` metres down the arm."""
    right = on_right(points)
    return np.minimum(in_arm(right)[2] - length, right[0] - 0.24)


def _collar_line(points: Array) -> Array:
    return np.minimum(points[2] - 1.722 + 0.42 * (points[1] + 0.01), 0.115 - np.abs(points[0]))


SEAT = loft(
    centred(
        (0.865, 0.060, -0.030, 0.030),
        (0.92, 0.150, -0.104, 0.092),
        (0.98, 0.190, -0.138, 0.112),
        (1.06, 0.186, -0.138, 0.116),
        (1.115, 0.170, -0.116, 0.112),
        (1.20, 0.166, -0.108, 0.111),
    ),
    squareness=2.5,
    end=0.04,
)
_SHORTS_LEG = loft(
    [
        (0.57, 0.030, 0.238, -0.100, 0.122),
        (0.75, 0.020, 0.232, -0.108, 0.122),
        (0.90, 0.008, 0.221, -0.122, 0.118),
        (1.00, 0.000, 0.200, -0.124, 0.106),
        (1.10, 0.000, 0.160, -0.090, 0.085),
    ],
    squareness=2.2,
)
_SHORTS = paired(sculpted(SEAT, (_SHORTS_LEG, 0.022)))
_TROUSER_LEG = loft(
    [
        (0.05, 0.094, 0.206, -0.092, 0.060),
        (0.20, 0.088, 0.202, -0.086, 0.048),
        (0.40, 0.066, 0.202, -0.096, 0.060),
        (0.57, 0.054, 0.198, -0.070, 0.082),
        (0.78, 0.024, 0.208, -0.096, 0.104),
        (0.92, 0.008, 0.202, -0.114, 0.106),
        (1.10, 0.000, 0.160, -0.090, 0.085),
    ]
)
_TROUSERS = paired(sculpted(SEAT, (_TROUSER_LEG, 0.014)))


def shorts_folds(points: Array) -> Array:
    x, z = np.abs(points[0]), points[2]
    hanging = 0.35 * smoothstep(1.115, 1.07, z) + 0.65 * smoothstep(1.05, 0.75, z)
    slanting = points + np.outer((0.22, 0, 0), np.sign(points[0]) * (z - 0.6)).astype(np.float32)
    return 0.008 * hanging * smoothstep(0, 0.07, x) * creases(slanting, (0.14, 0.14, 0.7), seed=4)


def _shorts(points: Array) -> Array:
    return _SHORTS(points) + shorts_folds(points)


def _trousers(points: Array) -> Array:
    folds = ripples(points, (0.09, 0.09, 0.26), seed=6) * smoothstep(1.05, 0.8, points[2])
    return _TROUSERS(points) + 0.0025 * folds


def waistline(points: Array) -> Array:
    return np.maximum(points[2] - WAIST, np.abs(points[0]) - _CLEAR_OF_ARMS)


_LAST = loft(  # a shoe from heel to toe, with the axes (x, z, y)
    [
        (-0.088, 0.130, 0.170, 0.000, 0.085),
        (-0.060, 0.112, 0.188, -0.02, 0.110),
        (0.020, 0.111, 0.192, -0.03, 0.120),
        (0.080, 0.104, 0.199, -0.03, 0.094),
        (0.140, 0.099, 0.201, -0.02, 0.070),
        (0.195, 0.106, 0.188, -0.004, 0.064),
        (0.228, 0.126, 0.162, 0.014, 0.054),
    ],
    squareness=2.4,
    end=0.016,
)
_ANKLE = loft(
    [
        (0.05, 0.112, 0.188, -0.084, 0.060),
        (0.115, 0.112, 0.187, -0.070, 0.044),
        (0.19, 0.105, 0.189, -0.072, 0.030),
    ]
)
_MIDSOLE = sculpted(
    blob((0.15, -0.036, 0.012), (0.047, 0.060, 0.034)),
    (blob((0.15, 0.128, 0.014), (0.057, 0.106, 0.026)), 0.03),
)
_UPPER = sculpted(
    lambda points: _LAST(points[[0, 2, 1]]),
    (_ANKLE, 0.02),
    (rod((0.149, 0.024, 0.158), (0.150, 0.110, 0.060), 0.017, 0.019), 0.010),  # tongue and laces
    (_MIDSOLE, 0.003),
)


def _shoe(points: Array) -> Array:
    x, y, z = points
    toe_spring = 1.6 * np.maximum(y - 0.14, 0) ** 2
    return common(_UPPER(points), 0.1 * (y - 0.04) ** 2 + toe_spring + (x - 0.15) ** 2 - z, 0.006)


_TOP_BOX = ((-0.23, -0.16, 1.1), (0.23, 0.16, 1.77))
_JERSEY = Piece(
    Material.JERSEY,
    _top,
    _TOP_BOX,
    0.006,
    (260, 1100, 6500),
    (_neckline, _armholes, _tail),
    0.014,
    folds=_top_folds,
)
_SHORT_SLEEVES = Piece(
    Material.SHIRT, _SHIRT, ((-0.46, -0.16, 1.1), (0.46, 0.16, 1.79)), 0.007,
    (320, 1200, 4600), (_collar_line, cuffs, _tail), 0.022, folds=_top_folds,
)  # fmt: skip
_LONG_SHORTS = Piece(
    Material.SHORTS, _shorts, ((-0.265, -0.16, 0.58), (0.265, 0.15, 1.18)), 0.0065,
    (240, 1100, 5200), (waistline, lambda points: 0.615 - points[2]), 0.055,
    folds=shorts_folds,
)  # fmt: skip
_LONG_TROUSERS = Piece(
    Material.TROUSERS, _trousers, ((-0.23, -0.15, 0.06), (0.23, 0.13, 1.18)), 0.008,
    (300, 1100, 3600), (waistline, lambda points: 0.095 - points[2]), 0.02,
)  # fmt: skip
_SOCKS = Piece(
    Material.SOCK, lambda points: LEG(points) - 0.004, ((0.08, -0.1, 0.12), (0.21, 0.06, 0.32)),
    0.005, (30, 110, 360), (lambda points: points[2] - 0.295,), 0.008, mirrored=True,
)  # fmt: skip
_HIGH_TOPS = Piece(
    Material.SHOE, _shoe, ((0.08, -0.11, -0.01), (0.22, 0.25, 0.19)), 0.004,
    (60, 260, 1400), (lambda points: points[2] - 0.158 - 0.16 * points[1],), 0.016,
    mirrored=True,
)  # fmt: skip

BASKETBALL_KIT = (_JERSEY, _LONG_SHORTS, _SOCKS, _HIGH_TOPS)
SHIRT_AND_TROUSERS = (_SHORT_SLEEVES, _LONG_TROUSERS, _HIGH_TOPS)
