"""What goes on round a body, for choosing how he acts. Times count from the first frame."""

from collections.abc import Callable
from typing import NamedTuple

from animation.actions import Action
from animation.ball import Ball
from sim_core.recording.header import Person
from sim_core.recording.recording import Recording
from sim_core.records import Table


class Circumstances(NamedTuple):
    recording: Recording
    origin: float  # the recording time of the first frame
    match: Table  # of Frame
    own: Table  # of BodyFrame
    ball: Ball
    body: int
    person: Person


Flourish = Callable[[list[Action], Circumstances], list[Action]]
