"""The controls that clips animate and the rig obeys.

A Pose says where hips, chest, hands and feet go, not how each joint turns, so that any mix of
poses is a pose that a body can take. Blending sees it as a row of floats, the channels.
Lengths are metres on the rest skeleton. Angles are radians here and degrees in clips.
"""

from typing import Annotated, get_type_hints

import numpy as np

from sim_core.records import Record

RIGHT_SIDE, LEFT_SIDE = 0, 1


class Limbs(Record):
    """One side's arm and leg. Sideways is outwards, so the same figures suit either side."""

    # The line from shoulder to wrist, in angles from the chest's straight ahead: it hangs at
    # (-90, 0), points to the side at (0, 90) and is overhead at (90, 0).
    arm_up: float
    arm_out: float
    elbow: float  # flexion
    swivel: float  # the elbow's turn outwards, round that line
    twist: float  # of the forearm: 0 with the thumb up, 90 with the palm down
    flex: float  # of the wrist, towards the palm
    curl: float  # of the fingers
    # How the hand lies on a ball: the way that the palm faces and that the fingers point.
    palm_x: float
    palm_y: float
    palm_z: float
    point_x: float
    point_y: float
    point_z: float
    # Where the foot is put down, from the hips at mid-stance.
    foot_x: float
    foot_y: float
    foot_turn: float
    lift: float  # of a swinging foot
    travel: float  # the share of its step that it has covered
    heel: float  # the foot's pitch: up on the toes is positive
    # Where the foot is carried in a jump.
    air_y: float
    air_z: float
    # A leg that leaves its footprints, to kick or to lie on the floor.
    free: float  # 1 when the next five say all
    ankle_x: float  # from the body's axis and soles
    ankle_y: float
    ankle_z: float
    knee_out: float  # the leg's turn outwards, round the line from hip to ankle
    toe: float  # how far the foot points, from square to the shin


class Pose(Record):
    """Turns are to the left, pitches forward and rolls to the right, all from the facing."""

    hips_x: float
    hips_y: float
    hips_z: float
    hips_turn: float
    hips_pitch: float
    hips_roll: float
    chest_turn: float
    chest_pitch: float
    chest_roll: float
    lean: float  # of the whole trunk, forward, however it is turned
    bank: float  # and to the right
    nod: float  # of the head, down from the gaze
    down: float  # 1 off his feet, when the trunk neither balances nor reaches
    sides: Annotated[list[Limbs], 2]


SIDE_NAMES = ("right", "left")
_TRUNK = tuple(name for name in get_type_hints(Pose) if name != "sides")
_LIMBS = tuple(get_type_hints(Limbs))
_ARM = _LIMBS[: _LIMBS.index("foot_x")]
_NOT_ANGLES = ("_x", "_y", "_z", "lift", "travel", "free", "down")
_HANDED = ("hips_x", "hips_turn", "hips_roll", "chest_turn", "chest_roll", "bank")

CHANNELS = (*_TRUNK, *(f"{side}.{name}" for side in SIDE_NAMES for name in _LIMBS))
CHANNEL_COUNT = len(CHANNELS)
SIDE_STRIDE = len(_LIMBS)  # from a channel of the right side to its twin on the left
IS_ANGLE = np.array([not name.endswith(_NOT_ANGLES) for name in CHANNELS])
IS_ARM = np.array([name.partition(".")[2] in _ARM for name in CHANNELS])

# A pose's mirror image is pose[MIRROR_CHANNEL] * MIRROR_SIGN.
_right = np.arange(SIDE_STRIDE) + len(_TRUNK)
MIRROR_CHANNEL = np.concatenate([np.arange(len(_TRUNK)), _right + SIDE_STRIDE, _right])
MIRROR_SIGN = np.array([-1.0 if name in _HANDED else 1.0 for name in CHANNELS])
