"""Triangle meshes as plain arrays, and the ways to join, move and cut them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array = NDArray[Any]
_DIRECTIONS = ("normal", "along", "across", "morph")  # the columns that turn with the mesh


@dataclass(frozen=True)
class Mesh:
    points: Array  # (vertices, 3), m
    triangles: Array  # (triangles, 3), anticlockwise from outside
    columns: dict[str, Array] = field(default_factory=dict)  # each (vertices, 1 to 4)

    def __getitem__(self, column: str) -> Array:
        return self.columns[column]

    def having(self, **columns: ArrayLike) -> "Mesh":
        """With more columns. A number, or a single row, goes to every vertex."""
        rows = {name: np.atleast_2d(np.asarray(value, float)) for name, value in columns.items()}
        count = len(self.points)
        added = {name: np.broadcast_to(row, (count, row.shape[1])) for name, row in rows.items()}
        return Mesh(self.points, self.triangles, self.columns | added)

    def moved(self, offset: ArrayLike) -> "Mesh":
        return self.placed(self.points + np.asarray(offset))

    def turned(self, angle: float) -> "Mesh":
        """About the z axis."""
        cos, sin = np.cos(angle), np.sin(angle)
        return self._mapped(np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]]))

    def mirrored(self) -> "Mesh":
        """In the plane x = 0."""
        image = self._mapped(np.diag([-1.0, 1.0, 1.0]))
        return Mesh(image.points, image.triangles[:, ::-1], image.columns)

    def placed(self, points: Array) -> "Mesh":
        """With its vertices at other points, and all else the same."""
        return Mesh(points, self.triangles, self.columns)

    def only(self, *columns: str) -> "Mesh":
        return Mesh(self.points, self.triangles, {name: self[name] for name in columns})

    def crossed(self) -> Array:
        """For each triangle, the normal whose length is twice its area."""
        a, b, c = self.points[self.triangles.T]
        return np.cross(b - a, c - a)

    def keeping(self, triangles: Array) -> "Mesh":
        """Only the triangles of a mask, and only their vertices."""
        used, renumbered = np.unique(self.triangles[triangles], return_inverse=True)
        columns = {name: values[used] for name, values in self.columns.items()}
        return Mesh(self.points[used], renumbered.reshape(-1, 3), columns)

    def _mapped(self, matrix: Array) -> "Mesh":
        turned = {name: self[name] @ matrix.T for name in _DIRECTIONS if name in self.columns}
        return Mesh(self.points @ matrix.T, self.triangles, self.columns | turned)


def joined(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes)
    starts = np.cumsum([0, *(len(part.points) for part in parts[:-1])])
    return Mesh(
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.triangles + at for part, at in zip(parts, starts, strict=True)]),
        {name: np.concatenate([part[name] for part in parts]) for name in parts[0].columns},
    )


def sheet(points: Array, **columns: Array) -> Mesh:
    """Quads through (rows, across, 3) points, facing one who sees the rows stacked upwards."""
    rows, across = points.shape[:2]
    corner = (np.arange(rows - 1)[:, None] * across + np.arange(across - 1)).reshape(-1, 1)
    triangles = (corner + np.array([0, 1, across + 1, 0, across + 1, across])).reshape(-1, 3)
    flat = {
        name: np.broadcast_to(values, (rows, across, values.shape[-1])).reshape(rows * across, -1)
        for name, values in columns.items()
    }
    return Mesh(points.reshape(-1, 3), triangles, flat)


def quads(count: int) -> Array:
    """The triangles of quads that each have four vertices of their own."""
    return (4 * np.arange(count)[:, None] + np.array([0, 1, 2, 0, 2, 3])).reshape(-1, 3)


def border(mesh: Mesh) -> Array:
    """The (start, stop) of each edge that only one triangle has."""
    edges = mesh.triangles[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2).astype(np.int64)
    return edges[~np.isin(edges @ (len(mesh.points), 1), edges @ (1, len(mesh.points)))]


def unit(vectors: Array) -> Array:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-12)


def smoothstep(start: float | Array, stop: float | Array, values: Array) -> Array:
    share = np.minimum(np.maximum((values - start) / (stop - start), 0.0), 1.0)
    return share * share * (3 - 2 * share)


def clipped(mesh: Mesh, level: Array) -> Mesh:
    """The part where `level`, given at the vertices, is negative. Triangles are cut exactly."""
    inside = (level < 0)[mesh.triangles]
    count = inside.sum(axis=1)
    crossing = (count == 1) | (count == 2)
    lone_inside = count[crossing] == 1
    # Each cut triangle is rolled so that the corner alone on its side comes first.
    lone = np.argmax(inside[crossing] == lone_inside[:, None], axis=1)
    order = (lone[:, None] + np.arange(3)) % 3
    a, b, c = np.take_along_axis(mesh.triangles[crossing], order, axis=1).T
    edges = np.sort(np.concatenate([np.stack([a, b], 1), np.stack([a, c], 1)]), axis=1)
    edges, new = np.unique(edges, axis=0, return_inverse=True)
    ab, ac = new.reshape(2, -1) + len(mesh.points)
    start, stop = edges.T
    share = (level[start] / (level[start] - level[stop]))[:, None]

    def grown(values: Array) -> Array:
        return np.concatenate([values, values[start] + share * (values[stop] - values[start])])

    triangles = np.concatenate(
        [
            mesh.triangles[count == 3],
            np.stack([a, ab, ac], 1)[lone_inside],
            np.stack([ab, b, c], 1)[~lone_inside],
            np.stack([ab, c, ac], 1)[~lone_inside],
        ]
    )
    columns = {name: grown(values) for name, values in mesh.columns.items()}
    return Mesh(grown(mesh.points), triangles, columns).keeping(np.ones(len(triangles), bool))
