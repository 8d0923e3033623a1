"""The counts of three, five and eight seconds, and travelling."""

from sim_core.actions import Deed, doing
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import gap_between, is_committed, nearest, opponents_of, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import (
    award_side_throw_in,
    award_throw_in,
    top_up_shot_clock,
)
from sim_core.basketball.possession import charge_turnover
from sim_core.basketball.state import PLAYERS, Flight, Model, State
from sim_core.kernel import kernel
from sim_core.physics.body import is_airborne, speed_of
from sim_core.physics.constants import DT
from sim_core.recording.events import Kind, Turnover, Violation
from sim_core.recording.frames import NOBODY

COUNT_TICKS = 5
COUNT_S = COUNT_TICKS * DT
ARMS_LENGTH = 1.7  # m between centres: a defender this near an opponent is guarding him
TWO_STEPS = 2.6  # m, with the gather
PIVOTING = 1.0  # m/s: slower than this he has a foot planted


@kernel
def keep_counts(model: Model, state: State) -> None:
    """Every COUNT_TICKS of live play."""
    _count_backcourt(model, state)
    if state.phase == Phase.LIVE:
        _count_steps(model, state)
    for who in range(PLAYERS):
        if state.phase == Phase.LIVE:
            _count_lane(model, state, who)


@kernel
def count_throw_in(model: Model, state: State) -> None:
    restart = state.restart
    if 0.0 <= restart.ready_since < state.time - model.rules.throw_in_count:
        call_violation(model, state, Turnover.FIVE_SECONDS, NOBODY)


@kernel
def call_violation(model: Model, state: State, how: int, culprit: int) -> None:
    """The team with the ball loses it. The culprit is NOBODY when the fault is the team's."""
    x, y, team = state.ball.x, state.ball.y, 1 - state.possession.team
    charge_turnover(state, how, culprit)
    if how == Turnover.FIVE_SECONDS:
        award_throw_in(model, state, team, x, y)
    else:
        award_side_throw_in(model, state, team, x, y)


@kernel
def _count_backcourt(model: Model, state: State) -> None:
    clocks, possession = state.clocks, state.possession
    if not possession.in_control or state.ball.x * state.teams[possession.team].attacks > 0.0:
        clocks.backcourt = 0.0
    elif clocks.shot_runs:
        clocks.backcourt += COUNT_S
    if clocks.backcourt > model.rules.backcourt_count:
        call_violation(model, state, Turnover.EIGHT_SECONDS, NOBODY)


@kernel
def _count_steps(model: Model, state: State) -> None:
    """The steps into a shot or a pass are always allowed."""
    holder, lapses = state.holder, state.table.lapses
    if holder == NOBODY or state.carry.dribbling or is_committed(state, holder):
        return
    body = state.bodies[holder]
    if speed_of(body) > PIVOTING and not is_airborne(body):
        lapses.carried += speed_of(body) * COUNT_S
    if lapses.carried > TWO_STEPS:
        call_violation(model, state, Turnover.TRAVELLING, holder)


@kernel
def _count_lane(model: Model, state: State, who: int) -> None:
    player, attacking = state.players[who], team_of(who) == state.possession.team
    if not _is_camping(model, state, who, attacking):
        player.lane_time = 0.0
        return
    if _is_about_to_score(state):
        return
    player.lane_time += COUNT_S
    if player.lane_time < model.rules.lane_count + model.tuning.slow_count:
        return
    if attacking:
        call_violation(model, state, Turnover.THREE_SECONDS, who)
        return
    note(state, Kind.VIOLATION, who).detail = Violation.DEFENSIVE_THREE_SECONDS
    award_side_throw_in(model, state, state.possession.team, state.ball.x, state.ball.y)
    top_up_shot_clock(model, state)
    state.table.technical.owed = True


@kernel
def _is_camping(model: Model, state: State, who: int, attacking: bool) -> bool:
    body, court, possession = state.bodies[who], model.court, state.possession
    if not (possession.in_control and possession.in_frontcourt) or state.flight == Flight.LOOSE:
        return False
    depth = body.x * state.teams[possession.team].attacks
    if depth < court.free_throw_x or abs(body.y) > court.lane_half_width:
        return False
    if attacking:
        return True
    on_the_ball = state.holder != NOBODY and state.players[who].marking == state.holder
    if on_the_ball or not model.rules.defensive_three_seconds:
        return False
    man = nearest(state, opponents_of(who), body.x, body.y, NOBODY)
    return gap_between(state, who, man) > ARMS_LENGTH


@kernel
def _is_about_to_score(state: State) -> bool:
    """The count is suspended for a man who is shooting, or driving to shoot."""
    return state.holder != NOBODY and doing(state.players[state.holder].hands) == Deed.SHOOT
