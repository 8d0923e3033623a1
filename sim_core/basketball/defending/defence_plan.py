"""How a coach wants his team to defend."""

from enum import IntEnum
from typing import Annotated

from sim_core.basketball.defending.marking import DefenceTable
from sim_core.records import Record


class Scheme(IntEnum):
    MAN = 0
    ZONE = 1  # two at the top and three along the end line
    PRESS = 2  # man to man over the whole court, with a trap


class Coverage(IntEnum):
    """What the two defenders in a screen do."""

    OVER = 0  # his man chases over the top, and the screener's drops back
    UNDER = 1
    SWITCH = 2
    HEDGE = 3  # over, with the screener's man stepping out at the ball


MOST_DOUBLED = 5


class DefencePlan(Record):
    scheme: int  # Scheme
    coverage: int  # Coverage
    allocation: int  # Allocation: how the defenders choose their men
    table: DefenceTable
    doubles_post: bool
    doubled_count: int
    doubled: Annotated[list[int], MOST_DOUBLED]  # the shirt numbers that draw a second defender
