"""The ball when no play is on, and when the clock leaves no time for one."""

import math

from sim_core.actions import AT_ONCE, Deed, doing, nth
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.modes import end_play, set_mode
from sim_core.basketball.attacking.plays import call_play
from sim_core.basketball.attacking.reads import can_receive, drive_to_rim, shoot_now
from sim_core.basketball.attacking.spacing import BEHIND_ARC
from sim_core.basketball.bench.late_game import (
    holds_ball,
    is_chasing,
    lead_of,
    runs_out_clock,
    worth_of_two,
)
from sim_core.basketball.lane import leave_lane_in_time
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
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import NOBODY, Move
from sim_core.running import go

LAST_MOMENT_S = 1.5  # a bounce of the ball and a wind-up
DROPS_PLAY_AT_S = 4.5  # on the shot clock, unless its shot will come in time
PLAY_NEEDS_S, QUICK_PLAY_S = 8.5, 6.5
BREATHER_S = 0.5  # after a play breaks down, or a catch, before the next is called
RUN_PACE, DRIBBLE_PACE, HURRIED_PACE = 4.5, 4.3, 6.2  # m/s
SAFE_PASS = 0.1  # lane risk
SIZES_UP_S = 0.6  # with the ball, before he makes something happen
DRIVE_APPETITE = 0.45
ISOLATES_AT_S = 6.0
UNDER_OWN_HOOP = 0.9  # of the way to it: a heave from there would hit it
SHOOTS_FROM_LANE_AT_S = 2.5
HOLDS_AT, HOLDS_ASIDE, HOLD_SWAY, HOLDING_PACE = 2.8, 2.0, 0.5, 1.6  # m past halfway, m, rad/s, m/s
OUT_OF_RANGE = 10.0  # m from the hoop


@kernel
def beat_the_clock(model: Model, state: State, who: int) -> bool:
    """Whatever the discipline, no play is worth a violation. Returns whether the clock has
    settled what he does."""
    left, attack = time_to_shoot(state), state.attack
    mind_the_lane(model, state)
    if holds_ball(model, state, team_of(who)) and _hold(model, state, who):
        return True
    if attack.mode == Mode.PLAY and left < DROPS_PLAY_AT_S:
        shot_in = attack.origin + attack.script.shot - state.time
        if attack.script.shooter < 0 or shot_in > left - 1.0 or left < LAST_MOMENT_S:
            end_play(state, PlayEnd.CLOCK)
    if attack.mode == Mode.PLAY and _takes_too_long(model, state):
        end_play(state, PlayEnd.CLOCK)
    if attack.mode == Mode.GATHER and left < PLAY_NEEDS_S:
        set_mode(state, Mode.FREELANCE)
    camping = state.players[who].lane_time > SHOOTS_FROM_LANE_AT_S
    if (left < LAST_MOMENT_S and _lets_fly(model, state, who)) or camping:
        shoot_now(model, state, who)
    return left < LAST_MOMENT_S or camping


@kernel
def _takes_too_long(model: Model, state: State) -> bool:
    """For a team that is chasing the game, unless the coach insists."""
    attack, team = state.attack, state.possession.team
    ends_in = attack.origin + attack.script.step_ends[attack.play.step_count - 1] - state.time
    obedient = model.coaching[team].playbook.discipline >= 1.0 or attack.ordered > 0
    return ends_in > QUICK_PLAY_S and is_chasing(model, state, team) and not obedient


@kernel
def _lets_fly(model: Model, state: State, who: int) -> bool:
    """Nobody spoils his percentage with a heave, unless the game or the ball is at stake."""
    clocks, along = state.clocks, state.bodies[who].x / target_of(model, state, who)
    if runs_out_clock(model, state, team_of(who)):
        return False
    decides_game = clocks.period >= model.rules.periods and -3 <= lead_of(state, team_of(who)) <= 0
    return along > (-UNDER_OWN_HOOP if decides_game or clocks.shot < clocks.game else 0.0)


@kernel
def mind_the_lane(model: Model, state: State) -> None:
    for mate in members(state.possession.team):
        if mate != state.holder:
            leave_lane_in_time(model, state, mate)


@kernel
def _hold(model: Model, state: State, who: int) -> bool:
    """Out top, while the clock runs down. Returns whether he is doing so."""
    body, team = state.bodies[who], team_of(who)
    under_way = state.attack.mode == Mode.PLAY or doing(state.players[who].hands) != Deed.NONE
    if not state.possession.in_frontcourt or (under_way and not runs_out_clock(model, state, team)):
        return False
    end_play(state, PlayEnd.CLOCK)
    set_mode(state, Mode.FREELANCE)
    state.players[who].hands.count = 0
    y = HOLDS_ASIDE * math.sin(HOLD_SWAY * state.time)
    go(state.players[who].legs, state.teams[team].attacks * HOLDS_AT, y, HOLDING_PACE)
    turn_toward(body, target_of(model, state, who), 0.0, 2.0 * HOLDING_PACE)
    return True


@kernel
def find_something(model: Model, state: State, who: int) -> None:
    """No play is on: call one if there is time, or else drive or move the ball."""
    body, player, left = state.bodies[who], state.players[who], time_to_shoot(state)
    hoop_x = target_of(model, state, who)
    if distance_to(body, hoop_x, 0.0) > OUT_OF_RANGE:
        hurried = left < ISOLATES_AT_S or is_chasing(model, state, team_of(who))
        if left > PLAY_NEEDS_S + 4.0 and not state.possession.in_frontcourt and not hurried:
            set_mode(state, Mode.UNPLANNED)
        go(player.legs, 0.5 * hoop_x, 0.6 * body.y, HURRIED_PACE if hurried else DRIBBLE_PACE)
        nth(player.legs, 0).exit_speed = 2.0
        return
    if state.time < max(state.attack.since, state.carry.since) + BREATHER_S:
        return
    if (
        left > PLAY_NEEDS_S
        and not is_chasing(model, state, team_of(who))
        and call_play(model, state)
    ):
        return
    if state.time < state.carry.since + SIZES_UP_S:
        return
    mate, move = _open_mate(model, state, who)
    hunting = worth_of_two(model, state, team_of(who)) < 0.5
    if hunting and (mate == NOBODY or left < ISOLATES_AT_S):
        _step_out_for_three(model, state, who)
    elif (
        mate == NOBODY
        or left < ISOLATES_AT_S
        or (chance(player.luck, DRIVE_APPETITE) and not hunting)
    ):
        drive_to_rim(model, state, who)
    else:
        order_pass(state, who, mate, move, AT_ONCE)


@kernel
def _step_out_for_three(model: Model, state: State, who: int) -> None:
    body, hoop_x = state.bodies[who], target_of(model, state, who)
    way_x, way_y = unit(-math.copysign(abs(body.x - hoop_x) + 1.0, hoop_x), 0.7 * body.y)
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
            cost += 0.04 * gap_between(state, who, mate) + 0.3 * (mate == state.carry.fed_by)
            if risk < 2.0 * SAFE_PASS and cost < least:
                best, best_move, least = mate, move, cost
    return best, best_move
