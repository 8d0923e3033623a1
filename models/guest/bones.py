"""From a file's nodes to a guest's bones: which node moves with which, and where they are."""

from collections.abc import Mapping

import numpy as np

from animation.guests.build import BONE, BONES, PARENT_OF, TIP_OF
from animation.guests.naming import SIDES, Tree, is_of_a_hand, is_phalanx
from animation.guests.turns import Y, cross, dot, frame, nearest_axis, size, unit
from models.mesh import Array
from sim_core.errors import InputError

_NEARLY_UPRIGHT = np.cos(np.radians(25))
_PHALANGES = 3  # in a finger
_MOST_PHALANGES = 32
_TO_THE_TOES = 0.12  # m from the ankle, for a figure that has none
_SHORTEST = 0.01  # of the distance from feet to head


def upright(tree: Tree, at: Mapping[str, Array]) -> Array:
    """The rotation from the file's axes to ours, from how the figure stands."""
    tall = at["head"] - (at["foot.R"] + at["foot.L"]) / 2
    pairs = [*TIP_OF.items(), ("thigh.R", "thigh.L"), ("pelvis", "head")]
    for first, second in pairs:
        if not size(at[first] - at[second]) > _SHORTEST * size(tall) > 0.0:
            raise InputError(
                f"{tree.path}: {first} and {second} are in the same place. "
                "Export the figure standing, or choose other joints in a mapping file."
            )
    wide = at["thigh.R"] - at["thigh.L"] + at["upper_arm.R"] - at["upper_arm.L"]
    up, right = (_snapped(unit(each)) for each in (tall, wide))
    if size(cross(up, right)) < 0.5:
        raise InputError(f"{tree.path}: the figure is twisted. Export it standing straight.")
    axes = frame(up, right).T[[1, 2, 0]]
    toes = [at["toes" + side] - at["foot" + side] for side in SIDES if "toes" + side in at]
    if toes and all(dot(unit(each), axes[1]) < -0.3 for each in toes):
        raise InputError(
            f"{tree.path}: the toes point backwards, so left and right seem to be swapped. "
            "Rename the joints, or swap them in a mapping file."
        )
    return axes


def _snapped(direction: Array) -> Array:
    axis = nearest_axis(direction)
    return axis if dot(axis, direction) > _NEARLY_UPRIGHT else direction


def completed(found: Mapping[str, Array]) -> dict[str, Array]:
    """With a place for each bone that the figure does without."""
    at = dict(found)
    shoulders = (at["upper_arm.R"] + at["upper_arm.L"]) / 2
    at.setdefault("chest", 0.35 * at["pelvis"] + 0.65 * shoulders)
    at.setdefault("spine1", (2 * at["pelvis"] + at["chest"]) / 3)
    at.setdefault("spine2", (at["spine1"] + at["chest"]) / 2)
    at.setdefault("neck", at["head"])
    for side in SIDES:
        at.setdefault("clavicle" + side, at["upper_arm" + side])
        at.setdefault("toes" + side, at["foot" + side] + _TO_THE_TOES * Y)
        at["wrist" + side] = at["hand" + side]
    return at


def bones_of_nodes(tree: Tree, roles: Mapping[str, int]) -> tuple[Array, list[int], list[int]]:
    """The bone that each node moves with, or -1; each bone's parent; and the node of each
    phalanx. A node with no role moves with its nearest ancestor that has one."""
    own = {node: BONE[role] for role, node in roles.items()}
    parents = [BONE[PARENT_OF[name]] for name in BONES]
    bones, phalanges = np.full(len(tree.names), -1), list[int]()
    depths = {BONE["hand" + side]: 0 for side in SIDES}
    hands = {BONE["forearm" + side]: BONE["hand" + side] for side in SIDES}
    for node in sorted(range(len(bones)), key=lambda node: len(tree.ancestors(node))):
        name, above = tree.names[node], tree.parents[node]
        bone = own.get(node, int(bones[above]) if above >= 0 else -1)
        if node not in own and bone in hands and is_of_a_hand(name):
            bone = hands[bone]
        elif (
            node not in own
            and depths.get(bone, _PHALANGES) < _PHALANGES
            and is_phalanx(name)
            and len(phalanges) < _MOST_PHALANGES
        ):
            depths[len(parents)] = depths[bone] + 1
            parents.append(bone)
            phalanges.append(node)
            bone = len(parents) - 1
        bones[node] = bone
    return bones, parents, phalanges


def nearest_bone(point: Array, at: Mapping[str, Array]) -> int:
    middles = [(at[name] + at[TIP_OF.get(name, name)]) / 2 for name in BONES]
    return int(np.argmin(size(np.array(middles) - point)))


def along(points: Array, at: Mapping[str, Array], bone: str) -> Array:
    """0 level with a limb's own joint, and 1 with the next."""
    line = at[TIP_OF[bone]] - at[bone]
    return dot(points - at[bone], line) / dot(line, line)


def with_wrists(points: Array, joints: Array, weights: Array, at: Mapping[str, Array]) -> Array:
    """(2, vertices, 4) of joints and weights. The far end of a forearm goes to `wrist`, which
    twists with the hand, or the skin would be wrung out there."""
    shares, twins = np.zeros_like(weights), joints.copy()
    for side in SIDES:
        own = joints == BONE["forearm" + side]
        shares += own * np.clip(along(points, at, "forearm" + side), 0.0, 1.0)[:, None]
        twins[own] = BONE["wrist" + side]
    both = np.array(
        [np.hstack([joints, twins]), np.hstack([weights * (1.0 - shares), weights * shares])]
    )
    kept = np.take_along_axis(both, np.argsort(-both[1:], axis=2, kind="stable")[..., :4], 2)
    kept[1] /= kept[1].sum(axis=1, keepdims=True)
    return kept
