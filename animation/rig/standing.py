"""Keeps the feet within the legs' reach: heels rise, feet pivot and the hips sink."""

import math

from animation.feet import Foot
from animation.pose import Pose
from animation.rig.joints import LEFT_OFFSET, Placed, carried
from animation.rig.leg_bones import (
    LEG_LENGTH,
    THIGH,
    ankle_over,
)
from animation.rig.trunk import PELVIS, pelvis_of
from animation.vectors import (
    Vector,
    dot,
    ease,
    excess,
    lerp,
    minus,
    size,
    turned_by,
)
from sim_core.geometry import clamp, length
from sim_core.kernel import kernel

MAX_TOE_OUT = math.radians(65)  # from the hips: beyond these the foot pivots on its ball
MAX_TOE_IN = math.radians(35)
PIVOT_WARNING, PIVOT_HEEL = math.radians(30), math.radians(8)
MAX_HEEL = math.radians(62)  # on the floor
HEEL_PER_METRE = 5.0  # rad for each metre by which a trailing leg falls short
MAX_SPREAD = 0.68  # m: the hips sink no further for a foot that is further out
MAX_SINK = (0.35, 0.08)  # m, walking and running
WALK_TO_RUN = (1.5, 3.5)  # m/s
TRAILING = (-0.1, 0.25)  # m from ankle to hip along the foot, over which a leg is left behind


@kernel
def foot_turn(pose: Pose, foot: Foot, side: int) -> float:
    sign = 1.0 - 2.0 * side
    toe_out = sign * (pose.hips_turn - foot.turn)
    return pose.hips_turn - sign * clamp(toe_out, -MAX_TOE_IN, MAX_TOE_OUT)


@kernel
def ready_to_pivot(pose: Pose, foot: Foot, side: int) -> None:
    """A foot that the hips are about to drag round goes on its ball, or its heel would skid."""
    limbs, toe_out = pose.sides[side], (1.0 - 2.0 * side) * (pose.hips_turn - foot.turn)
    spare = min(MAX_TOE_OUT - toe_out, toe_out + MAX_TOE_IN)
    limbs.heel += ease(spare, PIVOT_WARNING, 0.0) * max(PIVOT_HEEL - limbs.heel, 0.0)


@kernel
def hip_of(pelvis: Placed, side: int) -> Vector:
    return carried(pelvis, PELVIS, THIGH + side * LEFT_OFFSET)


@kernel
def raise_heel(pose: Pose, hip: Vector, foot: Foot, side: int) -> None:
    """A leg that is left behind gains length by going up on its toes."""
    limbs, turn = pose.sides[side], foot_turn(pose, foot, side)
    leg = minus(hip, ankle_over(foot.prop, turn, limbs.heel))
    behind = ease(dot(leg, turned_by(turn)[1]), *TRAILING)
    more = HEEL_PER_METRE * excess(size(leg) - LEG_LENGTH - 0.01, 0.01) * behind * foot.load
    more *= 1.0 - limbs.free
    limbs.heel += min(more, max(MAX_HEEL - limbs.heel, 0.0))


@kernel
def hips_too_high(pose: Pose, hip: Vector, foot: Foot, side: int) -> float:
    ankle = ankle_over(foot.prop, foot_turn(pose, foot, side), pose.sides[side].heel)
    leg = minus(hip, ankle)
    spread = min(length(leg[0], leg[1]), MAX_SPREAD)
    load = foot.load * (1.0 - pose.sides[side].free)
    return load * excess(leg[2] - math.sqrt(LEG_LENGTH**2 - spread**2), 0.012)


@kernel
def stay_grounded(pose: Pose, feet: tuple[Foot, Foot], speed: float) -> None:
    """Raise heels and lower hips until the legs reach. A runner's foot leaves early instead."""
    sink, pelvis = 0.0, pelvis_of(pose)
    for side in range(2):
        hip = hip_of(pelvis, side)
        ready_to_pivot(pose, feet[side], side)
        raise_heel(pose, hip, feet[side], side)
        sink = max(sink, hips_too_high(pose, hip, feet[side], side))
    most = lerp(MAX_SINK[0], MAX_SINK[1], ease(speed, *WALK_TO_RUN))
    pose.hips_z -= most * math.tanh(sink / most)
