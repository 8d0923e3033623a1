"""Goals scored and conceded, passed back along the graph, as a factor on each arc's weight.

A match has a few goals and thousands of nodes, so a reward passed back along its own chain would
only favour whatever happened to come before it. Value is therefore shared up the forest at every
step: an arc is worth what arcs of its sort are worth in that part of the pitch.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sim_core.behaviour import situations
from sim_core.behaviour.graph import CONCEDED, COUNT, END, KINDS, NOWHERE, SCORED, SHOT, START, X

Floats = NDArray[np.float64]
Groups = list[NDArray[np.int64]]  # ways to group the arcs, from the coarsest to the finest

_DISCOUNT = 0.97  # for each decision between an action and the goal
_SWEEPS = 60  # the discount leaves little of a goal that lies farther off
_PRIOR = 10.0  # lessons' worth of belief that a group is like the one above it
_KEENNESS = 4.0  # an action that is a quarter better than the rest is chosen e times as often
_MOST = 2.5  # and none more than e to this power as often, or as seldom


def tilts(nodes: NDArray[np.int64], arcs: NDArray[np.int32], kinds: NDArray[np.int64]) -> Floats:
    """For the arcs of players with the ball. All are 1 if no goal was seen."""
    if not arcs[:, [SCORED, CONCEDED]].any():
        return np.ones(len(arcs))
    counts = arcs[:, COUNT].astype(np.float64)
    places = _places(nodes[arcs[:, START]])
    forward = (arcs[:, X] > 0).astype(np.int64)
    sorts = [(place * KINDS + kinds) * 2 + forward for place in places]
    stake, gain = np.zeros(len(arcs)), np.zeros(len(arcs))
    for column, sign in ((SCORED, 1.0), (CONCEDED, -1.0)):
        worth = _passed_back(nodes, arcs, places, _shared_goals(arcs, kinds, places, column))
        usual = _shared(worth, counts, places)
        gain += sign * _shared(worth - usual, counts, sorts, from_zero=True)
        stake += usual
    relative = np.divide(gain, stake, out=np.zeros(len(arcs)), where=stake > 0)
    return np.exp(np.clip(_KEENNESS * relative, -_MOST, _MOST))


def _places(codes: Any) -> Groups:
    """Sixths of the pitch's length, then its columns, then each column's wings and middle."""
    column = situations.read(codes, situations.COLUMN)
    row: Any = situations.read(codes, situations.ROW)
    width = np.abs(2 * row - (situations.ROWS - 1)) // 4
    return [np.asarray(group) for group in (column // 3, column, column * situations.ROWS + width)]


def _shared(values: Floats, counts: Floats, groups: Groups, from_zero: bool = False) -> Floats:
    """Each arc's finest group's mean, drawn toward the coarser ones' as far as it is thin."""
    mean = np.full(len(values), 0.0 if from_zero else np.average(values, weights=counts))
    for group in groups:
        summed, seen = np.bincount(group, values * counts), np.bincount(group, counts)
        mean = (summed[group] + _PRIOR * mean) / (seen[group] + _PRIOR)
    return mean


def _shared_goals(
    arcs: NDArray[np.int32], kinds: NDArray[np.int64], places: Groups, column: int
) -> Floats:
    """The goals that follow each arc at once, shared among shots and among other last actions."""
    goals = np.zeros(len(arcs))
    shots = kinds == SHOT
    for own in (shots, ~shots & (arcs[:, END] == NOWHERE)):
        if own.any():
            counts = arcs[own, COUNT].astype(np.float64)
            goals[own] = _shared(arcs[own, column] / counts, counts, [p[own] for p in places])
    return goals


def _passed_back(
    nodes: NDArray[np.int64], arcs: NDArray[np.int32], places: Groups, goals: Floats
) -> Floats:
    """Each arc's goals, and the discounted worth of the node that it leads to."""
    counts = arcs[:, COUNT].astype(np.float64)
    carried = np.where(arcs[:, END] == NOWHERE, 0.0, _DISCOUNT)
    of_node, worth = np.zeros(len(nodes)), goals
    for _ in range(_SWEEPS):
        of_node[arcs[:, START]] = _shared(worth, counts, places)
        worth = goals + carried * of_node[arcs[:, END]]
    return worth
