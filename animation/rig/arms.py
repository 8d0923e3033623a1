"""Arms: from the clip's own pose to a palm on the ball, by the goal's weight.

Everything here is a right arm in the chest's frame, with the chest joint as origin.
"""

import math
from typing import NamedTuple

from animation.hands import Goal
from animation.pose import Limbs, Pose
from animation.rig.floor import ELBOW_REST, SOFTNESS, WRIST_REST, laid_flat, propped
from animation.rig.ik import angles_of, bone_axes, pointing, two_bone
from animation.rig.joints import Matrices, Placed, put_sided, rest
from animation.rig.trunk import CHEST
from animation.skeleton import (
    ARM_DIRECTION,
    FOREARM_LENGTH,
    INDEX,
    PALM_DEPTH,
    UPPER_ARM_LENGTH,
    WRIST_TO_KNUCKLES,
    WRIST_TO_PALM,
)
from animation.vectors import (
    FORWARD,
    UP,
    Axes,
    Vector,
    about_x,
    about_y,
    about_z,
    across,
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
    size,
    swing,
    swung,
    towards,
    turned_by,
    unrotated,
)
from sim_core.geometry import TINY, clamp, length, wrapped
from sim_core.kernel import kernel

CLAVICLE, UPPER_ARM, FOREARM, HAND, FINGERS = (
    INDEX[f"{name}.R"] for name in ("clavicle", "upper_arm", "forearm", "hand", "fingers")
)
SHOULDER, DELTOID, WRIST = (INDEX[f"{name}.R"] for name in ("shoulder", "deltoid", "wrist"))
ARM_LENGTH = UPPER_ARM_LENGTH + FOREARM_LENGTH
_CLAVICLE_AT = minus(rest(CLAVICLE), rest(CHEST))
_COLLARBONE = minus(rest(UPPER_ARM), rest(CLAVICLE))
SHOULDER_AT = minus(rest(UPPER_ARM), rest(CHEST))
_ARM_AXES = bone_axes(ARM_DIRECTION, cross(ARM_DIRECTION, FORWARD))
_FROM_ARM_AXES = inverse(_ARM_AXES)

MAX_SHRUG = math.radians(30)
MAX_SHOULDER_FORWARD = math.radians(18)
MAX_TWIST = math.radians(115)
MAX_FLEX = math.radians(88)
MAX_DEVIATION = math.radians(42)
CURL_ON_BALL = math.radians(36)
ELBOW_LIFT = 12.0  # how hard the floor turns an elbow, for each metre that it would sink
CUSHION = 0.1  # m above the floor, from which a falling man's arm starts to give
HANGING = (-1.0, -0.7)  # sines of the upper arm's slope
DELTOID_TWIST = 1 / 3
USUAL_ARM_TWIST = math.radians(70)  # raised arms turn outwards, so the twist wraps far from here
# The wrist keeps out of a cone that opens backwards from just in front of the shoulder. So it
# goes round the shoulder and the back, even if the ball does not.
NEAREST_WRIST, BACK_SLOPE = 0.14, 1.3
CONE_ROUNDING = (0.4, 0.05)  # m, of its point and edges, for a hand off the ball and one on it
NEAR, FAR = 0.62, 0.9  # m from shoulder to ball, over which the hand slides to its near side

Floor = tuple[Vector, float]  # the way up from it, and the chest joint's height over it


class Grip(NamedTuple):
    wrist: Vector
    hand: Axes  # x along the fingers, y the thumb's side, z the back of the hand


@kernel
def grip_on(pose: Pose, chest: Placed, side: int, ball: Vector, radius: float) -> Grip:
    """The hand as the clip lays it on a ball, whose centre is in the body's frame."""
    limbs, sign = pose.sides[side], 1.0 - 2.0 * side
    centre = sided(unrotated(chest[0], minus(ball, chest[1])), sign)
    away = minus(centre, SHOULDER_AT)
    far = ease(size(away), NEAR, FAR)
    upright = composed(inverse(chest[0]), turned_by(pose.chest_turn))
    palm = sided(rotated(upright, (sign * limbs.palm_x, limbs.palm_y, limbs.palm_z)), sign)
    point = sided(rotated(upright, (sign * limbs.point_x, limbs.point_y, limbs.point_z)), sign)
    # Off his feet, the chest's own axes stand in for upright ones.
    palm = between(palm, (limbs.palm_x, limbs.palm_y, limbs.palm_z), pose.down)
    point = between(point, (limbs.point_x, limbs.point_y, limbs.point_z), pose.down)
    back = scaled(direction(plus(palm, direction(away), 0.25 + 0.7 * far)), -1.0)
    fingers = across(plus(point, direction(away), 0.5 + 0.7 * far), back)
    wrist = plus(plus(centre, back, radius + PALM_DEPTH), fingers, -WRIST_TO_PALM)
    return Grip(wrist, (fingers, cross(back, fingers), back))


