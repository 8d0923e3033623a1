"""The simple solids that furniture is made of, with normals."""

import math

import numpy as np
from numpy.typing import ArrayLike

from models.colours import Rgb
from models.mesh import Array, Mesh, joined, sheet, unit

_QUAD_UV = np.array([[[0.0, 0.0], [1.0, 0.0]], [[0.0, 1.0], [1.0, 1.0]]])


def painted(mesh: Mesh, colour: Rgb, gloss: float = 0.1, glow: float = 0.0) -> Mesh:
    return mesh.having(colour=colour, surface=(gloss, glow))


def panel(centre: ArrayLike, right: ArrayLike, up: ArrayLike) -> Mesh:
    """A rectangle with texture coordinates; `right` and `up` are its whole sides."""
    shares = _QUAD_UV - 0.5
    points = np.asarray(centre) + shares[..., :1] * right + shares[..., 1:] * up
    return sheet(points, normal=unit(np.cross(np.asarray(right), np.asarray(up))), uv=_QUAD_UV)


def box(centre: ArrayLike, size: ArrayLike, rounding: float = 0.0) -> Mesh:
    half = np.asarray(size, float) / 2
    faces = []
    for axis in range(3):
        for sign in (1, -1):
            right, up = ((axis + 1) % 3, (axis + 2) % 3)[::sign]
            across, upward = (_stops(half[side], rounding) for side in (right, up))
            points = np.empty((len(upward), len(across), 3))
            points[..., axis], points[..., right] = sign * half[axis], across
            points[..., up] = upward[:, None]
            core = np.clip(points, rounding - half, half - rounding)
            normal = unit(points - core) if rounding else sign * np.eye(3)[axis]
            faces.append(sheet(core + rounding * normal, normal=normal))
    return joined(faces).moved(centre)


def _stops(half: float, rounding: float) -> Array:
    return np.array([-half, rounding - half, half - rounding, half] if rounding else [-half, half])


def beam(start: ArrayLike, stop: ArrayLike, width: float, depth: float, rounding: float) -> Mesh:
    """A box from `start` to `stop`, with its width along y as nearly as may be."""
    span = np.asarray(stop, float) - start
    along = unit(span)
    third = unit(np.cross(along, (0.0, 1.0, 0.0)))
    axes = np.array([along, np.cross(third, along), third])
    bar = box((0, 0, 0), (float(np.linalg.norm(span)), width, depth), rounding)
    return Mesh(
        bar.points @ axes + start + span / 2, bar.triangles, {"normal": bar["normal"] @ axes}
    )


def tube(path: ArrayLike, radius: float, sides: int = 8) -> Mesh:
    """Round a path that lies in one plane."""
    spine = np.asarray(path, float)
    along = unit(np.gradient(spine, axis=0))
    plane_normal = np.linalg.svd(spine - spine.mean(axis=0))[2][2]
    angle = np.linspace(0, math.tau, sides + 1)[:, None]
    normal = np.cos(angle) * plane_normal + np.sin(angle) * np.cross(along, plane_normal)[:, None]
    return sheet(spine[:, None] + radius * normal, normal=normal)


def sphere(radius: float, rings: int) -> Mesh:
    latitude = np.linspace(-math.pi / 2, math.pi / 2, rings + 1)[:, None, None]
    normal = np.cos(latitude) * arc(1.0, 0, math.tau, 2 * rings) + np.sin(latitude) * [0, 0, 1]
    return sheet(radius * normal, normal=normal)


def arc(radius: float, start: float, stop: float, steps: int) -> Array:
    """(steps + 1, 3) points round the origin, in the plane z = 0."""
    angle = np.linspace(start, stop, steps + 1)
    return radius * np.stack([np.cos(angle), np.sin(angle), np.zeros_like(angle)], axis=1)
