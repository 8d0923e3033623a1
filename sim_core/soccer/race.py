"""Where the ball is going, and how soon each player could be there."""

import math

from sim_core.anatomy import standing_reach
from sim_core.geometry import length
from sim_core.kernel import kernel
from sim_core.physics.ball import copy_flight
from sim_core.physics.body import Body
from sim_core.physics.constants import DT
from sim_core.soccer.flight import move_free_ball
from sim_core.soccer.lookups import in_own_box, is_back_pass, is_keeper, rating_of
from sim_core.soccer.pitch import BALL_RADIUS, inside_by
from sim_core.soccer.state import FORECAST_SAMPLES, Model, State

TICKS_A_SAMPLE = 4
SAMPLE_S = TICKS_A_SAMPLE * DT
KEEPS_FOR_S = 1.5
CARRIED_SAMPLES = 28  # a dribbled ball is touched again long before these run out
NEVER = 1e9
GETTING_GOING_S = 1.3  # the time constant of a sprint
LEG = 0.55  # m of reach that he counts on
LEAP, HANDS_ROUND_IT = 0.45, 0.15  # m; the second is what a catch takes off a keeper's reach
DROPS_TO = 0.75  # of his height
# The quick fit. His present velocity carries him for longer on a longer run.
COASTS_S, EACH_METRE_S, LONGEST_COAST_S = 0.2, 0.06, 0.75
START_COSTS_S, HALF_STARTED = 1.75, 2.5  # on a long run; the root of the metres that cost half


@kernel
def refresh_forecast(model: Model, state: State) -> None:
    forecast, trial = state.forecast, state.trial_ball
    if not forecast.stale and state.time < forecast.made_at + KEEPS_FOR_S:
        return
    forecast.made_at, forecast.stale, forecast.scores = state.time, False, False
    forecast.in_play = FORECAST_SAMPLES
    copy_flight(state.ball, trial)
    entered = False  # a throw-in starts outside
    for sample in range(FORECAST_SAMPLES):
        forecast.x[sample], forecast.y[sample], forecast.z[sample] = trial.x, trial.y, trial.z
        inside = inside_by(model.pitch, trial.x, trial.y) >= -BALL_RADIUS
        if entered and not inside:
            forecast.in_play = min(forecast.in_play, sample)
        entered = entered or inside
        if sample <= forecast.in_play and (state.holder < 0 or sample < CARRIED_SAMPLES):
            for _ in range(TICKS_A_SAMPLE):
                move_free_ball(model.pitch, model.ball_make, trial)
                forecast.scores = forecast.scores or trial.scored


@kernel
def ball_at(state: State, when: float) -> tuple[float, float, float]:
    forecast = state.forecast
    place = min(max((when - forecast.made_at) / SAMPLE_S, 0.0), FORECAST_SAMPLES - 1.001)
    i, share = int(place), place - int(place)
    return (
        forecast.x[i] + share * (forecast.x[i + 1] - forecast.x[i]),
        forecast.y[i] + share * (forecast.y[i + 1] - forecast.y[i]),
        forecast.z[i] + share * (forecast.z[i + 1] - forecast.z[i]),
    )


@kernel
def may_handle(model: Model, state: State, who: int, x: float, y: float) -> bool:
    if not is_keeper(who) or not in_own_box(model, state, who, x, y) or state.holder == who:
        return False
    return not is_back_pass(state, who)


@kernel
def meeting_time(model: Model, state: State, who: int, delay: float, effort: float) -> float:
    """When he could first play it, setting off after `delay` at `effort` (0 to 1) of his speed.
    At less than full effort he lets it drop rather than jump. NEVER if it goes out first."""
    body, forecast = state.bodies[who], state.forecast
    height = rating_of(model, state, who).height
    highest = height + LEAP if effort >= 1.0 else DROPS_TO * height
    if may_handle(model, state, who, body.x, body.y):
        highest = standing_reach(height, BALL_RADIUS) + LEAP - HANDS_ROUND_IT
    for sample in range(int((state.time - forecast.made_at) / SAMPLE_S) + 1, forecast.in_play):
        if forecast.z[sample] > highest:
            continue
        seconds = forecast.made_at + sample * SAMPLE_S - state.time
        running = max(0.0, seconds - delay)
        rate = running / GETTING_GOING_S
        momentum = GETTING_GOING_S * (1.0 - 1.0 / (1.0 + rate * (1.0 + rate * (0.5 + rate / 6.0))))
        carried = seconds - running + momentum * effort
        dx = forecast.x[sample] - body.x - body.vx * carried
        dy = forecast.y[sample] - body.y - body.vy * carried
        covers = LEG + effort * body.top_speed * (running - momentum)
        if dx * dx + dy * dy <= covers * covers:
            return state.time + seconds
    if forecast.in_play < FORECAST_SAMPLES:
        return NEVER
    last = FORECAST_SAMPLES - 1
    away = length(forecast.x[last] - body.x, forecast.y[last] - body.y)
    return max(forecast.made_at + last * SAMPLE_S, state.time + away / (effort * body.top_speed))


@kernel
def time_to(body: Body, x: float, y: float, reach: float) -> float:
    """Seconds that he needs to get within `reach` of (x, y): a quick fit to the sprint's curve."""
    dx, dy = x - body.x, y - body.y
    carried = min(LONGEST_COAST_S, COASTS_S + EACH_METRE_S * length(dx, dy))
    left = max(0.0, length(dx - carried * body.vx, dy - carried * body.vy) - reach)
    root = math.sqrt(left)
    return left / body.top_speed + START_COSTS_S * root / (root + HALF_STARTED)
