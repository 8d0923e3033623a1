"""What posing a guest must know of his flesh: soles, palms, skull and girth."""

from collections.abc import Mapping, Sequence

import numpy as np

from animation.guests.build import BONE, BONES, Build, aligning, ours
from animation.guests.naming import SIDES
from animation.guests.turns import Y, Z, size, unit
from animation.skeleton import ARM_DIRECTION, HEEL, PALM_NORMAL, TOE_TIP, WRIST_TO_PALM
from models.mesh import Array

_TOES_HEIGHT = 0.005  # m
_SOLE = 0.03  # m: what is no higher over his lowest point is sole
_PALM_SHARE = 0.4  # of the way from the wrist to the fingertips
_TRUNK = [BONE[name] for name in ("pelvis", "spine1", "spine2", "chest")]


def build_of(
    at: Mapping[str, Array], knuckles: Array, parents: Sequence[int], points: Array, owners: Array
) -> Build:
    """`knuckles` are the places of the phalanges, and `owners` each point's strongest bone."""
    turns = aligning(at)
    aligned, whole = [turns[name] for name in BONES], list(range(len(BONES)))
    for parent in parents[len(BONES) :]:
        aligned.append(aligned[parent])
        whole.append(whole[parent])
    owners = np.array(whole)[owners]

    def flesh(origin: str, *names: str) -> Array:
        own = np.isin(owners, [BONE[name] for name in (origin, *names)])
        return (points[own] - at[origin]) @ turns[origin].T

    for side in SIDES:  # a foot that cannot bend rolls over its tip
        if BONE["toes" + side] not in owners:
            tip = _sole(flesh("foot" + side))[1] + _TOES_HEIGHT * Z
            at = {**at, "toes" + side: at["foot" + side] + tip @ turns["foot" + side]}
    skull, radius = ball_round(flesh("head"))
    return Build(
        at=np.array([*(at[name] for name in BONES), *knuckles]),
        parents=parents,
        aligned=np.array(aligned),
        palms=np.array([_palm(flesh("hand" + s), x) for s, x in zip(SIDES, (1, -1), strict=True)]),
        soles=np.array([_sole(flesh("toes" + side, "foot" + side)) for side in SIDES]),
        skull=skull,
        skull_radius=radius,
        girth=_girth(points[np.isin(owners, _TRUNK)] - at["pelvis"]),
    )


def _sole(foot: Array) -> Array:
    if not len(foot):
        return np.array([HEEL, TOE_TIP]) - ours("foot.R")
    floor = foot[:, 2].min()
    low = foot[foot[:, 2] <= floor + _SOLE, 1]
    return np.outer((low.min(), low.max()), Y) + floor * Z


def _palm(hand: Array, sign: int) -> Array:
    out, normal = (unit(np.multiply(each, (sign, 1, 1))) for each in (ARM_DIRECTION, PALM_NORMAL))
    if not len(hand):
        return WRIST_TO_PALM * out
    reach = _PALM_SHARE * (hand @ out).max()
    return reach * out + np.percentile(hand @ normal, 75) * normal


def ball_round(head: Array) -> tuple[Array, float]:
    if not len(head):
        return 0.09 * Z, 0.11
    low, high = np.percentile(head, (2, 98), axis=0)
    return (low + high) / 2, float(np.mean(high - low) / 2)


def _girth(trunk: Array) -> float:
    return float(np.percentile(size(trunk[:, :2]), 60)) if len(trunk) else 0.15
