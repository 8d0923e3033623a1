"""Places on a posed body. Matrices are (..., joints, 3, 4), as an Animator gives them."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from animation import skeleton
from animation.arrays import Floats
from sim_core.recording.frames import Hand

Posed = NDArray[np.floating]
SIDES = {"R": Hand.RIGHT, "L": Hand.LEFT}
PALM = np.add(skeleton.PALM, np.multiply(skeleton.PALM_NORMAL, skeleton.PALM_DEPTH))
_BALL_OF_FOOT = skeleton.REST[skeleton.INDEX["toes.R"]] * (1, 1, 0)
_SOLE = (("foot", skeleton.HEEL), ("toes", _BALL_OF_FOOT), ("toes", skeleton.TOE_TIP))
_MIRROR = np.array([-1, 1, 1])
Capsule = tuple[str, ArrayLike, ArrayLike, float]  # a joint, two ends at rest, and a radius


def _sided(name: str, joint: str, ends: ArrayLike, radius: float) -> dict[str, Capsule]:
    start, end = np.asarray(ends)
    return {
        f"{name}.R": (f"{joint}.R", start, end, radius),
        f"{name}.L": (f"{joint}.L", start * _MIRROR, end * _MIRROR, radius),
    }


# What a footballer plays the ball with.
FLESH: dict[str, Capsule] = {
    **_sided("boot", "foot", ((0.15, -0.04, 0.055), (0.15, 0.17, 0.04)), 0.045),
    **_sided("thigh", "thigh", ((0.1, 0.0, 0.95), (0.125, 0.01, 0.6)), 0.08),
    "belly": ("spine1", (0.0, 0.0, 1.1), (0.0, 0.0, 1.25), 0.13),
    "chest": ("chest", (0.0, 0.0, 1.38), (0.0, 0.0, 1.52), 0.13),
    "head": ("head", (0.0, 0.01, 1.86), (0.0, 0.01, 1.89), 0.105),
}
LEGS: dict[str, Capsule] = {
    **{name: part for name, part in FLESH.items() if name.startswith(("boot", "thigh"))},
    **_sided("shin", "shin", ((0.125, 0.01, 0.565), (0.15, -0.02, 0.095)), 0.05),
}


def norm(vectors: Posed) -> Floats:
    return np.sqrt(np.einsum("...i,...i->...", vectors, vectors))


def carried(matrices: Posed, joint: str, point: ArrayLike) -> Floats:
    """Where that joint takes a point of the rest pose."""
    own = matrices[..., skeleton.INDEX[joint], :, :]
    return (own.reshape(-1, 4) @ np.append(point, 1.0)).reshape(own.shape[:-1])


def skinned(matrices: Posed, name: str, side: str, point: ArrayLike) -> Floats:
    """The same for a point of the right side, or for its twin on the left."""
    return carried(matrices, f"{name}.{side}", np.multiply(point, 1 if side == "R" else _MIRROR))


def joint_at(matrices: Posed, name: str) -> Floats:
    return carried(matrices, name, skeleton.REST[skeleton.INDEX[name]])


def sole_of(matrices: Posed, side: str) -> Floats:
    """Heel, ball and toe tip: shape (..., 3, 3)."""
    return np.stack([skinned(matrices, name, side, point) for name, point in _SOLE], axis=-2)


def flexion(matrices: Posed, chain: tuple[str, str, str], side: str) -> Floats:
    """Of a knee or an elbow in degrees, and negative if it bends the wrong way."""
    a, b, c = (joint_at(matrices, f"{name}.{side}") for name in chain)
    along, second = (b - a) / norm(b - a)[..., None], c - b
    front = matrices[..., skeleton.INDEX[f"{chain[0]}.{side}"], :, 1]
    folds = -front if chain[0] == "thigh" else front
    folds = folds - along * (folds * along).sum(axis=-1, keepdims=True)
    aside = (second * folds).sum(axis=-1) / norm(folds)
    return np.degrees(np.arctan2(aside, (second * along).sum(axis=-1)))


def stretch_of(joints: Floats, scales: Floats) -> Floats:
    """How far each bone is from its length, m, for `joints` of shape (..., bodies, joints, 3)."""
    parents = skeleton.PARENTS[1:]
    at_rest = norm(skeleton.REST[1:] - skeleton.REST[parents])
    return np.abs(norm(joints[..., 1:, :] - joints[..., parents, :]) - scales[:, None] * at_rest)


def palm_gap(matrices: Posed, side: str, ball: Floats, radius: float) -> Floats:
    return norm(skinned(matrices, "hand", side, PALM) - ball) - radius


def gap_to(matrices: Posed, part: Capsule, ball: Floats, radius: float) -> Floats:
    """From the ball's surface to that part, negative where they overlap."""
    joint, first, second, girth = part
    start, end = carried(matrices, joint, first), carried(matrices, joint, second)
    axis, scale = end - start, norm(matrices[..., 0, :, 0])
    along = np.clip(((ball - start) * axis).sum(axis=-1) / norm(axis) ** 2, 0.0, 1.0)
    return norm(start + along[..., None] * axis - ball) - girth * scale - radius


def flesh_gaps(matrices: Posed, ball: Floats, radius: float) -> dict[str, float]:
    """The gap to each part of one body that may play the ball."""
    gaps = {f"palm.{side}": palm_gap(matrices, side, ball, radius) for side in SIDES}
    gaps |= {name: gap_to(matrices, part, ball, radius) for name, part in FLESH.items()}
    return {name: float(gap) for name, gap in gaps.items()}
