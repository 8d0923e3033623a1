"""Coarser meshes for a guest who is far away, with his pictures baked into their vertices."""

import numpy as np
import scipy

from models.guest.parts import smooth_normals
from models.mesh import Array, Mesh
from models.meshing import simplified

TRIANGLES = (1200, 2500, 8000)  # at each level but the finest, which is the file's own
WORTHWHILE = 2  # times as many: a figure with fewer is spare already, and would only be spoilt
_WELD = 1e-4  # m
_FACING = 0.02  # m that a normal counts for, in finding the nearest vertex
_INWARDS = 0.2  # of the way from a vertex to its triangle's middle


def baked(mesh: Mesh, picture: Array | None) -> Mesh:
    if picture is None:
        return mesh
    rows, columns = picture.shape[:2]
    # A little way into each triangle, since a vertex often lies on the edge of its island.
    inward = mesh["uv"].copy()
    inward[mesh.triangles] += _INWARDS * (
        inward[mesh.triangles].mean(1)[:, None] - inward[mesh.triangles]
    )
    u, v = (inward % 1.0 * (columns, rows)).astype(int).T
    colour = mesh["colour"].copy()
    colour[:, :3] *= (picture[v % rows, u % columns, :3] / 255.0) ** 2
    return mesh.having(colour=colour)


def coarse(mesh: Mesh, triangles: int) -> Mesh:
    """Each new vertex takes its bones and colours from the nearest old one that faces its way."""
    if len(mesh.triangles) <= triangles:
        return mesh
    _, first, welded = np.unique(
        np.round(mesh.points / _WELD), axis=0, return_index=True, return_inverse=True
    )
    faces = welded.reshape(-1)[mesh.triangles]
    faces = faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]
    fewer = simplified(Mesh(mesh.points[first], faces), triangles) if len(faces) else mesh
    normals = smooth_normals(fewer.points, fewer.triangles)
    old = scipy.spatial.KDTree(np.hstack([mesh.points, _FACING * mesh["normal"]]))
    _, nearest = old.query(np.hstack([fewer.points, _FACING * normals]))
    columns = {name: values[nearest] for name, values in mesh.columns.items()}
    return Mesh(fewer.points, fewer.triangles, columns | {"normal": normals})
