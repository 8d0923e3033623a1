"""Fewer triangles for a finished mesh, whose columns and open edges must survive.

Each step folds a vertex into a neighbour, where that moves the surface least (Garland and
Heckbert's quadrics). The library's simplifier knows only one pose and keeps no columns.
"""

from collections.abc import Sequence

import numpy as np

from models.mesh import Array, Mesh, border, unit

_SHARE_A_PASS = 0.12  # of the edges: the cheapest, which alone may fold before costs are renewed
_BORDER_WEIGHT = 0.6  # of keeping an open edge in place, against a square face on that edge
_LEAST_ALIGNED = 0.2  # the cosine through which a fold may turn a triangle
_ANCHOR = 0.03  # of a vertex's quadric: how firmly it stays where it was, as it settles


def thinned(mesh: Mesh, triangles: int, poses: Sequence[Array] = ()) -> Mesh:
    """With about so many triangles. `poses` has other places for its points, where it must keep
    its shape too."""
    shapes = np.pad([mesh.points, *poses], ((0, 0), (0, 0), (0, 1)), constant_values=1.0)
    quadrics = np.array([_quadrics(mesh.placed(shape[:, :3])) for shape in shapes])
    faces = mesh.triangles
    while len(faces) > triangles:
        fewer = _folded(faces, shapes, quadrics, (len(faces) - triangles + 1) // 2)
        if len(fewer) == len(faces):
            break
        faces = fewer
    settled = Mesh(_settled(mesh.points, quadrics[0]), faces, mesh.columns)
    return settled.keeping(np.ones(len(faces), bool))


def _quadrics(mesh: Mesh) -> Array:
    """(vertices, 4, 4): the squared distance from the planes that meet at each."""
    quadrics = np.zeros((len(mesh.points), 4, 4))

    def add(vertices: Array, normals: Array, weights: Array) -> None:
        offsets = -np.sum(normals * mesh.points[vertices[:, 0]], axis=1)
        planes = np.column_stack([normals, offsets])
        np.add.at(quadrics, vertices, np.einsum("p,pa,pb->pab", weights, planes, planes)[:, None])

    crossed = mesh.crossed()
    # By length and not by area, or small things like hands would be the first to go.
    add(mesh.triangles, unit(crossed), np.sqrt(np.linalg.norm(crossed, axis=1)))
    edges = border(mesh)
    along = mesh.points[edges[:, 1]] - mesh.points[edges[:, 0]]
    outwards = unit(np.cross(along, mesh["normal"][edges].sum(axis=1)))
    add(edges, outwards, _BORDER_WEIGHT * np.linalg.norm(along, axis=1))
    return quadrics


def _folded(faces: Array, shapes: Array, quadrics: Array, most: int) -> Array:
    """After up to `most` folds, none beside another. A vertex hands on its quadrics."""
    edges = faces[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
    edges = np.unique(np.vstack([edges, edges[:, ::-1]]), axis=0)
    ends = shapes[:, edges[:, 1]]
    costs = np.einsum("sea,seab,seb->e", ends, quadrics[:, edges].sum(axis=2), ends)
    cheapest = np.argsort(costs, kind="stable")[: int(_SHARE_A_PASS * len(edges)) + 1]
    points = shapes[0, :, :3]
    becomes, locked = np.arange(len(points)), np.zeros(len(points), bool)
    for lost, kept in edges[cheapest].tolist():
        if locked[lost] or locked[kept]:
            continue
        fan = faces[(faces == lost).any(axis=1)]
        if _turns_over(points, fan, lost, kept):
            continue
        becomes[lost], locked[fan] = kept, True
        quadrics[:, kept] += quadrics[:, lost]
        if (most := most - 1) == 0:
            break
    faces = becomes[faces]
    return faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)]


def _turns_over(points: Array, fan: Array, lost: int, kept: int) -> bool:
    before = fan[(fan != kept).all(axis=1)]
    both = np.vstack([before, np.where(before == lost, kept, before)])
    old, new = np.split(unit(Mesh(points, both).crossed()), 2)
    return bool(np.any(np.sum(old * new, axis=1) < _LEAST_ALIGNED))


def _settled(points: Array, quadrics: Array) -> Array:
    """Each where it best fits the planes that it stands for. Left on the old surface, the few
    corners of a limb would make it thin."""
    spread = quadrics[:, :3, :3]
    anchor = _ANCHOR * np.trace(spread, axis1=1, axis2=2)[:, None, None] + 1e-12
    pull = anchor * points[..., None] - quadrics[:, :3, 3:]
    return np.linalg.solve(spread + anchor * np.eye(3), pull)[..., 0]
