"""A tick of officiating, and the rules of baskets, clocks and lines."""

from sim_core.basketball.bench.fatigue import TIRE_TICKS, tire
from sim_core.basketball.bench.stoppages import offer_live_time_out, review_stoppage
from sim_core.basketball.bench.time_outs import follow_run
from sim_core.basketball.court import BALL_RADIUS, RIM_HEIGHT, inside_by
from sim_core.basketball.journal import name_people, note
from sim_core.basketball.lookups import members, nearest, team_of
from sim_core.basketball.officials.contact import judge_contact, lean_into_screens
from sim_core.basketball.officials.goaltending import watch_the_ring
from sim_core.basketball.officials.held_ball import judge_held_ball
from sim_core.basketball.officials.periods import end_period, start_next_period
from sim_core.basketball.officials.scorers_table import Phase
from sim_core.basketball.officials.violations import (
    COUNT_S,
    COUNT_TICKS,
    call_violation,
    count_throw_in,
    keep_counts,
)
from sim_core.basketball.officials.whistle import (
    award_free_throws,
    award_side_throw_in,
    award_throw_in,
    restart_after_basket,
    resume_after_technical,
    set_phase,
)
from sim_core.basketball.possession import (
    charge_turnover,
    credit_team_rebound,
    drop_everything,
    settle_miss,
    settle_tip,
)
from sim_core.basketball.state import Flight, Model, State
from sim_core.kernel import kernel
from sim_core.physics.constants import DT
from sim_core.recording.events import AWARDED, Kind, Turnover
from sim_core.recording.frames import AWAY, HOME, NOBODY

MISSED_BELOW = RIM_HEIGHT - 3.0 * BALL_RADIUS
LODGED_AFTER_S = 10.0  # a shot that has not come down by then is stuck on the ring or the board
JUMP_BALL_FREE_BELOW = 2.3  # m: both jumpers have missed it
OVER_HALFWAY = 0.45  # m: both feet and the ball


@kernel
def officiate(model: Model, state: State) -> None:
    _judge_shot(model, state)
    _run_clocks(state)
    if state.phase == Phase.LIVE:
        _judge_clocks(model, state)
    if state.phase == Phase.LIVE:
        _judge_lines(model, state)
    if not model.unopposed:
        _judge_conduct(model, state)
    if state.phase == Phase.THROW_IN and state.clocks.game <= 0.0:
        end_period(state)
    if not model.unopposed:
        _mind_the_benches(model, state)
    if state.phase == Phase.PERIOD_OVER:
        start_next_period(model, state)
    name_people(state)


@kernel
def _judge_conduct(model: Model, state: State) -> None:
    if state.phase == Phase.LIVE:
        judge_contact(model, state)
    if state.phase == Phase.LIVE:
        watch_the_ring(model, state)
    if state.tick % COUNT_TICKS != 0:
        return
    if state.phase == Phase.LIVE:
        keep_counts(model, state)
    if state.phase == Phase.LIVE:
        lean_into_screens(model, state, COUNT_S)
        judge_held_ball(model, state, COUNT_S)
    if state.phase == Phase.THROW_IN:
        count_throw_in(model, state)


@kernel
def _mind_the_benches(model: Model, state: State) -> None:
    if state.phase == Phase.LIVE and state.clocks.period >= model.rules.periods:
        offer_live_time_out(model, state)
    dead_ball = state.phase == Phase.THROW_IN or state.phase == Phase.FREE_THROW
    if dead_ball and state.restart.unreviewed:
        review_stoppage(model, state)
    if state.tick % TIRE_TICKS == 0:
        tire(model, state)


@kernel
def _judge_shot(model: Model, state: State) -> None:
    ball, shot = state.ball, state.shot
    if state.table.technical.under_way and state.phase == Phase.LIVE:
        set_phase(state, Phase.LAST_FLIGHT)  # nobody may rebound it
    if ball.strike.kind == Kind.RIM and state.phase == Phase.LIVE:
        state.clocks.rim_touched, state.clocks.shot_runs = True, False
        state.clocks.shot = model.rules.shot_clock
    shot.struck = shot.struck or ball.strike.kind == Kind.RIM or ball.strike.kind == Kind.BOARD
    if state.flight == Flight.JUMP_BALL and ball.vz < 0.0 and ball.z < JUMP_BALL_FREE_BELOW:
        state.flight = Flight.LOOSE
    if ball.scored and (shot.pending or state.phase == Phase.LIVE):
        _count_basket(model, state)
    elif shot.pending and _has_missed(state):
        if state.table.lapses.goaltended:
            _count_basket(model, state)
            return
        settle_miss(state)
        if shot.fouled:
            award_free_throws(model, state, shot.shooter, shot.points)
        elif state.phase == Phase.LAST_FLIGHT:
            _after_last_flight(model, state)


