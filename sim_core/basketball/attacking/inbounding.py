"""The two teams at a throw-in: getting open, and the throw."""

import math

from sim_core.actions import AT_ONCE
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.gathering import choose_opening, run_to_opening
from sim_core.basketball.attacking.options import guard_of
from sim_core.basketball.attacking.throw_in_plays import (
    call_throw_in,
    choose_line_up,
    is_lining_up,
    throw_as_drawn,
)
from sim_core.basketball.bench.late_game import must_foul
from sim_core.basketball.defending.defence import defend
from sim_core.basketball.defending.defence_plan import Scheme
from sim_core.basketball.lookups import defence_of, gap_between, in_bounds, members, team_of
from sim_core.basketball.skills.lanes import safest_pass
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.state import Model, State
from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.piloting import has_pilot
from sim_core.recording.frames import NOBODY, Move
from sim_core.running import go

WALK, JOG = 1.7, 3.2  # m/s
OUTLET_DEPTH = 3.6  # m into the court
OUTLET_BEHIND, OUTLET_AHEAD, OUTLET_ASIDE = 2.0, 1.5, 2.4  # m along the line
ROOM_BEHIND = 3.5  # m past halfway
EASY_THROW, EACH_METRE = 6.0, 0.03  # m, and the lane risk that each one more is worth
SAFE_AT_THE_LINE = 0.6  # a free-throw rating
POOR_AT_THE_LINE = 1.0  # the lane risk that a whole range of free-throw skill is worth
SAFE_ENOUGH = 0.15  # lane risk
IN_LINE, AT_OUTLET, DEFENCE_SET = 0.8, 1.5, 4.0  # m from his place, to be ready
JOGS_BEYOND = 2.5  # m
PRESSED_WITHIN = 3.0  # m
SETS_UP_S, CUTS_FOR_S = 0.6, 1.1  # walking his man away from the ball, and breaking back to it
CUT_PACE = 5.5  # m/s
CUT_WIDTH, SET_UP_DEPTH, COMES_BACK = 3.0, 2.5, 0.5  # m


@kernel
def line_up_for_throw_in(model: Model, state: State) -> bool:
    """Returns whether both teams are ready."""
    team = state.possession.team
    no_play = must_foul(model, state, 1 - team) or has_pilot(state.pilot, team)
    if state.attack.mode == Mode.UNPLANNED and (no_play or not choose_line_up(model, state)):
        choose_opening(model, state, _outlet_man(state, state.restart.taker))
    ready = True
    if is_lining_up(model, state):
        ready = run_to_opening(model, state, JOG) < IN_LINE
    elif state.attack.mode != Mode.PLAY:
        ready = _offer_outlets(model, state)
    defend(model, state)
    for who in members(1 - team):
        body = state.bodies[who]
        if body.present and distance_to(body, body.goal_x, body.goal_y) > DEFENCE_SET:
            return False
    return ready


@kernel
def _outlet_man(state: State, taken: int) -> int:
    """The best ball handler, besides the thrower and `taken`."""
    best, most = NOBODY, -1.0
    for who in members(state.possession.team):
        if who != state.restart.taker and who != taken and state.ratings[who].handling > most:
            best, most = who, state.ratings[who].handling
    return best


@kernel
def _offer_outlets(model: Model, state: State) -> bool:
    """The ball handler comes for it, and under pressure a second man too."""
    if state.attack.mode == Mode.GATHER:
        run_to_opening(model, state, JOG if state.restart.referee == NOBODY else 0.5 * (WALK + JOG))
    outlet = _outlet_man(state, NOBODY)
    x, y = outlet_spot(model, state)
    away = distance_to(state.bodies[outlet], x, y)
    go(state.players[outlet].legs, x, y, JOG if away > JOGS_BEYOND else WALK)
    guard = guard_of(state, outlet)
    near = guard != NOBODY and gap_between(state, guard, outlet) < PRESSED_WITHIN
    pressing = defence_of(model, state, 1 - state.possession.team).scheme == Scheme.PRESS
    if (pressing and guard != NOBODY) or (near and state.restart.ready_since >= 0.0):
        _get_open(model, state, outlet, 1.0)
        _get_open(model, state, _outlet_man(state, outlet), -1.0)
    return away < AT_OUTLET or pressing


@kernel
def _get_open(model: Model, state: State, who: int, side: float) -> None:
    """A V-cut, over and over: away from the thrower, then hard to one `side` of him."""
    restart = state.restart
    x, y = outlet_spot(model, state)
    in_x, in_y = unit(x - restart.x, y - restart.y)
    waited = 0.0 if restart.ready_since < 0.0 else state.time - restart.ready_since
    if waited % (SETS_UP_S + CUTS_FOR_S) < SETS_UP_S:
        ahead, across, pace = 0.5 * SET_UP_DEPTH * (1.0 - side), 0.0, JOG
    else:
        ahead, across, pace = -COMES_BACK, side * CUT_WIDTH, CUT_PACE
    x, y = in_bounds(model, x + ahead * in_x - across * in_y, y + ahead * in_y + across * in_x)
    go(state.players[who].legs, x, y, pace)


@kernel
def outlet_spot(model: Model, state: State) -> tuple[float, float]:
    """Where the ball handler comes for a throw-in: a few steps in, away from the defence."""
    restart, attacks = state.restart, state.teams[state.possession.team].attacks
    if abs(restart.y) > model.court.half_width:
        back = -OUTLET_BEHIND if restart.x * attacks > ROOM_BEHIND else OUTLET_AHEAD
        return restart.x + attacks * back, restart.y - math.copysign(OUTLET_DEPTH, restart.y)
    in_x = restart.x - math.copysign(OUTLET_DEPTH, restart.x)
    return in_bounds(model, in_x, restart.y + math.copysign(OUTLET_ASIDE, restart.y))


@kernel
def throw_in(model: Model, state: State, who: int, forced: bool) -> None:
    if is_lining_up(model, state):
        call_throw_in(model, state)
    if state.attack.mode == Mode.PLAY:
        throw_as_drawn(model, state, who, forced)
    if state.attack.mode != Mode.PLAY:
        _throw_to_safest(model, state, who, forced)


@kernel
def _throw_to_safest(model: Model, state: State, who: int, forced: bool) -> None:
    best, best_move, least = NOBODY, 0, 1e9
    for mate in members(team_of(who)):
        if mate != who:
            move, risk = safest_pass(model, state, who, mate)
            cost = risk + EACH_METRE * max(0.0, gap_between(state, who, mate) - EASY_THROW)
            if must_foul(model, state, 1 - team_of(who)):
                cost += POOR_AT_THE_LINE * (SAFE_AT_THE_LINE - state.ratings[mate].free_throw)
            if move != Move.HAND_OFF and cost < least:
                best, best_move, least = mate, move, cost
    if best != NOBODY and (forced or least < SAFE_ENOUGH):
        order_pass(state, who, best, best_move, AT_ONCE)
