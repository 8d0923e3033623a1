"""Reading a soccer team's lines, and so its shape's name, from where its players stand."""

from collections.abc import Sequence
from itertools import combinations, pairwise

import numpy as np

_LINE_COSTS = 0.03  # a further line must explain this share of the variance in depth
_MOST_LINES, _LONGEST_LINE = 4, 5


def lines_of(places: Sequence[Sequence[float]]) -> list[list[int]]:
    """Indices into the outfield players' (x, y): line by line from the back, each from the right.
    They are split by depth wherever that leaves the lines straightest."""
    order = sorted(range(len(places)), key=lambda at: places[at][0])
    depths = np.array([places[at][0] for at in order])
    spread = {
        (start, stop): float(depths[start:stop].var()) * (stop - start)
        for start, stop in combinations(range(len(order) + 1), 2)
        if stop - start <= _LONGEST_LINE
    }
    if not spread:
        return []
    line_costs = _LINE_COSTS * float(depths.var()) * len(order)
    splits = (
        list(pairwise((0, *cuts, len(order))))
        for count in range(_MOST_LINES)
        for cuts in combinations(range(1, len(order)), count)
    )
    best = min(splits, key=lambda split: sum(spread.get(s, np.inf) + line_costs for s in split))
    return [sorted(order[start:stop], key=lambda at: places[at][1]) for start, stop in best]
