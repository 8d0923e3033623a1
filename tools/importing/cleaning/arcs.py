"""The heights of a ball that only gravity and the floor act on, a frame at a time."""

import numpy as np

from sim_core.physics.constants import GRAVITY
from sim_core.recording.frames import FRAME_RATE
from tools.importing.tracking import Floats

REBOUND = 0.75  # of its speed, off a court
AT_REST = 0.5  # m/s


def arc(frames: int, start: float, stop: float) -> Floats:
    """From one height to another; both ends are among the `frames`."""
    time = np.arange(frames) / FRAME_RATE
    return np.linspace(start, stop, frames) + GRAVITY / 2 * time * (time[-1] - time)


def dropped(
    frames: int, height: float, rising: float, floor: float, rebound: float = REBOUND
) -> Floats:
    """Let go at `height` with a speed of `rising`, and left to bounce."""
    time = np.arange(frames) / FRAME_RATE
    heights = height + rising * time - GRAVITY / 2 * time**2
    speed = np.sqrt(rising**2 + 2 * GRAVITY * max(height - floor, 0))
    lands = (rising + speed) / GRAVITY
    while lands < time[-1] and speed > AT_REST:
        speed *= rebound
        since = time[time > lands] - lands
        heights[time > lands] = floor + speed * since - GRAVITY / 2 * since**2
        lands += 2 * speed / GRAVITY
    return np.maximum(heights, floor)
