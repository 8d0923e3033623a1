"""Pairing rows with columns: roles with players, or defenders with their men (Otranto 4.2.1)."""

import math

from sim_core.kernel import kernel
from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.playbook import Allocation, Metric
from sim_core.planning.scratch import Scratch

_ROOT = MAX_ROLES  # the spare column, which holds the row being placed


@kernel
def assign(scratch: Scratch, rows: int, columns: int, allocation: int, metric: int) -> None:
    """Give each row its own column, in `scratch.chosen`, by the finite `scratch.cost`.

    There must be no more rows than columns. A minimal allocation has the least sum under the
    spatial metric; under the temporal one it has the least maximum, and then the least sum.
    """
    if allocation == Allocation.FIXED:
        for row in range(rows):
            scratch.chosen[row] = row
    elif allocation == Allocation.GREEDY:
        _cheapest_pairs_first(scratch, rows, columns)
    else:
        ceiling = math.inf
        if metric == Metric.TEMPORAL:
            ceiling = _place_rows(scratch, rows, columns, ceiling, False)
        _place_rows(scratch, rows, columns, ceiling, True)


@kernel
def _cheapest_pairs_first(scratch: Scratch, rows: int, columns: int) -> None:
    for row in range(rows):
        scratch.chosen[row] = -1
    for column in range(columns):
        scratch.columns[column].row = -1
    for _ in range(rows):
        least, best_row, best_column = math.inf, 0, 0
        for row in range(rows):
            if scratch.chosen[row] >= 0:
                continue
            for column in range(columns):
                cost = scratch.cost[row].to[column]
                if cost < least and scratch.columns[column].row < 0:
                    least, best_row, best_column = cost, row, column
        scratch.chosen[best_row] = best_column
        scratch.columns[best_column].row = best_row


@kernel
def _place_rows(scratch: Scratch, rows: int, columns: int, ceiling: float, priced: bool) -> float:
    """Place the rows one by one, using no pair above `ceiling`; returns the dearest pair used.

    With prices this is the Hungarian method. Without them each row takes the chain whose dearest
    link is cheapest, which solves the bottleneck problem.
    """
    for column in range(columns):
        scratch.columns[column].row = -1
        scratch.columns[column].price = 0.0
    for row in range(rows):
        scratch.row_price[row] = 0.0
        column = _chain_to_free_column(scratch, row, columns, ceiling, priced)
        while column != _ROOT:
            link = scratch.columns[column]
            link.row = scratch.columns[link.via].row
            scratch.chosen[link.row] = column
            column = link.via
    dearest = -math.inf
    for row in range(rows):
        dearest = max(dearest, scratch.cost[row].to[scratch.chosen[row]])
    return dearest


@kernel
def _chain_to_free_column(
    scratch: Scratch, new_row: int, columns: int, ceiling: float, priced: bool
) -> int:
    """The free column at the end of the best chain of swaps; `via` leads back from it."""
    for column in range(columns):
        scratch.columns[column].slack = math.inf
        scratch.columns[column].via = _ROOT
        scratch.columns[column].reached = False
    scratch.columns[_ROOT].row = new_row
    current = _ROOT
    while scratch.columns[current].row >= 0:
        scratch.columns[current].reached = True
        row, nearest = scratch.columns[current].row, -1
        for column in range(columns):
            link = scratch.columns[column]
            if link.reached:
                continue
            cost = scratch.cost[row].to[column]
            slack = cost - scratch.row_price[row] - link.price
            if cost <= ceiling and slack < link.slack:
                link.slack, link.via = slack, current
            if nearest < 0 or link.slack < scratch.columns[nearest].slack:
                nearest = column
        if priced:
            _shift_prices(scratch, new_row, columns, scratch.columns[nearest].slack)
        current = nearest
    return current


@kernel
def _shift_prices(scratch: Scratch, new_row: int, columns: int, shift: float) -> None:
    scratch.row_price[new_row] += shift
    for column in range(columns):
        link = scratch.columns[column]
        if link.reached:
            scratch.row_price[link.row] += shift
            link.price -= shift
        else:
            link.slack -= shift
