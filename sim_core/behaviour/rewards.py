"""Goals scored and conceded, passed back along the graph, as a factor on each arc's weight
and a map of what the ball is worth.

A match has a few goals and thousands of nodes, so a reward passed back along its own chain would
only favour whatever happened to come before it. Value is therefore shared up the forest at every
step: an arc is worth what arcs of its sort are worth in that part of the pitch, and a shot that
missed is worth its chance of scoring.
"""

from typing import Any, NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from sim_core.behaviour import situations
from sim_core.behaviour.graph import CONCEDED, COUNT, END, KINDS, NOWHERE, SCORED, SHOT, START, X
from sim_core.behaviour.lessons import HALF_LENGTH, HALF_WIDTH
from sim_core.behaviour.situations import COLUMNS, ROWS

Floats = NDArray[np.float64]
Groups = list[NDArray[np.int64]]  # ways to group the arcs, from the coarsest to the finest

_DISCOUNT = 0.97  # for each decision between an action and the goal
_SWEEPS = 60  # the discount leaves little of a goal that lies farther off
_PRIOR = 10.0  # lessons' worth of belief that a group is like the one above it
# An action that is twice as good as the rest is thought of e to this power as often. Any keener,
# and he tries his teacher's best passes when they are not on.
_KEENNESS = 1.5
_MOST = 2.5  # and none more than e to this power as often, or as seldom
# Until goals say otherwise, a shot scores this often from the line, and e times less every 10 m.
_POINT_BLANK, _FADES_M = 0.55, 10.0
_PRIOR_GOALS = 3.0  # goals' worth of belief that a part of the pitch has the usual odds
_HANDED_OVER = 0.5  # of the attacks that end without a shot; the rest are stopped or unseen
_GAPS = 3  # classes of MARKER_GAP
_BLURS = ((3.0, 3.0, 3.0), (1.2, 1.5, 1.0), (0.6, 1.0, 0.3))  # cells each way, from coarse to fine
_CELL_PRIOR = 1.0  # lessons a cell
_GETS_SHOT_AWAY = 0.7  # so no place is worth less than this share of a shot from it


class Rewards(NamedTuple):
    tilts: Floats  # a factor on each arc's count
    worth: Floats  # as Behaviour.worth


def rewards_of(
    nodes: NDArray[np.int64], arcs: NDArray[np.int32], kinds: NDArray[np.int64]
) -> Rewards:
    """From the arcs of players with the ball. They favour nothing if no goal or shot was seen."""
    if not (arcs[:, [SCORED, CONCEDED]].any() or (kinds == SHOT).any()):
        return Rewards(np.ones(len(arcs)), np.zeros((COLUMNS, ROWS, _GAPS)))
    counts = arcs[:, COUNT].astype(np.float64)
    codes: Any = nodes[arcs[:, START]]
    column: Any = situations.read(codes, situations.COLUMN)
    row: Any = situations.read(codes, situations.ROW)
    places = _places(column, row)
    breaks_down = (kinds != SHOT) & (arcs[:, END] == NOWHERE)

    goals = _goals_after(arcs, breaks_down, places, SCORED)
    goals += _goals_after(arcs, kinds == SHOT, places, SCORED, _shot_odds(column, row))
    hope = _passed_back(len(nodes), arcs, places, goals)
    goals = _goals_after(arcs, arcs[:, END] == NOWHERE, places, CONCEDED)
    goals += breaks_down * _HANDED_OVER * _for_the_opponents(hope, counts, column)
    fear = _passed_back(len(nodes), arcs, places, goals)

    sorts = [(place * KINDS + kinds) * 2 + (arcs[:, X] > 0) for place in places]
    gain = _shared(hope - fear - _shared(hope - fear, counts, places), counts, sorts, mean=0.0)
    stake = _shared(hope + fear, counts, places)
    relative = np.divide(gain, stake, out=np.zeros(len(arcs)), where=stake > 0)
    tilts = np.exp(np.clip(_KEENNESS * relative, -_MOST, _MOST))
    return Rewards(tilts, _mapped(hope, counts, codes))


