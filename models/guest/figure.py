"""A user's glTF humanoid, bound afresh to our bones, upright and at an athlete's size."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from animation.guests.build import BONE, Build
from animation.guests.naming import SIDES, Tree, find_roles
from models.guest import bones, nodes
from models.guest.detail import TRIANGLES, WORTHWHILE, baked, coarse
from models.guest.dye import dye_levels, is_worn, usual_lightness
from models.guest.gltf import GltfFile
from models.guest.measures import build_of
from models.guest.parts import Part, parts_of
from models.guest.standing import stood_up
from models.mesh import Array, Mesh, joined

MOST_PICTURES = 32


class Batch(NamedTuple):
    """What is drawn at once. To a Part's columns the mesh adds `dye`; its joints are bones."""

    mesh: Mesh
    picture: Array | None = None
    cut_out: bool = False


@dataclass(frozen=True, eq=False)
class Guest:
    build: Build
    levels: Sequence[Sequence[Batch]]  # of detail, the coarsest first
    lightness: float  # of his own clothes, where they are dyed


def read_guest(
    path: Path,
    joints: Mapping[str, str] | None = None,
    hide: Collection[str] = (),
    kit: Collection[str] = (),
    head: float | None = None,
) -> Guest:
    """`joints` names the node for any of our roles. `hide` and `kit` name nodes, meshes or
    materials: those to leave out, and the only ones to take the team's colour. `head` scales
    his head, which by default shrinks only if it is huge."""
    file = GltfFile(path)
    tree = nodes.tree_of(file)
    world, shown = nodes.placings(file, tree), nodes.in_the_scene(file, tree)
    parts = parts_of(file, shown, world)
    _check_names(file, parts, [*hide, *kit])
    parts = [part for part in parts if not set(part.names) & set(hide)]
    if not parts:
        raise file.error("has no mesh to show", "Export the figure's body with its bones.")
    tree = tree if joints else nodes.with_vrm_names(file, tree)
    roles = find_roles(tree, joints or {}, _candidates(file, tree, parts, shown, bool(joints)))
    bone_of, parents, phalanges = bones.bones_of_nodes(tree, roles)
    parts = _of_the_body(file, tree, parts, roles, bone_of)
    parts, places = stood_up(tree, parts, world[:, :3, 3], roles, bone_of, head)
    at = bones.completed({role: places[node] for role, node in roles.items()})
    meshes = [_bound(part.mesh, bone_of, at) for part in parts]
    dyed = [bool(set(p.names) & set(kit)) if kit else is_worn(p.names) or None for p in parts]
    meshes = [m.having(dye=dye_levels(m, at, whole)) for m, whole in zip(meshes, dyed, strict=True)]
    batches = _batches(file, parts, meshes)
    whole = joined(baked(batch.mesh, batch.picture) for batch in batches)
    build = build_of(
        at, places[phalanges], parents, whole.points, whole["joints"][:, 0].astype(int)
    )
    levels = [
        [Batch(coarse(whole, most))] if len(whole.triangles) > WORTHWHILE * most else batches
        for most in TRIANGLES
    ]
    return Guest(build, [*levels, batches], usual_lightness(whole, whole["colour"][:, :3]))


def _check_names(file: GltfFile, parts: Sequence[Part], asked: Sequence[str]) -> None:
    known = dict.fromkeys(name for part in parts for name in part.names if name)
    if unknown := [name for name in asked if name not in known]:
        mend = f"Its meshes and materials are: {', '.join(known)}."
        raise file.error(f"has nothing called {unknown[0]!r}, which the mapping file names", mend)


def _candidates(
    file: GltfFile, tree: Tree, parts: Sequence[Part], shown: Sequence[int], mapped: bool
) -> list[int]:
    """The nodes that may be joints: first those that move some skin, and those nearest the root."""
    used = {file.content.nodes[part.node].skin for part in parts if part.skinned}
    skins = [skin for index, skin in enumerate(file.content.skins) if index in used]
    if not (skins or mapped or any(len(tree.ancestors(node)) > 2 for node in shown)):
        mend = "Rig it, and export it with its armature and skin weights."
        raise file.error("has no skeleton", mend)
    joints = {joint for skin in skins for joint in skin.joints} or set(shown)
    moving = {int(j) for p in parts for j in np.unique(p.mesh["joints"][p.mesh["weights"] > 0.01])}
    moving &= joints if skins else set()
    return sorted(joints, key=lambda node: (node not in moving, len(tree.ancestors(node)), node))


def _of_the_body(
    file: GltfFile, tree: Tree, parts: Sequence[Part], roles: Mapping[str, int], bone_of: Array
) -> list[Part]:
    """Without scenery, and without what his hands hold: he needs them for the ball."""
    joints = {joint for skin in file.content.skins for joint in skin.joints}
    joints |= {*roles.values(), *tree.ancestors(roles["pelvis"])[:1]} if not joints else set()
    hands = {roles["hand" + side] for side in SIDES}
    wearing = [bone_of[part.mesh["joints"][:, 0].astype(int)] for part in parts if part.skinned]
    has_hands = any((bones == BONE["hand.R"]).any() for bones in wearing)
    kept = []
    for part in parts:
        line = {part.node, *tree.ancestors(part.node)}
        if part.skinned or (line & joints and not (has_hands and line & hands)):
            kept.append(part)
    if not kept:
        raise file.error("has no mesh on its bones", "Export it with its skin weights.")
    return kept


def _bound(mesh: Mesh, bone_of: Array, at: Mapping[str, Array]) -> Mesh:
    carriers = mesh["joints"].astype(int)
    joints = bone_of[carriers]
    for node in np.unique(carriers[joints < 0]):  # a control outside the body's own tree
        own = carriers == node
        middle = np.average(mesh.points, 0, (mesh["weights"] * own).sum(axis=1) + 1e-12)
        joints[own] = bones.nearest_bone(middle, at)
    joints, weights = bones.with_wrists(mesh.points, joints, mesh["weights"], at)
    return mesh.having(joints=joints, weights=weights)


def _batches(file: GltfFile, parts: Sequence[Part], meshes: Sequence[Mesh]) -> list[Batch]:
    groups: dict[tuple[int | None, bool], list[Mesh]] = {}
    for part, mesh in zip(parts, meshes, strict=True):
        groups.setdefault((part.image, part.cut_out), []).append(mesh)
    images = {image for image, _ in groups if image is not None}
    if len(images) > MOST_PICTURES:
        raise file.error(f"has over {MOST_PICTURES} pictures", "Bake them into fewer.")
    pictures: dict[int | None, Array] = {image: file.picture(image) for image in images}
    return [Batch(joined(own), pictures.get(image), cut) for (image, cut), own in groups.items()]
