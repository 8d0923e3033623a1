"""Which map a situation is nearest to, and who takes which role in it (Otranto 4.1.1, 4.2.1)."""

import math

from sim_core.geometry import TINY, length, wrapped
from sim_core.kernel import kernel
from sim_core.planning.assignment import assign
from sim_core.planning.ellipse import distance_to
from sim_core.planning.limits import MAX_ROLES
from sim_core.planning.plan import Fit, Situation, Stand, Start
from sim_core.planning.playbook import Allocation, Map, Metric, Playbook, Role
from sim_core.planning.repertoire import starts_plays
from sim_core.planning.scratch import Scratch

ENTRY_PASS_CHARGE = 1.0  # m added to a map whose ball role is not the holder's
TURN_CHARGE = 0.5  # m for each radian that a player is turned beyond his role's tolerance
BALL_NEARS = 2.0  # times `near`: a holder farther than that from the ball's role rules a map out
_CENTRE_PULL = 1e-9  # of two players inside an ellipse, the one nearer its centre gets it
_FORBIDDEN = 1e8  # dearer than any real allocation: 11 roles of weight 100, each 15 km off


@kernel
def match_map(book: Playbook, situation: Situation, scratch: Scratch, fit: Fit) -> bool:
    """Fit the nearest of the maps that can start a play; False if there is none."""
    fit.map, fit.distance = -1, math.inf
    trial = scratch.trial
    for index in range(book.map_count):
        if not _suits(book, book.maps[index], situation):
            continue
        if not starts_plays(book, index, scratch.bars):
            continue
        fit_map(book, index, situation, scratch, trial)
        if _is_nearer(trial.distance, trial.total_gap, fit):
            copy_fit(trial, fit)
    return fit.map >= 0


@kernel
def fit_map(
    book: Playbook, map_index: int, situation: Situation, scratch: Scratch, fit: Fit
) -> None:
    """Allocate the players to the roles of one map, and measure how far they are from it."""
    drawing = book.maps[map_index]
    their_error, their_weight = _measure_opponents(book, drawing, situation, scratch)
    rows = _tabulate_players(book, drawing, situation, scratch)
    fit.map, fit.distance = map_index, math.inf
    if situation.fixed_first:
        _reserve(0, 0, situation, scratch, rows)
    can_keep = _can_keep_ball(book, drawing, situation)
    if can_keep and situation.holder_keeps_ball:
        _reserve(drawing.ball, situation.holder, situation, scratch, rows)
    # The charge belongs to no single pair, so the allocation is tried both ways: as it falls,
    # and, if that calls for an entry pass, with the ball left where it is.
    for _ in range(2):
        _allocate(book, situation, scratch, rows)
        error, weight, total_gap = their_error, their_weight, 0.0
        for row in range(rows):
            role_weight = drawing.roles[scratch.role_of_row[row]].weight
            gap = scratch.gap[row].to[scratch.chosen[row]]
            total_gap += gap
            error = _combined(book.metric, error, role_weight * gap)
            weight = _combined(book.metric, weight, role_weight)
        entry_pass = situation.holder >= 0 and not (
            can_keep and _gets_ball_role(drawing, situation.holder, scratch, rows)
        )
        distance = error / max(weight, TINY) + (ENTRY_PASS_CHARGE if entry_pass else 0.0)
        if _is_nearer(distance, total_gap, fit):
            fit.distance, fit.total_gap = distance, total_gap
            _hand_out_roles(book, drawing, situation, scratch, rows, fit)
        if not entry_pass or not can_keep:
            break
        _reserve(drawing.ball, situation.holder, situation, scratch, rows)


@kernel
def recast(fit: Fit, role: int, player: int) -> None:
    """Give a player that role, and his own to the man who had it."""
    for other in range(MAX_ROLES):
        if fit.player_of[other] == player:
            fit.player_of[other] = fit.player_of[role]
    fit.player_of[role] = player


@kernel
def copy_fit(source: Fit, fit: Fit) -> None:
    fit.map, fit.distance, fit.total_gap = source.map, source.distance, source.total_gap
    for role in range(MAX_ROLES):
        fit.player_of[role] = source.player_of[role]


@kernel
def role_gap(role: Role, stand: Stand) -> float:
    """Metres that a player lacks to belong to a role: Otranto's p-dist, with his facing."""
    turn = abs(wrapped(stand.facing - role.facing)) - role.tolerance
    return distance_to(role, stand.x, stand.y) + TURN_CHARGE * max(0.0, turn)


@kernel
def _suits(book: Playbook, drawing: Map, situation: Situation) -> bool:
    """The cheap tests, which spare most maps an allocation."""
    if drawing.transition_count == 0 or drawing.restart != situation.restart:
        return False
    if situation.mirrored and not drawing.mirrored:
        return False
    role = drawing.roles[drawing.ball]
    if situation.no_way_back and role.drawn and role.x < situation.back_line:
        return False
    if not situation.holder_keeps_ball or situation.holder < 0:
        return True
    if not _can_keep_ball(book, drawing, situation):
        return False
    holder = situation.players[situation.holder]
    if book.near == 0.0 or not role.drawn:
        return True
    limit, radius = BALL_NEARS * book.near, max(role.half_width, role.half_height)
    if length(holder.x - role.x, holder.y - role.y) > limit + radius:
        return False
    return distance_to(role, holder.x, holder.y) <= limit


