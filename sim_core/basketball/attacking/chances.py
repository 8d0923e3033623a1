"""What a player thinks a shot, a drive or a catch is worth, in points. These are beliefs: they
steer his reads and decide nothing."""

from sim_core.actions import nth
from sim_core.basketball.bench.late_game import worth_of_two
from sim_core.basketball.lookups import (
    from_hoop,
    gap_between,
    hung_for,
    opponents_of,
    target_of,
    team_of,
    time_to_shoot,
)
from sim_core.basketball.skills.marksmanship import (
    contest_at,
    finishing_spot,
    points_from,
    shot_value,
)
from sim_core.basketball.skills.shooting import LAYUP_RANGE
from sim_core.basketball.state import Model, State
from sim_core.geometry import TINY, along_segment, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.body import RADIUS, distance_to, speed_of
from sim_core.skill import clumsiness

GATHER_S = 0.25  # for which he runs on, once he has decided to shoot
CLOSING_ON_SHOT = 0.55  # m that a defender gains before the release
CLOSING_ON_PASS, CLOSING_A_METRE = 0.75, 0.11  # the same, and more for each metre of the pass
ON_THE_MOVE = 0.05  # the share of a jump shot's worth that each m/s costs
IN_BETWEEN = (1.2, 1.7)  # m from the hoop, over which a lay-up becomes a floater
FLOATS_WITHIN = 4.4  # m
CORNER_DEPTH = 2.7  # m short of the hoop
ALL_BUT_THERE = 1.5  # m from where he will finish
CATCHES_IN_S = 0.5
DRIVE_SPEED, DEFENDER_SPEED = 4.8, 3.6  # m/s, from a standing start
SHORTEST_DRIVE, DRIVE_FROM = 1.0, 16.0  # m
SETS_OFF_S, MOMENTUM_SAVES_S, FINISHES_IN_S = 0.3, 0.08, 1.4  # the second for each m/s
THERE_FIRST_S = (-0.2, 0.3)  # that a defender has to spare
MET_AT_ONCE, SQUARELY = 2.5, 1.2  # m along his path, and from it
LEAST_CONTEST, HELP_CONTESTS = 0.15, 0.8  # at the end of a drive
WRONG_FOOTED_S = 0.12  # that a defender loses for each m/s at which he is closing out
BODY_CHECK = 0.4  # what is lost by having to go round his own man
RUNS_AHEAD = 3.5  # m/s toward the hoop, for a pass ahead


@kernel
def appeal(model: Model, state: State, who: int, x: float, y: float, contest: float) -> float:
    """A shot's expected points, as taste and the score bend them: no real player takes only
    lay-ups and threes."""
    value, tuning = shot_value(model, state, who, x, y, contest), model.tuning
    if points_from(model, state, who, x, y) == 3:
        in_corner = abs(x) > model.court.hoop_x - CORNER_DEPTH
        return value * tuning.three_liking * (tuning.corner_liking if in_corner else 1.0)
    distance = from_hoop(model, state, who, x, y)
    in_lane = abs(y) < model.court.lane_half_width and distance < FLOATS_WITHIN
    liking = tuning.short_liking if in_lane else tuning.mid_liking
    liking += state.players[who].fancy
    value *= 1.0 + (liking - 1.0) * ramp(distance, *IN_BETWEEN)
    return value * worth_of_two(model, state, team_of(who))


@kernel
def own_shot_value(model: Model, state: State, who: int) -> float:
    body = state.bodies[who]
    x, y = body.x + GATHER_S * body.vx, body.y + GATHER_S * body.vy
    value = appeal(model, state, who, x, y, contest_at(model, state, who, x, y, CLOSING_ON_SHOT))
    outside = ramp(from_hoop(model, state, who, x, y), LAYUP_RANGE, FLOATS_WITHIN)
    return value * (1.0 - ON_THE_MOVE * outside * speed_of(body))


@kernel
def planned_shot_value(model: Model, state: State, who: int, drive: float) -> float:
    """Of the shot that he is on his way to."""
    action, body = nth(state.players[who].hands, 0), state.bodies[who]
    if from_hoop(model, state, who, action.x, action.y) < LAYUP_RANGE:
        there = distance_to(body, action.x, action.y) < ALL_BUT_THERE
        return max(drive, own_shot_value(model, state, who)) if there or drive == 0.0 else drive
    contest = contest_at(model, state, who, action.x, action.y, CLOSING_ON_SHOT)
    return appeal(model, state, who, action.x, action.y, contest)


@kernel
def catch_value(model: Model, state: State, passer: int, mate: int) -> float:
    """Of a team-mate's shot off the catch, or of his run to the rim with a pass ahead."""
    body = state.bodies[mate]
    closing = CLOSING_ON_PASS + CLOSING_A_METRE * gap_between(state, passer, mate)
    contest = contest_at(model, state, mate, body.x, body.y, closing)
    x, y = body.x + CATCHES_IN_S * body.vx, body.y + CATCHES_IN_S * body.vy
    value = appeal(model, state, mate, x, y, contest)
    way_x, way_y = unit(target_of(model, state, mate) - body.x, -body.y)
    if body.vx * way_x + body.vy * way_y > RUNS_AHEAD:
        return max(value, model.tuning.pass_ahead * drive_value(model, state, mate))
    return value


@kernel
def drive_value(model: Model, state: State, who: int) -> float:
    """By who could get into his path before he is there."""
    body = state.bodies[who]
    x, y = finishing_spot(model, state, who, body.x, body.y)
    distance = length(x - body.x, y - body.y)
    too_late = time_to_shoot(state) < FINISHES_IN_S + distance / DRIVE_SPEED
    if not SHORTEST_DRIVE < distance < DRIVE_FROM or too_late:
        return 0.0
    in_front, at_rim = _in_the_way(model, state, who, x, y)
    finish = appeal(model, state, who, x, y, LEAST_CONTEST + HELP_CONTESTS * at_rim)
    checked = BODY_CHECK * in_front * clumsiness(state.ratings[who].handling)
    return max(TINY, model.tuning.drive_liking * finish - checked)


@kernel
def _in_the_way(model: Model, state: State, who: int, x: float, y: float) -> tuple[float, float]:
    """From 0 to 1: how surely he is met at once, and before he gets to (x, y)."""
    body = state.bodies[who]
    distance = length(x - body.x, y - body.y)
    way_x, way_y = unit(x - body.x, y - body.y)
    head_start = SETS_OFF_S - MOMENTUM_SAVES_S * (body.vx * way_x + body.vy * way_y)
    in_front = at_rim = 0.0
    for defender in opponents_of(who):
        other = state.bodies[defender]
        share, gap = along_segment(other.x - body.x, other.y - body.y, x - body.x, y - body.y)
        mine = head_start + share * distance / DRIVE_SPEED
        his = model.tuning.reaction + max(0.0, gap - 2.0 * RADIUS) / DEFENDER_SPEED
        his += WRONG_FOOTED_S * max(0.0, -other.vx * way_x - other.vy * way_y)
        his += hung_for(state, defender)
        threat = ramp(mine - his, *THERE_FIRST_S) if share > 0.0 else 0.0
        if share * distance < MET_AT_ONCE or gap < SQUARELY:
            in_front = max(in_front, threat)
        at_rim = max(at_rim, threat)
    return in_front, at_rim
