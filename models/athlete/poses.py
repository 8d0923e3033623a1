"""The postures of those who watch. Players get their poses from the animation.

A posture is a turn for every joint, from the rest pose and in the figure's own frame. Trunk and
legs are chosen apart from the arms.
"""

import math

import numpy as np

from animation.rig.joints import Matrices, put, rest, taken_by
from animation.skeleton import ARM_DIRECTION, INDEX, NAMES, PALM_NORMAL, PARENTS, REST
from animation.vectors import Vector, between, minus
from models.fields import Point
from models.mesh import Array
from models.venue.quaternions import (
    UNTURNED,
    Turn,
    about,
    after,
    axes_of,
    mirrored,
    swing,
    towards,
    turn_in,
)
from sim_core.kernel import kernel

FEET_AHEAD = 0.33  # m from the middle of the chair to the ankles, which stay put as he rises

Limb = tuple[Point, Point]  # where its upper and its lower bone point, as if on the right side

ON_LAP: Limb = ((0.16, 0.15, -1), (-0.32, 1, -0.34))
CLASPED: Limb = ((0.10, 0.40, -1), (-0.60, 1, 0.0))
AT_CHIN: Limb = ((0.0, 0.62, -1), (-0.42, 0.15, 1))
FOLDED: Limb = ((0.12, 0.42, -1), (-1, 0.22, 0.16))
FOLDED_UNDER: Limb = ((0.12, 0.36, -1), (-1, 0.16, -0.04))
HANDS_TOGETHER: Limb = ((0.2, 0.4, -1), (-0.62, 0.7, 0.55))
HANDS_APART: Limb = ((0.3, 0.35, -1), (-0.25, 0.8, 0.55))
HANGING: Limb = ((0.17, 0, -1), (0.05, 0.3, -1))
BEHIND_BACK: Limb = ((0.2, -0.36, -1), (-0.62, -0.2, -0.8))
POINTING: Limb = ((0.3, 1, 0.05), (0.2, 1, 0.22))
RAISED: Limb = ((0.45, 0.35, 1), (0.1, 0.15, 1))
FIST: Limb = ((0.6, 0.75, 0.15), (-0.05, 0.2, 1))
ON_HEAD: Limb = ((0.55, 0.55, 0.68), (-0.85, -0.5, 0.3))
OVER_FACE: Limb = ((0.0, 0.9, -0.7), (-0.4, 0.05, 1))
_CURL = {FIST: 140, RAISED: 25, HANDS_TOGETHER: 10, HANDS_APART: 10, POINTING: 5}  # degrees
_LOOSE_CURL = 40
_KNUCKLES: Vector = tuple(np.cross(ARM_DIRECTION, PALM_NORMAL).tolist())  # the axis of the curl

KNEES_APART: Limb = ((0.22, 1, -0.12), (-0.1, -0.22, -1))
KNEES_TOGETHER: Limb = ((0.0, 1, -0.12), (0.12, -0.22, -1))
CROUCHED: Limb = ((0.18, 1, -0.75), (-0.04, -0.42, -1))
STANDING: Limb = ((0.08, 0.03, -1), (0.04, -0.06, -1))

_LEAN = {"pelvis": 0.3, "spine1": 0.6, "spine2": 0.9, "chest": 1.1, "neck": 0.7, "head": 0.1}
_RIGHT_ANKLE, _LEFT_ANKLE = INDEX["foot.R"], INDEX["foot.L"]
_FEET = (0.0, FEET_AHEAD, float(REST[_RIGHT_ANKLE, 2]))
_LINEAGE = np.eye(len(NAMES))  # a row for each joint: itself and all that carry it
for _joint, _parent in enumerate(PARENTS[1:], start=1):
    _LINEAGE[_joint] += _LINEAGE[_parent]
_ARM_ROOTS = [INDEX[name + side] for name in ("deltoid", "upper_arm") for side in (".R", ".L")]
IN_ARMS = np.asarray(
    _LINEAGE[:, [*_ARM_ROOTS, INDEX["shoulder.R"], INDEX["shoulder.L"]]].any(axis=1)
)
# How much of a look to the side each joint takes.
TURNS_TO_LOOK = _LINEAGE[
    :, [INDEX[name] for name in ("spine2", "chest", "neck", "head")]
] @ np.array([0.08, 0.1, 0.35, 0.37])


def body(lean_degrees: float, legs: Limb) -> Array:
    """(joints, 4), leaning forward."""
    lean = math.radians(lean_degrees)
    turns = {name: about((-1, 0, 0), lean * share) for name, share in _LEAN.items()}
    hip, knee, ankle = (REST[INDEX[f"{name}.R"]] for name in ("thigh", "shin", "foot"))
    thigh = swing(knee - hip, legs[0])
    leg = {
        "hip": towards(turns["pelvis"], thigh, 0.5),
        "thigh": thigh,
        "shin": swing(ankle - knee, legs[1]),
        "foot": UNTURNED,
    }
    return _whole(turns, leg, leg)


def arms(right: Limb, left: Limb | None = None) -> Array:
    """(those IN_ARMS, 4)."""
    return _whole({"pelvis": UNTURNED}, _arm(right), _arm(left or right))[IN_ARMS]


def matrices_of(turns: Array) -> Matrices:
    matrices = np.empty((len(turns), 3, 4), np.float32)
    strike(turns, matrices)
    return matrices


@kernel
def strike(turns: Array, out: Matrices) -> None:
    """The skinning matrices of a posture. His chair is at the origin, facing +y."""
    for joint in range(len(turns)):
        place = taken_by(out, PARENTS[joint], rest(joint)) if joint else rest(joint)
        put(out, joint, (axes_of(turn_in(turns, joint)), place))
    right = taken_by(out, _RIGHT_ANKLE, rest(_RIGHT_ANKLE))
    left = taken_by(out, _LEFT_ANKLE, rest(_LEFT_ANKLE))
    shift = minus(_FEET, between(right, left, 0.5))
    for joint in range(len(turns)):
        for axis in range(3):
            out[joint, axis, 3] += shift[axis]


def _arm(arm: Limb) -> dict[str, Turn]:
    upper_arm = swing(ARM_DIRECTION, arm[0])
    forearm = after(swing(*arm), upper_arm)
    curl = about(_KNUCKLES, math.radians(_CURL.get(arm, _LOOSE_CURL)))
    return {
        "shoulder": towards(UNTURNED, upper_arm, 0.5),
        "deltoid": upper_arm,
        "upper_arm": upper_arm,
        "forearm": forearm,
        "fingers": after(forearm, curl),
    }


def _whole(trunk: dict[str, Turn], right: dict[str, Turn], left: dict[str, Turn]) -> Array:
    """A joint that is not named turns with its parent."""
    named = trunk | {f"{name}.R": turn for name, turn in right.items()}
    named |= {f"{name}.L": mirrored(turn) for name, turn in left.items()}
    turns: list[Turn] = []
    for name, parent in zip(NAMES, PARENTS, strict=True):
        turns.append(named[name] if name in named else turns[parent])
    return np.array(turns)
