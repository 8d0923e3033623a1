"""The two teams at a throw-in: getting open, and the throw."""

import math

from sim_core.actions import AT_ONCE
from sim_core.basketball.attack import Mode
from sim_core.basketball.defence import defend
from sim_core.basketball.gathering import choose_opening, run_to_opening
from sim_core.basketball.lanes import safest_pass
from sim_core.basketball.lookups import gap_between, in_bounds, members, team_of
from sim_core.basketball.passing import order_pass
from sim_core.basketball.state import Model, State
from sim_core.basketball.whistle import best_handler
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.recording.frames import NOBODY, Move
from sim_core.running import go

WALK, JOG = 1.7, 3.2  # m/s
OUTLET_DEPTH = 3.6  # m into the court
SAFE_ENOUGH = 0.15  # lane risk


@kernel
def line_up_for_throw_in(model: Model, state: State) -> bool:
    team = state.possession.team
    outlet = best_handler(state, team)
    if state.attack.mode == Mode.UNPLANNED:
        choose_opening(model, state, outlet)
    run_to_opening(model, state, JOG if state.restart.referee == NOBODY else 0.5 * (WALK + JOG))
    x, y = outlet_spot(model, state)
    away = distance_to(state.bodies[outlet], x, y)
    go(state.players[outlet].legs, x, y, JOG if away > 2.5 else WALK)
    defend(model, state)
    for who in members(1 - team):
        body = state.bodies[who]
        if body.present and distance_to(body, body.goal_x, body.goal_y) > 4.0:
            return False
    return away < 1.5


@kernel
def outlet_spot(model: Model, state: State) -> tuple[float, float]:
    """Where the ball handler comes for a throw-in: a few steps in, away from the defence."""
    restart, attacks = state.restart, state.teams[state.possession.team].attacks
    if abs(restart.y) > model.court.half_width:
        back = -2.0 if restart.x * attacks > 3.5 else 1.5
        return restart.x + attacks * back, restart.y - math.copysign(OUTLET_DEPTH, restart.y)
    in_x = restart.x - math.copysign(OUTLET_DEPTH, restart.x)
    return in_bounds(model, in_x, restart.y + math.copysign(2.4, restart.y))


@kernel
def throw_in(model: Model, state: State, who: int, forced: bool) -> None:
    best, best_move, least = NOBODY, 0, 1e9
    for mate in members(team_of(who)):
        if mate != who:
            move, risk = safest_pass(model, state, who, mate)
            cost = risk + 0.03 * max(0.0, gap_between(state, who, mate) - 6.0)
            if move != Move.HAND_OFF and cost < least:
                best, best_move, least = mate, move, cost
    if best != NOBODY and (forced or least < SAFE_ENOUGH):
        order_pass(state, who, best, best_move, AT_ONCE)
