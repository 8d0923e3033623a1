"""The maple floor, and the areas of it that are stained or painted."""

import math

import numpy as np
import scipy

from models.arena.markings import paint_borders
from models.cache import Arrays, cached
from models.colours import Livery
from models.mesh import Array, Mesh
from sim_core.basketball.court import APRON, LINE_WIDTH, Court, beyond_arc, inside_by

PLANK_WIDTH = 0.057
_PLANKS = 64  # across one tile of the texture
_TEXELS = 16  # across one plank
TILE = (2 * _PLANKS * PLANK_WIDTH, _PLANKS * PLANK_WIDTH)  # m along and across the court
_PALE, _HONEY = np.array([0.93, 0.80, 0.60]), np.array([0.80, 0.61, 0.39])
_STAIN = (0.90, 0.83, 0.74)  # multiplies the wood inside the three-point line
_GRID = 2.6  # m between the vertices that carry the floor's light


def maple() -> Array:
    """(rows, columns, 3) uint8 that tiles both ways; the planks run along the rows."""
    return cached("maple", _lay_planks)["picture"]


def floor_mesh(court: Court, livery: Livery) -> Mesh:
    """Each triangle has one `paint`: a colour and its cover, where no cover means a stain."""
    edges = np.concatenate([_thinned(line.path[:, :2]) for line in paint_borders(court)])
    points = np.unique(np.round(np.vstack([edges, _grid_clear_of(edges, court)]), 4), axis=0)
    corners = points[scipy.spatial.Delaunay(points).simplices]
    paint = [_paint_at(court, livery, x, y) for x, y in corners.mean(axis=1)]
    flat = np.pad(corners.reshape(-1, 2), ((0, 0), (0, 1)))
    triangles = np.arange(len(flat)).reshape(-1, 3)
    return Mesh(flat, triangles).having(paint=np.repeat(paint, 3, axis=0), uv=flat[:, :2] / TILE)


def _thinned(path: Array) -> Array:
    """Fewer points on a curve, as slivers are slow in software. The line hides the difference."""
    steps = np.linalg.norm(np.diff(path, axis=0), axis=1)
    on_curve = np.pad(np.maximum(steps[1:], steps[:-1]) < 0.5, 1)
    return path[~on_curve | (np.arange(len(path)) % 3 == 0)]


def _grid_clear_of(edges: Array, court: Court) -> Array:
    """With no other point near a line, the triangles' sides follow it."""
    spans = (court.half_length + APRON, court.half_width + APRON)
    axes = [np.linspace(-span, span, math.ceil(2 * span / _GRID)) for span in spans]
    grid = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)
    return grid[np.linalg.norm(grid[:, None] - edges, axis=2).min(axis=1) > 1.0]


def _paint_at(court: Court, livery: Livery, x: float, y: float) -> tuple[float, ...]:
    half_line = LINE_WIDTH / 2
    in_lane = abs(x) > court.free_throw_x + half_line and abs(y) < court.lane_half_width - half_line
    in_circle = math.hypot(x, y) < court.circle_radius - half_line
    if in_lane or in_circle or inside_by(court, x, y) < -half_line:
        return (*livery.main, 1.0)
    return (*_STAIN, 0.0) if beyond_arc(court, abs(x), y) < -half_line else (1.0, 1.0, 1.0, 0.0)


def _lay_planks() -> Arrays:
    random = np.random.default_rng(1891)
    length = 2 * _PLANKS * _TEXELS
    picture = np.concatenate([_row_of_planks(random, length) for _ in range(_PLANKS)])
    return {"picture": (255 * picture.clip(0, 1)).astype(np.uint8)}


def _row_of_planks(random: np.random.Generator, length: int) -> Array:
    joints = np.cumsum(random.integers(length // 14, length // 4, 16))
    joints = joints[joints < length - length // 14]
    plank = np.searchsorted(joints, np.arange(length), side="right")
    tone = random.beta(2.0, 3.6, len(joints) + 1)[plank]
    fibres = _streaks(random, length, (0.6, 26)) * 0.055
    # Growth rings: the contours of a slow swell, which start afresh in each plank.
    swell = _streaks(random, length, (5, 70)) + 7 * tone
    rings = 0.06 * np.sin(5 * swell + np.arange(_TEXELS)[:, None] * 0.9)
    row = _PALE + (tone + fibres + rings)[..., None] * (_HONEY - _PALE)
    row[0] *= 0.90
    row[:, [0, *joints]] *= 0.86
    return np.roll(row, random.integers(length), axis=1)


def _streaks(random: np.random.Generator, length: int, blur: tuple[float, float]) -> Array:
    noise = scipy.ndimage.gaussian_filter(random.normal(size=(_TEXELS, length)), blur, mode="wrap")
    return noise / noise.std()
