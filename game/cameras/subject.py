"""The player whom the personal cameras are on, and his movement round a given time."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.cameras.action import bell
from game.cameras.camera import Points
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, OFFICIALS
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.records import Table

REACH_S = 1.0
_IN_CONTROL = (Kind.CATCH, Kind.DRIBBLE, Kind.PASS, Kind.SHOT)  # a deflection is worth no cut
_TOUCHES_READ = 6  # enough to get past the referee's handling of a dead ball


class Passage(NamedTuple):
    """The frames round a time, within its period."""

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


def passage_at(recording: Recording, time: float) -> Passage:
    time = min(max(time, 0.0), recording.duration)
    now, reach = int(time * FRAME_RATE + 1e-6), int(REACH_S * FRAME_RATE) + 1
    first = max(now - reach, 0)
    match, bodies = recording.frames(first, now + reach + 1)
    same = np.flatnonzero(match["period"] == match["period"][now - first])
    span = slice(same[0], same[-1] + 1)
    offsets = (first + same) / FRAME_RATE - time
    return Passage(offsets, match[span], bodies[span], now - first - int(same[0]))


class Subject:
    """The player whom the user chose, while he is on the field, or else the man on the ball."""

    def __init__(self) -> None:
        self.chosen: int | None = None

    def at(self, recording: Recording, time: float, bodies: Table) -> int:
        """`bodies` are those of the frame at `time`."""
        cast, present = recording.header.cast, bodies["present"]
        if self.chosen is not None and present[self.chosen]:
            return self.chosen
        rows = stream_of(recording).subscribe(*_IN_CONTROL).rows_between(-1.0, time)
        lately = recording.events["player"][rows[-_TOUCHES_READ:][::-1]].tolist()
        nearest_the_middle = np.argsort(np.hypot(bodies["x"], bodies["y"])).tolist()
        playing = (
            body
            for body in (*lately, *nearest_the_middle)
            if body >= 0 and present[body] and cast[body].team != OFFICIALS
        )
        return next(playing, 0)
