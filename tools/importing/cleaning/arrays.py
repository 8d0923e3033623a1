"""Small array tools that the steps share."""

import numpy as np
from numpy.typing import NDArray

from tools.importing.tracking import Flags, Tracking, Wholes
from tools.runs import runs_of

Reals = NDArray[np.floating]


def lengths(vectors: Reals) -> Reals:
    return np.sqrt(np.einsum("...i,...i->...", vectors, vectors))


def spans(labels: NDArray[np.generic]) -> list[slice]:
    """The runs of equal labels."""
    edges = [0, *(np.flatnonzero(labels[1:] != labels[:-1]) + 1).tolist(), len(labels)]
    return list(map(slice, edges[:-1], edges[1:])) if len(labels) else []


def spans_of(flags: Flags) -> list[slice]:
    """The runs of true flags."""
    return [slice(*run) for run in runs_of(flags)]


def ramp(values: Reals, start: float, stop: float) -> Reals:
    """0 at `start`, rising or falling evenly to 1 at `stop`, and level beyond both."""
    return np.clip((values - start) / (stop - start), 0, 1)


def columns_of(tracking: Tracking, team: int) -> Wholes:
    return np.flatnonzero(tracking.teams == team)


def head_count(tracking: Tracking, team: int) -> Wholes:
    """How many of a team are seen in each frame."""
    seen = np.isfinite(tracking.places[:, :, 0])
    return np.count_nonzero(seen[:, columns_of(tracking, team)], axis=1)
