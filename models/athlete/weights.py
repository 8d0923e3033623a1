"""Skin weights as a function of position alone, so that cloth and skin move together."""

import numpy as np

from animation.skeleton import (
    FOREARM_LENGTH,
    INDEX,
    NAMES,
    UPPER_ARM_LENGTH,
    WRIST_TO_KNUCKLES,
)
from models.athlete.fist import share_of_thumb
from models.athlete.limbs import in_arm, share_of_arm
from models.mesh import Array, smoothstep

INFLUENCES = 4
_ELBOW = UPPER_ARM_LENGTH
_WRIST = _ELBOW + FOREARM_LENGTH
_KNUCKLES = _WRIST + WRIST_TO_KNUCKLES

Weights = dict[str, Array]  # by joint, without its side


def skin_weights(points: Array) -> tuple[Array, Array]:
    """For (n, 3) points at rest: the joints that move each, and their weights, both (n, 4)."""
    x, y, z = np.abs(points[:, 0]), points[:, 1], points[:, 2]
    right = smoothstep(-0.012, 0.012, points[:, 0])
    dense = np.zeros((len(points), len(NAMES)))
    for name, weight in _one_side(x, y, z).items():
        if name in INDEX:
            dense[:, INDEX[name]] = weight
        else:
            dense[:, INDEX[f"{name}.R"]] = weight * right
            dense[:, INDEX[f"{name}.L"]] = weight * (1 - right)
    order = np.argsort(-dense, axis=1)[:, : INFLUENCES + 1]
    ranked = np.take_along_axis(dense, order, axis=1)
    # Less the first weight left out, a joint has faded to nothing where another takes its place.
    kept = ranked[:, :INFLUENCES] - ranked[:, INFLUENCES:] + 1e-9
    return order[:, :INFLUENCES], kept / kept.sum(axis=1, keepdims=True)


def _one_side(x: Array, y: Array, z: Array) -> Weights:
    arm_frame = in_arm(np.stack([x, y, z]))
    in_shoulder = share_of_arm(arm_frame)
    # Nothing below the armpit follows the collarbone, which would swing it outwards as it lifts.
    on_collar = smoothstep(0.06, 0.20, x) * smoothstep(1.52, 1.66, z) * smoothstep(1.78, 1.70, z)
    lifted = on_collar + (1 - on_collar) * in_shoulder
    # The crease of the groin runs up and outwards, and the buttock hangs lower than it.
    below_hip = smoothstep(0.13, -0.15, z - 1.0 - 0.35 * (x - 0.08) - 0.18 * y)
    on_leg = below_hip * (1 - lifted) * smoothstep(1.17, 1.1, z)
    limbs = {
        **_scaled(_arm(in_shoulder / np.maximum(lifted, 1e-9), arm_frame), lifted),
        **_scaled(_leg(on_leg, y, z), np.minimum(2 * on_leg, 1)),
    }
    return limbs | _scaled(_trunk(x, y, z), 1 - lifted - np.minimum(2 * on_leg, 1))


def _trunk(x: Array, y: Array, z: Array) -> Weights:
    under_jaw = z + 0.42 * y
    return _chain(
        "pelvis",
        spine1=smoothstep(1.12, 1.26, z),
        spine2=smoothstep(1.24, 1.39, z),
        chest=smoothstep(1.37, 1.52, z),
        neck=smoothstep(1.655, 1.735, z + 0.2 * y - 0.5 * np.maximum(x - 0.06, 0)),
        head=smoothstep(1.745, 1.79, under_jaw),
    )


def _arm(share: Array, arm_frame: Array) -> Weights:
    outward, _, down = arm_frame
    # The helper keeps the shoulder round. The armpit goes without it, so as to sink in when the
    # arm is raised, and not to swing out like a wing.
    helped = 1 - 0.9 * smoothstep(-0.02, -0.06, outward)
    turning = share + helped * np.minimum(share, 1 - share)
    is_thumb = share_of_thumb(arm_frame)
    return _chain(
        "clavicle",
        shoulder=turning,
        deltoid=(2 * share - turning) / np.maximum(turning, 1e-9),
        upper_arm=smoothstep(0.07, 0.25, down),
        forearm=smoothstep(_ELBOW - 0.035, _ELBOW + 0.035, down),
        wrist=np.clip((down - _ELBOW) / (FOREARM_LENGTH - 0.03), 0, 1),
        hand=smoothstep(_WRIST - 0.022, _WRIST + 0.018, down),
        fingers=smoothstep(_KNUCKLES - 0.018, _KNUCKLES + 0.014, down) * (1 - is_thumb),
    )


def _leg(share: Array, y: Array, z: Array) -> Weights:
    return _chain(
        "hip",
        thigh=np.maximum(2 * share - 1, 0),
        shin=smoothstep(0.62, 0.51, z),
        foot=smoothstep(0.17, 0.08, z - 0.3 * np.maximum(y, 0)),
        toes=smoothstep(0.115, 0.17, y),
    )


def _chain(first: str, **handed_on: Array) -> Weights:
    """Each joint takes the given share of what reached the one before it."""
    weights, holder, reached = {}, first, np.array(1.0)
    for joint, share in handed_on.items():
        weights[holder] = reached * (1 - share)
        holder, reached = joint, reached * share
    return weights | {holder: reached}


def _scaled(weights: Weights, share: Array) -> Weights:
    return {joint: weight * share for joint, weight in weights.items()}
