"""Keeps a body that has left its feet out of the floor, which is at height `floor`."""

import math

from animation.pose import Pose
from animation.rig.joints import LEFT_OFFSET, Matrices, carried
from animation.rig.trunk import CHEST, HEAD, PELVIS, pelvis_of, place_spine
from animation.skeleton import FINGER_LENGTH, INDEX, WRIST_TO_KNUCKLES
from animation.vectors import Axes, Vector, across, composed, dot, excess, swing, towards
from sim_core.geometry import clamp
from sim_core.kernel import kernel

# How high each joint is when the flesh round it lies on the floor, m.
HIP_REST, SHOULDER_REST, HEAD_REST = 0.1, 0.09, 0.16
KNEE_REST, ELBOW_REST, WRIST_REST, FINGERS_REST = 0.07, 0.06, 0.06, 0.03
ANKLE_REST = 0.08
SOFTNESS = 0.02
_HIP, _SHOULDER = INDEX["thigh.R"], INDEX["upper_arm.R"]


@kernel
def lie_on(floor: float, pose: Pose, out: Matrices) -> None:
    """Raise the hips until the trunk is clear. `out` is only room to work in."""
    pelvis, chest = pelvis_of(pose), place_spine(pose, out)
    lowest = carried(chest, CHEST, HEAD)[2] - HEAD_REST
    for side in range(2):
        hip = carried(pelvis, PELVIS, _HIP + side * LEFT_OFFSET)
        shoulder = carried(chest, CHEST, _SHOULDER + side * LEFT_OFFSET)
        lowest = min(lowest, min(hip[2] - HIP_REST, shoulder[2] - SHOULDER_REST))
    pose.hips_z += excess(floor - lowest, SOFTNESS)


@kernel
def propped(bones: tuple[Axes, Axes], up: Vector, lowest: float) -> tuple[Axes, Axes]:
    """A limb, swung up as a whole until its first bone's slope has a sine of at least `lowest`."""
    first, second = bones
    if dot(first[0], up) >= lowest:
        return bones
    along = towards(across(first[0], up), up, math.asin(clamp(lowest, -1.0, 1.0)))
    raised = swing(first[0], along)
    return composed(raised, first), composed(raised, second)


@kernel
def laid_flat(hand: Axes, up: Vector, height: float) -> Axes:
    """A hand, or its fingers, bent up from a wrist at `height` until the tips are clear."""
    lowest = (FINGERS_REST - height) / (WRIST_TO_KNUCKLES + FINGER_LENGTH)
    return propped((hand, hand), up, lowest)[0]
