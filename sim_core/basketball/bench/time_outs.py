"""Time-outs: the allowance, when a coach wants one, the huddle, and advancing the ball."""

import math

from sim_core.basketball.bench.fatigue import rest
from sim_core.basketball.bench.late_game import has_hope, lead_of
from sim_core.basketball.bench.substitutions import bench_side, make_changes
from sim_core.basketball.journal import note_for_team
from sim_core.basketball.lookups import STANDING_TURN, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.whistle import award_throw_in, hand_to_referee
from sim_core.basketball.state import PLAYERS, TEAM_SIZE, Model, State
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to, turn_toward
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY, Stance
from sim_core.running import go

HUDDLE_ENDS_S = 13.0  # after the whistle; the rest of a real time-out is left out
LEFT_OUT_S = 55.0
HUDDLE_X, HUDDLE_INSIDE, HUDDLE_RADIUS, LAST_STEPS = 7.0, 0.8, 0.9, 2.5  # m
HUDDLE_PACE, LAST_STEPS_PACE = 3.0, 1.5  # m/s
MANDATORY_UNDER = (7.0 / 12.0, 3.0 / 12.0)  # of a period left, if fewer have been taken in it
LAST_POSSESSIONS_S, LAST_POSSESSION_S = 60.0, 24.0
WORTH_CHASING, WORTH_GUARDING = 7, 3  # points behind, and ahead


@kernel
def renew_time_outs(model: Model, state: State) -> None:
    """At the start of a period."""
    rules, period, time_outs = model.rules, state.clocks.period, state.table.time_outs
    time_outs.taken, time_outs.last_at = 0, -1.0
    for team in (HOME, AWAY):
        time_outs.run_against[team] = 0
        if period == 1:
            time_outs.left[team] = rules.time_outs
        elif period > rules.periods:
            time_outs.left[team] = rules.overtime_time_outs
        elif period == rules.periods:
            time_outs.left[team] = min(time_outs.left[team], rules.last_period_time_outs)
        elif period == rules.periods // 2 + 1 and rules.second_half_time_outs > 0:
            time_outs.left[team] = rules.second_half_time_outs


@kernel
def time_outs_left(model: Model, state: State, team: int) -> int:
    rules, clocks, left = model.rules, state.clocks, state.table.time_outs.left[team]
    closing = clocks.period == rules.periods and clocks.game <= rules.closing_time_outs_within
    return min(left, rules.closing_time_outs) if closing else left


@kernel
def follow_run(state: State, scorers: int, points: int) -> None:
    """A basket ends the other team's run; a free throw only dents it."""
    against = state.table.time_outs.run_against
    against[1 - scorers] += points
    against[scorers] = max(0, against[scorers] - 1) if points == 1 else 0


@kernel
def who_wants_time_out(model: Model, state: State, after_basket: bool) -> int:
    """A team, or NOBODY. After a basket only the one that conceded it may ask."""
    time_outs, team = state.table.time_outs, state.possession.team
    if state.clocks.game <= 0.0 or state.clocks.game == time_outs.last_at:
        return NOBODY
    if state.phase == Phase.THROW_IN and wants_last_word(model, state, team):
        return team
    if _wants_to_stop_run(model, state, team):
        return team
    if after_basket:
        return NOBODY
    if _wants_to_stop_run(model, state, 1 - team):
        return 1 - team
    return _charged_with_mandatory(model, state)


@kernel
def wants_last_word(model: Model, state: State, team: int) -> bool:
    """Late in a close game, the team with the ball draws up a play. It keeps one for the end."""
    clocks, lead = state.clocks, lead_of(state, team)
    if clocks.period < model.rules.periods or not 0.0 < clocks.game < LAST_POSSESSIONS_S:
        return False
    if clocks.game > LAST_POSSESSION_S:
        return -WORTH_CHASING <= lead <= 0 and time_outs_left(model, state, team) > 1
    if lead > 0 and not _may_advance(model, state, team):
        return False
    in_doubt = has_hope(state, team) and lead <= WORTH_GUARDING
    return in_doubt and time_outs_left(model, state, team) > 0


