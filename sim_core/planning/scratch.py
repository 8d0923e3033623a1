"""The planner's working space. Kernels cannot allocate, so their caller lends them this."""

from typing import Annotated

from sim_core.planning.limits import MAX_MAPS, MAX_ROLES, MAX_STEPS
from sim_core.planning.phases import Scoreboard
from sim_core.planning.plan import Fit, Play
from sim_core.records import Record


class Costs(Record):
    to: Annotated[list[float], MAX_ROLES]  # by column


class Column(Record):
    """What an assignment knows of one column."""

    row: int  # the row that has it, or -1
    price: float
    slack: float  # the cheapest way to it from the rows reached so far
    via: int  # the column before it on that way
    reached: bool


class Fork(Record):
    """A map on the way through the graph, and the play so far."""

    map: int
    next: int  # the first of its transitions not yet tried
    onward: float  # the total score of the transitions open from here
    score: float
    short_term: float  # the probability that short-term planning gets here


class Scratch(Record):
    """Nothing in it outlives a call, but `bars`, which the caller sets."""

    bars: int  # a transition with any of these among its own is out of use

    scoreboard: Scoreboard
    # Assignment
    cost: Annotated[list[Costs], MAX_ROLES]  # by row
    chosen: Annotated[list[int], MAX_ROLES]  # each row's column
    row_price: Annotated[list[float], MAX_ROLES]
    columns: Annotated[list[Column], MAX_ROLES + 1]  # the spare one is where a search starts
    # Matching
    role_of_row: Annotated[list[int], MAX_ROLES]
    gap: Annotated[list[Costs], MAX_ROLES]  # m from each row's role to each player
    trial: Fit
    # Selection
    visited: Annotated[list[int], MAX_MAPS]  # 0 or 1: numba has no arrays of bool in a record
    forks: Annotated[list[Fork], MAX_STEPS + 1]
    depth: int  # the fork at which the listing stands; -1 when it is over
    looks: int  # transitions examined by the listing
    candidate: Play
