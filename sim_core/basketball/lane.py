"""Getting out of the lane before a three-second call."""

import math

from sim_core.basketball.lookups import team_of
from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.running import go

STEPS_OUT_AT_S = (1.7, 2.0)  # an attacker, and a defender
JUST_IN_S = 0.5
CLEAR_OF_LANE = 0.55  # m
STEPPING_PACE = 4.5  # m/s


@kernel
def leave_lane_in_time(model: Model, state: State, who: int) -> None:
    """By the nearest side. It overrides whatever else his legs were told."""
    body, court = state.bodies[who], model.court
    defending = team_of(who) != state.possession.team
    player = state.players[who]
    if 0.0 < player.lane_time < JUST_IN_S:
        player.forgets_count = chance(player.luck, model.tuning.forgets_count)
    if player.lane_time < STEPS_OUT_AT_S[1 if defending else 0] or player.forgets_count:
        return
    x, y = body.x, math.copysign(court.lane_half_width + CLEAR_OF_LANE, body.y)
    if abs(body.x) - court.free_throw_x < court.lane_half_width - abs(body.y):
        x, y = math.copysign(court.free_throw_x - CLEAR_OF_LANE, body.x), body.y
    go(state.players[who].legs, x, y, STEPPING_PACE)
