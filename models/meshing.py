"""From a distance field to triangles."""

import fast_simplification
import numpy as np
import scipy
from skimage.measure import marching_cubes

from models.fields import Field, Point
from models.mesh import Array, Mesh, unit

_COARSE = 3  # cells of the fine grid to each of the coarse one, along an axis
_BATCH = 16384  # points at a time, so that the arithmetic stays in the processor's cache
_TETRAHEDRON = np.array([[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]])


def sampled(field: Field, points: Array) -> Array:
    """The field at (n, 3) points."""
    columns = np.ascontiguousarray(points.T, np.float32)
    return np.concatenate(
        [field(columns[:, i : i + _BATCH]) for i in range(0, len(points), _BATCH)]
    )


def surface(field: Field, low: Point, high: Point, step: float) -> Mesh:
    """A closed mesh of the shape, cut off at the box. Only cells near it are sampled finely."""
    cells = np.ceil(np.subtract(high, low) / (step * _COARSE)).astype(int)
    centres = (np.indices(tuple(cells)).reshape(3, -1).T * _COARSE + 1) * step + low
    grid = sampled(field, centres).reshape(cells)
    near = scipy.ndimage.binary_dilation(grid < 0) & scipy.ndimage.binary_dilation(grid > 0) | (
        abs(grid) < 1.2 * step * _COARSE
    )
    for axis in range(3):
        grid, near = grid.repeat(_COARSE, axis), near.repeat(_COARSE, axis)
    grid[near] = sampled(field, np.argwhere(near) * step + low)
    # A sample on the surface itself gives triangles of no area, which the simplifier cannot remove.
    grid[abs(grid) < step / 50] = step / 50
    points, triangles, _, _ = marching_cubes(np.pad(grid, 1, constant_values=step), 0.0)
    return Mesh((points - 1.0) * step + low, triangles)


def simplified(mesh: Mesh, triangles: int) -> Mesh:
    # The library's thresholds are absolute, and suit a model measured in decimetres.
    points, kept = fast_simplification.simplify(
        10.0 * mesh.points, mesh.triangles, target_count=min(triangles, len(mesh.triangles)), agg=5
    )
    return Mesh(points / 10, kept)


def normals(field: Field, points: Array, spread: float) -> Array:
    """Features smaller than `spread` metres are smoothed over."""
    around = points[:, None] + spread * _TETRAHEDRON
    opposite = points[:, None] - spread * _TETRAHEDRON
    change = sampled(field, around.reshape(-1, 3)) - sampled(field, opposite.reshape(-1, 3))
    return unit(change.reshape(-1, 4) @ _TETRAHEDRON)


def openness(field: Field, mesh: Mesh, reaches: tuple[float, ...]) -> Array:
    """Ambient occlusion: 1 where nothing is near, and towards 0 deep in a crease. What is
    overhead counts for most, since that is where the lamps are."""
    rays = [mesh["normal"], unit(mesh["normal"] + (0, 0, 1.2))]
    clear = [np.maximum(np.sum(ray * mesh["normal"], axis=1), 0.3) for ray in rays]
    shares = [
        np.clip(sampled(field, mesh.points + reach * ray) / (reach * expected), 0, 1)
        for ray, expected in zip(rays, clear, strict=True)
        for reach in reaches
    ]
    return np.mean(shares, axis=0)
