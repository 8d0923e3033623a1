"""The clothes of soccer: for outfield players and officials, and for goalkeepers."""

from functools import partial

import numpy as np

from models.athlete.body import FOREARM_AND_HAND, LEG, UPPER_BODY, centred, on_arm
from models.athlete.garments import (
    CLOTH,
    SEAT,
    creases,
    cuffs,
    shorts_folds,
    waistline,
)
from models.athlete.limbs import in_arm, on_right
from models.athlete.material import Material
from models.athlete.pieces import Piece
from models.fields import Field, blended, blob, common, loft, paired, rod, sculpted
from models.mesh import Array, smoothstep

_SHORT_SLEEVE, _LONG_SLEEVE, _GLOVE_CUFF = 0.215, 0.63, 0.61  # m down the arm
_SHIRT_HEM, _SHORTS_HEM, _SOCK_TOP = 1.045, 0.705, 0.505  # m up


_HANGING = loft(  # from the chest, and loose over the shorts
    centred(
        (0.98, 0.212, -0.152, 0.130),
        (1.06, 0.203, -0.151, 0.130),
        (1.14, 0.186, -0.134, 0.126),
        (1.27, 0.175, -0.118, 0.123),
        (1.42, 0.187, -0.129, 0.133),
        (1.52, 0.192, -0.136, 0.132),
        (1.60, 0.176, -0.122, 0.102),
        (1.66, 0.140, -0.094, 0.054),
        (1.72, 0.070, -0.060, 0.010),
    ),
    squareness=2.6,
    end=0.03,
)


_NECKBAND = blob((0, -0.006, 1.645), (0.105, 0.092, 0.075))  # it bridges the collarbones


def _shirt_folds(points: Array) -> Array:
    return 0.004 * smoothstep(1.54, 1.25, points[2]) * creases(points, (0.14, 0.14, 0.5), seed=1)


def _shirt(sleeve: Field) -> Field:
    def close_fitting(points: Array) -> Array:
        return blended(_HANGING(points), UPPER_BODY(points) - CLOTH, 0.018) + _shirt_folds(points)

    return sculpted(close_fitting, (paired(on_arm(sleeve)), 0.012), (_NECKBAND, 0.014))


def _shirt_tail(points: Array) -> Array:
    return _SHIRT_HEM - points[2]


def _under_shirt(points: Array) -> Array:
    return np.maximum(points[2] - _SHIRT_HEM - 0.025, waistline(points))


def _crew_neck(points: Array) -> Array:
    x, y, z = points
    return np.minimum(z - 1.71 + 0.42 * (y + 0.01) - 3 * x * x, 0.1 - np.abs(x))


_SHORTS_LEG = loft(
    [
        (0.66, 0.028, 0.222, -0.092, 0.112),
        (0.80, 0.018, 0.220, -0.102, 0.114),
        (0.92, 0.008, 0.211, -0.120, 0.114),
        (1.00, 0.000, 0.197, -0.124, 0.106),
        (1.10, 0.000, 0.160, -0.090, 0.085),
    ],
    squareness=2.1,
)
_PLAIN_SHORTS = paired(sculpted(SEAT, (_SHORTS_LEG, 0.018)))


def _shorts(points: Array) -> Array:
    return (
        _PLAIN_SHORTS(points)
        + 0.7 * shorts_folds(points)
        + 0.008 * smoothstep(1.02, 1.07, points[2])
    )


_OVER_SHIN_PAD = sculpted(LEG, (blob((0.137, 0.010, 0.33), (0.042, 0.04, 0.15)), 0.02))


def _sock(points: Array) -> Array:
    turned_over = 0.002 * smoothstep(_SOCK_TOP - 0.06, _SOCK_TOP - 0.05, points[2])
    in_boot = 0.009 * smoothstep(0.125, 0.09, points[2])
    return _OVER_SHIN_PAD(points) - 0.004 - turned_over + in_boot


