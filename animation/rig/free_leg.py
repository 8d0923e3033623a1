"""A leg that has left its footprints, to kick or to lie on the floor."""

import math

from animation.pose import Limbs
from animation.rig.floor import KNEE_REST, propped
from animation.rig.ik import two_bone
from animation.rig.leg_bones import (
    FROM_SHIN_AXES,
    HEEL_TO_ANKLE,
    SHIN_LENGTH,
    THIGH_LENGTH,
    TOES_HEIGHT,
    TOES_TO_ANKLE,
    TOES_TO_TIP,
)
from animation.rig.trunk import facing_along
from animation.vectors import (
    UP,
    Axes,
    Vector,
    about_x,
    between,
    composed,
    direction,
    dot,
    excess,
    plus,
    rotated,
    scaled,
    swung,
    towards,
    unrotated,
)
from sim_core.geometry import TINY, clamp, length
from sim_core.kernel import kernel

BOOT_HALF_WIDTH = 0.05
CONE_DEPTH, CONE_ROUNDING = 0.55, 0.16  # m: a sharp point would jerk an ankle that passed under it
SKIM = 0.015  # m by which a free foot clears the floor
FLOOR_ROUNDS = 4


@kernel
def under_the_hip(pelvis: Axes, target: Vector, weight: float) -> Vector:
    """The ankle keeps out of a cone round the hip, so it swings under it and never through."""
    x, y, z = unrotated(pelvis, target)
    inside = excess(z + CONE_DEPTH - length(length(x, y), CONE_ROUNDING), 0.08)
    return plus(target, pelvis[2], -inside * weight)


@kernel
def free_knee(pelvis: Axes, target: Vector, knee_out: float) -> Vector:
    """The way that the knee points, in a leg swung from the hip."""
    ahead = towards(pelvis[1], pelvis[0], knee_out)
    return swung(ahead, scaled(pelvis[2], -1.0), direction(target))


@kernel
def freed(
    limbs: Limbs, leg: tuple[float, Vector, Vector], sole: Axes, tip: Axes
) -> tuple[Axes, Axes, Axes, Axes]:
    """Thigh, shin, foot and toes of a leg whose foot goes with its shin, clear of the floor.
    `leg` is the hip's height, the line to the ankle and the way that the knee points."""
    height, target, pole = leg
    thigh, shin, foot, toes = sole, sole, sole, tip
    for _ in range(FLOOR_ROUNDS):
        bones = two_bone(target, pole, THIGH_LENGTH, SHIN_LENGTH)
        thigh, shin = propped(bones, UP, (KNEE_REST - height) / THIGH_LENGTH)
        own = about_x(composed(shin, FROM_SHIN_AXES), -limbs.toe)
        foot, toes = mixed_axes(sole, own, limbs.free), mixed_axes(tip, own, limbs.free)
        knee = height + thigh[0][2] * THIGH_LENGTH
        ankle = knee + shin[0][2] * SHIN_LENGTH
        ball = ankle - rotated(foot, TOES_TO_ANKLE)[2]
        lowest = min(ankle - rotated(foot, HEEL_TO_ANKLE)[2], ball - TOES_HEIGHT * toes[2][2])
        lowest = min(lowest, ball + rotated(toes, TOES_TO_TIP)[2])
        lowest -= limbs.free * (SKIM + BOOT_HALF_WIDTH * abs(foot[0][2]))
        target = plus(target, UP, max(-lowest, 0.0))
    return thigh, shin, foot, toes


@kernel
def mixed_axes(a: Axes, b: Axes, share: float) -> Axes:
    """Turns at an even rate: a plain mix of two far-apart axes would whip through the middle."""
    angle = math.acos(clamp(dot(a[1], b[1]), TINY - 1.0, 1.0 - TINY))
    onward = math.sin(share * angle)
    share = onward / (onward + math.sin((1.0 - share) * angle))
    return facing_along(direction(between(a[1], b[1], share)), between(a[2], b[2], share))
