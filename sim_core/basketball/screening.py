"""A screen that the coach has named: it is set on the defender, and the cutter waits for it."""

from sim_core.actions import Deed, doing, nth
from sim_core.basketball.lookups import in_bounds, member, members
from sim_core.basketball.options import guard_of
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.basketball.surveying import flip_of, playbook_of
from sim_core.geometry import capped, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.physics.constants import DT
from sim_core.planning.plan import SET_UP, Waypoint
from sim_core.planning.runs import spot_at
from sim_core.recording.frames import NOBODY
from sim_core.routes import UNNAMED

SCREEN_REACH = 1.3  # m from the drawn spot
LOOSE_BELOW = 0.7  # the discipline down to which that reach grows, from none at 1
STEP_OF_ROOM = 0.75  # m, centre to centre, that the defender must be left
GOAL_SIDE = 0.9  # m from his man toward the hoop, where the defender will want to be
ALL_BUT_THERE = 0.5  # m: he stops hunting, so as to be still for the contact
SOON_S = 0.6  # a cutter does not wait for a screen that is drawn later than this


@kernel
def _coming_screen(state: State, who: int) -> int:
    """The waypoint of the named screen that he is running to, or UNNAMED."""
    legs = state.players[who].legs
    if state.attack.agents[who % TEAM_SIZE].listening:
        return UNNAMED  # his legs are still those of the last call
    on_his_way = legs.count > 1 and doing(legs) == Deed.MOVE and nth(legs, 1).deed == Deed.SCREEN
    return nth(legs, 1).variant if on_his_way else UNNAMED


@kernel
def aim_screens(model: Model, state: State) -> None:
    team = state.possession.team
    reach = SCREEN_REACH * ramp(playbook_of(model, state).discipline, 1.0, LOOSE_BELOW)
    for who in members(team):
        legs = state.players[who].legs
        index = _coming_screen(state, who)
        if index == UNNAMED:
            continue
        move, post = nth(legs, 0), state.attack.runs[who % TEAM_SIZE].waypoints[index]
        guard = guard_of(state, member(team, post.screen_for))
        if guard != NOBODY and distance_to(state.bodies[who], move.x, move.y) > ALL_BUT_THERE:
            x, y = _spot_in_path(model, state, post, guard, reach)
            for place in range(legs.count):
                action = nth(legs, place)
                if place == 0 or (action.deed == Deed.SCREEN and action.variant == index):
                    action.x, action.y = x, y


@kernel
def _spot_in_path(
    model: Model, state: State, post: Waypoint, guard: int, reach: float
) -> tuple[float, float]:
    """The nearest point to the drawn one on the defender's way to where his man is going."""
    flip, body = flip_of(state), state.bodies[guard]
    from_x, from_y = flip[0] * body.x, flip[1] * body.y
    x, y = spot_at(state.situation, state.attack.script, post.screen_for, post.until)
    in_x, in_y = unit(model.court.hoop_x - x, -y)
    dx, dy = x + GOAL_SIDE * in_x - from_x, y + GOAL_SIDE * in_y - from_y
    way_x, way_y = unit(dx, dy)
    along = max(STEP_OF_ROOM, (post.x - from_x) * way_x + (post.y - from_y) * way_y)
    by_x, by_y = capped(from_x + along * way_x - post.x, from_y + along * way_y - post.y, reach)
    return in_bounds(model, flip[0] * (post.x + by_x), flip[1] * (post.y + by_y))


@kernel
def waits_for_screen(state: State) -> bool:
    """Whether a cutter is about to go off a screen that is not there yet."""
    attack, team = state.attack, state.possession.team
    if attack.step == SET_UP or attack.screen_slack <= 0.0:
        return False
    for who in members(team):
        legs = state.players[who].legs
        if _coming_screen(state, who) == UNNAMED or nth(legs, 0).due > state.time + SOON_S:
            continue
        cutter = state.players[member(team, nth(legs, 1).other)].legs
        leaving = doing(cutter) == Deed.WAIT and nth(cutter, 0).due < state.time + 2.0 * DT
        if leaving or nth(legs, 0).due < state.time + DT:
            attack.screen_slack -= DT
            return True
    return False
