"""The acting graph as arrays, and the searches in it, all of logarithmic time.

The generalization forest is a sorted index. It lists every arc once for each level, under the key
(level, code at that level, kind of action), so that all the arcs below a node of the forest are one
stretch of it, and those of one kind a stretch within that. Running totals give its weight.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.behaviour.lessons import HALF_LENGTH, HALF_WIDTH, STILL
from sim_core.behaviour.situations import CODE_BITS, MASKS
from sim_core.kernel import kernel

# The columns of `arcs`. X and Y are in UNIT_M: his move or his pass, or the spot that he shot at.
START, END, DOES, X, Y, LOFTED, COUNT, SCORED, CONCEDED = range(9)
COLUMNS = CONCEDED + 1
UNIT_M = 0.1
NOWHERE = -1  # as END: the chain stopped there

# Kinds of action: a move in each direction and standing still, a pass of each length, a shot.
FIRST_PASS = STILL + 1
PASS_LENGTHS, PASS_LENGTH_M = 5, 10.0
SHOT = FIRST_PASS + PASS_LENGTHS
KINDS = SHOT + 1
KIND_BITS = 4

COUNTED, TILTED = 0, 1  # the rows of `totals`
_TIGHTEST_M, _GAP_M = 1.5, 3.75  # the usual room in the first class of gap, and each class's more


class Behaviour(NamedTuple):
    """`nodes` and `arcs` are what was learned. The rest is worked out from them."""

    nodes: NDArray[np.int64]  # each situation's code, ascending
    arcs: NDArray[np.int32]  # (arcs, COLUMNS); START and END are places in `nodes`
    keys: NDArray[np.int64]  # (entries,) ascending
    entries: NDArray[np.int32]  # (entries,) the arc under each key
    totals: NDArray[np.float64]  # (2, entries + 1) the weight of all earlier entries
    posts: NDArray[np.float64]  # (POSTS, 3) lessons, and the teachers' mean metres off station
    worth: NDArray[np.float64]  # (columns, rows, marker's gap) goals that having the ball is worth


@kernel
def key_of(level: int, code: int) -> int:
    """The first key under the node of that level which covers the situation."""
    return ((level << CODE_BITS) | (code & MASKS[level])) << KIND_BITS


@kernel
def seek(keys: NDArray[np.int64], key: int, first: int, stop: int) -> int:
    """The first place in the stretch whose key is not less than `key`."""
    while first < stop:
        middle = (first + stop) >> 1
        if keys[middle] < key:
            first = middle + 1
        else:
            stop = middle
    return first


@kernel
def stretch(behaviour: Behaviour, key: int) -> tuple[int, int]:
    """The entries under a node of the forest: none, if it was never met."""
    keys = behaviour.keys
    first = seek(keys, key, 0, len(keys))
    reach = 1  # most nodes are small, so their end is sought from near to far
    while first + reach < len(keys) and keys[first + reach] < key + KINDS:
        reach *= 2
    return first, seek(keys, key + KINDS, first, min(first + reach, len(keys)))


@kernel
def weight(behaviour: Behaviour, row: int, first: int, stop: int) -> float:
    return behaviour.totals[row, stop] - behaviour.totals[row, first]


@kernel
def arc_at(behaviour: Behaviour, row: int, first: int, stop: int, share: float) -> int:
    """The arc that lies `share` of the way through the weight of a stretch, which is not empty."""
    goal = behaviour.totals[row, first] + share * weight(behaviour, row, first, stop)
    while stop - first > 1:
        middle = (first + stop) >> 1
        if behaviour.totals[row, middle] <= goal:
            first = middle
        else:
            stop = middle
    return int(behaviour.entries[first])


@kernel
def worth_at(behaviour: Behaviour, x: float, y: float, room: float) -> float:
    """Of having the ball there, with the nearest opponent `room` metres off. It varies smoothly."""
    columns, rows, gaps = behaviour.worth.shape
    column = (x + HALF_LENGTH) / (2.0 * HALF_LENGTH) * columns - 0.5
    row = (y + HALF_WIDTH) / (2.0 * HALF_WIDTH) * rows - 0.5
    i, along = _between(column, columns)
    j, across = _between(row, rows)
    k, freer = _between((room - _TIGHTEST_M) / _GAP_M, gaps)
    worth = 0.0
    for di, first in ((0, 1.0 - along), (1, along)):
        for dj, second in ((0, 1.0 - across), (1, across)):
            for dk, third in ((0, 1.0 - freer), (1, freer)):
                worth += first * second * third * behaviour.worth[i + di, j + dj, k + dk]
    return worth


@kernel
def _between(place: float, cells: int) -> tuple[int, float]:
    """The cell before a place, and how far the place is toward the next."""
    place = min(max(place, 0.0), cells - 1.0)
    cell = min(int(place), cells - 2)
    return cell, place - cell
