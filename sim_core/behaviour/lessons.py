"""What a player saw and what he did: the same records whether he is observed or acting.

Everything is in metres of a full pitch, 105 by 68, on which his team attacks +x, so that a lesson
from one pitch or end serves on any other. The enums' numbers are stored in users' files.
"""

from enum import IntEnum
from typing import Annotated

from sim_core.records import Record

A_SIDE = 11
HALF_LENGTH, HALF_WIDTH = 52.5, 34.0
DIRECTIONS = 8  # 0 is toward the opponents' goal, and they count up to his left
STILL = DIRECTIONS  # as a direction: he is not moving
STEP_S = 0.5  # between one decision and the next


class Seen(Record):
    present: bool
    x: float
    y: float
    vx: float  # m/s, over the last STEP_S
    vy: float


class View(Record):
    """The match through one player's eyes. Each side's first place is its goalkeeper's."""

    mates: Annotated[list[Seen], A_SIDE]  # himself among them
    opponents: Annotated[list[Seen], A_SIDE]
    ball: Seen
    me: int  # his place among the mates
    holder: int  # the mate who has the ball or is about to receive it, or NOBODY
    attacking: bool  # his team has the ball
    role_x: float  # where he stands in his team's shape on average: from -1 at the back to 1,
    role_y: float  # and from -1 on the right to 1


class Does(IntEnum):
    MOVE = 0  # with the ball or without it
    PASS = 1
    SHOT = 2
    WAIT = 3


class Action(Record):
    does: int  # Does
    x: float  # from where he is to where he goes in STEP_S, or to where he sends the ball
    y: float
    lofted: bool


class Lesson(Record):
    """One observed decision. A table of them is in order of time within each chain."""

    saw: View
    action: Action
    on_ball: bool
    chain: int  # a team's unbroken spell on the ball, or one player's off it
    time: float  # of its recording
    reward: float  # +1 on a chain's last lesson if a goal for his team follows, -1 if one against
