"""A whole figure, from the cached meshes."""

from functools import cache

import numpy as np

from models.athlete.looks import Hair, Outfit
from models.cache import Arrays, cached
from models.mesh import Array, Mesh, joined, unit

LEVELS = 4  # of detail, from far to near
DISTANT = 0  # the level that is only a silhouette
HAIRSTYLES = "hairstyles"  # their name in the cache
_COLUMNS = ("normal", "traits", "morph", "joints", "weights")


def figure(outfit: Outfit, hair: Hair, level: int) -> Mesh:
    arrays = wardrobe(outfit) | wardrobe(None)
    return joined(
        Mesh(
            arrays[f"{key}.points"],
            arrays[f"{key}.triangles"].astype(int),
            {column: arrays[f"{key}.{column}"] for column in _COLUMNS},
        )
        for key in (f"{outfit}.{level}", f"{hair}.{level}")
        if f"{key}.points" in arrays
    )


def skinned(mesh: Mesh, matrices: Array) -> Mesh:
    """As the vertex shader moves it, by (joints, 3, 4) matrices."""
    blend = np.einsum("vi,viab->vab", mesh["weights"], matrices[mesh["joints"].astype(int)])
    points = np.einsum("vab,vb->va", blend[..., :3], mesh.points) + blend[..., 3]
    normal = unit(np.einsum("vab,vb->va", blend[..., :3], mesh["normal"]))
    return Mesh(points, mesh.triangles, mesh.columns).having(normal=normal)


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
