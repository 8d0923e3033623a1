"""A whole figure, from the cached meshes."""

from functools import cache

import numpy as np

from models.athlete.looks import Hair, Outfit
from models.cache import Arrays, cached
from models.mesh import Array, Mesh, joined, unit

LEVELS = 4  # of detail, from far to near
DISTANT = 0  # the level that is only a silhouette
SPARES = 2  # the coarsest levels each have a spare twin, of half the triangles: LEVELS + its level
HAIRSTYLES = "hairstyles"  # their name in the cache
_COLUMNS = ("normal", "traits", "morph", "flesh", "joints", "weights")


def figure(outfit: Outfit, hair: Hair, level: int) -> Mesh:
    return joined(mesh for name in (outfit, hair) if (mesh := part(name, level)))


def part(name: Outfit | Hair, level: int) -> Mesh | None:
    """A dressed body or a head of hair; None for hair that is only paint."""
    arrays, key = wardrobe(name if isinstance(name, Outfit) else None), f"{name}.{level}"
    if f"{key}.points" not in arrays:
        return None
    columns = {column: arrays[f"{key}.{column}"] for column in _COLUMNS}
    return Mesh(arrays[f"{key}.points"], arrays[f"{key}.triangles"].astype(int), columns)


def skinned(mesh: Mesh, matrices: Array) -> Mesh:
    """As athlete_flesh.glsl moves it, by (joints, 3, 4) matrices that do not scale."""
    blend = np.einsum("vi,viab->vab", mesh["weights"], matrices[mesh["joints"].astype(int)])
    turn = blend[..., :3]
    for _ in range(2):
        cofactors = np.cross(turn[:, [1, 2, 0]], turn[:, [2, 0, 1]])
        volume = np.sum(turn[:, :1] * cofactors[:, :1], axis=2, keepdims=True)
        turn = (turn + cofactors / np.maximum(volume, 0.2)) / 2
    points = np.einsum("vab,vb->va", blend[..., :3], mesh.points - mesh["flesh"]) + blend[..., 3]
    points += np.einsum("vab,vb->va", turn, mesh["flesh"])
    normal = unit(np.einsum("vab,vb->va", turn, mesh["normal"]))
    return mesh.placed(points).having(normal=normal)


@cache
def wardrobe(outfit: Outfit | None) -> Arrays:
    """The meshes of one outfit, or for None those of every hairstyle."""
    return cached(outfit or HAIRSTYLES, lambda: _build(outfit))


def _build(outfit: Outfit | None) -> Arrays:
    # Imported here, since the meshing libraries are slow to load and a warm start needs none.
    from models.athlete.tailor import dressed, styled

    made = [(str(outfit), dressed(outfit))] if outfit else [(hair, styled(hair)) for hair in Hair]
    return {
        f"{name}.{level}.{column}": values.astype(np.float32)
        for name, levels in made
        for level, mesh in enumerate(levels)
        for column, values in {
            "points": mesh.points,
            "triangles": mesh.triangles,
            **mesh.columns,
        }.items()
    }
