"""What an agent remembers between decisions, and what the graph tells him."""

from enum import IntEnum
from typing import Annotated

from sim_core.behaviour.debts import Debts
from sim_core.behaviour.graph import KINDS
from sim_core.behaviour.lessons import Action
from sim_core.kernel import kernel
from sim_core.records import Record

MOST_FOUND = 12


class Source(IntEnum):
    SEQUENCE = 0  # the node that his last action led to, when things have turned out so
    STATIC = 1  # the situation's own node at some level
    DYNAMIC = 2  # the node of a situation a little different
    JUMP = 3  # a made-up move toward a known situation
    BLIND = 4  # the node that his last action led to, although things have turned out otherwise
    WAIT = 5


SOURCES = len(Source)


class Memory(Record):
    """One player's. All zeros is a fresh one."""

    rewards: bool  # set by the caller: goals tilt his choice
    linked: bool  # clear it when play is broken off
    link: int  # the code of the situation that his last action led to when it was observed
    lost: int  # decisions in a row in which he has not known the situation
    debts: Debts


class Found(Record):
    """A node of the forest that has something to offer."""

    source: int
    level: int
    key: int
    first: int  # its stretch of the index
    stop: int
    say: float  # what a unit of its arcs' weight counts for in the choice


class Advice(Record):
    action: Action
    source: int  # Source
    level: int  # Level
    receiver: int  # of a pass: his place among the mates, or NOBODY if he is out of sight
    # The rest is working space, since kernels cannot allocate. One Advice serves every player.
    row: int  # of Behaviour.totals
    finds: int
    found: Annotated[list[Found], MOST_FOUND]  # the most particular first
    odds: Annotated[list[float], KINDS]


@kernel
def set_action(advice: Advice, does: int, x: float, y: float, lofted: bool) -> None:
    action = advice.action
    action.does, action.x, action.y, action.lofted = does, x, y, lofted
