"""A glTF file's meshes in the world, each vertex with the nodes that carry it."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from pydantic import ValidationError

from models.guest.gltf import GltfFile
from models.guest.schema import (
    FAN,
    STRIP,
    TRIANGLES,
    Material,
    Primitive,
    Skin,
    TextureTransform,
    TextureUse,
)
from models.mesh import Array, Mesh, unit

MOST_TRIANGLES = 300_000  # and as many vertices
MOST_PARTS = 500
_GLOSSIEST = 0.6
_GAMMA = 2.2 / 2  # from glTF's linear colours to the stage's, whose gamma is 2


@dataclass(frozen=True)
class Part:
    """One primitive. Its mesh has `normal`, `uv`, `colour` with the gloss as its fourth figure,
    and `joints` and `weights`, where a joint is a node."""

    mesh: Mesh
    node: int
    names: tuple[str, ...]  # of its node, its mesh and its material
    skinned: bool
    image: int | None
    cut_out: bool  # the picture's clear pixels are holes


def parts_of(file: GltfFile, nodes: Collection[int], world: Array) -> list[Part]:
    parts: list[Part] = []
    counts = np.zeros(2, int)
    for index in nodes:
        if (mesh := file.content.nodes[index].mesh) is None:
            continue
        whole = file.item(file.content.meshes, mesh, "mesh")
        for primitive in whole.primitives:
            if primitive.mode in (TRIANGLES, STRIP, FAN) and "POSITION" in primitive.attributes:
                parts.append(_Reader(file, primitive, whole.name).part(index, world))
                counts += len(parts[-1].mesh.triangles), len(parts[-1].mesh.points)
            if counts.max() > MOST_TRIANGLES or len(parts) > MOST_PARTS:
                limits = f"{MOST_TRIANGLES:,} triangles or vertices, or {MOST_PARTS} meshes"
                raise file.error(f"has over {limits}", "Decimate it, or join some.")
    return [part for part in parts if len(part.mesh.triangles)]


def smooth_normals(points: Array, triangles: Array) -> Array:
    normals = np.zeros_like(points)
    np.add.at(normals, triangles, Mesh(points, triangles).crossed()[:, None])
    return unit(normals)


class _Reader:
    def __init__(self, file: GltfFile, primitive: Primitive, name: str) -> None:
        self._file, self._primitive, self._name = file, primitive, name
        self._points = file.values(primitive.attributes["POSITION"], "VEC3").astype(float)

    def part(self, index: int, world: Array) -> Part:
        file, node, used = self._file, self._file.content.nodes[index], self._primitive.material
        material = (
            Material() if used is None else file.item(file.content.materials, used, "material")
        )
        skinned = node.skin is not None and "JOINTS_0" in self._primitive.attributes
        if node.skin is not None and skinned:  # the transform of the mesh's own node is ignored
            skin = file.item(file.content.skins, node.skin, "skin")
            joints, weights, matrices = self._skinning(skin, world)
        else:
            joints, weights = np.full((1, 4), index), np.eye(1, 4)
            matrices = np.broadcast_to(world[index], (len(self._points), 4, 4))
        texture = material.pbr_metallic_roughness.base_color_texture
        textures = file.content.textures
        image = file.item(textures, texture.index, "texture").source if texture else None
        mesh = self._placed(matrices).having(
            uv=self._uv(texture), colour=self._colour(material), joints=joints, weights=weights
        )
        cut_out = material.alpha_mode != "OPAQUE" and image is not None
        return Part(mesh, index, (node.name, self._name, material.name), skinned, image, cut_out)

    def _attribute(self, name: str, *types: str) -> Array | None:
        if name not in self._primitive.attributes:
            return None
        values = self._file.values(self._primitive.attributes[name], *types).astype(float)
        if len(values) != len(self._points):
            raise self._file.error(f"mesh {self._name!r} has not one {name} for each vertex")
        return values

    def _placed(self, matrices: Array) -> Mesh:
        linear, triangles = matrices[:, :3, :3], self._triangles()
        points = np.einsum("vij,vj->vi", linear, self._points) + matrices[:, :3, 3]
        mirrored = np.linalg.det(linear[:1]).sum() < 0
        triangles = triangles[:, ::-1] if mirrored else triangles
        if (normals := self._attribute("NORMAL", "VEC3")) is None:
            return Mesh(points, triangles).having(normal=smooth_normals(points, triangles))
        cofactors = np.cross(linear[:, [1, 2, 0]], linear[:, [2, 0, 1]]) * (-1 if mirrored else 1)
        normals = np.einsum("vij,vj->vi", cofactors, normals)
        return Mesh(points, triangles).having(normal=unit(normals / (abs(normals).max() or 1.0)))

    def _triangles(self) -> Array:
        indices, mode = self._primitive.indices, self._primitive.mode
        order = np.arange(len(self._points))
        if indices is not None:
            order = self._file.values(indices, "SCALAR")[:, 0].astype(int)
        if ((order < 0) | (order >= len(self._points))).any():
            raise self._file.error(f"mesh {self._name!r} uses a vertex that it does not have")
        if mode == TRIANGLES:
            return order[: len(order) // 3 * 3].reshape(-1, 3)
        i = np.arange(max(len(order) - 2, 0))
        corners = (i, i + 1 + i % 2, i + 2 - i % 2) if mode == STRIP else (i + 1, i + 2, 0 * i)
        return order[np.stack(corners, axis=1)]

    def _skinning(self, skin: Skin, world: Array) -> tuple[Array, Array, Array]:
        file, nodes = self._file, np.array([min(joint, len(world)) for joint in skin.joints])
        file.item(file.content.nodes, max(skin.joints), "node")
        posed = world[nodes]
        if skin.inverse_bind_matrices is not None:
            unbind = file.values(skin.inverse_bind_matrices, "MAT4").reshape(-1, 4, 4).mT
            if len(unbind) < len(nodes):
                raise file.error(f"skin {skin.name!r} has fewer bind matrices than joints")
            posed = posed @ unbind[: len(nodes)]
        joints, weights = (self._influences(kind) for kind in ("JOINTS", "WEIGHTS"))
        if joints.shape != weights.shape:
            raise file.error(f"mesh {self._name!r} has joints without weights")
        joints = np.where(weights > 0, joints, 0).astype(int)
        if ((joints < 0) | (joints >= len(nodes))).any():
            raise file.error(f"mesh {self._name!r} is weighted to a joint that its skin lacks")
        strongest = np.argsort(-weights, axis=1, kind="stable")[:, :4]
        joints, weights = (np.take_along_axis(each, strongest, 1) for each in (joints, weights))
        weights = np.maximum(weights, (1e-9, 0.0, 0.0, 0.0))
        weights /= weights.sum(axis=1, keepdims=True)
        return nodes[joints], weights, np.einsum("vk,vkij->vij", weights, posed[joints])

    def _influences(self, kind: str) -> Array:
        sets = [self._attribute(f"{kind}_{number}", "VEC4") for number in range(2)]
        return np.hstack([np.zeros((len(self._points), 0)), *(s for s in sets if s is not None)])

    def _uv(self, texture: TextureUse | None) -> Array:
        uv = self._attribute(f"TEXCOORD_{texture.tex_coord}", "VEC2") if texture else None
        if texture is None or uv is None:
            return np.zeros(2)
        try:
            move = TextureTransform.model_validate(
                texture.extensions.get("KHR_texture_transform", {})
            )
        except ValidationError as error:
            raise self._file.error(f"mesh {self._name!r} has a bad texture transform") from error
        cos, sin = np.cos(move.rotation), np.sin(move.rotation)
        return uv * move.scale @ np.array([[cos, -sin], [sin, cos]]) + move.offset

    def _colour(self, material: Material) -> Array:
        surface = material.pbr_metallic_roughness
        painted = self._attribute("COLOR_0", "VEC3", "VEC4")
        colour = np.ones((len(self._points), 4))
        colour[:, :3] = np.multiply(
            surface.base_color_factor[:3], 1 if painted is None else painted[:, :3]
        )
        colour[:, :3] = np.clip(colour[:, :3], 0.0, 1.0) ** (1 / _GAMMA)
        colour[:, 3] = _GLOSSIEST * np.clip(1.0 - surface.roughness_factor, 0.1, 1.0)
        return colour
