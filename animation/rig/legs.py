"""Legs: the foot rolls over heel and toes, the hips stay within reach of it, the knee follows."""

import math

from animation.feet import Foot
from animation.pose import Limbs, Pose
from animation.rig.floor import ANKLE_REST, KNEE_REST, propped
from animation.rig.ik import SOFT_SHARE, bone_axes, two_bone
from animation.rig.joints import LEFT_OFFSET, Matrices, Placed, carried, put_sided, rest
from animation.rig.trunk import PELVIS, facing_along, pelvis_of
from animation.skeleton import HEEL, INDEX, TOE_TIP
from animation.vectors import (
    FORWARD,
    RIGHT,
    UP,
    ZERO,
    Axes,
    Vector,
    about_x,
    attitude,
    between,
    composed,
    cross,
    direction,
    dot,
    ease,
    excess,
    inverse,
    lerp,
    minus,
    plus,
    rotated,
    scaled,
    sided,
    sided_axes,
    size,
    swing,
    swung,
    towards,
    turned_by,
    unrotated,
)
from sim_core.geometry import clamp, length
from sim_core.kernel import kernel

THIGH, SHIN, FOOT, TOES, HIP = (
    INDEX[f"{name}.R"] for name in ("thigh", "shin", "foot", "toes", "hip")
)
_THIGH, _SHIN = minus(rest(SHIN), rest(THIGH)), minus(rest(FOOT), rest(SHIN))
THIGH_LENGTH, SHIN_LENGTH = size(_THIGH), size(_SHIN)
LEG_LENGTH = (THIGH_LENGTH + SHIN_LENGTH) * (1.0 - SOFT_SHARE)
_THIGH_AT_REST = direction(_THIGH)
_FROM_THIGH_AXES = inverse(bone_axes(_THIGH_AT_REST, (-1.0, 0.0, 0.0)))
_FROM_SHIN_AXES = inverse(bone_axes(direction(_SHIN), (-1.0, 0.0, 0.0)))
_TOES_HEIGHT = rest(TOES)[2]
_TOES_TO_ANKLE = minus(rest(FOOT), rest(TOES))
_HEEL_TO_ANKLE = minus(rest(FOOT), HEEL)
_TOES_TO_TIP = minus(TOE_TIP, rest(TOES))
_HEEL_BEHIND = rest(TOES)[1] - HEEL[1]
_BODY: Placed = ((RIGHT, FORWARD, UP), ZERO)

MAX_TOE_OUT = math.radians(65)  # from the hips: beyond these the foot pivots on its ball
MAX_TOE_IN = math.radians(35)
MAX_HEEL = math.radians(62)  # on the floor
HEEL_PER_METRE = 5.0  # rad for each metre by which a trailing leg falls short
MAX_SPREAD = 0.68  # m: the hips sink no further for a foot that is further out
MAX_SINK = (0.35, 0.08)  # m, walking and running
BOOT_HALF_WIDTH = 0.05
NEAREST_ANKLE = 0.5  # m, straight below the hip
SKIM = 0.015  # m by which a free foot clears the floor
HURDLE = 0.3  # m that it rises, for each metre between its print and its clip
FLOOR_ROUNDS = 4
TOES_PER_METRE = 4.5  # rad that the toes may point down, for each metre above the floor


@kernel
def foot_turn(pose: Pose, foot: Foot, side: int) -> float:
    sign = 1.0 - 2.0 * side
    toe_out = sign * (pose.hips_turn - foot.turn)
    return pose.hips_turn - sign * clamp(toe_out, -MAX_TOE_IN, MAX_TOE_OUT)


@kernel
def ankle_over(spot: Vector, turn: float, heel: float) -> Vector:
    """The ankle of a foot on `spot` that is rolled up on its toes, or back on its heel."""
    axes = attitude(turn, heel, 0.0)
    if heel >= 0.0:
        return plus(plus(spot, UP, _TOES_HEIGHT), rotated(axes, _TOES_TO_ANKLE), 1.0)
    return plus(plus(spot, turned_by(turn)[1], -_HEEL_BEHIND), rotated(axes, _HEEL_TO_ANKLE), 1.0)


@kernel
def hip_of(pelvis: Placed, side: int) -> Vector:
    return carried(pelvis, PELVIS, THIGH + side * LEFT_OFFSET)


@kernel
def raise_heel(pose: Pose, foot: Foot, side: int) -> None:
    """A leg that is left behind gains length by going up on its toes."""
    limbs, turn = pose.sides[side], foot_turn(pose, foot, side)
    leg = minus(hip_of(pelvis_of(pose), side), ankle_over(foot.prop, turn, limbs.heel))
    behind = ease(dot(leg, turned_by(turn)[1]), -0.1, 0.25)
    more = HEEL_PER_METRE * excess(size(leg) - LEG_LENGTH - 0.01, 0.01) * behind * foot.load
    more *= 1.0 - limbs.free
    limbs.heel += min(more, max(MAX_HEEL - limbs.heel, 0.0))


