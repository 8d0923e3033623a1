"""The ball's path over the ground, as the free runs between its changes of velocity."""

from typing import NamedTuple

import numpy as np
from scipy.signal import find_peaks

from sim_core.recording.frames import FRAME_RATE
from tools.importing.cleaning.arrays import Reals, lengths
from tools.importing.tracking import Floats, Tracking, Wholes

LOOK = 3  # frames over which the velocity is measured on each side
JOLT = 0.6  # m/s; the least change that is a touch or a bounce
JOLT_SHARE = 0.1  # and more by this share of the speed
JOLT_BY_NOISE = 12.0  # m/s for each metre of the source's noise
WOBBLES = 2.0  # or this many times the usual change of a moving ball's
MOVING = 5.0  # m/s
_BATCH = 4096  # frames


class Legs(NamedTuple):
    start: Wholes  # frames
    stop: Wholes
    speed: Floats  # m/s, on average
    slowing: Floats  # m/s², from its first half to its second

    @property
    def seconds(self) -> Floats:
        return (self.stop - self.start) / FRAME_RATE


def legs_of(tracking: Tracking) -> Legs:
    ball = tracking.ball[:, :2].astype(float)
    seen = np.isfinite(ball[:, 0])
    ends = np.flatnonzero((seen[1:] != seen[:-1]) | (tracking.period[1:] != tracking.period[:-1]))
    edges = np.unique([0, len(ball) - 1, *ends, *(ends + 1), *_jolts(ball, tracking.ball_noise)])
    whole = seen[edges[:-1]] & seen[edges[1:]] & (np.diff(edges) > 1)
    start, stop = edges[:-1][whole], edges[1:][whole]
    blurred = np.minimum((stop - start) // 6, LOOK)  # by the corners at its ends
    first, last = start + blurred, stop - blurred
    middle = (first + last) // 2
    early, late = (
        lengths(ball[b] - ball[a]) * FRAME_RATE / (b - a)
        for a, b in ((first, middle), (middle, last))
    )
    return Legs(start, stop, (early + late) / 2, (early - late) * 2 * FRAME_RATE / (last - first))


def _jolts(ball: Reals, noise: float) -> Wholes:
    if len(ball) <= 2 * LOOK:
        return np.zeros(0, np.int64)
    velocity = (ball[LOOK:] - ball[:-LOOK]) * FRAME_RATE / LOOK
    before, after = velocity[:-LOOK], velocity[LOOK:]
    change = np.nan_to_num(lengths(after - before))
    speed = np.nan_to_num(np.minimum(lengths(before), lengths(after)))
    wobble = np.median(change[speed > MOVING]) if (speed > MOVING).any() else 0.0
    least = max(JOLT + JOLT_BY_NOISE * noise, WOBBLES * wobble) + JOLT_SHARE * speed
    peaks, _ = find_peaks(change / least, height=1, distance=LOOK + 1)
    return peaks + LOOK


def nearest_players(tracking: Tracking) -> tuple[Wholes, Reals]:
    """For each frame, who is nearest to the ball over the ground, and how far: inf if unknown."""
    who, least = np.zeros(len(tracking.time), np.int64), np.empty(len(tracking.time), np.float32)
    for start in range(0, len(who), _BATCH):
        batch = slice(start, start + _BATCH)
        x, y = (
            tracking.places[batch, :, axis] - tracking.ball[batch, axis, None] for axis in (0, 1)
        )
        squares = np.fmin(x * x + y * y, np.inf)
        who[batch], least[batch] = squares.argmin(axis=1), np.sqrt(squares.min(axis=1))
    return who, least
