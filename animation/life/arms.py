"""Arm poses written as a sculptor would: where the wrist is, and how elbow and palm are turned.

Points and directions are those of the right arm on the rest skeleton, and go with the chest.
"""

import math

from animation.clips import Side
from animation.rig.arms import ARM_LENGTH, SHOULDER_AT, shrug_for
from animation.rig.ik import angles_of, opposite_angle, two_bone
from animation.rig.joints import rest
from animation.rig.trunk import CHEST
from animation.skeleton import FOREARM_LENGTH, UPPER_ARM_LENGTH
from animation.vectors import FORWARD, Vector, cross, direction, dot, minus, scaled, size, swung
from sim_core.geometry import clamp

IN = (-1.0, 0.0, 0.0)
AHEAD, BACK = (0.0, 1.0, 0.0), (0.0, -1.0, 0.0)
UP, DOWN = (0.0, 0.0, 1.0), (0.0, 0.0, -1.0)
FLAT, LOOSE, FIST = 3.0, 22.0, 100.0  # the fingers' curl, in degrees
_MOST_TWIST = 110.0
_SHRUG_ROUNDS = 4


def placed(
    wrist: Vector, elbow: Vector, palm: Vector, curl: float = LOOSE, flex: float = 0.0
) -> Side:
    """`elbow` is the way that its point sticks out, and `palm` the way that it faces unflexed."""
    from_chest = minus(wrist, rest(CHEST))
    line = minus(from_chest, SHOULDER_AT)
    for _ in range(_SHRUG_ROUNDS):  # the shoulder follows the hand
        line = minus(from_chest, shrug_for(line)[1])
    return _side(line, elbow, palm, curl, flex)


def straight(along: Vector, palm: Vector, curl: float = FLAT, flex: float = 0.0) -> Side:
    """An arm held out that way, just short of locked."""
    elbow = (0.6, 0.6 * along[2], -0.6) if along[2] > 0.0 else (0.2, -0.6, -0.6)
    return _side(scaled(direction(along), 0.992 * ARM_LENGTH), elbow, palm, curl, flex)


def _side(line: Vector, elbow: Vector, palm: Vector, curl: float, flex: float) -> Side:
    along = direction(line)
    hanging = swung(DOWN, FORWARD, along)
    _, forearm = two_bone(line, elbow, UPPER_ARM_LENGTH, FOREARM_LENGTH)
    up, out = angles_of(line)
    twist = math.atan2(-dot(palm, forearm[1]), -dot(palm, forearm[2]))
    inside = opposite_angle(size(line), UPPER_ARM_LENGTH, FOREARM_LENGTH)
    return {
        "arm_up": math.degrees(up),
        "arm_out": math.degrees(out),
        "elbow": 180.0 - math.degrees(inside),
        "swivel": math.degrees(math.atan2(dot(elbow, cross(hanging, along)), dot(elbow, hanging))),
        "twist": clamp(math.degrees(twist), -_MOST_TWIST, _MOST_TWIST),
        "flex": flex,
        "curl": curl,
    }


# A hand passes this way to anything high, and back: nobody swings a straight arm up.
TUCKED = placed((0.27, 0.3, 1.42), (0.3, -0.2, -1.0), IN, curl=35)
LOWERED = placed((0.28, 0.2, 1.1), (0.4, -1.0, 0.0), IN)
OPEN_HAND_UP = straight((0.14, 0.1, 1.0), AHEAD)
FIST_UP = straight((0.14, 0.1, 1.0), AHEAD, FIST)
ON_THE_HIP = placed((0.225, -0.02, 1.2), (1.0, -0.45, 0.0), (-1.0, -0.4, 0.0), curl=25, flex=-42)
