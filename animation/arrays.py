"""Small sums on whole arrays, outside the kernels."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import correlate1d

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
    return correlate1d(values * 1.0, _window(radius), mode="nearest")


@cache
def _window(radius: int) -> Floats:
    window = np.hanning(2 * radius + 3)[1:-1]
    return window / window.sum()
