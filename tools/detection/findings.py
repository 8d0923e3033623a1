"""What a detector finds in a cleaned Tracking."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass

from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY
from tools.importing.tracking import Flags, Wholes

ASSIST_S = 4.8  # basketball: from the catch to the shot, at most


@dataclass(eq=False)
class Happening:
    """An Event to be, with the meanings that `Kind` gives its fields. The ball's state, and a
    pass's or a shot's Move where `detail` is 0, are filled in when it is filmed."""

    time: float
    kind: Kind
    team: int = NOBODY
    player: int = NOBODY  # a column of the Tracking's cast
    to_player: int = NOBODY
    detail: int = 0
    value: int = 0
    cause: "Happening | None" = None
    target: float | None = None  # a soccer shot's aim: the y, between the posts, at the goal line


@dataclass
class Findings:
    happenings: list[Happening]  # in order of time; every touch of the ball is one
    holder: Wholes  # (frames,) who has the ball, or NOBODY
    far_ball: Flags  # (frames,) he has pushed it out of his reach, and will get it back
    possession: Wholes  # (frames,) HOME, AWAY or NOBODY
    live: Flags  # (frames,) the source's flag, or else as inferred


def time_of(happening: Happening) -> float:
    return happening.time


def between(story: list[Happening], start: float, stop: float) -> list[Happening]:
    """Both ends are included. `story` is in order of time."""
    return story[bisect_left(story, start, key=time_of) : bisect_right(story, stop, key=time_of)]
