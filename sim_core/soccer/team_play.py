"""Open play, as each team thinks about it: where those stand who are not going for the ball."""

from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.physics.constants import DT
from sim_core.piloting import is_steered
from sim_core.recording.frames import NOBODY, Stance
from sim_core.soccer.challenges import consider_tackle
from sim_core.soccer.chasing import RACE_TICKS
from sim_core.soccer.conducting import has_part
from sim_core.soccer.corners import corner_is_coming, crowd_the_goalmouth
from sim_core.soccer.keeping import keep_goal
from sim_core.soccer.lookups import is_playing, keeper_of, man_on_ball, nearest, outfield, team_of
from sim_core.soccer.marking import choose_presser, guard, press
from sim_core.soccer.possession import update_offside_line
from sim_core.soccer.race import ball_at
from sim_core.soccer.state import TEAM_SIZE, Model, State, Task
from sim_core.soccer.supporting import support

SHAPE_TICKS = 10
RUNNER_WATCHES_BALL = 1.2  # m/s up to which he faces it
READS_AHEAD_S = 0.45  # they press where the dribbler will be by then
COVERS_WITHIN, COVER_BEHIND = 31.0, 2.2  # m from goal, and behind the ball
THINKS_OF_TACKLE = 3.0  # m from the ball


@kernel
def take_positions(model: Model, state: State, team: int) -> None:
    update_offside_line(state, team)
    keeper = keeper_of(team)
    if keeper != state.holder and not has_part(state, keeper):
        keep_goal(model, state, keeper)
    if corner_is_coming(state):
        crowd_the_goalmouth(model, state, team)
        return
    if team != state.possession.team:
        _defend(model, state, team)
        return
    for who in outfield(team):
        if has_part(state, who):
            turn_toward(state.bodies[who], state.ball.x, state.ball.y, RUNNER_WATCHES_BALL)
        elif is_playing(state, who) and who != state.holder:
            support(model, state, who, SHAPE_TICKS * DT)


@kernel
def _defend(model: Model, state: State, team: int) -> None:
    man = man_on_ball(state)
    presser, cover, taken = NOBODY, NOBODY, 0
    if man != NOBODY and team_of(man) != team:
        when = state.time + READS_AHEAD_S if man == state.holder else state.players[man].meets_at
        x, y, _ = ball_at(state, when)
        if state.in_hands:
            x, y = state.ball.x, state.ball.y
        presser, taken = choose_presser(model, state, team, x, y), 1 << man
        press(model, state, presser, man, x, y)
        cover = _send_cover(model, state, presser, man, (x, y))
    busy = 0  # a bit for each defender
    for who in outfield(team):
        in_wall = state.players[who].stance == Stance.WALL
        if who == presser or who == cover or in_wall or not is_playing(state, who):
            busy |= 1 << who
    # The first to choose has the pick of the men, so the order must favour neither flank.
    for _ in outfield(team):
        marker = _next_to_mark(state, team, busy)
        if marker != NOBODY:
            taken = guard(model, state, marker, taken)
            busy |= 1 << marker


@kernel
def _next_to_mark(state: State, team: int, busy: int) -> int:
    """Of those who are not `busy`, the deepest."""
    found, least = NOBODY, 1e18
    for who in outfield(team):
        depth = state.bodies[who].x * state.teams[team].attacks
        if depth < least and not busy >> who & 1:
            found, least = who, depth
    return found


@kernel
def _send_cover(model: Model, state: State, presser: int, man: int, at: tuple[float, float]) -> int:
    """Near the goal, a second man blocks the way there. Returns him, or NOBODY."""
    team = team_of(presser)
    goal_x = -state.teams[team].attacks * model.pitch.half_length
    far_out = length(goal_x - at[0], at[1]) > COVERS_WITHIN * model.scale
    if far_out or model.laws.starters < TEAM_SIZE:
        return NOBODY
    way_x, way_y = unit(goal_x - at[0], -at[1])
    x, y = at[0] + COVER_BEHIND * way_x, at[1] + COVER_BEHIND * way_y
    cover = nearest(state, outfield(team), x, y, presser)
    press(model, state, cover, man, x, y)
    return cover


@kernel
def consider_tackles(model: Model, state: State) -> None:
    holder, ball = state.holder, state.ball
    if holder == NOBODY or state.in_hands:
        return
    for who in outfield(1 - team_of(holder)):
        near = distance_to(state.bodies[who], ball.x, ball.y) < THINKS_OF_TACKLE
        free = state.players[who].task == Task.NONE and not is_steered(state.pilot, who)
        if near and free and is_playing(state, who):
            consider_tackle(model, state, who, RACE_TICKS * DT)
