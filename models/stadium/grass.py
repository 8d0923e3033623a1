"""The turf: a picture of its blades and clumps, and a mesh that carries its broad patches."""

import math
from itertools import pairwise

import numpy as np
import scipy

from models.cache import Arrays, cached
from models.fields import ripples
from models.mesh import Array, Mesh, sheet
from sim_core.soccer.pitch import Pitch

TILE = 11.0  # m
_TEXELS = 2048
_FINE_GRID, _COARSE_GRID = 2.7, 12.0  # m between the vertices of the turf, at most
_KEEPER_OUT = 1.5  # m from the goal line, where the grass is most worn
_GRAINS = ((0.004, 1.0), (0.012, 0.55), (0.035, 0.3), (0.1, 0.2), (0.3, 0.12))  # m, and strength
_BANDS_IN_BOX = 3  # groundsmen mow so that a band ends at the edge of the penalty area


def grass() -> Array:
    """(rows, columns, 3) uint8 that tiles both ways. Red is how light the grass is, and green is
    the cloud over it, both about 128."""
    light, cloud = cached("grass", _sow)["picture"]
    return np.dstack([light, cloud, cloud])


def turf(pitch: Pitch, fine: bool = True) -> Mesh:
    """Out to the boards. `growth` has how lush each place is, how worn, and its x and y in mown
    bands."""
    x, y = np.meshgrid(*(_fine_grid(pitch) if fine else _coarse_grid(pitch)))
    points = np.dstack([x, y, np.zeros_like(x)])
    lush = ripples(points.reshape(-1, 3).T, (17, 13, 1), seed=3, waves=16).reshape(x.shape)
    from_goal = np.hypot(pitch.half_length - _KEEPER_OUT - np.abs(x), 0.7 * y)
    worn = np.exp(-np.square(from_goal / pitch.goal_half_width))
    worn += (0.35 if fine else 0.15) * np.exp(-np.square(np.hypot(x, y) / 4))
    band, edge = pitch.box_depth / _BANDS_IN_BOX, pitch.half_length - pitch.box_depth
    to_edge = round(edge / band)
    bands = np.interp(np.abs(x), (0, edge, edge + 20 * band), (0, to_edge, to_edge + 20))
    return sheet(points, growth=np.dstack([lush, worn, np.sign(x) * bands, y / band]))


def _fine_grid(pitch: Pitch) -> list[Array]:
    halves = (pitch.half_length, pitch.half_width)
    return [_through([half + pitch.run_off], _FINE_GRID) for half in halves]


def _coarse_grid(pitch: Pitch) -> list[Array]:
    """Large triangles are cheap in software. These are small only round the worn goalmouths."""
    worn_at, spread = pitch.half_length - _KEEPER_OUT, 1.5 * pitch.goal_half_width
    along = [pitch.half_length - pitch.box_depth, worn_at - spread, worn_at]
    across = [1.5 * spread, pitch.half_width]
    return [
        _through([*along, pitch.half_length + pitch.run_off], _COARSE_GRID),
        _through([*across, pitch.half_width + pitch.run_off], _COARSE_GRID),
    ]


def _through(stops: list[float], step: float) -> Array:
    """Places on both sides of 0, no further than `step` apart, with one at each of the stops."""
    runs = pairwise([0.0, *sorted(stops)])
    side = np.hstack([np.linspace(a, b, math.ceil((b - a) / step) + 1)[1:] for a, b in runs])
    return np.hstack([-side[::-1], 0.0, side])


def _sow() -> Arrays:
    random = np.random.default_rng(1863)
    rows, columns = (
        scipy.fft.fftfreq(_TEXELS, TILE / _TEXELS),
        scipy.fft.rfftfreq(_TEXELS, TILE / _TEXELS),
    )
    squares = np.square(rows[:, None], dtype="f") + np.square(columns, dtype="f")

    def noise(grains: tuple[tuple[float, float], ...]) -> Array:
        bells = [(np.exp(-squares * (math.pi * size) ** 2), strength) for size, strength in grains]
        spectrum = sum(strength * bell / np.linalg.norm(bell) for bell, strength in bells)
        phases = random.random(squares.shape, np.float32) * np.complex64(math.tau * 1j)
        values = scipy.fft.irfft2(spectrum * np.exp(phases))
        return (128 + 40 * (values - values.mean()) / values.std()).clip(0, 255).astype(np.uint8)

    cloud = ((0.03, 0.08), (0.08, 0.2), (0.2, 0.45), (0.55, 1.0))
    return {"picture": np.array([noise(_GRAINS), noise(cloud)])}
