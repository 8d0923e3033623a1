"""Pelvis, spine and the head's look-at."""

import math

from animation.pose import Pose
from animation.rig.ik import angles_of, pointing
from animation.rig.joints import Matrices, Placed, carried, put, rest
from animation.skeleton import INDEX
from animation.vectors import (
    UP,
    Axes,
    Vector,
    across,
    attitude,
    between,
    composed,
    cross,
    direction,
    lerp,
    plus,
    rotated,
    unrotated,
)
from sim_core.geometry import clamp
from sim_core.kernel import kernel

PELVIS, CHEST, NECK, HEAD = (INDEX[name] for name in ("pelvis", "chest", "neck", "head"))
HIPS_LEAN = 0.65  # the pelvis's share of the trunk's lean
MAX_TWIST = math.radians(55)  # between hips and chest
MAX_HEAD_TURN = math.radians(72)
MAX_HEAD_UP = math.radians(48)
MAX_HEAD_DOWN = math.radians(35)
HEAD_SHARE = 0.75  # of the gaze's pitch: the eyes do the rest
HEAD_LEVELS = 0.55  # the share of the chest's tilt that the head undoes
NECK_SHARE = 0.45  # of the head's turn from the chest
CHEST_SHARE = 0.18  # of the gaze's turn


@kernel
def spine_axes(pose: Pose, share: float) -> Axes:
    """The rotation `share` of the way from the pelvis to the chest."""
    lean = lerp(HIPS_LEAN, 1.0, share)
    hips_turn = clamp(pose.hips_turn, pose.chest_turn - MAX_TWIST, pose.chest_turn + MAX_TWIST)
    own = attitude(
        lerp(hips_turn, pose.chest_turn, share),
        lerp(pose.hips_pitch, pose.chest_pitch, share),
        lerp(pose.hips_roll, pose.chest_roll, share),
    )
    return composed(attitude(0.0, lean * pose.lean, lean * pose.bank), own)


@kernel
def pelvis_of(pose: Pose) -> Placed:
    return spine_axes(pose, 0.0), plus(rest(PELVIS), (pose.hips_x, pose.hips_y, pose.hips_z), 1.0)


@kernel
def place_spine(pose: Pose, out: Matrices) -> Placed:
    """Returns the chest."""
    placed = pelvis_of(pose)
    put(out, PELVIS, placed)
    for joint in range(PELVIS + 1, CHEST + 1):
        axes = spine_axes(pose, (joint - PELVIS) / (CHEST - PELVIS))
        placed = axes, carried(placed, joint - 1, joint)
        put(out, joint, placed)
    return placed


@kernel
def facing_along(ahead: Vector, up: Vector) -> Axes:
    square = across(up, ahead)
    return (cross(ahead, square), ahead, square)


@kernel
def look_at(chest: Placed, chest_turn: float, turn: float, up: float, out: Matrices) -> None:
    """Turn neck and head along the gaze, as far as a neck goes, keeping the eyes nearly level."""
    turn = clamp(turn, chest_turn - MAX_HEAD_TURN, chest_turn + MAX_HEAD_TURN)
    gaze = attitude(turn, -HEAD_SHARE * up, 0.0)
    raised, aside = angles_of(unrotated(chest[0], gaze[1]))
    raised = clamp(raised, -MAX_HEAD_DOWN, MAX_HEAD_UP)
    ahead = rotated(chest[0], pointing(raised, clamp(aside, -MAX_HEAD_TURN, MAX_HEAD_TURN)))
    head = facing_along(ahead, between(chest[0][2], between(UP, gaze[2], 0.5), HEAD_LEVELS))
    halfway = direction(between(chest[0][1], ahead, NECK_SHARE))
    crown = between(chest[0][2], head[2], NECK_SHARE)
    neck = facing_along(halfway, crown), carried(chest, CHEST, NECK)
    put(out, NECK, neck)
    put(out, HEAD, (head, carried(neck, NECK, HEAD)))
