from itertools import permutations

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from sim_core.planning.assignment import assign
from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.playbook import Allocation, Metric
from sim_core.planning.scratch import Scratch
from sim_core.records import blank
from tests.sim_core.planning import naive


def assigned(costs, allocation, metric=Metric.SPATIAL):
    scratch = blank(Scratch)
    rows, columns = np.shape(costs)
    scratch.cost["to"][:] = np.nan
    scratch.cost["to"][:rows, :columns] = costs
    assign(scratch, rows, columns, allocation, metric)
    return scratch.chosen[:rows].tolist()


def random_costs(seed):
    """Small whole numbers, so that ties are common."""
    random = np.random.default_rng(seed)
    for _ in range(60):
        columns = random.integers(1, 7)
        yield random.integers(0, 9, (random.integers(1, columns + 1), columns)).astype(float)


def test_the_three_allocations_differ_as_in_otrantos_figure():
    costs = [[9, 1, 2], [9, 2, 8], [1, 9, 9]]
    assert assigned(costs, Allocation.FIXED) == [0, 1, 2]
    assert assigned(costs, Allocation.GREEDY) == [1, 2, 0]
    assert assigned(costs, Allocation.MINIMAL) == [2, 1, 0]


def test_greedy_takes_the_cheapest_pair_each_time():
    for costs in random_costs(1):
        assert assigned(costs, Allocation.GREEDY) == naive.greedy(costs)


@pytest.mark.parametrize(
    ("metric", "rank"), [(Metric.SPATIAL, sum), (Metric.TEMPORAL, lambda c: (max(c), sum(c)))]
)
def test_minimal_is_the_best_of_all_allocations(metric, rank):
    for costs in random_costs(2):
        rows = range(len(costs))
        chosen = assigned(costs, Allocation.MINIMAL, metric)
        everyone = permutations(range(costs.shape[1]), len(costs))
        assert len(set(chosen)) == len(costs)
        assert rank(costs[rows, chosen]) == min(rank(costs[rows, pick]) for pick in everyone)


def test_minimal_agrees_with_scipy_for_eleven_players():
    for costs in np.random.default_rng(3).uniform(0, 60, (5, MAX_ROLES, MAX_ROLES)):
        assert assigned(costs, Allocation.MINIMAL) == linear_sum_assignment(costs)[1].tolist()
