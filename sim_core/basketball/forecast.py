"""Where the free ball is going, and where a player could meet it."""

from sim_core.anatomy import standing_reach
from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.flight import move_free_ball
from sim_core.basketball.state import FORECAST_SAMPLES, Model, State
from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.physics.ball import copy_flight
from sim_core.physics.constants import DT

TICKS_A_SAMPLE = 2
SAMPLE_S = TICKS_A_SAMPLE * DT
KEEPS_FOR_S = 1.0
COASTING_S = 0.35  # how long his present velocity carries him before he can change it
HALF_ACCELERATION = 2.3  # m/s², over a short dash
DASH_S = 1.2  # after which he is at full stride
ARM_ALLOWANCE = 0.45  # m


@kernel
def refresh_forecast(model: Model, state: State) -> None:
    forecast, ball, trial = state.forecast, state.ball, state.trial_ball
    if not forecast.stale and state.time < forecast.made_at + KEEPS_FOR_S:
        return
    forecast.made_at, forecast.stale, forecast.drops_in = state.time, False, False
    copy_flight(ball, trial)
    for sample in range(FORECAST_SAMPLES):
        forecast.x[sample], forecast.y[sample], forecast.z[sample] = trial.x, trial.y, trial.z
        for _ in range(TICKS_A_SAMPLE):
            move_free_ball(model.court, model.ball_make, trial)
            forecast.drops_in = forecast.drops_in or trial.scored


@kernel
def ball_at(state: State, when: float) -> tuple[float, float, float]:
    forecast = state.forecast
    sample = min(max(round((when - forecast.made_at) / SAMPLE_S), 0), FORECAST_SAMPLES - 1)
    return forecast.x[sample], forecast.y[sample], forecast.z[sample]


@kernel
def dash(seconds: float) -> float:
    """The metres that a player covers from a standstill."""
    if seconds < DASH_S:
        return HALF_ACCELERATION * max(seconds, 0.0) ** 2
    return HALF_ACCELERATION * DASH_S * (2.0 * seconds - DASH_S)


@kernel
def earliest_meeting(model: Model, state: State, who: int, leap: float, effort: float) -> float:
    """When he could first have his hands on it, jumping `leap` m and running at `effort` (0 to
    1); the forecast's end if not before."""
    body, forecast = state.bodies[who], state.forecast
    highest = standing_reach(state.ratings[who].height, BALL_RADIUS) + leap - BALL_RADIUS
    when = state.time
    for sample in range(int((state.time - forecast.made_at) / SAMPLE_S) + 1, FORECAST_SAMPLES):
        when = forecast.made_at + sample * SAMPLE_S
        if forecast.z[sample] <= highest:
            coast = min(when - state.time, COASTING_S)
            away = length(
                forecast.x[sample] - body.x - body.vx * coast,
                forecast.y[sample] - body.y - body.vy * coast,
            )
            if away <= ARM_ALLOWANCE + effort * dash(when - state.time):
                break
    return when
