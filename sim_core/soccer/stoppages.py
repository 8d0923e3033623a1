"""Stopping play, and saying how it will start again."""

import math

from sim_core.geometry import clamp, length
from sim_core.kernel import kernel
from sim_core.luck import between
from sim_core.recording.events import Kind, PlayEnd, Restart
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import pull_up
from sim_core.soccer.journal import note_for_team
from sim_core.soccer.lookups import (
    is_playing,
    keeper_of,
    members,
    nearest,
    outfield,
    rating_of,
    tactics_of,
)
from sim_core.soccer.pitch import inside_by
from sim_core.soccer.possession import end_play, settle_miss, stand_down
from sim_core.soccer.state import PLAYERS, SHOOT_OUT, Model, Phase, State

# The usual seconds from the whistle to the kick, by Restart.
USUAL_WAIT_S = (0.0, 42.0, 12.5, 23.0, 26.0, 20.0, 20.0, 45.0)
WAITS = (0.7, 1.3)  # shares of that
# Past the usual time: he stops waiting for stragglers; the taker and the ball are put in place.
WAITS_AT_MOST_S, OUT_OF_PATIENCE_S = 25.0, 45.0
LONG_AGO_S = 60.0
SHOOTING_RANGE = 33.0  # m: a free kick this near takes a wall and a specialist
WALL_TAKES_S = 16.0
OVER_THE_LINE = 0.25  # m, where a thrower stands
INSIDE_LINE, SHORT_OF_END = 0.5, 1.0  # m, where the ball is put
GOAL_KICK_ASIDE = 0.4  # of the goal area's half width
THROWER_FROM_BEHIND = 8.0  # m
PLACE_COUNTS, PLAYMAKER_DEPTH = 0.2, 0.6  # in choosing a taker: against his skill; of a slot


@kernel
def stop_play(state: State, phase: int) -> None:
    settle_miss(state)
    end_play(state, PlayEnd.WHISTLE)
    state.phase, state.advantage.ends = phase, 0.0
    state.stoppage.since = state.time
    for who in range(PLAYERS):
        stand_down(state, who)
        player = state.players[who]
        player.offside, player.stance, player.run_ends = False, Stance.FREE, 0.0
        pull_up(player.legs, state.bodies[who])
    if not state.in_hands:
        state.holder = NOBODY
    state.possession.receiver = state.possession.pass_row = NOBODY
    state.forecast.stale = True


@kernel
def award(model: Model, state: State, kind: int, team: int, x: float, y: float) -> None:
    """A restart for `team`, for something that happened at (x, y)."""
    stop_play(state, Phase.STOPPED)
    stoppage = state.stoppage
    stoppage.kind, stoppage.team, stoppage.map = kind, team, NOBODY
    stoppage.scorer = NOBODY
    stoppage.x, stoppage.y = _spot(model, state, x, y)
    stoppage.taker = choose_taker(model, state)
    stoppage.needs_spare = inside_by(model.pitch, state.ball.x, state.ball.y) < 0.0
    stoppage.placed, stoppage.lined_up_at, stoppage.planned = False, -1.0, False
    wait = USUAL_WAIT_S[kind] + WALL_TAKES_S * needs_wall(model, state)
    stoppage.ready_at = state.time + wait * model.scale * between(state.teams[team].luck, *WAITS)
    state.possession.team, state.possession.since = team, state.time - LONG_AGO_S
    if state.clock.period != SHOOT_OUT:
        event = note_for_team(state, Kind.RESTART, team)
        event.detail, event.x, event.y = kind, stoppage.x, stoppage.y


@kernel
def is_overdue(state: State, by: float) -> bool:
    """Whether the restart is so many seconds past its usual time."""
    return state.time > state.stoppage.ready_at + by


@kernel
def _spot(model: Model, state: State, x: float, y: float) -> tuple[float, float]:
    pitch, kind = model.pitch, state.stoppage.kind
    attacks = state.teams[state.stoppage.team].attacks
    if kind == Restart.KICK_OFF:
        return 0.0, 0.0
    if kind == Restart.PENALTY:
        return attacks * (pitch.half_length - pitch.penalty_distance), 0.0
    if kind == Restart.CORNER:
        y = math.copysign(pitch.half_width - INSIDE_LINE, y)
        return attacks * (pitch.half_length - INSIDE_LINE), y
    if kind == Restart.GOAL_KICK:
        y = math.copysign(GOAL_KICK_ASIDE * pitch.goal_area_half_width, y)
        return attacks * (pitch.goal_area_depth - pitch.half_length), y
    x = clamp(x, SHORT_OF_END - pitch.half_length, pitch.half_length - SHORT_OF_END)
    if kind == Restart.THROW_IN:
        return x, math.copysign(pitch.half_width + OVER_THE_LINE, y)
    if abs(y) < pitch.goal_area_half_width:  # none is taken from inside the goal area
        x = attacks * min(x * attacks, pitch.half_length - pitch.goal_area_depth)
    return x, clamp(y, INSIDE_LINE - pitch.half_width, pitch.half_width - INSIDE_LINE)


@kernel
def needs_wall(model: Model, state: State) -> bool:
    stoppage = state.stoppage
    goal_x = state.teams[stoppage.team].attacks * model.pitch.half_length
    free_kick = stoppage.kind == Restart.FREE_KICK or stoppage.kind == Restart.INDIRECT_FREE_KICK
    return free_kick and length(goal_x - stoppage.x, stoppage.y) < SHOOTING_RANGE * model.scale


@kernel
def choose_taker(model: Model, state: State) -> int:
    stoppage, team = state.stoppage, state.stoppage.team
    deep = stoppage.x * state.teams[team].attacks < model.pitch.box_depth - model.pitch.half_length
    if stoppage.kind == Restart.GOAL_KICK or (deep and stoppage.kind != Restart.THROW_IN):
        return keeper_of(team)
    if stoppage.kind == Restart.THROW_IN:  # a wide man from behind the ball
        behind = stoppage.x - THROWER_FROM_BEHIND * model.scale * state.teams[team].attacks
        return nearest(state, outfield(team), behind, stoppage.y, NOBODY)
    shoots = stoppage.kind == Restart.PENALTY or needs_wall(model, state)
    if not shoots and stoppage.kind != Restart.CORNER and stoppage.kind != Restart.KICK_OFF:
        return nearest(state, outfield(team), stoppage.x, stoppage.y, NOBODY)
    best, most = members(team).start, -1e9
    for who in outfield(team):
        rating = rating_of(model, state, who)
        depth = tactics_of(model, state, team).with_ball[who - keeper_of(team)].depth
        if stoppage.kind == Restart.KICK_OFF:
            merit = depth
        elif shoots:
            merit = rating.shooting + PLACE_COUNTS * depth
        else:
            merit = rating.passing - PLACE_COUNTS * abs(depth - PLAYMAKER_DEPTH)
        if merit > most and is_playing(state, who):
            best, most = who, merit
    return best
