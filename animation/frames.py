"""From a time to its frame."""

from sim_core.recording.frames import FRAME_RATE
from sim_core.records import Table

FRAME_S = 1 / FRAME_RATE
ROUNDING_S = 1e-6  # a time that falls on a frame may come out so much short of it
ROUNDING_FRAMES = 1e-6  # likewise


def frame_number(time: float) -> int:
    """Of the frame at that time, or just before."""
    return int(time * FRAME_RATE + ROUNDING_FRAMES)


def frame_at(frames: Table, time: float) -> int:
    """The frame before `time`, of those that have another after them."""
    return min(max(int((time + ROUNDING_S) * FRAME_RATE), 0), len(frames) - 2)