@kernel
def shrug_for(reach: Vector) -> Placed:
    """The clavicle's rotation and the shoulder's place, for a wrist `reach` from the shoulder."""
    raised = MAX_SHRUG * ease(reach[2], -0.25, ARM_LENGTH)
    forward = MAX_SHOULDER_FORWARD * clamp(reach[1] / ARM_LENGTH, -1.0, 1.0)
    axes = attitude(forward, 0.0, -raised)
    return axes, plus(_CLAVICLE_AT, rotated(axes, _COLLARBONE), 1.0)


@kernel
def own_span(limbs: Limbs) -> float:
    """From shoulder to wrist, with the clip's elbow."""
    upper, lower = UPPER_ARM_LENGTH, FOREARM_LENGTH
    return math.sqrt(upper**2 + lower**2 + 2.0 * upper * lower * math.cos(limbs.elbow))


@kernel
def blended_line(limbs: Limbs, wanted: Vector, weight: float) -> Vector:
    """Shoulder to wrist: from the clip's line to the wanted one along an arc."""
    soft = lerp(CONE_ROUNDING[0], CONE_ROUNDING[1], weight)
    clear = length(length(excess(wanted[0], soft), wanted[2]), soft) - soft
    inside = excess(NEAREST_WRIST - BACK_SLOPE * clear - wanted[1], soft)
    wanted = plus(wanted, FORWARD, inside)
    up, out = angles_of(wanted)
    line = pointing(lerp(limbs.arm_up, up, weight), lerp(limbs.arm_out, out, weight))
    return scaled(line, lerp(own_span(limbs), min(size(wanted), ARM_LENGTH + 0.02), weight))


@kernel
def hand_angles(forearm: Axes, hand: Axes) -> Vector:
    """The twist, deviation and flexion that come nearest to `hand`, within a wrist's limits."""
    fingers, thumb, back = composed(inverse(forearm), hand)
    twist = math.atan2(-thumb[2], thumb[1])
    # Beyond the limit the twist unwinds, so that it passes from one limit to the other smoothly.
    twist = clamp(twist, -MAX_TWIST, MAX_TWIST) * ease(abs(twist), math.pi, 0.8 * math.pi)
    flex = math.atan2(back[0], fingers[0])
    flex = clamp(flex, -MAX_FLEX, MAX_FLEX) * ease(abs(flex), math.pi, 0.75 * math.pi)
    sound = ease(abs(thumb[0]), 1.0, 0.9)  # with the thumb along the forearm, neither is defined
    return (sound * twist, clamp(-thumb[0], -MAX_DEVIATION, MAX_DEVIATION), sound * flex)


@kernel
def aimed(
    pose: Pose, chest: Placed, side: int, goal: Goal, radius: float
) -> tuple[Placed, Vector, Axes]:
    """The shrug, the line from shoulder to wrist, and how the hand would lie on the ball."""
    limbs = pose.sides[side]
    if goal.weight <= 0.0:  # nearly every arm on the field, so it is worth a short cut
        line = scaled(pointing(limbs.arm_up, limbs.arm_out), own_span(limbs))
        return shrug_for(line), line, chest[0]
    wrist, hand = grip_on(pose, chest, side, goal.ball, radius)
    shrug = shrug_for(blended_line(limbs, minus(wrist, SHOULDER_AT), goal.weight))
    return shrug, blended_line(limbs, minus(wrist, shrug[1]), goal.weight), hand


