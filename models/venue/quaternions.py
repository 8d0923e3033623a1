"""Turns as quaternions (w, x, y, z)."""

import math

import numpy as np
from numpy.typing import ArrayLike

from animation.vectors import Axes, Vector, lerp
from models.mesh import Array, unit
from sim_core.kernel import kernel

Turn = tuple[float, float, float, float]

UNTURNED: Turn = (1.0, 0.0, 0.0, 0.0)


def swing(start: ArrayLike, stop: ArrayLike) -> Turn:
    """The least turn from one direction to another."""
    a, b = unit(np.asarray(start, float)), unit(np.asarray(stop, float))
    w, x, y, z = unit(np.array([1 + a @ b, *np.cross(a, b)]))
    return w, x, y, z


@kernel
def turn_in(turns: Array, row: int) -> Turn:
    return turns[row, 0], turns[row, 1], turns[row, 2], turns[row, 3]


@kernel
def about(axis: Vector, radians: float) -> Turn:
    sin = math.sin(radians / 2)
    return math.cos(radians / 2), sin * axis[0], sin * axis[1], sin * axis[2]


@kernel
def mirrored(turn: Turn) -> Turn:
    """From the right side to the left."""
    return turn[0], turn[1], -turn[2], -turn[3]


@kernel
def after(second: Turn, first: Turn) -> Turn:
    (a, b, c, d), (w, x, y, z) = second, first
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


@kernel
def towards(start: Turn, stop: Turn, share: float) -> Turn:
    """Part of the shorter way from one turn to another."""
    if share == 0.0:
        return start
    (a, b, c, d), (w, x, y, z) = start, stop
    sign = math.copysign(1.0, a * w + b * x + c * y + d * z)
    w, x = lerp(a, sign * w, share), lerp(b, sign * x, share)
    y, z = lerp(c, sign * y, share), lerp(d, sign * z, share)
    size = math.sqrt(w * w + x * x + y * y + z * z)
    return w / size, x / size, y / size, z / size


@kernel
def axes_of(turn: Turn) -> Axes:
    w, x, y, z = turn
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )
