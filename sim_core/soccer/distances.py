"""Where the laws let a man stand at a restart."""

from sim_core.geometry import length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.recording.events import Restart
from sim_core.soccer.lookups import on_pitch, team_of
from sim_core.soccer.pitch import in_box
from sim_core.soccer.shape import INSIDE_LINES
from sim_core.soccer.state import TEAM_SIZE, Model, State

THROW_IN_DISTANCE = 2.5  # m that opponents keep
ROOM_FOR_THROWER, ROOM_FOR_KICKER = 5.0, 2.5  # m that his own side keeps
EXTRA_STEP, SHORT_OF_LINE = 0.6, 0.8  # m
REFEREE_ALLOWS, ON_GOAL_LINE = 0.7, 1.0  # m
KEEPER_OFF_LINE = 0.1  # m, at a penalty: as near to it as anyone stands


@kernel
def lawful_place(model: Model, state: State, who: int, x: float, y: float) -> tuple[float, float]:
    stoppage, pitch = state.stoppage, model.pitch
    way = state.teams[stoppage.team].attacks
    edge = pitch.half_length - pitch.box_depth - SHORT_OF_LINE
    if stoppage.kind == Restart.PENALTY:
        x = way * min(x * way, edge)
    elif stoppage.kind == Restart.GOAL_KICK and team_of(who) != stoppage.team:
        x = way * max(x * way, -edge)
    elif stoppage.kind == Restart.KICK_OFF:
        attacks = state.teams[team_of(who)].attacks
        x = attacks * min(x * attacks, -SHORT_OF_LINE)
    x, y = on_pitch(model, x, y, INSIDE_LINES)
    distance = _keeps_away(model, state, who)
    if length(x - stoppage.x, y - stoppage.y) < distance:
        way_x, way_y = unit(x - stoppage.x, y - stoppage.y)
        x, y = stoppage.x + distance * way_x, stoppage.y + distance * way_y
        return on_pitch(model, x, y, KEEPER_OFF_LINE)  # the goal line is far enough
    return x, y


@kernel
def may_stand(model: Model, state: State, who: int) -> bool:
    """Whether the referee would let the restart be taken with him where he is."""
    stoppage, body = state.stoppage, state.bodies[who]
    if stoppage.kind == Restart.KICK_OFF and body.x * state.teams[team_of(who)].attacks > 0.0:
        return False
    if stoppage.kind == Restart.PENALTY and in_box(model.pitch, abs(body.x), body.y):
        return False
    on_goal_line = abs(body.x) > model.pitch.half_length - ON_GOAL_LINE
    least = _keeps_away(model, state, who) - REFEREE_ALLOWS
    far_enough = distance_to(body, stoppage.x, stoppage.y) > least
    return far_enough or on_goal_line or team_of(who) == stoppage.team


@kernel
def _keeps_away(model: Model, state: State, who: int) -> float:
    """How far he must stay from the ball."""
    kind = state.stoppage.kind
    if team_of(who) == state.stoppage.team and kind != Restart.PENALTY:
        return ROOM_FOR_THROWER if kind == Restart.THROW_IN else ROOM_FOR_KICKER
    # Five-a-side has one distance for every restart, as futsal does.
    close = kind == Restart.THROW_IN and model.laws.starters == TEAM_SIZE
    return THROW_IN_DISTANCE if close else model.pitch.circle_radius + EXTRA_STEP
