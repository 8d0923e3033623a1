"""A screen that the coach has named: it is set on the defender, and the cutter waits for it."""

import math

from sim_core.actions import Deed, doing, nth
from sim_core.basketball.attacking.options import guard_of
from sim_core.basketball.attacking.surveying import flip_of, playbook_of
from sim_core.basketball.lookups import gap_between, in_bounds, member, members
from sim_core.basketball.state import TEAM_SIZE, Model, State
from sim_core.geometry import along_segment, capped, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.body import Body, distance_to, speed_of
from sim_core.physics.constants import DT
from sim_core.planning.plan import SET_UP, Waypoint
from sim_core.planning.runs import spot_at
from sim_core.recording.frames import NOBODY
from sim_core.routes import UNNAMED

SCREEN_REACH = 1.3  # m from the drawn spot
LOOSE_BELOW = 0.7  # the discipline down to which that reach grows, from none at 1
STEP_OF_ROOM = 0.75  # m, centre to centre, that the defender must be left
ON_HIS_HIP = 0.65  # m from his man toward the hoop, where a defender fights over a screen
SHOULDER_TO_SHOULDER, ABOUT_TO_MEET = 0.62, 1.1  # m
LAST_STEPS, STILL = 2.0, 0.4  # m, m/s
SAMPLES = 16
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
        body = state.bodies[who]
        if guard != NOBODY and distance_to(body, move.x, move.y) > ALL_BUT_THERE:
            x, y = _spot_in_path(model, state, post, guard, reach)
            x, y = _short_of(state.bodies[guard], body, x, y)
            for place in range(legs.count):
                action = nth(legs, place)
                if place == 0 or (action.deed == Deed.SCREEN and action.variant == index):
                    action.x, action.y = x, y


@kernel
def _short_of(defender: Body, screener: Body, x: float, y: float) -> tuple[float, float]:
    """He stops before a defender who is in his way, for to run into him is a foul."""
    dx, dy = x - screener.x, y - screener.y
    share, gap = along_segment(defender.x - screener.x, defender.y - screener.y, dx, dy)
    if gap > STEP_OF_ROOM or share <= 0.0 or length(dx, dy) > LAST_STEPS:
        return x, y
    share = max(0.0, share - math.sqrt(STEP_OF_ROOM**2 - gap**2) / length(dx, dy))
    return screener.x + share * dx, screener.y + share * dy


@kernel
def _spot_in_path(
    model: Model, state: State, post: Waypoint, guard: int, reach: float
) -> tuple[float, float]:
    """On the defender's way to his man's hip at the screen, as near the drawn spot as may be."""
    flip, body = flip_of(state), state.bodies[guard]
    from_x, from_y = flip[0] * body.x, flip[1] * body.y
    cut_x, cut_y = _passing_point(state, post)
    in_x, in_y = unit(model.court.hoop_x - cut_x, -cut_y)
    way_x, way_y = unit(cut_x + ON_HIS_HIP * in_x - from_x, cut_y + ON_HIS_HIP * in_y - from_y)
    along = max(STEP_OF_ROOM, (post.x - from_x) * way_x + (post.y - from_y) * way_y)
    x, y = from_x + along * way_x, from_y + along * way_y
    if length(x - cut_x, y - cut_y) < SHOULDER_TO_SHOULDER:  # or he would screen the cutter
        out_x, out_y = unit(post.x - cut_x, post.y - cut_y)
        x, y = cut_x + SHOULDER_TO_SHOULDER * out_x, cut_y + SHOULDER_TO_SHOULDER * out_y
    by_x, by_y = capped(x - post.x, y - post.y, reach)
    return in_bounds(model, flip[0] * (post.x + by_x), flip[1] * (post.y + by_y))


@kernel
def _passing_point(state: State, post: Waypoint) -> tuple[float, float]:
    """Where the cutter's run comes nearest to the screen, from the time that it is set."""
    best_x, best_y, least = post.x, post.y, 1e9
    for sample in range(SAMPLES):
        time = post.arrive + (post.until + SOON_S - post.arrive) * sample / (SAMPLES - 1)
        x, y = spot_at(state.situation, state.attack.script, post.screen_for, time)
        if length(x - post.x, y - post.y) < least:
            best_x, best_y, least = x, y, length(x - post.x, y - post.y)
    return best_x, best_y


@kernel
def hold_screens(state: State) -> None:
    """A screener stays a moment longer for a defender who is about to run into him."""
    attack, team = state.attack, state.possession.team
    for who in members(team):
        legs = state.players[who].legs
        screen = nth(legs, 0)
        if doing(legs) != Deed.SCREEN or screen.variant == UNNAMED or attack.screen_slack <= 0.0:
            continue
        guard = attack.watches[screen.other].guard
        if guard != NOBODY and screen.due < state.time + 2.0 * DT:
            body, other = state.bodies[who], state.bodies[guard]
            coming = (body.x - other.x) * other.vx + (body.y - other.y) * other.vy > 0.0
            if coming and gap_between(state, who, guard) < ABOUT_TO_MEET:
                screen.due, attack.screen_slack = screen.due + DT, attack.screen_slack - DT


@kernel
def waits_for_screen(state: State) -> bool:
    """Whether a cutter is about to go off a screen that is not there yet."""
    attack, team = state.attack, state.possession.team
    if attack.step == SET_UP or attack.screen_slack <= 0.0:
        return False
    for who in members(team):
        legs = state.players[who].legs
        coming = _coming_screen(state, who) != UNNAMED and nth(legs, 0).due < state.time + SOON_S
        named = doing(legs) == Deed.SCREEN and nth(legs, 0).variant != UNNAMED
        if not coming and not (named and speed_of(state.bodies[who]) > STILL):
            continue
        cutter = state.players[member(team, nth(legs, 1 if coming else 0).other)].legs
        leaving = doing(cutter) == Deed.WAIT and nth(cutter, 0).due < state.time + 2.0 * DT
        if leaving or (coming and nth(legs, 0).due < state.time + DT):
            attack.screen_slack -= DT
            return True
    return False
