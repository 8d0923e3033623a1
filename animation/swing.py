"""From a swinging leg's joint angles to its foot's way from one print to the next.

The rig puts feet on planned prints, so it needs the foot's path and not the angles. Where the
angles would miss a print, the path is bent to it; in mid-swing they are kept.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import scipy

from animation.arrays import Floats, ease
from animation.rig.leg_bones import ANKLE_TO_BALL, HIP_HEIGHT, ankle_of, ankle_over
from animation.vectors import ZERO

SHARES = np.linspace(0.0, 1.0, 33)  # of the swing, at which the path is given
MENDED = 0.4  # the share of the swing, at either end, over which it is bent
AT_REST = 0.12  # and over which the foot gets under way, or comes to rest
CLEARANCE, CLEARED = 0.02, 0.07  # m at least, after that share


class Swing(NamedTuple):
    """Degrees, at even times from leaving the floor to meeting it."""

    thigh: Sequence[float]  # forward of straight down
    knee: Sequence[float]
    foot: Sequence[float]  # pitch: toes down is positive


class Stride(NamedTuple):
    """What a swing must fit. Metres and degrees."""

    length: float
    duty: float
    ahead: float  # of the ankle at mid-stance, from the hip
    hips_z: Floats  # at SHARES
    push: float
    strike: float


def path_of(swing: Swing, share: float, stride: Stride) -> dict[str, Floats]:
    """The channels `travel`, `lift` and `heel` at SHARES, using that share of the angles."""
    thigh, knee, foot = (
        share * scipy.interpolate.CubicSpline(np.linspace(0, 1, len(a)), a)(SHARES) for a in swing
    )
    heel = _between(foot, stride.push, stride.strike)
    ankle = np.array([ankle_of(*angles) for angles in np.radians([thigh, knee]).T])
    ahead, up = (ankle - [ankle_over(ZERO, 0.0, pitch)[1:] for pitch in np.radians(heel)]).T
    left_at = stride.ahead + ANKLE_TO_BALL - stride.duty / 2 * stride.length
    travel = _between((ahead - left_at) / stride.length + (1.0 - stride.duty) * SHARES, 0.0, 1.0)
    under_way = ease(SHARES, 0.0, AT_REST)
    travel = 1.0 - (1.0 - travel * under_way) * under_way[::-1]
    least = CLEARANCE * np.minimum(np.minimum(SHARES, SHARES[::-1]) / CLEARED, 1.0)
    lift = np.maximum(_between(HIP_HEIGHT + stride.hips_z + up, 0.0, 0.0), least)
    return {"travel": travel, "lift": lift, "heel": heel}


def _between(curve: Floats, first: float, last: float) -> Floats:
    early = 1.0 - ease(SHARES, 0.0, MENDED)
    return curve + (first - curve[0]) * early + (last - curve[-1]) * early[::-1]
