from pathlib import Path

import pytest

from animation.guests.naming import Tree, find_roles, is_phalanx
from sim_core.errors import InputError

LIMBS = ("clavicle", "upper_arm", "forearm", "hand", "thigh", "shin", "foot", "toes")
# The pelvis, the chest and the head; how a limb is written; its sides; and the names of LIMBS.
CONVENTIONS = {
    "mixamo": (
        "mixamorig:Hips mixamorig:Spine2 mixamorig:Head",
        "mixamorig:{s}{n}",
        "Right Left",
        "Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase",
    ),
    "sketchfab": (
        "mixamorigHips_01 mixamorigSpine_02 mixamorigHead_06",
        "mixamorig{s}{n}_017",
        "Right Left",
        "Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase",
    ),
    "unreal": (
        "pelvis spine_03 head",
        "{n}_{s}",
        "r l",
        "clavicle upperarm lowerarm hand thigh calf foot ball",
    ),
    "rigify": (
        "DEF-spine DEF-spine.003 DEF-spine.006",
        "DEF-{n}.{s}",
        "R L",
        "shoulder upper_arm forearm hand thigh shin foot toe",
    ),
    "vrm": (
        "J_Bip_C_Hips J_Bip_C_Chest J_Bip_C_Head",
        "J_Bip_{s}_{n}",
        "R L",
        "Shoulder UpperArm LowerArm Hand UpperLeg LowerLeg Foot ToeBase",
    ),
    "kaykit": (
        "hips chest head",
        "{n}.{s}",
        "r l",
        "collar upperarm lowerarm wrist upperleg lowerleg foot toes",
    ),
    "biped": (
        "Bip01_Pelvis Bip01_Spine1 Bip01_Head",
        "Bip01 {s} {n}",
        "R L",
        "Clavicle UpperArm Forearm Hand Thigh Calf Foot Toe0",
    ),
    "biovision": (
        "Hips Chest Head",
        "{s}{n}",
        "Right Left",
        "Collar Shoulder Elbow Wrist Hip Knee Ankle Toe",
    ),
    "daz": ("hip chest head", "{s}{n}", "r l", "Collar Shldr ForeArm Hand Thigh Shin Foot Toe"),
    "named": (
        "Ana_Hips Ana_Spine Ana_Head",
        "Ana_{s}{n}",
        "Right Left",
        "Shoulder Arm ForeArm Hand UpLeg Leg Foot ToeBase",
    ),
}


def skeleton(convention):
    trunk, pattern, sides, limbs = CONVENTIONS[convention]
    names, parents, roles = trunk.split(), [-1, 0, 1], ["pelvis", "chest", "head"]
    for side, suffix in zip(sides.split(), (".R", ".L"), strict=True):
        for role, name in zip(LIMBS, limbs.split(), strict=True):
            parents.append({"clavicle": 1, "thigh": 0}.get(role, len(names) - 1))
            names.append(pattern.format(s=side, n=name))
            roles.append(role + suffix)
    return Tree(Path("rig.glb"), names, parents), {role: i for i, role in enumerate(roles)}


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_each_riggers_names_are_known(convention):
    tree, roles = skeleton(convention)
    assert find_roles(tree, {}, range(len(roles))) == roles


def test_controls_are_not_taken_for_bones():
    tree, roles = skeleton("kaykit")
    controls = ["IK-foot.l", "handIK.r", "kneeIK.l", "control-toe-roll.l", "handslot.l"]
    tree = tree._replace(names=[*tree.names, *controls], parents=[*tree.parents, *[-1] * 5])
    assert find_roles(tree, {}, range(len(tree.names))[::-1]) == roles


def test_a_missing_joint_is_named_and_can_be_given():
    tree, roles = skeleton("unreal")
    tree.names[roles["shin.L"]] = "Wade"
    with pytest.raises(InputError, match=r"(?s)rig.glb: no joint was found for shin.L\..*'Wade'"):
        find_roles(tree, {}, range(len(roles)))
    assert find_roles(tree, {"shin.L": "Wade"}, range(len(roles))) == roles
    with pytest.raises(InputError, match=r"no joint 'Waden'.* nearest name is 'Wade'"):
        find_roles(tree, {"shin.L": "Waden"}, range(len(roles)))


def test_fingers_curl_but_not_thumbs_or_the_bones_of_the_palm():
    assert all(map(is_phalanx, ["DEF-f_ring.02.L", "LeftHandPinky1", "index_01_r"]))
    assert not any(map(is_phalanx, ["LeftHandThumb1", "index_metacarpal_l", "Middle2L_end"]))
