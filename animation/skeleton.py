"""The athlete's skeleton at rest, in metres: z is up, he faces +y and his right side is at +x.

He stands in an A-pose, with straight arms 45 degrees from his sides, palms towards the thighs
and thumbs forward, and with his soles flat on z = 0. Every joint's axes at rest are the world's.

Helper joints have no bone of their own. They take part of a neighbour's rotation, so that linear
skinning keeps its volume. Blend each chain smoothly from one joint to the next:

- chest, clavicle, `shoulder`, `deltoid`, upper_arm. `shoulder` has half of the arm's swing and
  no twist: give it the cap of the shoulder and the armpit, within about 7 cm of the joint.
  `deltoid` has the whole swing and a third of the twist: give it the top of the upper arm, and
  fade it into upper_arm by two thirds of the way to the elbow.
- forearm, `wrist`, hand. `wrist` is the forearm with the hand's twist: its weight rises evenly
  from 0 at the elbow to 1 just above the hand.
- pelvis, `hip`, thigh. `hip` has half of the thigh's rotation: give it the buttock and the crease
  of the groin, within about 10 cm of the joint.

`fingers` bends all four fingers at the knuckles. The thumb belongs to `hand`.
"""

import math
from typing import NamedTuple

import numpy as np

from sim_core.anatomy import ARM, HIP_HEIGHT, SHOULDER_HALF_WIDTH, SHOULDER_HEIGHT

Point = tuple[float, float, float]

REST_HEIGHT = 2.0

UPPER_ARM_LENGTH = 0.365
FOREARM_LENGTH = 0.305
WRIST_TO_PALM = ARM * REST_HEIGHT - UPPER_ARM_LENGTH - FOREARM_LENGTH
WRIST_TO_KNUCKLES = 0.11
FINGER_LENGTH = 0.105
PALM_DEPTH = 0.017  # from the line of the hand's bones to the skin of the palm

_DIAGONAL = math.sqrt(0.5)
ARM_DIRECTION: Point = (_DIAGONAL, 0.0, -_DIAGONAL)  # of the right arm
PALM_NORMAL: Point = (-_DIAGONAL, 0.0, -_DIAGONAL)  # of the right hand, out of the palm

_SHOULDER: Point = (SHOULDER_HALF_WIDTH * REST_HEIGHT, -0.01, SHOULDER_HEIGHT * REST_HEIGHT)
_HIP: Point = (0.1, 0.0, HIP_HEIGHT * REST_HEIGHT)


def _down_the_arm(distance: float) -> Point:
    x, y, z = _SHOULDER
    return (x + distance * _DIAGONAL, y, z - distance * _DIAGONAL)


_WRIST_AT = UPPER_ARM_LENGTH + FOREARM_LENGTH

# Landmarks of the right side that are not joints.
PALM: Point = _down_the_arm(_WRIST_AT + WRIST_TO_PALM)
FINGERTIP: Point = _down_the_arm(_WRIST_AT + WRIST_TO_KNUCKLES + FINGER_LENGTH)
HEEL: Point = (0.15, -0.09, 0.0)  # the back of the sole
TOE_TIP: Point = (0.15, 0.23, 0.0)  # the front of the sole
EYE: Point = (0.034, 0.09, 1.88)


class Joint(NamedTuple):
    name: str
    parent: str | None
    at: Point


_TRUNK = (
    Joint("pelvis", None, (0.0, 0.0, 1.09)),
    Joint("spine1", "pelvis", (0.0, -0.01, 1.19)),
    Joint("spine2", "spine1", (0.0, -0.01, 1.315)),
    Joint("chest", "spine2", (0.0, -0.01, 1.45)),
    Joint("neck", "chest", (0.0, -0.025, 1.69)),
    Joint("head", "neck", (0.0, -0.005, 1.8)),
)
_RIGHT_SIDE = (
    Joint("clavicle", "chest", (0.03, 0.0, 1.635)),
    Joint("upper_arm", "clavicle", _SHOULDER),
    Joint("forearm", "upper_arm", _down_the_arm(UPPER_ARM_LENGTH)),
    Joint("hand", "forearm", _down_the_arm(_WRIST_AT)),
    Joint("fingers", "hand", _down_the_arm(_WRIST_AT + WRIST_TO_KNUCKLES)),
    Joint("thigh", "pelvis", _HIP),
    Joint("shin", "thigh", (0.125, 0.01, 0.565)),
    Joint("foot", "shin", (0.15, -0.02, 0.095)),
    Joint("toes", "foot", (0.15, 0.145, 0.025)),
    Joint("shoulder", "clavicle", _SHOULDER),
    Joint("deltoid", "clavicle", _SHOULDER),
    Joint("wrist", "forearm", _down_the_arm(_WRIST_AT)),
    Joint("hip", "pelvis", _HIP),
)


def _side(suffix: str, sign: float) -> list[Joint]:
    own = {joint.name for joint in _RIGHT_SIDE}
    return [
        Joint(name + suffix, f"{parent}{suffix}" if parent in own else parent, (sign * x, y, z))
        for name, parent, (x, y, z) in _RIGHT_SIDE
    ]


JOINTS = (*_TRUNK, *_side(".R", 1.0), *_side(".L", -1.0))  # parents come before their children
NAMES = tuple(joint.name for joint in JOINTS)
INDEX = {name: index for index, name in enumerate(NAMES)}
PARENTS = np.array([-1 if joint.parent is None else INDEX[joint.parent] for joint in JOINTS])
REST = np.array([joint.at for joint in JOINTS])  # (joints, 3)
HELPERS = tuple(
    name + suffix for suffix in (".R", ".L") for name in ("shoulder", "deltoid", "wrist", "hip")
)
