"""Which joint of a stranger's skeleton is which of ours, from the names that riggers use."""

import difflib
import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from sim_core.errors import InputError

SIDES = (".R", ".L")
# The likeliest name first. A joint goes to the first role that asks for it, which settles whether
# a "leg" is a shin and a "shoulder" a collarbone.
_TRUNK = {
    "pelvis": ("hips", "pelvis", "hip", "spine"),
    "head": ("head", "spine6"),
    "neck": ("neck", "necktwist", "spine4"),
}
_LIMBS = {
    "shin": ("shin", "calf", "lowerleg", "lowleg", "leglower", "knee", "tibia", "leg"),
    "thigh": ("thigh", "thighbend", "upperleg", "upleg", "legupper", "femur", "leg", "hip"),
    "foot": ("foot", "ankle"),
    "toes": ("toebase", "toes", "toe", "ball"),
    "forearm": ("forearm", "forearmbend", "lowerarm", "lowarm", "armlower", "elbow", "radius"),
    "upper_arm": (
        *("upperarm", "uparm", "armupper", "arm", "humerus", "shldrbend", "shldr", "shoulder"),
    ),
    "clavicle": ("clavicle", "collar", "shoulder"),
    "hand": ("wrist", "hand", "palm"),
}
SPINE = ("spine1", "spine2", "chest")
ROLES = (*_TRUNK, *SPINE, *(name + side for name in _LIMBS for side in SIDES))
_NEEDED_LIMBS = ("upper_arm", "forearm", "hand", "thigh", "shin", "foot")
NEEDED = ("pelvis", "head", *(name + side for name in _NEEDED_LIMBS for side in SIDES))

_BACK = re.compile("spine|chest|abdomen|torso|back|waist|thorax")
_FINGER = re.compile("index|middle|mid$|ring|pinky|little|finger")
_NO_PHALANX = re.compile("thumb|metacarpal|carpal|palm|end|nub|tip")
_FILLERS = {"def", "org", "mixamorig", "bip", "j", "c", "b", "cc", "jnt", "joint", "bone", "bn"}
_SIDE_WORDS = {"r": ".R", "right": ".R", "l": ".L", "left": ".L"}
_NAMES_LISTED = 24


class Tree(NamedTuple):
    """A stranger's skeleton."""

    path: Path
    names: Sequence[str]
    parents: Sequence[int]  # -1 for a root

    def ancestors(self, joint: int) -> list[int]:
        """The nearest first."""
        found = []
        while (joint := self.parents[joint]) >= 0:
            found.append(joint)
        return found


class _Name(NamedTuple):
    stem: str
    numbered: str
    side: str


def find_roles(tree: Tree, given: Mapping[str, str], candidates: Sequence[int]) -> dict[str, int]:
    """The joint of each role that has one: as `given` by name, or else the first of the
    `candidates` whose name suits it."""
    roles = {role: _given(tree, role, name) for role, name in given.items()}
    names = dict(zip(candidates, _parsed([tree.names[c] for c in candidates]), strict=True))
    wanted = [(role, "", stems) for role, stems in _TRUNK.items()]
    wanted += [(role, side, stems) for role, stems in _LIMBS.items() for side in SIDES]
    for role, side, stems in wanted:
        suited = (
            joint
            for stem in stems
            for joint, name in names.items()
            if name.side == side and stem in name[:2] and joint not in roles.values()
        )
        if role + side not in roles and (joint := next(suited, None)) is not None:
            roles[role + side] = joint
    if missing := [role for role in NEEDED if role not in roles]:
        raise InputError(_lacking(tree, missing, [c for c in names if c not in roles.values()]))
    return _spine(tree, roles, names) | roles


def is_phalanx(name: str) -> bool:
    stem = _parsed([name])[0].stem
    return bool(_FINGER.search(stem)) and not _NO_PHALANX.search(stem)


def is_of_a_hand(name: str) -> bool:
    return is_phalanx(name) or bool(re.search("thumb|palm", name, re.IGNORECASE))


def _given(tree: Tree, role: str, name: str) -> int:
    if name not in tree.names:
        guess = "".join(difflib.get_close_matches(name, tree.names, 1, cutoff=0.0))
        raise InputError(
            f"{tree.path}: has no joint {name!r}, which the mapping file gives for {role}. "
            f"The nearest name is {guess!r}."
        )
    return tree.names.index(name)


def _parsed(names: Sequence[str]) -> list[_Name]:
    pattern = r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+"
    split = [[w.lower() for w in re.findall(pattern, re.split("[:|]", n)[-1])] for n in names]
    counts = Counter(word for words in split for word in set(words))
    # A word in nearly every name is the character's, or the exporter's.
    noise = _FILLERS | {word for word, n in counts.items() if n > max(0.8 * len(names), 8)}
    parsed = []
    for words in split:
        side = next((_SIDE_WORDS[word] for word in words if word in _SIDE_WORDS), "")
        kept = [word for word in words if word not in noise and word not in _SIDE_WORDS]
        stem = "".join(word for word in kept if not word.isdigit())
        parsed.append(_Name(stem, "".join(word.lstrip("0") for word in kept), side))
    return parsed


def _spine(tree: Tree, roles: Mapping[str, int], names: Mapping[int, _Name]) -> dict[str, int]:
    """Up to three of the joints between the pelvis and the arms, from the chest down."""
    right, left = (tree.ancestors(roles["upper_arm" + side]) for side in SIDES)
    chain = [joint for joint in right if joint in left]
    if roles["pelvis"] in chain:
        chain = chain[: chain.index(roles["pelvis"])]
    else:  # the arms hang from a control, as in Rigify
        above = tree.ancestors(roles.get("neck", roles["head"]))
        chain = [j for j in above if j in names and _BACK.search(names[j].stem)]
    chain = [joint for joint in chain if joint not in roles.values()]
    if len(chain) > len(SPINE):
        chain = [chain[0], chain[len(chain) // 2], chain[-1]]
    return dict(zip(("chest", "spine1") if len(chain) == 2 else SPINE[::-1], chain, strict=False))


def _lacking(tree: Tree, missing: Sequence[str], spare: Collection[int]) -> str:
    unused = [repr(tree.names[joint]) for joint in spare]
    listed = ", ".join(unused[:_NAMES_LISTED]) + (", ..." if len(unused) > _NAMES_LISTED else "")
    return (
        f"{tree.path}: no joint was found for {', '.join(missing)}.\n"
        f"Joints not yet used: {listed or 'none'}.\n"
        "Add the missing ones, or name them in a mapping file and give that in its place:\n"
        f"  format: 1\n  file: {tree.path.name}\n  joints:\n"
        + "\n".join(f"    {role}: NAME" for role in missing)
    )
