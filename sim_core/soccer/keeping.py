"""Where the goalkeeper stands."""

import math

from sim_core.geometry import length, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.frames import NOBODY, Stance
from sim_core.running import go
from sim_core.soccer.lookups import own_goal_of, tactics_of, team_of
from sim_core.soccer.state import Model, State

NEAREST_OUT, FARTHEST_OUT, OFF_HIS_LINE = 1.8, 19.0, 0.5  # m from the middle of his goal; the least
FREE_TO_SWEEP = (38.0, 90.0)  # m from goal to the ball: any nearer, he could be chipped
LEAST_SWEEP, LINE_ADDS = 0.6, 0.8  # factors on how far he comes
CLOSING_IN, NARROWS_ANGLE = (25.0, 10.0), 0.8  # m from goal to the ball, and the m that he adds
BY_GOAL_LINE, FAR_OUT = (0.45, 0.2), (14.0, 22.0)  # the cosine of the ball's bearing; m
STAYS_CENTRAL = 0.8  # of the way back to the middle
SETS_WITHIN = 32.0  # m from the ball
STROLL, TOP_PACE, WATCHES_BALL = 0.5, 6.0, 3.5  # m/s
CLOSES_ALERT, CLOSES_AT_EASE = 2.5, 0.6  # m/s for each metre out of place


@kernel
def keep_goal(model: Model, state: State, who: int) -> None:
    """On the line from his goal to the ball, the farther out the farther away it is."""
    body, player, team = state.bodies[who], state.players[who], team_of(who)
    goal_x = own_goal_of(model, state, who)
    x, y = state.ball.x, state.ball.y
    if state.holder == NOBODY:
        x, y = state.focus_x, state.focus_y
    distance = length(x - goal_x, y)
    sweeps = LEAST_SWEEP + LINE_ADDS * tactics_of(model, state, team).line_height
    far = (FARTHEST_OUT - NEAREST_OUT) * sweeps * ramp(distance / model.scale, *FREE_TO_SWEEP)
    out = (NEAREST_OUT + far) * model.scale + NARROWS_ANGLE * ramp(distance, *CLOSING_IN)
    out = min(out, 0.5 * distance)
    way_x, way_y = unit(x - goal_x, y)
    # From far out by the goal line there is no shot, only a cross, for which he stays central.
    central = STAYS_CENTRAL * ramp(abs(way_x), *BY_GOAL_LINE)
    way_y *= 1.0 - central * ramp(distance / model.scale, *FAR_OUT)
    x = goal_x + math.copysign(max(abs(out * way_x), OFF_HIS_LINE), -goal_x)
    closes = CLOSES_ALERT if distance < SETS_WITHIN else CLOSES_AT_EASE
    pace = STROLL + distance_to(body, x, out * way_y) * closes
    go(player.legs, x, out * way_y, min(pace, TOP_PACE))
    turn_toward(body, state.ball.x, state.ball.y, WATCHES_BALL)
    alert = distance < SETS_WITHIN * model.scale and state.possession.team != team
    player.stance = Stance.READY if alert else Stance.FREE
