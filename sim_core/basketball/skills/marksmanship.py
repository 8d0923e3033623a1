"""How true a shot is. Skill, distance and the contest set the error at release; the ball's
flight then decides. Players judge their chances by the same spread."""

import math

from sim_core.basketball.court import BOARD_BEHIND_HOOP, beyond_arc
from sim_core.basketball.lookups import hung_for, opponents_of, target_of, team_of
from sim_core.basketball.state import Model, State
from sim_core.geometry import clamp, length, ramp, unit
from sim_core.kernel import kernel

# The distances of the tuned spreads, in metres.
AT_RIM, CLOSE, SHORT, MID, LONG, THREE = 0.8, 1.7, 2.4, 4.0, 7.1, 7.6
NEAR_THE_ARC = (6.0, 6.9)  # m, over which a long two becomes a three
BEYOND_RANGE = 0.008  # the share by which the spread grows, per square metre past a three
WITH_RANGE = 0.25  # and in proportion to the distance
POOREST_CONTEST, SKILL_ADDS, HEIGHT_ADDS = 0.85, 0.3, 0.6  # factors; the last for each metre
OPEN, SMOTHERED = 2.6, 0.58  # m from the shooter to a defender
LAST_INCHES = 1.9  # an exponent: they count for more than the first
FROM_BEHIND = 0.85  # what a contest from behind is worth
ON_A_SCREEN = 0.3  # and one from a man who is hung up on a screen
TOE = 0.15  # m by which a shooter's feet are nearer to the hoop than his axis
# How far off a shot may be and still drop, in metres: a slow ball gets kinder bounces. Fitted to
# the flight, and used only for players' judgement.
FAR_WINDOW, NEAR_WINDOW, WINDOW_FADE = 0.075, 0.11, 0.75
FINISH_FROM = 0.85  # m from the hoop's centre
IN_FRONT_OF_BOARD = 0.15  # the least share of that
BOARD_HIDES = 3.0  # m to each side


@kernel
def points_from(model: Model, state: State, who: int, x: float, y: float) -> int:
    attacks = state.teams[team_of(who)].attacks
    return 3 if beyond_arc(model.court, x * attacks, y) > TOE else 2


@kernel
def contest_at(model: Model, state: State, who: int, x: float, y: float, closing: float) -> float:
    """0 for an open shot from (x, y) and about 1 for a smothered one, with the defenders
    `closing` metres nearer than they are."""
    way_x, way_y = unit(target_of(model, state, who) - x, -y)
    worst = 0.0
    for defender in opponents_of(who):
        dx, dy = state.bodies[defender].x - x, state.bodies[defender].y - y
        distance = length(dx, dy)
        if distance < OPEN + closing:
            in_front = ramp(dx * way_x + dy * way_y, -0.5 * distance - 0.01, 0.5 * distance)
            rating = state.ratings[defender]
            taller = rating.height - state.ratings[who].height
            size = POOREST_CONTEST + SKILL_ADDS * rating.defence + HEIGHT_ADDS * taller
            nearness = ramp(distance - closing, OPEN, SMOTHERED) ** LAST_INCHES
            nearness *= ON_A_SCREEN if hung_for(state, defender) > 0.0 else 1.0
            worst = max(worst, nearness * size * (FROM_BEHIND + (1.0 - FROM_BEHIND) * in_front))
    return worst


@kernel
def skill_factor(model: Model, skill: float) -> float:
    return 1.0 - model.tuning.spread_skill * (skill - 0.5)


@kernel
def spread_of(model: Model, state: State, who: int, distance: float, contest: float) -> float:
    """The standard deviation, in metres, of where his shot comes down."""
    tuning, rating = model.tuning, state.ratings[who]
    spread = (
        tuning.spread_at_rim
        + (tuning.spread_close - tuning.spread_at_rim) * ramp(distance, AT_RIM, CLOSE)
        + (tuning.spread_short - tuning.spread_close) * ramp(distance, CLOSE, SHORT)
        + (tuning.spread_mid - tuning.spread_short) * ramp(distance, SHORT, MID)
        + (tuning.spread_long - tuning.spread_mid) * ramp(distance, MID, LONG)
        + (tuning.spread_three - tuning.spread_long) * ramp(distance, LONG, THREE)
    )
    beyond = max(0.0, distance - THREE)
    spread *= (1.0 + WITH_RANGE * beyond / THREE) * (1.0 + BEYOND_RANGE * beyond * beyond)
    outside = ramp(distance, CLOSE, MID)
    skill = (
        rating.inside
        + (rating.mid_range - rating.inside) * outside
        + (rating.three - rating.mid_range) * ramp(distance, *NEAR_THE_ARC)
    )
    bother = (
        tuning.contest_at_rim
        + (tuning.contest_short - tuning.contest_at_rim) * ramp(distance, CLOSE, SHORT)
        + (tuning.contest_outside - tuning.contest_short) * ramp(distance, *NEAR_THE_ARC)
    )
    return spread * skill_factor(model, skill) * (1.0 + bother * contest)


@kernel
def shot_value(model: Model, state: State, who: int, x: float, y: float, contest: float) -> float:
    """The points that he expects of a shot from (x, y)."""
    hoop_x = target_of(model, state, who)
    behind_board = abs(x) > abs(hoop_x) + BOARD_BEHIND_HOOP and x * hoop_x > 0.0
    if behind_board and abs(y) < BOARD_HIDES:
        return 0.0
    distance = length(x - hoop_x, y)
    window = FAR_WINDOW + NEAR_WINDOW / (1.0 + WINDOW_FADE * distance)
    odds = 1.0 - math.exp(-((window / spread_of(model, state, who, distance, contest)) ** 2))
    drawing_a_foul = model.tuning.worth_of_contact * contest * ramp(distance, SHORT, AT_RIM)
    return points_from(model, state, who, x, y) * odds + drawing_a_foul


@kernel
def finishing_spot(model: Model, state: State, who: int, x: float, y: float) -> tuple[float, float]:
    """Where a man coming from (x, y) lets go of a lay-up: on his side, in front of the board."""
    attacks = state.teams[team_of(who)].attacks
    out_x, out_y = unit(x * attacks - model.court.hoop_x, y)
    out_x, out_y = unit(clamp(out_x, -1.0, -IN_FRONT_OF_BOARD), out_y)
    return attacks * (model.court.hoop_x + FINISH_FROM * out_x), FINISH_FROM * out_y
