"""Leaving one's man: to stop a drive, to tag a roller, or to double the ball."""

from sim_core.basketball.bench.late_game import must_foul
from sim_core.basketball.defending.defence_plan import Scheme
from sim_core.basketball.defending.man_to_man import STALLED
from sim_core.basketball.defending.posts import ON_BALL, expected_at, marker_of, post_at, toward
from sim_core.basketball.lookups import defence_of, members, target_of, team_of
from sim_core.basketball.state import Model, State
from sim_core.geometry import TINY, along_segment, clamp, length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, speed_of
from sim_core.recording.frames import NOBODY

HELPS_WITHIN, ALWAYS_HELPS_WITHIN = 6.5, 3.8  # m from the hoop: for a beaten man, and any drive
TAGS_WITHIN = 3.6  # m from the hoop
IN_FRONT_WITHIN = 0.8  # m from the line to the hoop
DRIVING = 2.0  # m/s toward the hoop
MEETS_AT = (0.9, 2.0)  # m from the hoop, at the least and the most
MEETS_BEFORE = 1.4  # m short of the driver
# What counts in choosing the helper, in metres.
ALREADY_HELPING, FOR_HEIGHT, LEAVES_LAY_UP = 1.0, 5.0, 2.5
POST_WITHIN, DOUBLES_WITHIN = 5.2, 9.5  # m from the hoop
TRAP_GAP, TRAPS_FROM = 0.95, 6.0  # m


@kernel
def send_help(model: Model, state: State, team: int, has_ball: int) -> None:
    hoop_x, helper = target_of(model, state, has_ball), NOBODY
    threat = has_ball if _threatens_rim(model, state, has_ball) else NOBODY
    threat = _loose_cutter(model, state, has_ball) if threat == NOBODY else threat
    if threat != NOBODY:
        x, y = expected_at(state, threat)
        out = clamp(length(x - hoop_x, y) - MEETS_BEFORE, MEETS_AT[0], MEETS_AT[1])
        x, y = toward(hoop_x, 0.0, x, y, out)
        helper = _best_helper(model, state, has_ball, threat, (x, y))
        post_at(state, helper, x, y, model.tuning.help_urgency)
    elif _is_doubled(model, state, has_ball):
        x, y = expected_at(state, has_ball)
        helper = _best_helper(model, state, has_ball, has_ball, (x, y))
        if distance_to(state.bodies[helper], x, y) < TRAPS_FROM:
            x, y = toward(x, y, state.bodies[helper].x, state.bodies[helper].y, TRAP_GAP)
            post_at(state, helper, x, y, ON_BALL)
    state.teams[team].helper = helper


@kernel
def _is_beaten(state: State, man: int, hoop_x: float) -> bool:
    """Whether his defender is no longer between him and the hoop."""
    body, marker = state.bodies[man], state.bodies[marker_of(state, man)]
    share, gap = along_segment(marker.x - body.x, marker.y - body.y, hoop_x - body.x, -body.y)
    return share <= 0.0 or gap > IN_FRONT_WITHIN


@kernel
def _threatens_rim(model: Model, state: State, man: int) -> bool:
    hoop_x, seen = target_of(model, state, man), state.players[man]
    x, y = expected_at(state, man)
    way_x, way_y = unit(hoop_x - x, -y)
    away, driving = length(hoop_x - x, y), seen.seen_vx * way_x + seen.seen_vy * way_y > DRIVING
    if away < ALWAYS_HELPS_WITHIN:
        return driving or _is_beaten(state, man, hoop_x)
    return driving and away < HELPS_WITHIN and _is_beaten(state, man, hoop_x)


@kernel
def _loose_cutter(model: Model, state: State, has_ball: int) -> int:
    hoop_x = target_of(model, state, has_ball)
    for man in members(team_of(has_ball)):
        x, y = expected_at(state, man)
        if length(hoop_x - x, y) < TAGS_WITHIN and _is_beaten(state, man, hoop_x):
            marker = state.bodies[marker_of(state, man)]
            if distance_to(marker, hoop_x, 0.0) > distance_to(state.bodies[man], hoop_x, 0.0):
                return man
    return NOBODY


@kernel
def _is_doubled(model: Model, state: State, man: int) -> bool:
    plan, body = defence_of(model, state, 1 - team_of(man)), state.bodies[man]
    hoop_x = target_of(model, state, man)
    away = distance_to(body, hoop_x, 0.0)
    if must_foul(model, state, 1 - team_of(man)):
        return True
    if body.x * hoop_x < 0.0:
        return plan.scheme == Scheme.PRESS and speed_of(body) < STALLED
    for index in range(plan.doubled_count):
        if plan.doubled[index] == state.ratings[man].number and away < DOUBLES_WITHIN:
            return True
    return plan.doubles_post and away < POST_WITHIN and speed_of(body) < DRIVING


@kernel
def _best_helper(
    model: Model, state: State, has_ball: int, threat: int, spot: tuple[float, float]
) -> int:
    team, hoop_x = 1 - team_of(threat), target_of(model, state, threat)
    on_ball, on_threat = marker_of(state, has_ball), marker_of(state, threat)
    at_rim = length(spot[0] - hoop_x, spot[1]) <= MEETS_AT[1] + TINY
    best, least = NOBODY, 1e9
    for who in members(team):
        cost = distance_to(state.bodies[who], spot[0], spot[1])
        cost -= ALREADY_HELPING * (who == state.teams[team].helper)
        cost -= FOR_HEIGHT * state.ratings[who].height * at_rim
        left_free = state.bodies[state.players[who].marking]
        cost += LEAVES_LAY_UP * (not at_rim and distance_to(left_free, hoop_x, 0.0) < TAGS_WITHIN)
        if who != on_ball and who != on_threat and cost < least:
            best, least = who, cost
    return best