@kernel
def clear_of_floor(
    line: Vector, swivel: float, shoulder: Vector, floor: Floor, down: float, weight: float
) -> tuple[Axes, Axes]:
    """Upper arm and forearm along `line`, unless wrist or elbow would be in the floor."""
    up, height = floor
    sunk = WRIST_REST - height - dot(plus(shoulder, line, 1.0), up)
    cushion = CUSHION * down * (1.0 - weight)
    line = plus(line, up, excess(sunk, SOFTNESS + cushion))
    along = direction(line)
    pole = swung((0.0, 0.0, -1.0), FORWARD, along)
    pole = towards(pole, cross(pole, along), swivel)
    bones = two_bone(line, pole, UPPER_ARM_LENGTH, FOREARM_LENGTH)
    sunk = ELBOW_REST - height - dot(plus(shoulder, bones[0][0], UPPER_ARM_LENGTH), up)
    if sunk <= -cushion:
        return bones
    # A hand on the ball must stay there.
    pole = plus(pole, up, ELBOW_LIFT * max(sunk, 0.0) * weight)
    bones = two_bone(line, pole, UPPER_ARM_LENGTH, FOREARM_LENGTH)
    lowest = (ELBOW_REST * (1.0 - weight) - height - dot(shoulder, up)) / UPPER_ARM_LENGTH
    slope = dot(bones[0][0], up)
    cushion *= ease(slope, *HANGING)  # an arm that hangs straight has no way to be swung up
    slope += excess(lowest - slope, cushion / UPPER_ARM_LENGTH + TINY)
    return propped(bones, up, slope)


@kernel
def place_arm(
    pose: Pose, chest: Placed, side: int, goal: Goal, radius: float, floor: float, out: Matrices
) -> None:
    limbs, weight = pose.sides[side], goal.weight
    (clavicle, shoulder), line, on_ball = aimed(pose, chest, side, goal, radius)
    up, height = sided(unrotated(chest[0], UP), 1.0 - 2.0 * side), chest[1][2] - floor
    upper, fore = clear_of_floor(line, limbs.swivel, shoulder, (up, height), pose.down, weight)
    elbow = plus(shoulder, upper[0], UPPER_ARM_LENGTH)
    wrist = plus(elbow, fore[0], FOREARM_LENGTH)
    angles = (limbs.twist, 0.0, limbs.flex)
    if weight > 0.0:
        angles = between(angles, hand_angles(fore, on_ball), weight)
    twisted = about_x(fore, -angles[0])
    height += dot(wrist, up)
    hand = laid_flat(about_y(about_z(twisted, angles[1]), angles[2]), up, height)
    fingers = laid_flat(about_y(hand, lerp(limbs.curl, CURL_ON_BALL, weight)), up, height)
    put_sided(out, CLAVICLE, side, chest, (clavicle, _CLAVICLE_AT))
    put_bone(out, UPPER_ARM, side, chest, (upper, shoulder))
    put_bone(out, FOREARM, side, chest, (fore, elbow))
    put_bone(out, WRIST, side, chest, (twisted, wrist))
    put_bone(out, HAND, side, chest, (hand, wrist))
    put_bone(out, FINGERS, side, chest, (fingers, plus(wrist, hand[0], WRIST_TO_KNUCKLES)))
    place_shoulder(chest, side, (clavicle, shoulder), upper, out)


@kernel
def put_bone(out: Matrices, joint: int, side: int, chest: Placed, bone: Placed) -> None:
    put_sided(out, joint, side, chest, (composed(bone[0], _FROM_ARM_AXES), bone[1]))


@kernel
def place_shoulder(chest: Placed, side: int, socket: Placed, upper: Axes, out: Matrices) -> None:
    """The two helper joints, which spread the arm's swing and twist over the shoulder."""
    clavicle, shoulder = socket
    hanging = composed(clavicle, _ARM_AXES)
    half = swing(hanging[0], direction(between(hanging[0], upper[0], 0.5)))
    untwisted = composed(swing(hanging[0], upper[0]), hanging)
    _, ahead, outward = unrotated(untwisted, upper[1])
    twist = USUAL_ARM_TWIST + wrapped(math.atan2(outward, ahead) - USUAL_ARM_TWIST)
    put_bone(out, SHOULDER, side, chest, (composed(half, hanging), shoulder))
    put_bone(out, DELTOID, side, chest, (about_x(untwisted, DELTOID_TWIST * twist), shoulder))