def _mapped(worth: Floats, counts: Floats, codes: Any) -> Floats:
    """The mean in each cell, with both wings alike. A thin cell borrows from those around it."""
    fields = (situations.COLUMN, situations.ROW, situations.MARKER_GAP)
    shape = (COLUMNS, ROWS, _GAPS)
    cells = np.ravel_multi_index([situations.read(codes, f) for f in fields], shape, mode="clip")
    summed, seen = (
        np.bincount(cells, weights, np.prod(shape)).reshape(shape)
        for weights in (worth * counts, counts)
    )
    summed, seen = summed + summed[:, ::-1], seen + seen[:, ::-1]
    mean: Any = np.average(worth, weights=counts)
    for blur in _BLURS:
        near, lessons = (
            scipy.ndimage.gaussian_filter(each, blur, mode="constant") for each in (summed, seen)
        )
        mean = (near + _CELL_PRIOR * mean) / (lessons + _CELL_PRIOR)
    column, row, _ = np.indices(shape)
    return np.maximum(mean, _GETS_SHOT_AWAY * _shot_odds(column, row))


def _places(column: Any, row: Any) -> Groups:
    """Sixths of the pitch's length, then its columns, then each column's wings and middle."""
    width = np.abs(2 * row - (ROWS - 1)) // 4
    return [column // 3, column, column * ROWS + width]


def _shared(
    values: Floats, counts: Floats, groups: Groups, mean: Any = None, prior: float = _PRIOR
) -> Floats:
    """Each arc's finest group's mean, drawn toward the coarser ones' as far as it is thin."""
    mean = np.average(values, weights=counts) if mean is None else mean
    for group in groups:
        summed, seen = np.bincount(group, values * counts), np.bincount(group, counts)
        mean = (summed[group] + prior * mean) / (seen[group] + prior)
    return mean


def _shot_odds(column: Any, row: Any) -> Floats:
    from_line = np.maximum(COLUMNS - column - 0.5, 0.0) * 2 * HALF_LENGTH / COLUMNS
    from_middle = (row - (ROWS - 1) / 2) * 2 * HALF_WIDTH / ROWS
    return _POINT_BLANK * np.exp(-np.hypot(from_line, from_middle) / _FADES_M)


def _goals_after(
    arcs: NDArray[np.int32], own: Any, places: Groups, column: int, odds: Any = None
) -> Floats:
    """The goals after those arcs: the usual odds, scaled by how each part of the pitch fared."""
    counts, goals = own * arcs[:, COUNT].astype(np.float64), own * arcs[:, column]
    if odds is None:
        if not goals.any():
            return np.zeros(len(arcs))
        odds = goals.sum() / counts.sum()
    fared = goals / (arcs[:, COUNT] * odds)
    return own * odds * _shared(fared, counts * odds, places, mean=1.0, prior=_PRIOR_GOALS)


def _for_the_opponents(hope: Floats, counts: Floats, column: Any) -> Floats:
    """What the ball would be worth there to opponents who played as the teacher does."""
    summed, seen = (np.bincount(column, weights, COLUMNS) for weights in (hope * counts, counts))
    by_column = (summed + _PRIOR * np.average(hope, weights=counts)) / (seen + _PRIOR)
    return by_column[np.maximum(COLUMNS - 1 - column, 0)]


def _passed_back(nodes: int, arcs: NDArray[np.int32], places: Groups, goals: Floats) -> Floats:
    """Each arc's goals, and the discounted worth of the node that it leads to."""
    counts = arcs[:, COUNT].astype(np.float64)
    carried = np.where(arcs[:, END] == NOWHERE, 0.0, _DISCOUNT)
    of_node, worth = np.zeros(nodes), goals
    for _ in range(_SWEEPS):
        of_node[arcs[:, START]] = _shared(worth, counts, places)
        worth = goals + carried * of_node[arcs[:, END]]
    return worth
