"""After a goal: the scorer wheels away toward the corner, and his team-mates run to him."""

import math

from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.frames import NOBODY
from sim_core.running import go
from sim_core.soccer.lookups import team_of
from sim_core.soccer.state import Model, State

# On a full pitch. A small one scales them.
CELEBRATION_S = 14.0
FROM_GOAL_LINE, FROM_TOUCHLINE = 7.0, 9.0  # m
JOINS_WITHIN = 45.0  # m of where the scorer is going

WHEELS_AWAY, RUNS_TO_HIM = 5.5, 5.0  # m/s
ROUND_HIM = 1.1  # m
TURNS_TO_HIM = 2.0  # m/s up to which they face each other


@kernel
def begin_celebration(model: Model, state: State, scorer: int) -> None:
    """Once the kick-off has been awarded. Half of it is over before anyone would have been back."""
    stoppage = state.stoppage
    stoppage.scorer, stoppage.cheered_side = scorer, math.copysign(1.0, state.bodies[scorer].y)
    stoppage.ready_at += 0.5 * CELEBRATION_S * model.scale


@kernel
def celebrate(model: Model, state: State, who: int) -> bool:
    """Returns whether he is busy with it."""
    stoppage, pitch, body = state.stoppage, model.pitch, state.bodies[who]
    if stoppage.scorer == NOBODY or team_of(stoppage.scorer) != team_of(who):
        return False
    x = state.teams[team_of(who)].attacks * (pitch.half_length - FROM_GOAL_LINE * model.scale)
    y = stoppage.cheered_side * (pitch.half_width - FROM_TOUCHLINE * model.scale)
    if state.time > stoppage.since + CELEBRATION_S * model.scale:
        return False
    if who == stoppage.scorer:
        go(state.players[who].legs, x, y, WHEELS_AWAY)
        turn_toward(body, 0.0, 0.0, TURNS_TO_HIM)
        return True
    if distance_to(body, x, y) > JOINS_WITHIN * model.scale:
        return False
    way_x, way_y = unit(body.x - x, body.y - y)
    go(state.players[who].legs, x + ROUND_HIM * way_x, y + ROUND_HIM * way_y, RUNS_TO_HIM)
    turn_toward(body, x, y, TURNS_TO_HIM)
    return True
