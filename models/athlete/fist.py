"""How a hand closes. The skeleton bends only the knuckles, so the other joints are in the mesh.

Places are in the right arm's frame (`in_arm`), in metres.
"""

import math
from typing import NamedTuple

import numpy as np

from models.athlete.limbs import ARM_AXES, in_arm, on_right
from models.mesh import Array, Mesh, smoothstep, unit


class Finger(NamedTuple):
    forward: float  # of its knuckle
    knuckle: float  # down the arm
    length: float
    spread: float  # how much further forward its tip is


FINGERS = (
    Finger(0.034, 0.780, 0.100, 0.018),
    Finger(0.011, 0.784, 0.108, 0.004),
    Finger(-0.012, 0.780, 0.101, -0.010),
    Finger(-0.034, 0.771, 0.082, -0.023),
)
MIDDLE_JOINT, LAST_JOINT = 0.47, 0.74  # shares of a finger's length
THUMB = (
    (-0.008, 0.018, 0.692),
    (-0.018, 0.054, 0.735),
    (-0.024, 0.072, 0.765),
    (-0.026, 0.086, 0.790),
)
_THUMB_IN_FIST = np.array([(-0.031, 0.029, 0.039), (-0.026, -0.009, 0.026), (-0.007, -0.03, 0.009)])
_FORWARD = np.array([0.0, 1.0, 0.0])
_NUDGE = 1e-4  # m along a normal, to see where it turns


def with_fist(hands: Mesh) -> Mesh:
    """With how far its points and normals have moved when the hands are half and fully closed."""
    columns: dict[str, Array] = {}
    for name, share in (("half_fist", 0.5), ("fist", 1.0)):
        points = closed(hands.points, share)
        normals = unit(closed(hands.points + _NUDGE * hands["normal"], share) - points)
        columns |= {name: points - hands.points, f"{name}_normal": normals - hands["normal"]}
    return hands.having(**columns)


def closed(points: Array, share: float) -> Array:
    """(n, 3) points of either hand at rest, `share` of the way to a fist but for the knuckles."""
    hand = in_arm(on_right(points.T)).T.astype(float)
    thumb = share_of_thumb(hand.T)
    moved = (1 - thumb[:, None]) * (_curled(hand, share) - hand)
    moved += _folded(hand, thumb, share**0.7) - hand  # the thumb comes in first
    moved = moved @ ARM_AXES
    moved[:, 0] *= np.sign(points[:, 0])
    return points + moved


def share_of_thumb(arm_frame: Array) -> Array:
    outward, forward, down = arm_frame
    web = 0.006 + 0.016 * smoothstep(0.775, 0.72, down)
    beyond_palm = forward - 0.022 - 0.44 * (down - 0.70) - 0.3 * (outward + 0.012)
    return smoothstep(-web, web, beyond_palm) * smoothstep(0.665, 0.71, down)


def _curled(hand: Array, share: float) -> Array:
    _, knuckle, length, spread = _own_finger(hand).T
    along = np.maximum(hand[:, 2] - knuckle, 0) / length
    hand = hand - np.outer(share * 1.15 * spread * along, _FORWARD)
    for joint, outward, degrees in ((LAST_JOINT, -0.010, 48), (MIDDLE_JOINT, -0.003, 96)):
        pivot = np.outer(knuckle + joint * length, (0, 0, 1)) + (outward, 0, 0)
        angle = share * math.radians(degrees) * smoothstep(joint - 0.09, joint + 0.09, along)
        hand = pivot + _turned(hand - pivot, -_FORWARD, angle)
    return hand


def _own_finger(hand: Array) -> Array:
    """The finger that each point is on, blended where two meet."""
    forward, knuckle, length, spread = np.array(FINGERS).T
    aside = np.abs(hand[:, 1:2] - forward - spread * np.maximum(hand[:, 2:] - knuckle, 0) / length)
    nearness = np.exp((aside.min(axis=1, keepdims=True) - aside) / 0.002)
    return nearness @ np.array(FINGERS) / nearness.sum(axis=1, keepdims=True)


def _folded(hand: Array, on_thumb: Array, share: float) -> Array:
    """Each bone of the thumb swings, from the root outwards, and carries those beyond it."""
    joints, at_rest = np.array(THUMB), hand
    for bone, goal in enumerate(unit(_THUMB_IN_FIST)):
        pivot, heading = joints[bone], unit(joints[bone + 1] - joints[bone])
        rest_heading = unit(np.subtract(THUMB[bone + 1], THUMB[bone]))
        goal = unit(rest_heading + share * (goal - rest_heading))
        axis, angle = unit(np.cross(heading, goal)), math.acos(min(float(heading @ goal), 1.0))
        carried = on_thumb * smoothstep(-0.01, 0.01, (at_rest - THUMB[bone]) @ rest_heading)
        hand = pivot + _turned(hand - pivot, axis, angle * carried)
        joints = pivot + _turned(joints - pivot, axis, np.full(len(joints), angle))
    return hand


def _turned(vectors: Array, axis: Array, angles: Array) -> Array:
    along = np.outer(vectors @ axis, axis)
    cos, sin = np.cos(angles)[:, None], np.sin(angles)[:, None]
    return along + cos * (vectors - along) + sin * np.cross(axis, vectors)
