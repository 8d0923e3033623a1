"""What goes on round a body, for choosing how he acts. Times count from the first frame."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from animation.actions import Action
from animation.ball import Ball
from animation.frames import ROUNDING_FRAMES
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.header import Person
from sim_core.recording.recording import Frames, Recording
from sim_core.records import Table

Result = TypeVar("Result")


@dataclass(frozen=True, eq=False)
class Setting:
    """All that a stretch knows: the whole cast, from a little before the last stretch began.
    Its times are the recording's."""

    recording: Recording
    period: int
    first: int  # the recording's frame that is the first here
    frames: Frames
    stride: int  # frames from one stretch to the next
    _results: dict[Any, Any] = field(default_factory=dict, init=False)

    @property
    def start(self) -> float:
        return self.time_of(0)

    def time_of(self, frame: int) -> float:
        return (self.first + frame) / FRAME_RATE

    def frame_at(self, time: float) -> int:
        return math.floor(time * FRAME_RATE + ROUNDING_FRAMES) - self.first

    def forgotten_at(self, frame: int) -> int:
        """No later than where the first stretch begins that does not know `frame`."""
        return ((self.first + frame) // self.stride + 2) * self.stride - self.first

    def events_since(self, time: float) -> tuple[int, Table]:
        """Those up to the last frame, and the row of the first."""
        events, end = self.recording.events, self.time_of(len(self.frames.match) - 1)
        first = bisect_left(events["time"], time)
        return first, events[first : bisect_right(events["time"], end)]

    def once(self, work: Callable[["Setting"], Result]) -> Result:
        """For what a flourish needs of the whole cast: it is worked out for the first who asks."""
        if work not in self._results:
            self._results[work] = work(self)
        result: Result = self._results[work]
        return result


class Circumstances(NamedTuple):
    recording: Recording
    origin: float  # the recording time of the first frame
    match: Table  # of Frame
    own: Table  # of BodyFrame
    ball: Ball
    body: int
    person: Person
    setting: Setting


Flourish = Callable[[list[Action], Circumstances], list[Action]]
