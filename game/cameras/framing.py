"""Panning, tilting and zooming so that given points fill the picture."""

import itertools
import math

import numpy as np
from numpy.typing import NDArray

from game.cameras.camera import Points, View

# Shares of the picture's height that are left to the graphics.
FOOT_ROOM = 0.10
HEAD_ROOM = 0.07
_WIDEST_FOV = 85.0
_SOFTNESS, _ZOOM_SOFTNESS = 0.012, 0.03  # in tangents of an angle; see _edge
_NEAREST = 1.0  # m. A point closer to the lens's plane, or behind it, counts as this far ahead.
_PASSES = 2  # perspective shifts the points as the camera turns, so it is aimed again


def box(low: Points, high: Points) -> Points:
    """The eight corners between two opposite ones."""
    return np.array(list(itertools.product(*zip(low, high, strict=True))))


def framed(eye: Points, points: Points, aspect: float) -> View:
    """The tightest view from `eye` that shows all of `points` clear of the graphics."""
    rays = points - eye
    heading = rays.mean(axis=0)
    distance = float(np.linalg.norm(heading))
    for _ in range(_PASSES):
        axes = _axes(heading)
        across, up = _on_lens(rays, axes)
        left, right, bottom, top = -_edge(-across), _edge(across), -_edge(-up), _edge(up)
        heights = [(top - bottom) / (1 - FOOT_ROOM - HEAD_ROOM), (right - left) / aspect]
        height = _edge(np.array(heights), _ZOOM_SOFTNESS)
        middle = (bottom + top - (FOOT_ROOM - HEAD_ROOM) * height) / 2
        heading = np.array([(left + right) / 2, middle, 1.0]) @ axes
    fov = min(math.degrees(2 * math.atan(height / 2)), _WIDEST_FOV)
    return View(eye, eye + heading * distance / np.linalg.norm(heading), fov)


def in_picture(view: View, points: Points, aspect: float) -> NDArray[np.float64]:
    """Where `points` appear, shape (points, 2): from -1 to 1 rightwards and upwards."""
    across, up = _on_lens(points - view.eye, _axes(view.target - view.eye))
    return np.stack([across / aspect, up], 1) / math.tan(math.radians(view.fov) / 2)


def _axes(heading: Points) -> Points:
    """Rows: right, up and forward, for a camera that is held level."""
    x, y, z = heading / np.linalg.norm(heading)
    level = math.hypot(x, y)
    return np.array(
        [[y / level, -x / level, 0.0], [-x * z / level, -y * z / level, level], [x, y, z]]
    )


def _on_lens(rays: Points, axes: Points) -> NDArray[np.float64]:
    local = axes @ rays.T
    return local[:2] / np.maximum(local[2], _NEAREST)


def _edge(values: NDArray[np.float64], softness: float = _SOFTNESS) -> float:
    """The largest value, softened so that the camera does not jerk when another takes over."""
    return softness * float(np.logaddexp.reduce(values / softness))
