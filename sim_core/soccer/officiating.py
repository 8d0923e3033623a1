"""The laws that are judged every tick: goals, the lines and the clock."""

from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.announcing import person_of
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.soccer.bench import is_short_handed
from sim_core.soccer.celebrating import begin_celebration
from sim_core.soccer.discipline import judge_advantage
from sim_core.soccer.journal import note, note_for_team
from sim_core.soccer.lookups import nearest, outfield, team_of
from sim_core.soccer.periods import end_period, keep_time, settle_penalty, start_next_period
from sim_core.soccer.pitch import BALL_RADIUS
from sim_core.soccer.possession import settle_miss
from sim_core.soccer.state import SHOOT_OUT, Model, Phase, State
from sim_core.soccer.stoppages import award

GOAL_TAKES_S = 40.0  # added on
SHOT_IS_SPENT, STILL_BOUNCING = 3.0, 0.5  # m/s, and m
PENALTY_IS_SPENT_S = 2.0


@kernel
def officiate(model: Model, state: State) -> None:
    if state.phase == Phase.LIVE and state.clock.period == SHOOT_OUT:
        spent = state.time > state.possession.touched_at + PENALTY_IS_SPENT_S or state.in_hands
        if state.ball.scored or spent:
            settle_penalty(model, state, state.ball.scored)
    elif state.phase == Phase.LIVE:
        _judge_ball(model, state)
        judge_advantage(model, state)
    counts_heads = state.phase == Phase.STOPPED and state.tick % TICK_RATE == 0
    if counts_heads and is_short_handed(model, state):
        end_period(state)
    if state.phase == Phase.PERIOD_OVER:
        start_next_period(model, state)
    else:
        keep_time(model, state)


@kernel
def _judge_ball(model: Model, state: State) -> None:
    ball, pitch, possession = state.ball, model.pitch, state.possession
    last = team_of(possession.last_touch)
    attackers = HOME if ball.x * state.teams[HOME].attacks > 0.0 else AWAY
    own_restart = possession.restarter != NOBODY and last != attackers
    if ball.scored and not possession.indirect and not own_restart:
        _count_goal(model, state, attackers)
    elif abs(ball.x) > pitch.half_length + BALL_RADIUS:
        note(state, Kind.OUT_OF_BOUNDS, possession.last_touch)
        if last == attackers:
            award(model, state, Restart.GOAL_KICK, 1 - attackers, ball.x, ball.y)
        else:
            award(model, state, Restart.CORNER, attackers, ball.x, ball.y)
    elif abs(ball.y) > pitch.half_width + BALL_RADIUS and ball.y * ball.vy >= 0.0:
        note(state, Kind.OUT_OF_BOUNDS, possession.last_touch)
        award(model, state, Restart.THROW_IN, 1 - last, ball.x, ball.y)
    elif state.shot.pending and _is_spent(state):
        settle_miss(state)


@kernel
def _is_spent(state: State) -> bool:
    """A shot that is trickling in off the keeper has not yet missed."""
    ball, forecast = state.ball, state.forecast
    slow = length(ball.vx, ball.vy) < SHOT_IS_SPENT and ball.z < STILL_BOUNCING
    return slow and not (forecast.scores or forecast.stale)


@kernel
def _count_goal(model: Model, state: State, scorers: int) -> None:
    """A shot that goes in off a defender or the keeper is still the shooter's goal."""
    shot, toucher = state.shot, state.possession.last_touch
    if shot.pending and team_of(shot.shooter) == scorers:
        scorer = shot.shooter
        event = note(state, Kind.SCORE, scorer)
        event.cause, event.to_player, shot.pending = shot.row, person_of(state, shot.assist), False
    elif team_of(toucher) == scorers:
        scorer = toucher
        event = note(state, Kind.SCORE, scorer)
    else:
        scorer = nearest(state, outfield(scorers), state.ball.x, state.ball.y, NOBODY)
        note(state, Kind.OWN_GOAL, toucher)
        event = note_for_team(state, Kind.SCORE, scorers)
    event.value = 1
    state.teams[scorers].goals += 1
    state.clock.lost += GOAL_TAKES_S * model.scale
    award(model, state, Restart.KICK_OFF, 1 - scorers, 0.0, 0.0)
    begin_celebration(model, state, scorer)
