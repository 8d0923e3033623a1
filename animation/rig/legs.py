"""Legs: the foot rolls over heel and toes, or goes where its clip says, and the knee follows."""

from animation.feet import Foot
from animation.pose import Pose
from animation.rig.floor import ANKLE_REST
from animation.rig.free_leg import free_knee, freed, under_the_hip
from animation.rig.ik import two_bone
from animation.rig.joints import Matrices, Placed, carried, put_sided
from animation.rig.leg_bones import (
    FOOT,
    FROM_SHIN_AXES,
    FROM_THIGH_AXES,
    HIP,
    LEG_LENGTH,
    SHIN,
    SHIN_LENGTH,
    THIGH,
    THIGH_AT_REST,
    THIGH_LENGTH,
    TOES,
    ankle_over,
)
from animation.rig.standing import foot_turn, hip_of
from animation.vectors import (
    FORWARD,
    RIGHT,
    UP,
    ZERO,
    Axes,
    Vector,
    attitude,
    between,
    composed,
    cross,
    direction,
    ease,
    excess,
    lerp,
    minus,
    plus,
    rotated,
    sided,
    sided_axes,
    size,
    swing,
    turned_by,
)
from sim_core.kernel import kernel

_BODY: Placed = ((RIGHT, FORWARD, UP), ZERO)

SLACK = 0.06  # m over which a swinging leg eases straight
LIFTED = 0.02  # m: a foot that is no higher has hardly left the floor
SPRING_SLACK = 0.16  # m: the same, for one that pushes off
HURDLE = 0.3  # m that it rises, for each metre between its print and its clip
WIDEST_HURDLE = 0.3  # m: of that gap, no more counts
KNEE_SHARE = 0.75  # of the foot's turn from the hips, so that the knee tracks over the toes
TOES_PER_METRE = 4.5  # rad that the toes may point down, for each metre above the floor


@kernel
def place_leg(
    pose: Pose, pelvis: Placed, foot: Foot, side: int, floor: float, out: Matrices
) -> None:
    limbs, sign, turn = pose.sides[side], 1.0 - 2.0 * side, foot_turn(pose, foot, side)
    hip, seat = sided(hip_of(pelvis, side), sign), sided_axes(pelvis[0], sign)
    stepping = sided(ankle_over(foot.at, turn, limbs.heel), sign)
    carried_to = (limbs.ankle_x, limbs.ankle_y, max(limbs.ankle_z, floor + ANKLE_REST))
    target = minus(between(stepping, carried_to, limbs.free), hip)
    apart = min(size(minus(stepping, carried_to)), WIDEST_HURDLE)
    target = plus(target, UP, HURDLE * apart * 4.0 * limbs.free * (1.0 - limbs.free))
    target = slackened(target, SLACK, lerp(swinging(foot, floor), 1.0, limbs.free))
    target = slackened(target, SPRING_SLACK, foot.spring * (1.0 - limbs.free))
    hinge = turned_by(sign * (KNEE_SHARE * turn + (1.0 - KNEE_SHARE) * pose.hips_turn))[0]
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
    put_sided(out, THIGH, side, _BODY, (composed(thigh, FROM_THIGH_AXES), hip))
    put_sided(out, SHIN, side, _BODY, (composed(shin, FROM_SHIN_AXES), knee))
    put_sided(out, FOOT, side, _BODY, ankle)
    put_sided(out, TOES, side, _BODY, toes)
    put_sided(out, HIP, side, _BODY, (half_swing(seat, thigh[0]), hip))


@kernel
def swinging(foot: Foot, floor: float) -> float:
    """1 for a foot in mid-step, and 0 for one that stands or is carried in a jump."""
    unloaded = 1.0 - foot.load * ease(foot.clearance, 2.0 * SLACK, 0.0)
    return ease(floor, -0.03, 0.0) * ease(foot.clearance, 0.0, LIFTED) * unloaded


@kernel
def slackened(target: Vector, slack: float, weight: float) -> Vector:
    """A foot in the air trails short of a path that is out of reach, and a jumper's toes leave the
    floor just before his leg is straight. Or else the knee would snap."""
    return plus(target, direction(target), -excess(size(target) - LEG_LENGTH, slack) * weight)


@kernel
def half_swing(pelvis: Axes, thigh: Vector) -> Axes:
    hanging = rotated(pelvis, THIGH_AT_REST)
    return composed(swing(hanging, direction(between(hanging, thigh, 0.5))), pelvis)
