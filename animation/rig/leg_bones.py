"""The measurements of the right leg at rest, and how its foot rolls."""

import math

from animation.rig.ik import SOFT_SHARE, bone_axes
from animation.rig.joints import rest
from animation.skeleton import HEEL, INDEX, TOE_TIP
from animation.vectors import (
    UP,
    Vector,
    attitude,
    direction,
    inverse,
    minus,
    plus,
    rotated,
    size,
    turned_by,
)
from sim_core.kernel import kernel

HIP, THIGH, SHIN = INDEX["hip.R"], INDEX["thigh.R"], INDEX["shin.R"]
FOOT, TOES = INDEX["foot.R"], INDEX["toes.R"]
_THIGH, _SHIN = minus(rest(SHIN), rest(THIGH)), minus(rest(FOOT), rest(SHIN))
THIGH_LENGTH, SHIN_LENGTH = size(_THIGH), size(_SHIN)
LEG_LENGTH = (THIGH_LENGTH + SHIN_LENGTH) * (1.0 - SOFT_SHARE)
THIGH_AT_REST = direction(_THIGH)
FROM_THIGH_AXES = inverse(bone_axes(THIGH_AT_REST, (-1.0, 0.0, 0.0)))
FROM_SHIN_AXES = inverse(bone_axes(direction(_SHIN), (-1.0, 0.0, 0.0)))
HIP_HEIGHT, ANKLE_HEIGHT, TOES_HEIGHT = (rest(joint)[2] for joint in (THIGH, FOOT, TOES))
TOES_TO_ANKLE = minus(rest(FOOT), rest(TOES))
ANKLE_TO_BALL = -TOES_TO_ANKLE[1]
HEEL_TO_ANKLE = minus(rest(FOOT), HEEL)
TOES_TO_TIP = minus(TOE_TIP, rest(TOES))
_HEEL_BEHIND = rest(TOES)[1] - HEEL[1]


def ankle_of(thigh: float, knee: float) -> tuple[float, float]:
    """Ahead of the hip and above it, for a thigh that far forward of straight down."""
    bones = ((THIGH_LENGTH, thigh), (SHIN_LENGTH, thigh - knee))
    return sum(b * math.sin(a) for b, a in bones), -sum(b * math.cos(a) for b, a in bones)


@kernel
def ankle_over(spot: Vector, turn: float, heel: float) -> Vector:
    """The ankle of a foot on `spot` that is rolled up on its toes, or back on its heel."""
    axes = attitude(turn, heel, 0.0)
    if heel >= 0.0:
        return plus(plus(spot, UP, TOES_HEIGHT), rotated(axes, TOES_TO_ANKLE), 1.0)
    return plus(plus(spot, turned_by(turn)[1], -_HEEL_BEHIND), rotated(axes, HEEL_TO_ANKLE), 1.0)
