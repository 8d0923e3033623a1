"""Periods: lining up for each, the change of ends, overtime and the final buzzer."""

from sim_core.basketball.bench.fatigue import rest
from sim_core.basketball.bench.rotation import choose_changes
from sim_core.basketball.bench.substitutions import make_changes
from sim_core.basketball.bench.time_outs import renew_time_outs
from sim_core.basketball.journal import note
from sim_core.basketball.lookups import members
from sim_core.basketball.officials.held_ball import JUMPER_BACK, TOSSER_BACK, place_for_jump
from sim_core.basketball.officials.placing import hand_ball_to, stand_at
from sim_core.basketball.officials.referees import TOSSER, station
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.toss import jumper_of
from sim_core.basketball.officials.whistle import award_throw_in, follow_arrow, set_phase, stop_play
from sim_core.basketball.state import BODIES, PLAYERS, Model, State
from sim_core.kernel import kernel
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY

LINGER_S = 4.0  # after the buzzer
BREAK_S, HALF_TIME_S = 130.0, 900.0
# For a throw-in from the attackers' own end line, in their frame.
ATTACKERS_AT = ((-10.0, 2.0), (-1.0, 5.0), (-1.0, -5.0), (2.0, 2.5), (1.0, -2.0))
DEFENDERS_AT = ((3.0, 0.5), (5.0, 4.0), (5.0, -4.0), (8.0, 2.0), (8.0, -2.0))
NEAR_HALFWAY = -3.0  # m: nobody is farther back for one from there
REFEREE_ASIDE = 2.0  # m from the thrower


@kernel
def end_period(state: State) -> None:
    stop_play(state, Phase.PERIOD_OVER)
    note(state, Kind.PERIOD_END, NOBODY)


@kernel
def start_next_period(model: Model, state: State) -> None:
    """Once the buzzer has had its moment. The break itself takes no recorded time."""
    clocks, rules = state.clocks, model.rules
    if clocks.period > 0 and state.time < state.phase_since + LINGER_S:
        return
    if clocks.period >= rules.periods and state.teams[HOME].score != state.teams[AWAY].score:
        set_phase(state, Phase.GAME_OVER)
        note(state, Kind.GAME_END, NOBODY)
        return
    clocks.period += 1
    overtime = clocks.period > rules.periods
    clocks.game = rules.overtime_length if overtime else rules.period_length
    clocks.shot, clocks.rim_touched = rules.shot_clock, False
    second_half = clocks.period > rules.periods // 2
    for side in (HOME, AWAY):
        team = state.teams[side]
        if not (overtime and rules.overtime_keeps_fouls):
            team.fouls = team.late_fouls = 0
        team.attacks = 1.0 if (side == HOME) != second_half else -1.0
    state.possession.team, state.possession.in_control = NOBODY, False
    _take_break(model, state)
    if model.unopposed:
        _line_up_throw_in(model, state, HOME)
    elif clocks.period > 1 and rules.alternating_possession:
        _line_up_throw_in(model, state, follow_arrow(state))
    elif clocks.period == 1 or overtime:
        _line_up_tip_off(model, state)
    else:  # the team that lost the tip starts the middle periods
        winner, last = state.table.tip_winner, clocks.period == rules.periods
        _line_up_throw_in(model, state, winner if last else 1 - winner)
    state.restart.unreviewed = False
    note(state, Kind.PERIOD_START, NOBODY)


@kernel
def _take_break(model: Model, state: State) -> None:
    half_time = state.clocks.period == model.rules.periods // 2 + 1
    renew_time_outs(model, state)
    rest(model, state, HALF_TIME_S if half_time else BREAK_S)
    choose_changes(model, state, HOME, True)
    choose_changes(model, state, AWAY, True)
    make_changes(model, state)


@kernel
def _line_up_tip_off(model: Model, state: State) -> None:
    stop_play(state, Phase.TIP_OFF)
    for team in (HOME, AWAY):
        state.restart.jumpers[team] = jumper_of(state, team)
    state.restart.x = state.restart.y = 0.0
    for who in range(PLAYERS):
        x, y = place_for_jump(state, who)
        stand_at(state, who, x, y, 0.0, 0.0)
    _post_referees(model, state, 0.0)
    stand_at(state, TOSSER, 0.0, TOSSER_BACK, 0.0, 0.0)
    hand_ball_to(model, state, TOSSER)
    state.possession.last_touch = jumper_of(state, HOME)


@kernel
def _line_up_throw_in(model: Model, state: State, team: int) -> None:
    attacks = state.teams[team].attacks
    from_halfway = model.rules.alternating_possession  # opposite the scorer's table
    end_x = 0.0 if from_halfway else -attacks * model.court.half_length
    for place, who in enumerate(members(team)):
        x, y = ATTACKERS_AT[place]
        x = max(x, NEAR_HALFWAY) if from_halfway else x
        stand_at(state, who, attacks * x, attacks * y, end_x, 0.0)
    for place, who in enumerate(members(1 - team)):
        x, y = DEFENDERS_AT[place]
        stand_at(state, who, attacks * x, attacks * y, end_x, 0.0)
    _post_referees(model, state, end_x)
    restart = state.restart
    if from_halfway:
        award_throw_in(model, state, team, -JUMPER_BACK * attacks, -model.court.half_width)
        stand_at(state, restart.taker, restart.x, restart.y, 0.0, 0.0)
        stand_at(state, restart.referee, restart.x - REFEREE_ASIDE * attacks, restart.y, 0.0, 0.0)
    else:
        award_throw_in(model, state, team, end_x, attacks)
        stand_at(state, restart.taker, restart.x, restart.y, 0.0, restart.y)
        stand_at(
            state, restart.referee, restart.x, restart.y + REFEREE_ASIDE * attacks, 0.0, restart.y
        )
    hand_ball_to(model, state, restart.referee)


@kernel
def _post_referees(model: Model, state: State, play_x: float) -> None:
    for who in range(PLAYERS, BODIES):
        x, y = station(model, who, play_x)
        stand_at(state, who, x, y, play_x, 0.0)
