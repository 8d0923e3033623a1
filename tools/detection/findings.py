"""What a detector finds in a cleaned Tracking."""

from dataclasses import dataclass

from sim_core.recording.events import Kind
from sim_core.recording.frames import NOBODY
from tools.importing.tracking import Flags, Wholes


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
