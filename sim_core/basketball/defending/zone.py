"""The 2-3 zone: each defender has a place, which slides toward the ball, and takes the ball when
it comes into his part of the floor. Places are (metres short of the hoop, y)."""

import math

from sim_core.basketball.defending.man_to_man import follow_table
from sim_core.basketball.defending.posts import OFF_BALL, expected_at, post_at, toward
from sim_core.basketball.lookups import members, nearest, opponents_of, target_of, team_of
from sim_core.basketball.state import Model, State
from sim_core.geometry import length, ramp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.recording.frames import NOBODY

# The two guards, the two forwards and the centre.
HOMES = ((5.6, 2.3), (5.6, -2.3), (1.9, 3.9), (1.9, -3.9), (1.4, 0.0))
BEATS = ((6.0, 2.6), (6.0, -2.6), (1.6, 5.3), (1.6, -5.3), (2.0, 0.0))  # the middle of his part
SLIDES, SLIDES_AT_MOST = 0.25, 1.2  # a share of the way to the ball; m
LEANS, LEANS_WITHIN = 0.55, 3.4  # a share of the way to a man; m from his place
GOAL_SIDE = 0.7  # m
KEEPS_BALL_BY = 0.8  # m by which another's part must be nearer, for him to take the ball over


@kernel
def play_zone(model: Model, state: State, team: int, has_ball: int) -> None:
    hoop_x, attacks = target_of(model, state, has_ball), state.teams[1 - team].attacks
    ball_x, ball_y = expected_at(state, has_ball)
    on_ball, least = NOBODY, 1e9
    for who in members(team):
        short, y = BEATS[_place_of(state, who)]
        away = length(hoop_x - attacks * short - ball_x, y - ball_y)
        away -= KEEPS_BALL_BY * (state.players[who].marking == has_ball)
        if away < least:
            on_ball, least = who, away
    for who in members(team):
        if who == on_ball and ball_x * attacks > 0.0:
            _take_ball(model, state, who, has_ball)
        else:
            _hold_place(model, state, who, has_ball)


@kernel
def _place_of(state: State, who: int) -> int:
    """By height: the two shortest at the top, and the tallest in the middle."""
    rank, height = 0, state.ratings[who].height
    for mate in members(team_of(who)):
        other = state.ratings[mate].height
        rank += other < height or (other == height and mate < who)
    return rank


@kernel
def _take_ball(model: Model, state: State, who: int, has_ball: int) -> None:
    """As in man to man, but he will not be drawn out beyond the arc."""
    state.players[who].marking = has_ball
    follow_table(model, state, who, has_ball)
    post, hoop_x = state.players[who].post, target_of(model, state, has_ball)
    reach = model.court.three_radius - model.tuning.zone_sags
    post.x, post.y = toward(hoop_x, 0.0, post.x, post.y, reach)


@kernel
def _hold_place(model: Model, state: State, who: int, has_ball: int) -> None:
    ball, hoop_x = state.bodies[has_ball], target_of(model, state, has_ball)
    short, y = HOMES[_place_of(state, who)]
    x = hoop_x - math.copysign(short, hoop_x)
    x, y = toward(x, y, ball.x, ball.y, min(SLIDES * distance_to(ball, x, y), SLIDES_AT_MOST))
    man = nearest(state, opponents_of(who), x, y, has_ball)
    to_x, to_y = expected_at(state, man)
    share = LEANS * ramp(length(to_x - x, to_y - y), LEANS_WITHIN + 1.0, LEANS_WITHIN - 1.0)
    to_x, to_y = toward(to_x, to_y, hoop_x, 0.0, GOAL_SIDE)
    post_at(state, who, x + share * (to_x - x), y + share * (to_y - y), OFF_BALL)
    player = state.players[who]
    player.marking, player.post.look_x, player.post.look_y = man, ball.x, ball.y
