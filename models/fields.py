"""Shapes as distance fields: functions of (3, n) points, in metres, that are negative inside."""

from collections.abc import Callable, Sequence

import numpy as np
import scipy

from models.mesh import Array

Field = Callable[[Array], Array]
Point = tuple[float, float, float]

_PROFILE_STEPS = 2048


def blended(a: Array, b: Array, blend: float) -> Array:
    """The union of two distances, with its crease filled over `blend` metres."""
    overlap = np.maximum(blend - np.abs(a - b), 0)
    return np.minimum(a, b) - overlap * overlap / (4 * blend)


def common(a: Array, b: Array, blend: float) -> Array:
    """The intersection of two distances, with its edge rounded."""
    return -blended(-a, -b, blend)


def sculpted(base: Field, *strokes: tuple[Field, float]) -> Field:
    """Each stroke is a shape and its blend. A negative blend carves the shape away."""

    def distance(points: Array) -> Array:
        result = base(points)
        for shape, blend in strokes:
            added = shape(points)
            result = blended(result, added, blend) if blend > 0 else common(result, -added, -blend)
        return result

    return distance


def paired(right: Field, crease: float = 0.004) -> Field:
    """A shape and its mirror image; `crease` is how softly the two meet at x = 0."""
    return lambda p: right(np.stack([np.sqrt(p[0] * p[0] + crease * crease), p[1], p[2]]))


def blob(centre: Point, radii: Point, axes: Array | None = None) -> Field:
    """An ellipsoid; `axes` has a row for each of its radii."""
    to_unit = ((np.eye(3) if axes is None else axes) / np.array(radii)[:, None]).astype(np.float32)
    slopes = _column(radii) ** -2

    def distance(points: Array) -> Array:
        squares = np.square(to_unit @ (points - _column(centre))) + 1e-12
        radius = np.sqrt(squares.sum(axis=0))
        return radius * (radius - 1) / np.sqrt((squares * slopes).sum(axis=0))

    return distance


def muscle(start: Point, stop: Point, width: float, depth: float) -> Field:
    """A spindle between two points. Its radii are `depth` nearest to y, and `width`."""
    span = np.subtract(stop, start)
    length = float(np.linalg.norm(span))
    across = np.cross(span, (0, 1, 0))
    axes = np.array([span, across, np.cross(span, across)])
    x, y, z = start + span / 2
    return blob((x, y, z), (length / 2, width, depth), axes / np.linalg.norm(axes, axis=1)[:, None])


def rod(start: Point, stop: Point, start_radius: float, stop_radius: float) -> Field:
    span = _column(stop) - _column(start)
    per_metre = span[:, 0] / np.square(span).sum()

    def distance(points: Array) -> Array:
        offset = points - _column(start)
        share = np.clip(per_metre @ offset, 0, 1)
        to_axis = np.sqrt(np.square(offset - span * share).sum(axis=0))
        return to_axis - start_radius - share * (stop_radius - start_radius)

    return distance


def loft(sections: Sequence[Sequence[float]], squareness: float = 2.0, end: float = 0.01) -> Field:
    """A trunk through oval sections, each (z, least x, most x, least y, most y), with z rising.

    `squareness` is 2 for ellipses; `end` rounds its two ends.
    """
    rows = np.array(sections)
    low, high = float(rows[0, 0]), float(rows[-1, 0])
    bounds = scipy.interpolate.PchipInterpolator(rows[:, 0], rows[:, 1:])(
        np.linspace(low, high, _PROFILE_STEPS)
    ).T
    profile = np.vstack([bounds[1::2] + bounds[::2], bounds[1::2] - bounds[::2]]) / 2
    profile = profile.astype(np.float32)
    slopes = np.gradient(profile, axis=1)

    def distance(points: Array) -> Array:
        steps = np.clip((points[2] - low) / (high - low), 0, 1) * (_PROFILE_STEPS - 1)
        whole = np.floor(steps)
        index = whole.astype(np.intp)
        section = profile.take(index, axis=1) + (steps - whole) * slopes.take(index, axis=1)
        offset = np.abs(points[:2] - section[:2]) + 1e-9
        radius = ((offset / section[2:]) ** squareness).sum(axis=0) ** (1 / squareness)
        sideways = np.hypot(*offset) * (1 - 1 / radius)
        return common(sideways, np.maximum(low - points[2], points[2] - high), end)

    return distance


def ripples(points: Array, wavelength: Point, seed: int, waves: int = 7) -> Array:
    """Smooth noise of about -1 to 1, with features of the given size along each axis."""
    random = np.random.default_rng(seed)
    directions = random.normal(size=(waves, 3))
    directions *= random.uniform(0.7, 1.3, (waves, 1)) / np.linalg.norm(directions, axis=1)[:, None]
    numbers = (2 * np.pi * directions / wavelength).astype(np.float32)
    phases = random.uniform(0, 2 * np.pi, (waves, 1)).astype(np.float32)
    return np.sin(numbers @ points + phases).sum(axis=0) / waves**0.5


def _column(point: Point) -> Array:
    return np.array(point, np.float32)[:, None]
