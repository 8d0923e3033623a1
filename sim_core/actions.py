"""The individual planner's queues (Otranto 5.2). Each player has one for his legs and one for
his hands, since a pass is thrown on the run. A sport says what each deed does in a tick."""

from enum import IntEnum
from typing import Annotated

from sim_core.kernel import kernel
from sim_core.records import Record

QUEUE_LENGTH = 8  # a long play is fed in as room comes free
AT_ONCE = 0.0  # as a `due`: no particular time


class Deed(IntEnum):
    NONE = 0
    MOVE = 1
    WAIT = 2
    SCREEN = 3  # a wait, braced
    PASS = 4  # chest, bounce, overhead or hand-off, by `variant`
    RECEIVE = 5  # a pass, a rebound or a loose ball
    SHOOT = 6  # jump shot, free throw, lay-up or dunk, by `variant`
    STEAL = 7  # from the man with the ball
    INTERCEPT = 8
    BLOCK = 9
    TIP = 10


class Status(IntEnum):
    EXECUTING = 0
    SUCCESS = 1
    FAIL = 2


class Action(Record):
    deed: int  # Deed
    variant: int  # Move
    other: int  # the body it is aimed at
    x: float  # where it happens
    y: float
    z: float
    aside: float  # m to his left at which he lets a pass go
    speed: float  # m/s
    exit_speed: float  # m/s at which a move passes its end
    due: float  # when it should be done, in match time
    start: float  # when the wind-up began, or when he will have reacted
    committed: bool  # past the point of changing his mind


class Queue(Record):
    first: int
    count: int
    actions: Annotated[list[Action], QUEUE_LENGTH]


@kernel
def nth(queue: Queue, place: int) -> Action:
    return queue.actions[(queue.first + place) % QUEUE_LENGTH]


@kernel
def doing(queue: Queue) -> int:
    """The Deed at the head of the queue."""
    return nth(queue, 0).deed if queue.count else Deed.NONE.value


@kernel
def push(queue: Queue, deed: int, due: float) -> Action:
    """Add an action, for the caller to fill in. There must be room."""
    action = nth(queue, queue.count)
    queue.count += 1
    action.deed, action.variant, action.other, action.due = deed, 0, -1, due
    action.x = action.y = action.z = action.speed = action.exit_speed = action.start = 0.0
    action.aside, action.committed = 0.0, False
    return action


@kernel
def replace(queue: Queue, deed: int, due: float) -> Action:
    """Drop whatever was planned, for this."""
    queue.count = 0
    return push(queue, deed, due)


@kernel
def pop(queue: Queue) -> None:
    queue.first = (queue.first + 1) % QUEUE_LENGTH
    queue.count -= 1


@kernel
def postpone(queue: Queue, seconds: float, after: float) -> None:
    """Put off every action that is due later than `after`."""
    for place in range(queue.count):
        action = nth(queue, place)
        if action.due > after and not action.committed:
            action.due += seconds
