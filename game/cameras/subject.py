"""The player whom the personal cameras are on."""

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import OFFICIALS
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.records import Table

_IN_CONTROL = (Kind.CATCH, Kind.DRIBBLE, Kind.PASS, Kind.SHOT)  # a deflection is worth no cut
_TOUCHES_READ = 6  # enough to get past the referee's handling of a dead ball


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
