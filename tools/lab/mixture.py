"""How often to pick each strategy, against an opponent who knows those odds."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linprog

_DIGITS = 9  # the solver's dust is dropped


def best_mixture(edges: NDArray[np.float64]) -> list[float]:
    """`edges[a, b]` is a's wins less its losses, a match, against b.

    The game is symmetric, so its value is 0: the mixture loses to no strategy on average.
    """
    count = len(edges)
    if not edges.any():
        return [1 / count] * count
    solved = linprog(
        -edges.mean(axis=1),  # of such mixtures, the one that does best against the field
        A_ub=-edges.T,
        b_ub=np.zeros(count),
        A_eq=np.ones((1, count)),
        b_eq=[1.0],
    )
    return np.abs(solved.x).round(_DIGITS).tolist()
