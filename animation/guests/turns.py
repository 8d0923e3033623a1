"""Vectors (..., 3) and rotations (..., 3, 3), many at a time."""

import numpy as np

from animation.arrays import Floats

X, Y, Z = np.eye(3)
_NEXT, _LAST = np.array([1, 2, 0]), np.array([2, 0, 1])


def dot(a: Floats, b: Floats) -> Floats:
    return np.vecdot(a, b)


def cross(a: Floats, b: Floats) -> Floats:
    """Three times as quick as numpy's own, for a few dozen vectors."""
    return a.take(_NEXT, -1) * b.take(_LAST, -1) - a.take(_LAST, -1) * b.take(_NEXT, -1)


def size(a: Floats) -> Floats:
    return np.sqrt(dot(a, a))


def unit(a: Floats) -> Floats:
    return a / (size(a)[..., None] + 1e-12)


def across(a: Floats, axis: Floats) -> Floats:
    """The direction of the part of `a` that is square to the unit vector `axis`."""
    return unit(a - dot(a, axis)[..., None] * axis)


def turned(rotation: Floats, a: Floats) -> Floats:
    return np.vecdot(rotation, a[..., None, :])


def frame(first: Floats, second: Floats) -> Floats:
    """The rotation that takes x along `first`, and y as near to `second` as it can."""
    x = unit(first)
    y = across(second, x)
    return np.stack([x, y, cross(x, y)], axis=-1)


def arc(start: Floats, end: Floats) -> Floats:
    """The shortest rotation from one direction to another."""
    axis = cross(unit(start), unit(end))
    if size(axis) < 1e-6:
        axis = cross(start, np.eye(3)[np.argmin(np.abs(start))])
    return frame(end, axis) @ frame(start, axis).T


def nearest_axis(direction: Floats) -> Floats:
    index = int(np.argmax(np.abs(direction)))
    return np.eye(3)[index] * np.sign(direction[index])
