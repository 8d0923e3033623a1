"""Small sums on whole arrays, outside the kernels."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def runs(flags: Flags) -> list[list[int]]:
    """The start and stop of each run of true flags."""
    if not flags.any():
        return []
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return edges.reshape(-1, 2).tolist()


def ease(values: Floats, start: float, end: float) -> Floats:
    """As `animation.vectors.ease`: 0 at `start` and 1 at `end`, with no corner at either."""
    share = np.clip((values - start) / (end - start), 0.0, 1.0)
    return share * share * (3.0 - 2.0 * share)


def smoothed(values: NDArray[Any], radius: int) -> NDArray[Any]:
    """Along the last axis, over so many places either side. Flags come out as shares."""
    return window_sums(values, _window(radius), radius)


def window_sums(values: NDArray[Any], weights: Floats, before: int) -> NDArray[Any]:
    """Along the last axis, from `before` places back. The first and last values go on for ever.
    scipy.ndimage would do it, but takes a third of a second of every start to import."""
    if not values.size:
        return values * 1.0
    count = values.shape[-1]
    places = np.arange(-before, count + len(weights) - 1 - before)
    padded = values.take(places, axis=-1, mode="clip") * 1.0
    sums = np.correlate(padded.ravel(), weights, "full")[len(weights) - 1 :]
    return sums.reshape(padded.shape)[..., :count].astype(padded.dtype)


@cache
def _window(radius: int) -> Floats:
    window = np.hanning(2 * radius + 3)[1:-1]
    return window / window.sum()
