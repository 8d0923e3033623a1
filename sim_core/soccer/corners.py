"""While a corner is in the air: what those in the box do who are not going for it."""

from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.events import Restart
from sim_core.recording.frames import NOBODY
from sim_core.running import go
from sim_core.soccer.conducting import has_part
from sim_core.soccer.lookups import nearest, outfield, team_of
from sim_core.soccer.pitch import in_box
from sim_core.soccer.state import Model, State

CORNER_S = 3.0  # the longest that one is in the air
STOPS_SHORT = 0.7  # of the goal area's depth: nobody follows in beyond it
CLOSES_IN = 0.3  # m/s for each metre beyond there, so that the ranks keep their order
STAYS_WITH, GOAL_SIDE, READS_AHEAD_S = 2.5, 0.7, 0.4  # a man within so many m; m; s
KEEPS_UP = 5.0  # m/s
WATCHES_BALL = 3.0  # m/s up to which he faces it


@kernel
def corner_is_coming(state: State) -> bool:
    """Until someone meets it, neither team goes back to its shape."""
    possession = state.possession
    untouched = possession.restarter != NOBODY and state.time < possession.touched_at + CORNER_S
    return untouched and state.stoppage.kind == Restart.CORNER


@kernel
def crowd_the_goalmouth(model: Model, state: State, team: int) -> None:
    way = state.teams[state.stoppage.team].attacks
    for who in outfield(team):
        body = state.bodies[who]
        if not in_box(model.pitch, way * body.x, body.y) or has_part(state, who):
            continue
        if team == state.stoppage.team:
            _follow_in(model, state, who, way * model.pitch.half_length)
        else:
            _stay_goal_side(state, who, way * model.pitch.half_length)
        turn_toward(body, state.ball.x, state.ball.y, WATCHES_BALL)


@kernel
def _follow_in(model: Model, state: State, who: int, goal_x: float) -> None:
    """Toward the goal, for the knock-down."""
    body, short = state.bodies[who], STOPS_SHORT * model.pitch.goal_area_depth
    way_x, way_y = unit(body.x - goal_x, body.y)
    x, y = goal_x + short * way_x, short * way_y
    go(state.players[who].legs, x, y, CLOSES_IN * distance_to(body, x, y))


@kernel
def _stay_goal_side(state: State, who: int, goal_x: float) -> None:
    """A marker goes with his man. One who guards a zone holds it."""
    body, legs = state.bodies[who], state.players[who].legs
    man = state.bodies[nearest(state, outfield(1 - team_of(who)), body.x, body.y, NOBODY)]
    if distance_to(man, body.x, body.y) > STAYS_WITH:
        go(legs, body.x, body.y, KEEPS_UP)
        return
    x, y = man.x + READS_AHEAD_S * man.vx, man.y + READS_AHEAD_S * man.vy
    back_x, back_y = unit(goal_x - x, -y)
    go(legs, x + GOAL_SIDE * back_x, y + GOAL_SIDE * back_y, KEEPS_UP)
