"""The ball when no play is on."""

import math

from sim_core.actions import AT_ONCE, nth
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.modes import set_mode
from sim_core.basketball.attacking.plays import call_play
from sim_core.basketball.attacking.reads import can_receive, drive_to_rim
from sim_core.basketball.attacking.spacing import BEHIND_ARC
from sim_core.basketball.bench.late_game import is_chasing, worth_of_two
from sim_core.basketball.lookups import (
    gap_between,
    in_bounds,
    members,
    target_of,
    team_of,
    time_to_shoot,
)
from sim_core.basketball.skills.lanes import safest_pass
from sim_core.basketball.skills.marksmanship import contest_at
from sim_core.basketball.skills.passing import order_pass
from sim_core.basketball.skills.shooting import order_shot
from sim_core.basketball.state import Model, State
from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.luck import chance
from sim_core.physics.body import distance_to
from sim_core.recording.frames import NOBODY, Move
from sim_core.running import go

PLAY_NEEDS_S, GATHERING_S = 8.5, 4.0
BREATHER_S = 0.5  # after a play breaks down, or a catch, before the next is called
RUN_PACE, DRIBBLE_PACE, HURRIED_PACE, ARRIVING_PACE = 4.5, 4.3, 6.2, 2.0  # m/s
OUT_OF_RANGE = 10.0  # m from the hoop
KEEPS_WIDTH, TOWARD_THE_TOP = 0.6, 0.7  # of his y: coming into range, and stepping out
SIZES_UP_S = 0.6  # with the ball, before he makes something happen
DRIVE_APPETITE = 0.45
ISOLATES_AT_S = 6.0
SAFE_PASS = 0.1  # lane risk
EACH_METRE, STRAIGHT_BACK = 0.04, 0.3  # in choosing a receiver, as a contest


@kernel
def find_something(model: Model, state: State, who: int) -> None:
    """No play is on: call one if there is time, or else drive or move the ball."""
    body, player, left = state.bodies[who], state.players[who], time_to_shoot(state)
    hoop_x = target_of(model, state, who)
    if distance_to(body, hoop_x, 0.0) > OUT_OF_RANGE:
        hurried = left < ISOLATES_AT_S or is_chasing(model, state, team_of(who))
        if left > PLAY_NEEDS_S + GATHERING_S and not state.possession.in_frontcourt and not hurried:
            set_mode(state, Mode.UNPLANNED)
        pace = HURRIED_PACE if hurried else DRIBBLE_PACE
        go(player.legs, 0.5 * hoop_x, KEEPS_WIDTH * body.y, pace)
        nth(player.legs, 0).exit_speed = ARRIVING_PACE
        return
    if state.time < max(state.attack.since, state.carry.since) + BREATHER_S:
        return
    has_time = left > PLAY_NEEDS_S and not is_chasing(model, state, team_of(who))
    if has_time and call_play(model, state):
        return
    if state.time >= state.carry.since + SIZES_UP_S:
        _improvise(model, state, who)


@kernel
def _improvise(model: Model, state: State, who: int) -> None:
    mate, move = _open_mate(model, state, who)
    hunting = worth_of_two(model, state, team_of(who)) < 0.5
    alone = mate == NOBODY or time_to_shoot(state) < ISOLATES_AT_S
    if hunting and alone:
        _step_out_for_three(model, state, who)
    elif alone or (chance(state.players[who].luck, DRIVE_APPETITE) and not hunting):
        drive_to_rim(model, state, who)
    else:
        order_pass(state, who, mate, move, AT_ONCE)


@kernel
def _step_out_for_three(model: Model, state: State, who: int) -> None:
    body, hoop_x = state.bodies[who], target_of(model, state, who)
    way_x, way_y = unit(-math.copysign(abs(body.x - hoop_x) + 1.0, hoop_x), TOWARD_THE_TOP * body.y)
    out = model.court.three_radius + BEHIND_ARC
    x, y = in_bounds(model, hoop_x + out * way_x, out * way_y)
    go(state.players[who].legs, x, y, DRIBBLE_PACE)
    order_shot(state, who, x, y, state.time + distance_to(body, x, y) / DRIBBLE_PACE)


@kernel
def _open_mate(model: Model, state: State, who: int) -> tuple[int, int]:
    """The team-mate with most room, among those he can safely reach, and the pass to throw."""
    best, best_move, least = NOBODY, Move.NONE.value, 1e9
    for mate in members(team_of(who)):
        if can_receive(model, state, who, mate):
            move, risk = safest_pass(model, state, who, mate)
            body = state.bodies[mate]
            cost = contest_at(model, state, mate, body.x, body.y, 1.0)
            returned = mate == state.carry.fed_by
            cost += EACH_METRE * gap_between(state, who, mate) + STRAIGHT_BACK * returned
            if risk < 2.0 * SAFE_PASS and cost < least:
                best, best_move, least = mate, move, cost
    return best, best_move
