"""The frames round a given time, over which a camera smooths what it follows."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from animation.real.takes import frame_shown, take_at
from game.cameras.camera import Points
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording
from sim_core.records import Table

_A_SECOND = FRAME_RATE + 1  # frames, which cover it from any time between two


class Passage(NamedTuple):
    """It is all of one period and one take: across a break, or a hole in real tracking, the
    picture cuts."""

    offsets: NDArray[np.float64]  # (frames,) s from that time
    match: Table  # (frames,) of Frame
    bodies: Table  # (frames, cast) of BodyFrame
    now: int  # the frame at that time, or just before

    def smoothed(self, values: NDArray[np.float64], reach: float) -> Points:
        return bell(self.offsets, reach) @ values

    def of(self, body: int) -> "Passage":
        """With his frames alone, and only while he is on the field."""
        on = self.bodies["present"][:, body] != 0
        on[self.now] = True
        now = int(on[: self.now].sum())
        return Passage(self.offsets[on], self.match[on], self.bodies[on, body], now)


def passage_at(
    recording: Recording, time: float, back: int = _A_SECOND, ahead: int = _A_SECOND
) -> Passage:
    """At most so many frames each way."""
    time = min(max(time, 0.0), recording.duration)
    now = frame_shown(recording, time)
    take = take_at(recording, now)
    first = max(now - back, take.start)
    match, bodies = recording.frames(first, min(now + ahead + 1, take.stop))
    same = np.flatnonzero(match["period"] == match["period"][now - first])
    span = slice(same[0], same[-1] + 1)
    offsets = (first + same) / FRAME_RATE - time
    return Passage(offsets, match[span], bodies[span], now - first - int(same[0]))


def bell(offsets: NDArray[np.float64], reach: float) -> NDArray[np.float64]:
    """Weights for a mean over frames so many seconds away, which fade to nothing at `reach`.
    Frames enter and leave unnoticed, so the mean moves smoothly with time."""
    weights = np.maximum(1.0 - (offsets / reach) ** 2, 0.0) ** 2
    return weights / weights.sum()
