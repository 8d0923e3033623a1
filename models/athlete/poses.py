"""The few fixed poses that spectators need. Players get theirs from the animation."""

from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from animation.skeleton import ARM_DIRECTION, INDEX, JOINTS, NAMES, PARENTS, REST
from models.fields import Point
from models.mesh import Array

SEATED_PELVIS = (0.0, -0.04, 0.64)

Limb = tuple[Point, Point]  # where its upper and its lower bone point, as if on the right side


class Posture(NamedTuple):
    lean: float  # degrees forward
    right_arm: Limb
    left_arm: Limb
    legs: Limb
    pelvis: Point = SEATED_PELVIS


_ON_LAP: Limb = ((0.16, 0.15, -1), (-0.32, 1, -0.28))
_CLASPED: Limb = ((0.10, 0.40, -1), (-0.60, 1, 0.10))
_AT_CHIN: Limb = ((0.0, 0.62, -1), (-0.42, 0.15, 1))
_CLAPPING: Limb = ((0.25, 0.35, -1), (-0.72, 0.7, 0.62))
_HANGING: Limb = ((0.2, 0, -1), (0.05, 0.3, -1))
_RAISED: Limb = ((0.45, 0.25, 1), (0.05, 0.1, 1))
_FIST: Limb = ((0.8, 0.5, 0.25), (-0.1, 0.2, 1))
_KNEES_APART: Limb = ((0.22, 1, -0.05), (-0.05, -0.05, -1))
_KNEES_TOGETHER: Limb = ((-0.02, 1, -0.08), (0, 0.15, -1))
_STANDING: Limb = ((0.05, 0, -1), (0.03, -0.05, -1))
_IN_FRONT_OF_SEAT = (0.0, 0.22, 1.085)

SEATED = (
    Posture(22, _CLASPED, _CLASPED, _KNEES_APART),
    Posture(0, _ON_LAP, _ON_LAP, _KNEES_TOGETHER),
    Posture(-4, _ON_LAP, _ON_LAP, _KNEES_APART),
    Posture(14, _AT_CHIN, _CLASPED, _KNEES_APART),
    Posture(6, _CLAPPING, _CLAPPING, _KNEES_APART),
    Posture(10, _ON_LAP, _AT_CHIN, _KNEES_TOGETHER),
)
CHEERING = tuple(
    Posture(0, right, left, _STANDING, _IN_FRONT_OF_SEAT)
    for right, left in (
        (_RAISED, _RAISED),
        (_CLAPPING, _CLAPPING),
        (_RAISED, _HANGING),
        (_FIST, _FIST),
        (_CLAPPING, _CLAPPING),
        (_FIST, _RAISED),
    )
)


def matrices_of(posture: Posture) -> Array:
    """(joints, 3, 4), from the rest pose."""
    turns = dict.fromkeys(NAMES, Rotation.identity())
    for name, share in (("spine1", 0.5), ("spine2", 0.9), ("chest", 1.1), ("neck", 0.7)):
        turns[name] = Rotation.from_euler("x", -posture.lean * share, degrees=True)
    for side, sign, arm in ((".R", 1, posture.right_arm), (".L", -1, posture.left_arm)):
        limbs = _limbs(turns["chest"], arm, posture.legs)
        for name, turn in limbs.items():
            turns[name + side] = Rotation.from_rotvec(turn.as_rotvec() * (1, sign, sign))
    rotations = np.array([turns[name].as_matrix() for name in NAMES])
    places = np.tile(posture.pelvis, (len(JOINTS), 1))
    for joint, parent in enumerate(PARENTS[1:], start=1):
        places[joint] = places[parent] + rotations[parent] @ (REST[joint] - REST[parent])
    return np.dstack([rotations, places - np.einsum("jab,jb->ja", rotations, REST)])


def _limbs(chest: Rotation, arm: Limb, leg: Limb) -> dict[str, Rotation]:
    upper_arm = _swing(ARM_DIRECTION, arm[0])
    forearm = _swing(arm[0], arm[1]) * upper_arm
    hip, knee, ankle = (REST[INDEX[f"{name}.R"]] for name in ("thigh", "shin", "foot"))
    thigh = _swing(knee - hip, leg[0])
    return {
        "clavicle": chest,
        "shoulder": Rotation.concatenate([chest, upper_arm]).mean(),
        **dict.fromkeys(("deltoid", "upper_arm"), upper_arm),
        **dict.fromkeys(("forearm", "wrist", "hand", "fingers"), forearm),
        "hip": thigh**0.5,
        "thigh": thigh,
        "shin": _swing(ankle - knee, leg[1]),
    }


def _swing(start: Point | Array, stop: Point) -> Rotation:
    return Rotation.align_vectors([stop], [start])[0]
