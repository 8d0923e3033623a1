"""Stopping play, and saying how it will start again."""

import math

from sim_core.basketball.attacking.attack import Mode
from sim_core.basketball.attacking.modes import end_play, set_mode
from sim_core.basketball.lookups import member, members, nearest, team_of
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.possession import award_possession, drop_everything
from sim_core.basketball.state import BODIES, PLAYERS, Flight, Model, State
from sim_core.geometry import clamp
from sim_core.kernel import kernel
from sim_core.physics.body import distance_to
from sim_core.recording.events import PlayEnd
from sim_core.recording.frames import HOME, NOBODY

OUTSIDE = 0.45  # m beyond the line, where the thrower stands
CLEAR_OF_BOARD = 2.6  # m from the middle of the end line
BEHIND_FREE_THROW_LINE = 0.32  # m
BY_WAY_OF_THE_TABLE = 30.0  # m


@kernel
def set_phase(state: State, phase: int) -> None:
    state.phase, state.phase_since = phase, state.time


@kernel
def stop_play(state: State, phase: int) -> None:
    end_play(state, PlayEnd.WHISTLE)
    set_mode(state, Mode.UNPLANNED)
    set_phase(state, phase)
    drop_everything(state)
    state.clocks.game_runs = state.clocks.shot_runs = False
    state.possession.receiver = state.possession.pass_row = NOBODY
    restart = state.restart
    restart.ready_since, restart.handed_over = -1.0, False
    restart.unreviewed, restart.resumed = True, state.time
    for who in range(PLAYERS):
        state.players[who].lane_time = 0.0
    if state.flight == Flight.PASS or state.flight == Flight.JUMP_BALL:
        state.flight = Flight.LOOSE


@kernel
def best_handler(state: State, team: int) -> int:
    best = member(team, 0)
    for who in members(team):
        if state.ratings[who].handling > state.ratings[best].handling:
            best = who
    return best


@kernel
def award_throw_in(model: Model, state: State, team: int, x: float, y: float) -> None:
    """From the boundary nearest to (x, y)."""
    court, restart = model.court, state.restart
    stop_play(state, Phase.THROW_IN)
    team = HOME if model.unopposed else team
    changes_hands = team != state.possession.team
    award_possession(model, state, team)
    if court.half_length - abs(x) < court.half_width - abs(y):
        restart.x = math.copysign(court.half_length + OUTSIDE, x)
        restart.y = math.copysign(clamp(abs(y), CLEAR_OF_BOARD, court.half_width - 1.0), y)
    else:
        restart.x = clamp(x, 1.0 - court.half_length, court.half_length - 1.0)
        restart.y = math.copysign(court.half_width + OUTSIDE, y)
    choose_thrower(state)
    hand_to_referee(state)
    state.possession.in_frontcourt = False
    if changes_hands and model.rules.short_clock_in_frontcourt and _is_frontcourt_throw(state):
        state.clocks.shot = model.rules.short_shot_clock


@kernel
def choose_thrower(state: State) -> None:
    """The nearest man, leaving the ball handler free to receive it; rather one who is staying."""
    restart, team, least = state.restart, state.possession.team, 1e9
    handler = best_handler(state, team)
    for who in members(team):
        away = distance_to(state.bodies[who], restart.x, restart.y)
        away += 0.0 if state.table.bench.coming_on[who] == NOBODY else BY_WAY_OF_THE_TABLE
        if who != handler and away < least:
            restart.taker, least = who, away


@kernel
def hand_to_referee(state: State) -> None:
    """The throw-in waits for the nearest one, and so does the clock."""
    restart = state.restart
    restart.referee = nearest(state, range(PLAYERS, BODIES), restart.x, restart.y, NOBODY)
    restart.handed_over = state.clocks.game_runs = False


@kernel
def top_up_shot_clock(model: Model, state: State) -> None:
    """For a throw-in that the defence has given away."""
    rules, clocks = model.rules, state.clocks
    least = rules.short_shot_clock if _is_frontcourt_throw(state) else rules.shot_clock
    clocks.shot, clocks.backcourt = max(clocks.shot, least), 0.0


@kernel
def _is_frontcourt_throw(state: State) -> bool:
    return state.restart.x * state.teams[state.possession.team].attacks > 0.0


@kernel
def award_side_throw_in(model: Model, state: State, team: int, x: float, y: float) -> None:
    """After a foul or a violation at (x, y). The NBA takes it to a sideline, no nearer the end
    than the free-throw line."""
    court = model.court
    if not model.rules.throws_in_at_the_spot:
        x, y = clamp(x, -court.free_throw_x, court.free_throw_x), math.copysign(court.half_width, y)
    award_throw_in(model, state, team, x, y)


@kernel
def follow_arrow(state: State) -> int:
    """The team whose turn it is, under alternating possession. The arrow then turns round."""
    team = state.table.arrow
    state.table.arrow = 1 - team
    return team


@kernel
def restart_after_basket(model: Model, state: State, scorers: int, whistled: bool) -> None:
    """The other team fetches the ball itself, and the clock runs on unless it is late."""
    rules, clocks = model.rules, state.clocks
    last = clocks.period >= rules.periods
    stops = rules.basket_stops_last_clock if last else rules.basket_stops_clock
    x = state.teams[scorers].attacks * model.court.half_length
    taker = state.bodies[nearest(state, members(1 - scorers), x, 0.0, NOBODY)]
    award_throw_in(model, state, 1 - scorers, x, math.copysign(1.0, taker.y))
    state.restart.referee, state.restart.handed_over = NOBODY, True
    clocks.shot = rules.shot_clock
    clocks.game_runs = not whistled and clocks.game > stops


@kernel
def award_free_throws(model: Model, state: State, shooter: int, count: int) -> None:
    restart, team = state.restart, team_of(shooter)
    stop_play(state, Phase.FREE_THROW)
    award_possession(model, state, team)
    attacks = state.teams[team].attacks
    restart.taker, restart.free_throws = shooter, count
    restart.x, restart.y = attacks * (model.court.free_throw_x - BEHIND_FREE_THROW_LINE), 0.0
    hoop_x = attacks * model.court.hoop_x
    restart.referee = nearest(state, range(PLAYERS, BODIES), hoop_x, 0.0, NOBODY)
    state.clocks.shot = model.rules.shot_clock


@kernel
def award_technical(model: Model, state: State) -> None:
    """One more free throw for the team that has just been awarded the ball. If that was a
    throw-in, its best shooter takes one first."""
    technical, restart, team = state.table.technical, state.restart, state.possession.team
    technical.owed = False
    if state.phase == Phase.FREE_THROW:
        restart.free_throws += 1
        return
    technical.under_way, technical.shot_clock = True, state.clocks.shot
    technical.x, technical.y = restart.x, restart.y
    shooter = member(team, 0)
    for who in members(team):
        if state.ratings[who].free_throw > state.ratings[shooter].free_throw:
            shooter = who
    award_free_throws(model, state, shooter, 1)
    state.clocks.shot = technical.shot_clock


@kernel
def resume_after_technical(model: Model, state: State) -> None:
    technical = state.table.technical
    award_throw_in(model, state, state.possession.team, technical.x, technical.y)
    technical.under_way, state.clocks.shot = False, technical.shot_clock
