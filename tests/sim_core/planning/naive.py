"""Slow twins of the planner: every allocation, every point of an edge, every play."""

import math
from itertools import permutations

import numpy as np

from sim_core.planning.limits import MAX_STEPS
from sim_core.planning.matching import ENTRY_PASS_CHARGE, TURN_CHARGE
from sim_core.planning.playbook import Allocation, Metric


def ellipse_distance(role, x, y):
    point = complex(x - role.x, y - role.y) * np.exp(-1j * role.facing)
    a, b = role.half_width, role.half_height
    if math.hypot(point.real / a, point.imag / b) <= 1:
        return 0.0
    best, span = 0.0, math.pi
    for _ in range(4):
        angles = best + np.linspace(-span, span, 401)
        distances = np.abs(a * np.cos(angles) + 1j * b * np.sin(angles) - point)
        best, span = angles[distances.argmin()], span / 100
    return float(distances.min())


def gap(role, stand):
    turn = math.acos(math.cos(stand.facing - role.facing))
    return ellipse_distance(role, stand.x, stand.y) + TURN_CHARGE * max(0, turn - role.tolerance)


def greedy(costs):
    chosen = {}
    for _, row, column in sorted((cost, *at) for at, cost in np.ndenumerate(costs)):
        if row not in chosen and column not in chosen.values():
            chosen[row] = column
    return [chosen[row] for row in range(len(costs))]


def map_distance(book, index, situation):
    """The least distance, and a function that gives the distance of any players-by-role."""
    drawing, count, holder = book.maps[index], situation.player_count, situation.holder
    combine = sum if book.metric == Metric.SPATIAL else max
    drawn = [role for role in range(count) if drawing.roles[role].drawn]
    stands = situation.players[:count]
    gaps = np.array([[gap(drawing.roles[role], stand) for stand in stands] for role in drawn])
    weights = [drawing.roles[role].weight for role in drawn]
    theirs = [role for role in drawing.opponents if role.drawn]
    opponents = situation.opponents[: situation.opponent_count]
    their_costs = [[role.weight * gap(role, stand) for stand in opponents] for role in theirs]
    their_error = min(
        combine([0.0, *(costs[pick] for costs, pick in zip(their_costs, picks, strict=True))])
        for picks in permutations(range(len(opponents)), len(theirs))
    )
    weight = combine(weights + [role.weight for role in theirs])

    def distance(player_of):
        errors = [weights[row] * gaps[row, player_of[role]] for row, role in enumerate(drawn)]
        charge = ENTRY_PASS_CHARGE * (player_of[drawing.ball] != holder)
        return combine([their_error, *errors]) / weight + charge

    candidates = list(permutations(range(count)))
    if book.allocation == Allocation.FIXED:
        candidates = candidates[:1]
    elif book.allocation == Allocation.GREEDY:
        costs = gaps + 1e-9 * np.array(
            [[math.hypot(s.x - r.x, s.y - r.y) for s in stands] for r in drawing.roles[drawn]]
        )
        apart = np.equal(drawn, drawing.ball)[:, None] != (np.arange(count) == holder)
        picks = greedy(costs), greedy(np.where(apart, math.inf, costs))
        candidates = [order for order in candidates if [order[role] for role in drawn] in picks]
    return min(map(distance, candidates)), distance


def plays(rewards, transitions, start, visited=(), score=1.0, short_term=1.0):
    """Each play's maps, score and short-term probability."""
    visited = (*visited, start)
    onward = [t for t in transitions if t["from"] == start and t["to"] not in visited]
    if not onward or len(visited) > MAX_STEPS:
        yield visited, score, short_term
        return
    factors = [max(0.001, 1 - t["risk"]) * max(0.001, rewards[t["to"]]) for t in onward]
    for transition, factor in zip(onward, factors, strict=True):
        figures = score * factor, short_term * factor / sum(factors)
        if "shot" in transition:
            yield (*visited, transition["to"]), *figures
        else:
            yield from plays(rewards, transitions, transition["to"], visited, *figures)
