"""Turns as quaternions (w, x, y, z), in arrays of any shape."""

import numpy as np
from numpy.typing import ArrayLike

from models.mesh import Array, unit

UNTURNED = np.array([1.0, 0.0, 0.0, 0.0])

# A product and a matrix are both linear in the 16 products of two parts, so each is one matmul.
_PRODUCT = np.zeros((4, 4, 4))
_PRODUCT[0], _PRODUCT[:, 0] = np.eye(4), np.eye(4)
for _a, _b, _c in ((1, 2, 3), (2, 3, 1), (3, 1, 2)):
    _PRODUCT[_a, _a, 0], _PRODUCT[_a, _b, _c], _PRODUCT[_b, _a, _c] = -1, 1, -1
_SANDWICH = np.einsum("avm,mbo,b->abov", _PRODUCT, _PRODUCT, [1, -1, -1, -1])[..., 1:, 1:]
# Along an axis as short as four, a matmul is several times faster than a sum or a broadcast.
_SUM = np.ones((4, 4))
_FIRSTS, _SECONDS = np.repeat(np.eye(4), 4, axis=1), np.tile(np.eye(4), 4)


def about(axis: ArrayLike, radians: ArrayLike) -> Array:
    half = np.asarray(radians, float)[..., None] / 2
    return np.concatenate([np.cos(half), np.sin(half) * np.asarray(axis)], axis=-1)


def swing(start: ArrayLike, stop: ArrayLike) -> Array:
    """The least turn from one direction to another."""
    a, b = unit(np.asarray(start, float)), unit(np.asarray(stop, float))
    return unit(np.array([1 + a @ b, *np.cross(a, b)]))


def after(second: Array, first: Array) -> Array:
    return _pairs(second, first) @ _PRODUCT.reshape(16, 4)


def towards(start: Array, stop: Array, share: ArrayLike) -> Array:
    """Part of the shorter way from one turn to another."""
    mixed = start + np.asarray(share) * (np.copysign(1.0, start * stop @ _SUM) * stop - start)
    return mixed / np.sqrt(mixed * mixed @ _SUM)


def as_matrices(turns: Array) -> Array:
    return (_pairs(turns, turns) @ _SANDWICH.reshape(16, 9)).reshape(*turns.shape[:-1], 3, 3)


def _pairs(a: Array, b: Array) -> Array:
    return (a @ _FIRSTS) * (b @ _SECONDS)
