"""Stretches of consecutive frames."""

import numpy as np

from sim_core.recording.frames import FRAME_RATE
from tools.importing.tracking import Flags


def runs_of(flags: Flags) -> list[tuple[int, int]]:
    """The start and stop of each run of true flags."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))


def frames_in(seconds: float) -> int:
    return max(1, round(seconds * FRAME_RATE))