_LAST = loft(  # from heel to toe, with the axes (x, z, y)
    [
        (-0.086, 0.134, 0.166, 0.014, 0.070),
        (-0.058, 0.117, 0.183, -0.01, 0.100),
        (0.020, 0.116, 0.186, -0.02, 0.112),
        (0.080, 0.108, 0.195, -0.02, 0.082),
        (0.140, 0.102, 0.198, -0.012, 0.058),
        (0.195, 0.110, 0.184, 0.000, 0.048),
        (0.230, 0.130, 0.160, 0.012, 0.036),
    ],
    squareness=2.2,
    end=0.016,
)
_UPPER = sculpted(
    lambda points: _LAST(points[[0, 2, 1]]),
    (loft([(0.04, 0.116, 0.184, -0.080, 0.050), (0.15, 0.109, 0.188, -0.064, 0.026)]), 0.012),
)
_STUDS = ((0.019, -0.058), (0.021, -0.018), (0.028, 0.088), (0.031, 0.135), (0.021, 0.182))
_STUD_LENGTH = 0.009  # m


def _boot(points: Array) -> Array:
    """Each pair of studs is so far from the boot's middle, and so far forward."""
    x, y, z = points
    arch = 0.006 * smoothstep(0.055, 0.0, np.abs(y - 0.03))
    plate = common(_UPPER(points), _STUD_LENGTH + arch - z, 0.005)
    aside = np.abs(x - 0.15)
    to_stud = np.min([np.hypot(aside - out, y - ahead) for out, ahead in _STUDS], axis=0)
    return np.minimum(plate, np.maximum(to_stud - 0.0055 - 0.25 * z, np.abs(z - 0.009) - 0.009))


_WRIST_STRAP = on_arm(rod((0, 0, 0.60), (0, 0, 0.665), 0.048, 0.038))


def _glove(points: Array) -> Array:
    return blended(FOREARM_AND_HAND(points) - 0.006, _WRIST_STRAP(points), 0.006)


def _glove_cuff(points: Array) -> Array:
    right = on_right(points)
    return np.maximum(_GLOVE_CUFF - in_arm(right)[2], 0.5 - right[0])


_SHORT_SLEEVES = Piece(
    Material.SOCCER_SHIRT, _shirt(rod((0.006, 0, 0.02), (0, 0, 0.26), 0.064, 0.064)),
    ((-0.46, -0.17, 1.0), (0.46, 0.16, 1.79)), 0.007, (220, 1200, 5600),
    (_crew_neck, partial(cuffs, length=_SHORT_SLEEVE), _shirt_tail), 0.018, folds=_shirt_folds,
)  # fmt: skip
_LONG_SLEEVES = _SHORT_SLEEVES._replace(
    shape=_shirt(rod((0.006, 0, 0.02), (0, 0, 0.62), 0.066, 0.039)),
    box=((-0.74, -0.17, 1.0), (0.74, 0.16, 1.79)),
    triangles=(340, 1600, 6800),
    hems=(_crew_neck, partial(cuffs, length=_LONG_SLEEVE), _shirt_tail),
)
_SHORTS = Piece(
    Material.SOCCER_SHORTS, _shorts, ((-0.245, -0.16, 0.675), (0.245, 0.15, 1.1)), 0.0065,
    (130, 800, 3600), (_under_shirt, lambda points: _SHORTS_HEM - points[2]), 0.035,
    folds=shorts_folds,
)  # fmt: skip
_SOCKS = Piece(
    Material.LONG_SOCK, _sock, ((0.05, -0.12, 0.075), (0.22, 0.08, 0.535)), 0.005,
    (56, 260, 1000), (lambda points: points[2] - _SOCK_TOP,), 0.008, mirrored=True,
)  # fmt: skip
_BOOTS = Piece(
    Material.BOOT, _boot, ((0.08, -0.11, -0.01), (0.22, 0.25, 0.16)), 0.004,
    (40, 240, 1500), (lambda points: points[2] - 0.112 - 0.1 * points[1],), 0.012, mirrored=True,
)  # fmt: skip
_GLOVES = Piece(
    Material.GLOVE, _glove, ((0.59, -0.1, 0.94), (0.88, 0.12, 1.26)), 0.0035,
    (64, 440, 2000), (_glove_cuff,), 0.014, mirrored=True,
)  # fmt: skip

SOCCER_KIT = (_SHORT_SLEEVES, _SHORTS, _SOCKS, _BOOTS)
KEEPERS_KIT = (_LONG_SLEEVES, _SHORTS, _SOCKS, _BOOTS, _GLOVES)
