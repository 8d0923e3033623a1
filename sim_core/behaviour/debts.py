"""What a player wished to do with the ball and was denied, so that he can make it up.

A safe pass or a step backward is nearly always on, so left to the filters those would crowd out
all that marks his teacher's style. Each wish is therefore set against what he really did, and an
action is favoured as far as he owes it.
"""

import math
from typing import Annotated

from sim_core.behaviour.graph import PASS_LENGTH_M, PASS_LENGTHS
from sim_core.behaviour.lessons import DIRECTIONS, STILL, Does
from sim_core.behaviour.situations import bearing, direction_of
from sim_core.kernel import kernel
from sim_core.records import Record

_MOST_OWED = 10  # of one sort
_PASS_FAVOUR = 1.3  # on a pass's weight, for each that is owed
_RUN_FAVOUR = 1.2  # less, or a dribbler would twitch


class Debts(Record):
    """Actions wished, less those played."""

    passes: int
    pass_lengths: Annotated[list[int], PASS_LENGTHS]
    pass_ways: Annotated[list[int], DIRECTIONS]
    runs: Annotated[list[int], STILL + 1]
    # The first thing that he thought of in the decision under way.
    wishing: bool
    wish: int  # Does
    wish_x: float
    wish_y: float


@kernel
def wish(debts: Debts, does: int, x: float, y: float) -> None:
    """Second thoughts in the same decision are no wish."""
    if not debts.wishing:
        debts.wishing, debts.wish, debts.wish_x, debts.wish_y = True, does, x, y


@kernel
def settle(debts: Debts, does: int, x: float, y: float) -> None:
    """End the decision with what he did. A shot leaves nothing owed."""
    if debts.wishing and (does == Does.PASS or does == Does.MOVE):
        _enter(debts, debts.wish, debts.wish_x, debts.wish_y, 1)
        _enter(debts, does, x, y, -1)
        debts.passes = min(max(debts.passes, -_MOST_OWED), _MOST_OWED)
        _forgive(debts.pass_lengths)
        _forgive(debts.pass_ways)
        _forgive(debts.runs)
    debts.wishing = False


@kernel
def favour_for_passing(debts: Debts) -> float:
    return _PASS_FAVOUR**debts.passes


@kernel
def favour_for_pass(debts: Debts, x: float, y: float) -> float:
    return _PASS_FAVOUR ** (debts.pass_lengths[_length(x, y)] + debts.pass_ways[bearing(x, y)])


@kernel
def favour_for_run(debts: Debts, direction: int) -> float:
    return _RUN_FAVOUR ** debts.runs[direction]


@kernel
def _length(x: float, y: float) -> int:
    return min(int(math.hypot(x, y) / PASS_LENGTH_M), PASS_LENGTHS - 1)


@kernel
def _enter(debts: Debts, does: int, x: float, y: float, count: int) -> None:
    if does == Does.PASS:
        debts.passes += count
        debts.pass_lengths[_length(x, y)] += count
        debts.pass_ways[bearing(x, y)] += count
    else:
        debts.runs[direction_of(x, y)] += count


@kernel
def _forgive(owed: list[int]) -> None:
    for sort in range(len(owed)):
        owed[sort] = min(max(owed[sort], -_MOST_OWED), _MOST_OWED)
