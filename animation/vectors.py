"""Vectors and rotations as tuples, which kernels can pass round without allocating."""

import math

from sim_core.geometry import TINY, ramp
from sim_core.kernel import kernel

Vector = tuple[float, float, float]
Axes = tuple[Vector, Vector, Vector]  # a rotation: where it takes x, y and z

ZERO: Vector = (0.0, 0.0, 0.0)
RIGHT: Vector = (1.0, 0.0, 0.0)
FORWARD: Vector = (0.0, 1.0, 0.0)
UP: Vector = (0.0, 0.0, 1.0)


@kernel
def lerp(a: float, b: float, share: float) -> float:
    return a + (b - a) * share


@kernel
def ease(value: float, start: float, end: float) -> float:
    """0 at `start` and 1 at `end`, with no corner at either."""
    share = ramp(value, start, end)
    return share * share * (3.0 - 2.0 * share)


@kernel
def excess(value: float, softness: float) -> float:
    """max(value, 0), with its corner rounded between -softness and softness."""
    if value >= softness:
        return value
    above = max(value + softness, 0.0)
    return above * above / (4.0 * softness)


@kernel
def plus(a: Vector, b: Vector, times: float) -> Vector:
    """a + b * times"""
    return (a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times)


@kernel
def minus(a: Vector, b: Vector) -> Vector:
    return (a[0] - b[0], a[1] - b[1], a[2] - b[2])


@kernel
def scaled(a: Vector, times: float) -> Vector:
    return (a[0] * times, a[1] * times, a[2] * times)


@kernel
def between(a: Vector, b: Vector, share: float) -> Vector:
    return plus(a, minus(b, a), share)


@kernel
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@kernel
def cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


@kernel
def size(a: Vector) -> float:
    return math.sqrt(dot(a, a))


@kernel
def direction(a: Vector) -> Vector:
    return scaled(a, 1.0 / (size(a) + TINY))


@kernel
def across(a: Vector, axis: Vector) -> Vector:
    """The direction of the part of `a` that is square to the unit vector `axis`."""
    return direction(plus(a, axis, -dot(a, axis)))


@kernel
def towards(a: Vector, b: Vector, angle: float) -> Vector:
    """`a` turned by `angle` towards `b`, which is square to it."""
    return plus(scaled(a, math.cos(angle)), b, math.sin(angle))


@kernel
def rotated(axes: Axes, a: Vector) -> Vector:
    return plus(plus(scaled(axes[0], a[0]), axes[1], a[1]), axes[2], a[2])


@kernel
def unrotated(axes: Axes, a: Vector) -> Vector:
    return (dot(axes[0], a), dot(axes[1], a), dot(axes[2], a))


@kernel
def composed(outer: Axes, inner: Axes) -> Axes:
    return (rotated(outer, inner[0]), rotated(outer, inner[1]), rotated(outer, inner[2]))


@kernel
def inverse(axes: Axes) -> Axes:
    x, y, z = axes
    return ((x[0], y[0], z[0]), (x[1], y[1], z[1]), (x[2], y[2], z[2]))


@kernel
def about_x(axes: Axes, angle: float) -> Axes:
    """The axes turned about their own x."""
    x, y, z = axes
    turned = towards(y, z, angle)
    return (x, turned, cross(x, turned))


@kernel
def about_y(axes: Axes, angle: float) -> Axes:
    x, y, z = axes
    turned = towards(z, x, angle)
    return (cross(y, turned), y, turned)


@kernel
def about_z(axes: Axes, angle: float) -> Axes:
    x, y, z = axes
    turned = towards(x, y, angle)
    return (turned, cross(z, turned), z)


@kernel
def turned_by(angle: float) -> Axes:
    """A turn to the left, about the vertical."""
    cos, sin = math.cos(angle), math.sin(angle)
    return ((cos, sin, 0.0), (-sin, cos, 0.0), UP)


@kernel
def attitude(turn: float, pitch: float, roll: float) -> Axes:
    """Turned to the left, then pitched forward, then rolled to the right."""
    pitched = about_x(turned_by(turn), -pitch)
    return pitched if roll == 0.0 else about_y(pitched, roll)


@kernel
def swung(a: Vector, start: Vector, end: Vector) -> Vector:
    """`a` after the shortest rotation that takes the unit vector `start` to `end`."""
    axis, cosine = cross(start, end), dot(start, end)
    turned = plus(cross(axis, a), a, cosine)
    return plus(turned, axis, dot(axis, a) / (1.0 + cosine + TINY))


@kernel
def swing(start: Vector, end: Vector) -> Axes:
    return (swung(RIGHT, start, end), swung(FORWARD, start, end), swung(UP, start, end))


@kernel
def sided(a: Vector, sign: float) -> Vector:
    """Unchanged for the right side (+1), mirrored for the left (-1)."""
    return (a[0] * sign, a[1], a[2])


@kernel
def sided_axes(axes: Axes, sign: float) -> Axes:
    return (scaled(sided(axes[0], sign), sign), sided(axes[1], sign), sided(axes[2], sign))
