"""A person's hold on one player: what the keyboard or the gamepad asks of him."""

from enum import IntEnum

from sim_core.records import Record

WHOEVER_HAS_IT = -1  # as a Pad's person: the man on the ball, or without it the nearest to it


class Button(IntEnum):
    NONE = 0
    PASS = 1  # to the team-mate whom the stick points at
    LOB = 2  # the same, through the air
    SHOOT = 3
    TACKLE = 4  # in basketball, a steal or a block


class Pad(Record):
    """A part of each sport's State, called `pad`. The person writes all of it but `steering`."""

    held: bool  # while it is not, the match is just as it would be without a Pad
    team: int
    person: int  # a column of the frames, or WHOEVER_HAS_IT
    x: float  # the stick, in the field's frame, with a length of up to 1
    y: float
    sprint: bool
    button: int  # Button: it waits for his next chance to obey, and is then cleared
    pressed_at: float
    steering: int  # the column of the man who answers to it now, or NOBODY