@kernel
def _wants_to_stop_run(model: Model, state: State, team: int) -> bool:
    rules, period = model.rules, state.clocks.period
    kept = rules.closing_time_outs if period < rules.periods else 1
    if rules.second_half_time_outs > 0:  # what is not used in the first half is lost
        kept = 1 if period > rules.periods // 2 else 0
    if period >= rules.periods and state.clocks.game < LAST_POSSESSIONS_S:
        return False  # what is left is kept for the last word
    run = state.table.time_outs.run_against[team]
    return run >= model.tuning.run_to_stop and time_outs_left(model, state, team) > kept


@kernel
def _charged_with_mandatory(model: Model, state: State) -> int:
    """The team with more left, if one is due."""
    rules, clocks, taken = model.rules, state.clocks, state.table.time_outs.taken
    if not rules.mandatory_time_outs or clocks.period > rules.periods:
        return NOBODY
    if taken >= len(MANDATORY_UNDER) or clocks.game >= MANDATORY_UNDER[taken] * rules.period_length:
        return NOBODY
    home, away = time_outs_left(model, state, HOME), time_outs_left(model, state, AWAY)
    if max(home, away) == 0:
        return NOBODY
    return state.possession.team if home == away else HOME if home > away else AWAY


@kernel
def call_time_out(model: Model, state: State, team: int) -> None:
    """With a throw-in or a free throw already awarded."""
    time_outs = state.table.time_outs
    time_outs.left[team] = time_outs_left(model, state, team) - 1
    time_outs.taken += 1
    time_outs.last_at, time_outs.huddling = state.clocks.game, True
    time_outs.run_against[HOME] = time_outs.run_against[AWAY] = 0
    note_for_team(state, Kind.TIME_OUT, team).value = time_outs.left[team]
    if state.phase == Phase.THROW_IN:
        if _may_advance(model, state, team):
            _advance_ball(model, state, team)
        hand_to_referee(state)


@kernel
def _may_advance(model: Model, state: State, team: int) -> bool:
    rules, clocks = model.rules, state.clocks
    late = clocks.period >= rules.periods and clocks.game <= rules.closing_time
    in_backcourt = state.restart.x * state.teams[team].attacks < 0.0
    return late and in_backcourt and team == state.possession.team


@kernel
def _advance_ball(model: Model, state: State, team: int) -> None:
    court, rules = model.court, model.rules
    x = state.teams[team].attacks * (court.half_length - rules.throw_in_line)
    award_throw_in(model, state, team, x, -court.half_width)
    if rules.short_clock_in_frontcourt:
        state.clocks.shot = min(state.clocks.shot, rules.short_shot_clock)


@kernel
def huddle(model: Model, state: State) -> None:
    """Each team rings its coach, in front of its bench."""
    for who in range(PLAYERS):
        body, player = state.bodies[who], state.players[who]
        player.stance = Stance.FREE
        if who == state.holder or who == state.possession.receiver:
            continue
        centre_x = bench_side(team_of(who)) * HUDDLE_X
        centre_y = model.court.half_width - HUDDLE_INSIDE
        angle = math.tau * (who % TEAM_SIZE) / TEAM_SIZE
        x = centre_x + HUDDLE_RADIUS * math.sin(angle)
        y = centre_y - HUDDLE_RADIUS * math.cos(angle)
        go(
            player.legs,
            x,
            y,
            HUDDLE_PACE if distance_to(body, x, y) > LAST_STEPS else LAST_STEPS_PACE,
        )
        turn_toward(body, centre_x, centre_y, STANDING_TURN)
    if state.time > state.phase_since + HUDDLE_ENDS_S and state.holder >= PLAYERS:
        state.table.time_outs.huddling, state.restart.resumed = False, state.time
        rest(model, state, LEFT_OUT_S)
        make_changes(model, state)
