"""What the clocks leave of the plan: dropping a play, the last heave, and holding the ball."""

import math

from sim_core.actions import Deed, doing
from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.freelance import PLAY_NEEDS_S
from sim_core.basketball.attacking.modes import end_play, set_mode
from sim_core.basketball.attacking.reads import shoot_now
from sim_core.basketball.bench.late_game import holds_ball, is_chasing, lead_of, runs_out_clock
from sim_core.basketball.lane import leave_lane_in_time
from sim_core.basketball.lookups import members, target_of, team_of, time_to_shoot
from sim_core.basketball.state import Model, State
from sim_core.kernel import kernel
from sim_core.physics.body import turn_toward
from sim_core.recording.events import PlayEnd
from sim_core.running import go

LAST_MOMENT_S = 1.5  # a bounce of the ball and a wind-up
DROPS_PLAY_AT_S = 4.5  # on the shot clock, unless its shot will come in time
QUICK_PLAY_S = 6.5
UNDER_OWN_HOOP = 0.9  # of the way to it: a heave from there would hit it
SHOOTS_FROM_LANE_AT_S = 2.5
HOLDS_AT, HOLDS_ASIDE, HOLD_SWAY, HOLDING_PACE = 2.8, 2.0, 0.5, 1.6  # m past halfway, m, rad/s, m/s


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
    if attack.play.step_count == 0:  # an opening with only options
        return False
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
