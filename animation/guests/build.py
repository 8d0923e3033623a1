"""A guest's skeleton: our bones, with his own lengths and his own rest pose."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from animation.arrays import Floats
from animation.guests.naming import SIDES
from animation.guests.turns import X, Y, Z, arc, cross, dot, frame, size, turned, unit
from animation.skeleton import INDEX, PARENTS, REST

_TRUNK = {"pelvis": "pelvis", "spine1": "pelvis", "spine2": "spine1", "chest": "spine2"}
_TRUNK |= {"neck": "chest", "head": "neck"}
_LIMBS = {"clavicle": "chest", "upper_arm": "clavicle", "forearm": "upper_arm", "hand": "forearm"}
_LIMBS |= {"wrist": "forearm", "thigh": "pelvis", "shin": "thigh", "foot": "shin", "toes": "foot"}
PARENT_OF = _TRUNK | {
    name + side: parent + side * (parent in _LIMBS)
    for side in SIDES
    for name, parent in _LIMBS.items()
}
BONES = tuple(PARENT_OF)  # a guest's phalanges follow these
BONE = {name: index for index, name in enumerate(BONES)}
DRIVERS = np.array([INDEX[name] for name in BONES])  # the joint of ours that turns each
TIP_OF = {
    name + side: tip + side
    for name, tip in (("upper_arm", "forearm"), ("forearm", "hand"))
    + (("thigh", "shin"), ("shin", "foot"))
    for side in SIDES
}
_OUR_SKULL, _OUR_GIRTH = 0.115, 0.17  # m of radius
_CLEARLY_BENT = np.sin(np.radians(20))


def pair(name: str) -> list[int]:
    """The right bone and the left."""
    return [BONE[name + side] for side in SIDES]


def ours(name: str) -> Floats:
    return REST[INDEX[name]]


def hinge_of(name: str) -> Floats:
    """The axis round which our elbow or knee folds, at rest."""
    along = ours(TIP_OF[name]) - ours(name)
    return unit(cross(along, Y if "arm" in name else -Y))


@dataclass(frozen=True, eq=False)
class Build:
    """In our axes, and in metres as he stands in for a man of 2 m."""

    at: Floats  # (bones, 3), as he is modelled
    parents: Sequence[int]
    aligned: Floats  # (bones, 3, 3): turns each bone from his rest pose to ours
    palms: Floats  # (2, 3), from the wrist to the skin of the palm, once aligned
    soles: Floats  # (2, 2, 3), from the toes' joint to the heel and to the tip, likewise
    skull: Floats  # its middle, from the head's joint
    skull_radius: float
    girth: float  # of the trunk, as a radius

    @cached_property
    def offsets(self) -> Floats:
        """(bones, 3), from each bone's parent, once he stands as our athlete does."""
        parents = list(self.parents)
        return turned(self.aligned[parents], self.at - self.at[parents])

    @cached_property
    def phalanges(self) -> list[tuple[list[int], list[int], list[int]]]:
        """Row by row from the knuckles out: the bones, their parents and their sides."""
        rows, sides = [], {bone: side for side, bone in enumerate(pair("hand"))}
        while bones := [b for b in range(len(BONES), len(self.at)) if self.parents[b] in sides]:
            sides = {bone: sides[self.parents[bone]] for bone in bones}
            rows.append((bones, [self.parents[bone] for bone in bones], list(sides.values())))
        return rows

    @cached_property
    def stature(self) -> float:
        """The length of his legs, over that of ours."""
        own = size(self.offsets[pair("shin") + pair("foot")]).sum() / 2
        thigh, shin, foot = (ours(name + ".R") for name in ("thigh", "shin", "foot"))
        return float(own / (size(shin - thigh) + size(foot - shin)))

    @cached_property
    def hip_height(self) -> float:
        """With his legs straight."""
        lengths = -self.offsets[pair("shin") + pair("foot") + pair("toes"), 2]
        return float(lengths.sum() / 2 - self.soles[:, 0, 2].mean())

    @cached_property
    def from_rest(self) -> tuple[list[int], Floats]:
        """For each of our joints and then each of his bones: the bone that carries it, and the
        (4, 4) matrix from rest into that bone's frame. Shadows and cards are made for ours."""
        bones: list[int] = []
        for name, joint in INDEX.items():
            bones.append(BONE.get(name, bones[PARENTS[joint]] if joint else 0))
        linear = np.array([*(self._stretch(BONES[bone]) for bone in bones), *self.aligned])
        matrices = np.tile(np.eye(4), (len(linear), 1, 1))
        matrices[:, :3, :3] = linear
        matrices[:, :3, 3] = -turned(linear, np.vstack([REST[DRIVERS[bones]], self.at]))
        return [*bones, *range(len(self.at))], matrices

    def _stretch(self, name: str) -> Floats:
        if name == "head":
            return np.eye(3) * self.skull_radius / _OUR_SKULL
        if name in _TRUNK:
            own = self.at[BONE["upper_arm.R"], 2] - self.at[BONE["thigh.R"], 2]
            wide = max(self.girth / _OUR_GIRTH, 1.0)
            return np.diag([wide, wide, own / (ours("upper_arm.R") - ours("thigh.R"))[2]])
        if name not in TIP_OF:
            return np.eye(3)
        along = ours(TIP_OF[name]) - ours(name)
        more = size(self.offsets[BONE[TIP_OF[name]]]) / size(along) - 1.0
        return np.eye(3) + more * np.outer(unit(along), unit(along))


def aligning(at: Mapping[str, Floats]) -> dict[str, Floats]:
    """Whether he is modelled in a T, in an A or with bent limbs. The trunk is taken as it is."""
    turns = dict.fromkeys(BONES, np.eye(3))
    for side in SIDES:
        for upper in ("upper_arm" + side, "thigh" + side):
            lower = TIP_OF[upper]
            first, second = (unit(at[TIP_OF[bone]] - at[bone]) for bone in (upper, lower))
            wanted = [ours(TIP_OF[bone]) - ours(bone) for bone in (upper, lower)]
            turn, hinge = arc(first, wanted[0]), cross(first, second)
            if size(hinge) > _CLEARLY_BENT and dot(turn @ unit(hinge), hinge_of(upper)) > -0.5:
                turn = frame(wanted[0], hinge_of(upper)) @ frame(first, hinge).T
            turns[upper], turns[lower] = turn, arc(turn @ second, wanted[1]) @ turn
        turns["hand" + side] = turns["wrist" + side] = turns["forearm" + side]
        ahead = (at["toes" + side] - at["foot" + side]) * (X + Y)
        turns["foot" + side] = turns["toes" + side] = frame(Y, Z) @ frame(ahead, Z).T
    return turns