@kernel
def _can_keep_ball(book: Playbook, drawing: Map, situation: Situation) -> bool:
    """Whether there is a holder who may take the ball's role."""
    if _allocation(book, situation) == Allocation.FIXED:
        return situation.holder == drawing.ball
    if situation.fixed_first and (situation.holder == 0) != (drawing.ball == 0):
        return False
    return situation.holder >= 0


@kernel
def _allocation(book: Playbook, situation: Situation) -> int:
    """On the run there is no time to change places: each takes the role that he is nearest to."""
    return Allocation.MINIMAL.value if situation.start == Start.ON_THE_RUN else book.allocation


@kernel
def _is_nearer(distance: float, total_gap: float, fit: Fit) -> bool:
    return distance < fit.distance or (distance == fit.distance and total_gap < fit.total_gap)


@kernel
def _combined(metric: int, so_far: float, more: float) -> float:
    return max(so_far, more) if metric == Metric.TEMPORAL else so_far + more


@kernel
def _measure_opponents(
    book: Playbook, drawing: Map, situation: Situation, scratch: Scratch
) -> tuple[float, float]:
    """Their weighted error and their weight. Nobody tells an opponent which role is his, so
    they are always allocated minimally."""
    rows, weight = 0, 0.0
    for index in range(MAX_ROLES):
        role = drawing.opponents[index]
        if role.drawn and rows < situation.opponent_count:
            for column in range(situation.opponent_count):
                gap = role_gap(role, situation.opponents[column])
                scratch.cost[rows].to[column] = role.weight * gap
            weight = _combined(book.metric, weight, role.weight)
            rows += 1
    assign(scratch, rows, situation.opponent_count, Allocation.MINIMAL, book.metric)
    error = 0.0
    for row in range(rows):
        error = _combined(book.metric, error, scratch.cost[row].to[scratch.chosen[row]])
    return error, weight


@kernel
def _tabulate_players(book: Playbook, drawing: Map, situation: Situation, scratch: Scratch) -> int:
    """Fill a row of gaps and costs for each drawn role; returns how many."""
    rows = 0
    for index in range(situation.player_count):
        role = drawing.roles[index]
        if not role.drawn:
            continue
        # Greedy players take the nearest role: by weighted cost the lightest would choose first.
        weight = role.weight if _allocation(book, situation) == Allocation.MINIMAL else 1.0
        for player in range(situation.player_count):
            stand = situation.players[player]
            gap = role_gap(role, stand)
            off_centre = length(stand.x - role.x, stand.y - role.y)
            scratch.gap[rows].to[player] = gap
            scratch.cost[rows].to[player] = weight * gap + _CENTRE_PULL * off_centre
        scratch.role_of_row[rows] = index
        rows += 1
    return rows


@kernel
def _allocate(book: Playbook, situation: Situation, scratch: Scratch, rows: int) -> None:
    if _allocation(book, situation) == Allocation.FIXED:
        for row in range(rows):  # free roles have no row, so a row's number is not its role's
            scratch.chosen[row] = scratch.role_of_row[row]
    else:
        assign(scratch, rows, situation.player_count, _allocation(book, situation), book.metric)


@kernel
def _gets_ball_role(drawing: Map, holder: int, scratch: Scratch, rows: int) -> bool:
    for row in range(rows):
        if scratch.chosen[row] == holder:
            return scratch.role_of_row[row] == drawing.ball
    return not drawing.roles[drawing.ball].drawn  # left over, he can only take a free role


@kernel
def _reserve(role: int, taker: int, situation: Situation, scratch: Scratch, rows: int) -> None:
    """Forbid `role` to everyone but `taker`, and every other role to him."""
    for row in range(rows):
        for player in range(situation.player_count):
            if (scratch.role_of_row[row] == role) != (player == taker):
                scratch.cost[row].to[player] = _FORBIDDEN


@kernel
def _hand_out_roles(
    book: Playbook, drawing: Map, situation: Situation, scratch: Scratch, rows: int, fit: Fit
) -> None:
    """Write the allocation into `fit`, with the players left over in the free roles."""
    players, fixed = situation.player_count, _allocation(book, situation) == Allocation.FIXED
    for role in range(MAX_ROLES):
        fit.player_of[role] = role if fixed and role < players else -1
    if situation.fixed_first:
        fit.player_of[0] = 0
    for row in range(rows):
        fit.player_of[scratch.role_of_row[row]] = scratch.chosen[row]
    if fit.player_of[drawing.ball] < 0 and not _has_role(fit, situation.holder):
        fit.player_of[drawing.ball] = situation.holder
    spare = 0
    for role in range(players):
        if fit.player_of[role] < 0:
            while _has_role(fit, spare):
                spare += 1
            fit.player_of[role] = spare


@kernel
def _has_role(fit: Fit, player: int) -> bool:
    for role in range(MAX_ROLES):
        if fit.player_of[role] == player:
            return True
    return False
