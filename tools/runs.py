"""Runs of consecutive items in an array."""

import numpy as np
from numpy.typing import NDArray

Indices = NDArray[np.intp]


def runs_of(flags: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """The start and stop of each run of true flags."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def laid_end_to_end(lengths: NDArray[np.integer]) -> tuple[Indices, Indices]:
    """For each item of runs with those lengths: which run it is in, and its place there."""
    run = np.repeat(np.arange(len(lengths)), lengths)
    return run, np.arange(len(run)) - (np.cumsum(lengths) - lengths)[run]