@kernel
def _has_missed(state: State) -> bool:
    ball = state.ball
    lodged = state.phase == Phase.LAST_FLIGHT and state.time > state.phase_since + LODGED_AFTER_S
    return lodged or (ball.z < MISSED_BELOW and ball.vz <= 0.0 and not ball.in_net)


@kernel
def _count_basket(model: Model, state: State) -> None:
    shot = state.shot
    scorers = HOME if state.ball.x * state.teams[HOME].attacks > 0.0 else AWAY
    was_shot, shot.pending, state.flight = shot.pending, False, Flight.LOOSE
    if was_shot:
        event = note(state, Kind.SCORE, shot.shooter)
        event.cause, event.value, event.to_player = shot.row, shot.points, shot.assist
    else:  # a pass or a tip that fell in
        scorer = state.possession.last_touch
        if team_of(scorer) != scorers:  # the league credits the nearest opponent
            scorer = nearest(state, members(scorers), state.ball.x, state.ball.y, NOBODY)
        event = note(state, Kind.SCORE, scorer)
        event.value = 2
    event.detail = 0 if state.ball.scored else AWARDED
    state.teams[scorers].score += event.value
    follow_run(state, scorers, event.value)
    if was_shot and shot.fouled:
        award_free_throws(model, state, shot.shooter, 1)
    elif state.table.lapses.goaltended:
        state.table.lapses.goaltended = False
        restart_after_basket(model, state, scorers, True)
    elif state.phase == Phase.LAST_FLIGHT:
        _after_last_flight(model, state)
    else:
        restart_after_basket(model, state, scorers, event.value == 1)


@kernel
def _after_last_flight(model: Model, state: State) -> None:
    if state.restart.free_throws > 0:
        award_free_throws(model, state, state.shot.shooter, state.restart.free_throws)
        state.restart.unreviewed = False  # the same ten stay on for the whole set
    elif state.table.technical.under_way:
        resume_after_technical(model, state)
    else:
        end_period(state)


@kernel
def _run_clocks(state: State) -> None:
    clocks = state.clocks
    if clocks.game_runs:
        clocks.game = max(0.0, clocks.game - DT)
    if clocks.shot_runs:
        clocks.shot = max(0.0, clocks.shot - DT)


@kernel
def _judge_clocks(model: Model, state: State) -> None:
    """A shot that is in the air when a clock runs out is given its chance."""
    clocks = state.clocks
    if clocks.game <= 0.0 and state.shot.pending:
        set_phase(state, Phase.LAST_FLIGHT)
        drop_everything(state)
    elif clocks.game <= 0.0:
        end_period(state)
    elif clocks.shot <= 0.0 and not state.shot.pending:
        clocks.shot = model.rules.shot_clock
        call_violation(model, state, Turnover.SHOT_CLOCK, NOBODY)


@kernel
def _judge_lines(model: Model, state: State) -> None:
    ball, holder = state.ball, state.holder
    on_something = ball.strike.kind == Kind.BOUNCE or ball.z <= BALL_RADIUS
    if on_something and inside_by(model.court, ball.x, ball.y) < 0.0:
        _call_out_of_bounds(model, state, ball.x, ball.y)
    elif holder != NOBODY and state.bodies[holder].z == 0.0:
        body = state.bodies[holder]
        if inside_by(model.court, body.x, body.y) < 0.0:
            _call_out_of_bounds(model, state, body.x, body.y)
        else:
            _judge_backcourt(model, state)


@kernel
def _call_out_of_bounds(model: Model, state: State, x: float, y: float) -> None:
    possession = state.possession
    settle_miss(state)
    note(state, Kind.OUT_OF_BOUNDS, possession.last_touch)
    losers = team_of(possession.last_touch)
    if losers == possession.team and possession.in_control:
        charge_turnover(state, Turnover.OUT_OF_BOUNDS, possession.handler)
    credit_team_rebound(state, 1 - losers)
    if possession.team == NOBODY:
        settle_tip(state, 1 - losers)
    thrown_in = state.players[state.restart.taker].last_touch == state.phase_since
    if thrown_in and possession.pass_row != NOBODY and possession.last_touch == state.restart.taker:
        x, y = state.restart.x, state.restart.y  # nobody touched it, so it goes back there
    award_throw_in(model, state, 1 - losers, x, y)


@kernel
def _judge_backcourt(model: Model, state: State) -> None:
    possession, body = state.possession, state.bodies[state.holder]
    attacks = state.teams[possession.team].attacks
    if min(body.x * attacks, state.ball.x * attacks) > OVER_HALFWAY:
        possession.in_frontcourt = True
    elif possession.in_frontcourt and body.x * attacks < 0.0:
        charge_turnover(state, Turnover.BACKCOURT, state.holder)
        award_side_throw_in(model, state, 1 - possession.team, body.x, body.y)
