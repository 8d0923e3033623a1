"""The tree of a glTF file's nodes, in the pose that its skin was bound in."""

from typing import Any

import numpy as np
import scipy

from animation.guests.naming import Tree
from models.guest.gltf import GltfFile
from models.guest.schema import Node
from models.mesh import Array

MOST_NODES = 2000
_FARTHEST = 1e12


def tree_of(file: GltfFile) -> Tree:
    nodes = file.content.nodes
    if len(nodes) > MOST_NODES:
        raise file.error(f"has over {MOST_NODES} nodes", "Export only the figure and its bones.")
    parents = [-1] * len(nodes)
    tree = Tree(file.path, [node.name for node in nodes], parents)
    for index, node in enumerate(nodes):
        for child in node.children:
            file.item(nodes, child, "node")
            if parents[child] >= 0 or child in (index, *tree.ancestors(index)):
                raise file.error(f"node {child} has two parents, or is its own ancestor")
            parents[child] = index
    return tree


def placings(file: GltfFile, tree: Tree) -> Array:
    """(nodes, 4, 4), from each node to the world."""
    world = np.array([_local(node) for node in file.content.nodes]).reshape(-1, 4, 4)
    bound, anchor = _bind_pose(file), None
    with np.errstate(all="ignore"):
        for node in sorted(range(len(world)), key=lambda node: len(tree.ancestors(node))):
            if tree.parents[node] >= 0:
                world[node] = world[tree.parents[node]] @ world[node]
            if node in bound:
                # The first joint stays where the file puts it, and the rest gather round it.
                anchor = world[node] @ bound[node] if anchor is None else anchor
                world[node] = anchor @ np.linalg.inv(bound[node])
    if not (np.abs(world) < _FARTHEST).all():
        raise file.error("has a node that is scaled or moved beyond all measure")
    return world


def _bind_pose(file: GltfFile) -> dict[int, Array]:
    """The largest skin's inverse bind matrices, by node. A file may open in mid-dance."""
    skin = max(file.content.skins, key=lambda skin: len(skin.joints), default=None)
    if skin is None or skin.inverse_bind_matrices is None:
        return {}
    matrices = file.values(skin.inverse_bind_matrices, "MAT4").reshape(-1, 4, 4).mT.astype(float)
    return {
        node: matrix
        for node, matrix in zip(skin.joints, matrices, strict=False)
        # Exporters give the identity to a joint that they did not bind.
        if np.linalg.cond(matrix) < _FARTHEST and not np.allclose(matrix, np.eye(4))
    }


def in_the_scene(file: GltfFile, tree: Tree) -> list[int]:
    everything, content = range(len(tree.names)), file.content
    if not content.scenes:
        return list(everything)
    roots = set(file.item(content.scenes, content.scene, "scene").nodes)
    return [node for node in everything if roots & {node, *tree.ancestors(node)}]


def with_vrm_names(file: GltfFile, tree: Tree) -> Tree:
    """A VRM avatar says which node is which bone, whatever it is called."""
    names = list(tree.names)
    for extension in ("VRM", "VRMC_vrm"):
        bones: Any = file.content.extensions
        for key in (extension, "humanoid", "humanBones"):
            bones = bones.get(key) if isinstance(bones, dict) else None
        if isinstance(bones, list):
            bones = {str(each.get("bone")): each for each in bones if isinstance(each, dict)}
        for name, bone in bones.items() if isinstance(bones, dict) else ():
            node = bone.get("node") if isinstance(bone, dict) else None
            if isinstance(node, int) and 0 <= node < len(names):
                names[node] = name
    return tree._replace(names=names)


def _local(node: Node) -> Array:
    if node.matrix:
        return np.reshape(node.matrix, (4, 4)).T
    matrix = np.eye(4)
    if 1e-6 < max(map(abs, node.rotation)) < _FARTHEST:
        matrix[:3, :3] = scipy.spatial.transform.Rotation.from_quat(node.rotation).as_matrix()
    matrix[:3, :3] *= node.scale
    matrix[:3, 3] = node.translation
    return matrix
