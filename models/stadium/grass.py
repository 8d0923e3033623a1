"""The turf: a picture of its blades and clumps, and a mesh that carries its broad patches."""

import math

import numpy as np
from scipy import fft

from models.cache import Arrays, cached
from models.fields import ripples
from models.mesh import Array, Mesh, sheet
from sim_core.soccer.pitch import Pitch

TILE = 11.0  # m
_TEXELS = 2048
_GRID = 2.7  # m between the vertices of the turf
_GRAINS = ((0.004, 1.0), (0.012, 0.55), (0.035, 0.3), (0.1, 0.2), (0.3, 0.12))  # m, and strength
_BANDS_IN_BOX = 3  # groundsmen mow so that a band ends at the edge of the penalty area


def grass() -> Array:
    """(rows, columns, 3) uint8 that tiles both ways. Red is how light the grass is, and green is
    the cloud over it, both about 128."""
    light, cloud = cached("grass", _sow)["picture"]
    return np.dstack([light, cloud, cloud])


def turf(pitch: Pitch) -> Mesh:
    """Out to the boards. `growth` has how lush each place is, how worn, and its x and y in mown
    bands."""
    spans = (pitch.half_length + pitch.run_off, pitch.half_width + pitch.run_off)
    x, y = np.meshgrid(*(np.linspace(-s, s, 2 * math.ceil(s / _GRID) + 1) for s in spans))
    points = np.dstack([x, y, np.zeros_like(x)])
    lush = ripples(points.reshape(-1, 3).T, (17, 13, 1), seed=3, waves=16).reshape(x.shape)
    from_goal = np.hypot(pitch.half_length - 1.5 - np.abs(x), 0.7 * y) / pitch.goal_half_width
    worn = np.exp(-np.square(from_goal)) + 0.35 * np.exp(-np.square(np.hypot(x, y) / 4))
    band, edge = pitch.box_depth / _BANDS_IN_BOX, pitch.half_length - pitch.box_depth
    to_edge = round(edge / band)
    bands = np.interp(np.abs(x), (0, edge, edge + 20 * band), (0, to_edge, to_edge + 20))
    return sheet(points, growth=np.dstack([lush, worn, np.sign(x) * bands, y / band]))


def _sow() -> Arrays:
    random = np.random.default_rng(1863)
    rows, columns = fft.fftfreq(_TEXELS, TILE / _TEXELS), fft.rfftfreq(_TEXELS, TILE / _TEXELS)
    squares = np.square(rows[:, None], dtype="f") + np.square(columns, dtype="f")

    def noise(grains: tuple[tuple[float, float], ...]) -> Array:
        bells = [(np.exp(-squares * (math.pi * size) ** 2), strength) for size, strength in grains]
        spectrum = sum(strength * bell / np.linalg.norm(bell) for bell, strength in bells)
        phases = random.random(squares.shape, np.float32) * np.complex64(math.tau * 1j)
        values = fft.irfft2(spectrum * np.exp(phases))
        return (128 + 40 * (values - values.mean()) / values.std()).clip(0, 255).astype(np.uint8)

    cloud = ((0.03, 0.08), (0.08, 0.2), (0.2, 0.45), (0.55, 1.0))
    return {"picture": np.array([noise(_GRAINS), noise(cloud)])}
