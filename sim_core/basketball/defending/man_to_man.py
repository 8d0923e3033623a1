"""Guarding a man: the table's spot, adjusted to who he is, with denial and the full-court press."""

from sim_core.basketball.bench.late_game import must_foul
from sim_core.basketball.court import beyond_arc
from sim_core.basketball.defending.defence_plan import Scheme
from sim_core.basketball.defending.marking import marking_spot
from sim_core.basketball.defending.posts import OFF_BALL, ON_BALL, expected_at, post_at, toward
from sim_core.basketball.lookups import defence_of, gap_between, target_of, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.state import THINK_S, Model, State
from sim_core.geometry import along_segment, unit
from sim_core.kernel import kernel
from sim_core.physics.body import RADIUS, distance_to, speed_of

RESPECT = 1.0  # m by which he stands nearer to the best shooter than to the worst
DENIES_SHOOTER, DENIES_WITHIN = 0.62, 6.5  # a three-point rating; m from the ball
STEP_INSIDE = 0.5  # m within the arc, where he is still a shooter
DENIAL_OUT, DENIAL_BACK = 0.8, 0.75  # m from his man, toward the ball and toward the hoop
PRESS_GAP, GIVES_GROUND_S = 1.3, 0.4  # m, and more for each m/s of the dribbler
STALLED = 1.5  # m/s: a press denies and traps only while the ball is slower than this
CUT_SPEED, CUTS_WITHIN = 1.8, 7.5  # m/s toward the hoop, and m from it
WALLS_FROM = (1.6, 6.0)  # m from the hoop
WALLS_WITHIN, SQUARE_WITHIN, WALL_LEADS_S = 1.5, 0.7, 0.12  # m from him; m from his line; s
BODY_ON_CUTTER = 0.8  # m


@kernel
def guard_man(model: Model, state: State, who: int, has_ball: int) -> None:
    man, plan = state.players[who].marking, defence_of(model, state, team_of(who))
    follow_table(model, state, who, has_ball)
    hoop_x = target_of(model, state, man)
    x, y = expected_at(state, man)
    pressing = plan.scheme == Scheme.PRESS or must_foul(model, state, team_of(who))
    pressing = pressing and state.bodies[has_ball].x * hoop_x < 0.0
    if man == has_ball:
        if pressing and not (state.phase == Phase.THROW_IN and man == state.restart.taker):
            gap = PRESS_GAP + GIVES_GROUND_S * speed_of(state.bodies[man])
            x, y = toward(x, y, hoop_x, 0.0, gap)
            post_at(state, who, x, y, ON_BALL)
        elif _walls_up(model, state, who, man):
            body = state.bodies[man]
            x, y = body.x + WALL_LEADS_S * body.vx, body.y + WALL_LEADS_S * body.vy
            x, y = toward(x, y, hoop_x, 0.0, 2.0 * RADIUS)
            post_at(state, who, x, y, 2.0 * ON_BALL)
            state.players[who].walls_until = state.time + 2.0 * THINK_S
    elif _is_cutting(state, man, hoop_x):
        x, y = toward(x, y, hoop_x, 0.0, BODY_ON_CUTTER)
        post_at(state, who, x, y, model.tuning.tracks_cut * ON_BALL)
    elif _denies(model, state, man, has_ball, pressing):
        ball = state.bodies[has_ball]
        x, y = toward(x, y, hoop_x, 0.0, DENIAL_BACK)
        x, y = toward(x, y, ball.x, ball.y, DENIAL_OUT)
        post_at(state, who, x, y, ON_BALL)


@kernel
def follow_table(model: Model, state: State, who: int, has_ball: int) -> None:
    man, post = state.players[who].marking, state.players[who].post
    mark, ball = state.bodies[man], state.bodies[has_ball]
    attacks = state.teams[team_of(man)].attacks
    x, y, look_x, look_y = marking_spot(
        model.court,
        defence_of(model, state, team_of(who)).table,
        attacks * ball.x,
        attacks * ball.y,
        attacks * mark.x,
        attacks * mark.y,
        man == has_ball,
    )
    if beyond_arc(model.court, attacks * mark.x, mark.y) > 0.0:
        sag = RESPECT * (0.5 - state.ratings[man].three)
        sag += model.tuning.cushion if man == has_ball else 0.0
        way_x, way_y = unit(model.court.hoop_x - x, -y)
        x, y = x + sag * way_x, y + sag * way_y
    ahead_x, ahead_y = expected_at(state, man)
    x, y = attacks * x + ahead_x - mark.x, attacks * y + ahead_y - mark.y
    post_at(state, who, x, y, ON_BALL if man == has_ball else OFF_BALL)
    post.look_x, post.look_y = attacks * look_x, attacks * look_y


@kernel
def _walls_up(model: Model, state: State, who: int, man: int) -> bool:
    """Whether he has stayed in front of a drive, and now stands his ground."""
    body, driver, hoop_x = state.bodies[who], state.bodies[man], target_of(model, state, man)
    if man != state.holder or not WALLS_FROM[0] < distance_to(driver, hoop_x, 0.0) < WALLS_FROM[1]:
        return False
    share, gap = along_segment(body.x - driver.x, body.y - driver.y, hoop_x - driver.x, -driver.y)
    in_front = share > 0.0 and gap < SQUARE_WITHIN and gap_between(state, who, man) < WALLS_WITHIN
    edge = state.ratings[man].handling - state.ratings[who].defence
    too_quick = state.players[man].first_step + 0.5 * edge > model.tuning.stays_in_front
    return in_front and driver.pace > CUT_SPEED and not too_quick


@kernel
def _is_cutting(state: State, man: int, hoop_x: float) -> bool:
    body, seen = state.bodies[man], state.players[man]
    way_x, way_y = unit(hoop_x - body.x, -body.y)
    closing = seen.seen_vx * way_x + seen.seen_vy * way_y
    return closing > CUT_SPEED and distance_to(body, hoop_x, 0.0) < CUTS_WITHIN


@kernel
def _denies(model: Model, state: State, man: int, has_ball: int, pressing: bool) -> bool:
    """In a press, anyone in the backcourt; otherwise a good shooter one pass away."""
    body = state.bodies[man]
    x = body.x * state.teams[team_of(man)].attacks
    if x < 0.0:
        return pressing and speed_of(state.bodies[has_ball]) < STALLED
    on_the_arc = beyond_arc(model.court, x, body.y) > -STEP_INSIDE
    shooter = state.ratings[man].three >= DENIES_SHOOTER and on_the_arc
    return shooter and gap_between(state, man, has_ball) < DENIES_WITHIN
