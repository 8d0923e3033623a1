"""What the director asks of a camera, and what he judges worth showing."""

import math
from enum import StrEnum
from typing import NamedTuple

from sim_core.recording.frames import NOBODY


class Angle(StrEnum):
    MAIN = "main"
    CLOSE_UP = "close-up"
    # Set cameras
    CORNER = "corner"
    GOAL_KICK = "goal kick"
    FREE_KICK = "free kick"
    PENALTY = "penalty"
    FREE_THROW = "free throw"
    TIP_OFF = "tip-off"
    # For replays
    END = "end"
    LOW = "low"


class Shot(NamedTuple):
    angle: Angle
    end: int = 0  # the sign of x at the end under attack
    x: float = 0.0  # m: where the ball is kicked or shot from
    y: float = 0.0
    side: int = -1  # the sign of y where a low camera stands
    subject: int = NOBODY  # of a close-up; by default the player nearest the ball
    time: float = math.inf  # when a close-up begins, or a replayed shot is released
    after: "Shot | None" = None  # the close-up that this one follows, whose camera is taken


MAIN = Shot(Angle.MAIN)


class Reaction(NamedTuple):
    """A close-up that a stoppage calls for."""

    subject: int
    length: float  # s, if the ball stays dead for so long


class Sight(NamedTuple):
    """One angle of a replay."""

    shot: Shot
    start: float  # recording time
    stop: float
    rate: float  # the recording's seconds to the spectator's

    @property
    def length(self) -> float:
        return (self.stop - self.start) / self.rate


# How much an incident is worth:
WORTH_A_REPLAY = 2.0
WORTH_A_REPLAY_IN_A_REEL = 3.0
UNMISSABLE = 10.0


class Incident(NamedTuple):
    title: str
    worth: float
    team: int
    start: float  # the shot's release, or the foul
    time: float  # when it was decided
    sights: tuple[Sight, ...]  # how to replay it
