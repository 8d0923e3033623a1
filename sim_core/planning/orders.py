"""A play that the coach has called by name, which takes the place of matching and selection."""

from typing import Annotated

from sim_core.kernel import kernel
from sim_core.luck import Luck
from sim_core.planning.limits import MAX_STEPS
from sim_core.planning.plan import Play
from sim_core.planning.playbook import Playbook
from sim_core.planning.scratch import Scratch
from sim_core.planning.selection import choose_sequel
from sim_core.records import Record


class Order(Record):
    step_count: int  # 0: nothing has been called, or it has been run
    steps: Annotated[list[int], MAX_STEPS]  # the way from `map` to the named transition, with it
    map: int
    restart: int  # that map's set piece, or 0
    seconds: float  # that the steps take, as drawn
    discipline: float  # the least with which the team keeps to it
    near: float  # m: in a sport that flows, it starts from this near its map


@kernel
def awaits(order: Order, restart: int) -> bool:
    """Whether a play is still to be run from that set piece, or with 0, from open play."""
    return order.step_count > 0 and order.restart == restart


@kernel
def choose_as_ordered(
    book: Playbook, order: Order, luck: Luck, scratch: Scratch, play: Play
) -> None:
    """Fill `play` with the order's steps, and unless the last shoots, a play from there."""
    lead_in = order.step_count - 1
    choose_sequel(book, order.steps[lead_in], luck, scratch, play)
    play.step_count = min(play.step_count + lead_in, MAX_STEPS)
    for step in range(play.step_count - 1, lead_in - 1, -1):
        play.steps[step] = play.steps[step - lead_in]
    for step in range(lead_in):
        play.steps[step] = order.steps[step]
        play.score *= book.transitions[order.steps[step]].score