@kernel
def hips_too_high(pose: Pose, foot: Foot, side: int) -> float:
    ankle = ankle_over(foot.prop, foot_turn(pose, foot, side), pose.sides[side].heel)
    leg = minus(hip_of(pelvis_of(pose), side), ankle)
    spread = min(length(leg[0], leg[1]), MAX_SPREAD)
    load = foot.load * (1.0 - pose.sides[side].free)
    return load * excess(leg[2] - math.sqrt(LEG_LENGTH**2 - spread**2), 0.012)


@kernel
def stay_grounded(pose: Pose, feet: tuple[Foot, Foot], speed: float) -> None:
    """Raise heels and lower hips until the legs reach. A runner's foot leaves early instead."""
    sink = 0.0
    for side in range(2):
        raise_heel(pose, feet[side], side)
        sink = max(sink, hips_too_high(pose, feet[side], side))
    most = lerp(MAX_SINK[0], MAX_SINK[1], ease(speed, 1.5, 3.5))
    pose.hips_z -= most * math.tanh(sink / most)


@kernel
def place_leg(
    pose: Pose, pelvis: Placed, foot: Foot, side: int, floor: float, out: Matrices
) -> None:
    limbs, sign, turn = pose.sides[side], 1.0 - 2.0 * side, foot_turn(pose, foot, side)
    hip, seat = sided(hip_of(pelvis, side), sign), sided_axes(pelvis[0], sign)
    stepping = sided(ankle_over(foot.at, turn, limbs.heel), sign)
    carried_to = (limbs.ankle_x, limbs.ankle_y, max(limbs.ankle_z, floor + ANKLE_REST))
    target = minus(between(stepping, carried_to, limbs.free), hip)
    apart = min(size(minus(stepping, carried_to)), 0.3)
    target = plus(target, UP, HURDLE * apart * 4.0 * limbs.free * (1.0 - limbs.free))
    # The knee tracks over the toes.
    hinge = turned_by(sign * (0.75 * turn + 0.25 * pose.hips_turn))[0]
    pole = direction(cross(hinge, target))
    sole = attitude(sign * turn, limbs.heel, 0.0)
    tip = attitude(sign * turn, min(limbs.heel, TOES_PER_METRE * foot.clearance), 0.0)
    thigh, shin = two_bone(target, pole, THIGH_LENGTH, SHIN_LENGTH)
    if limbs.free > 0.0:
        target = under_the_hip(seat, target, limbs.free)
        pole = between(pole, free_knee(seat, target, limbs.knee_out), limbs.free)
        thigh, shin, sole, tip = freed(limbs, (hip[2] - floor, target, pole), sole, tip)
    knee = plus(hip, thigh[0], THIGH_LENGTH)
    ankle = sole, plus(knee, shin[0], SHIN_LENGTH)
    toes = tip, carried(ankle, FOOT, TOES)
    put_sided(out, THIGH, side, _BODY, (composed(thigh, _FROM_THIGH_AXES), hip))
    put_sided(out, SHIN, side, _BODY, (composed(shin, _FROM_SHIN_AXES), knee))
    put_sided(out, FOOT, side, _BODY, ankle)
    put_sided(out, TOES, side, _BODY, toes)
    put_sided(out, HIP, side, _BODY, (half_swing(seat, thigh[0]), hip))


@kernel
def under_the_hip(pelvis: Axes, target: Vector, weight: float) -> Vector:
    """The ankle keeps out of a cone round the hip, so it swings under it and never through."""
    x, y, z = unrotated(pelvis, target)
    inside = excess(z + NEAREST_ANKLE - length(x, y), 0.08)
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
        own = about_x(composed(shin, _FROM_SHIN_AXES), -limbs.toe)
        foot, toes = mixed_axes(sole, own, limbs.free), mixed_axes(tip, own, limbs.free)
        knee = height + thigh[0][2] * THIGH_LENGTH
        ankle = knee + shin[0][2] * SHIN_LENGTH
        ball = ankle - rotated(foot, _TOES_TO_ANKLE)[2]
        lowest = min(ankle - rotated(foot, _HEEL_TO_ANKLE)[2], ball - _TOES_HEIGHT * toes[2][2])
        lowest = min(lowest, ball + rotated(toes, _TOES_TO_TIP)[2])
        lowest -= limbs.free * (SKIM + BOOT_HALF_WIDTH * abs(foot[0][2]))
        target = plus(target, UP, max(-lowest, 0.0))
    return thigh, shin, foot, toes


@kernel
def mixed_axes(a: Axes, b: Axes, share: float) -> Axes:
    return facing_along(direction(between(a[1], b[1], share)), between(a[2], b[2], share))


@kernel
def half_swing(pelvis: Axes, thigh: Vector) -> Axes:
    hanging = rotated(pelvis, _THIGH_AT_REST)
    return composed(swing(hanging, direction(between(hanging, thigh, 0.5))), pelvis)
