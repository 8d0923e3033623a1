"""How likely a player thinks it is that a pass gets past the opponents.

These are beliefs: they steer decisions and decide nothing. Places are in the field's frame.
"""

import math

from sim_core.geometry import along_segment, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.soccer.lookups import is_keeper, is_playing, members, outfield, team_of
from sim_core.soccer.race import time_to
from sim_core.soccer.state import Model, State

IGNORED_BEYOND = 16.0  # m from a pass's line
FOOT = 0.9  # m that a defender can stretch for a pass
# The race.
CERTAINTY_S = 0.17  # how fast the chance of a cut-out changes with the time to spare
DOUBT, HOPELESS = 3.0, -6.0  # the curve's flatness, and where it ends, in those units
GIVES_GROUND = 0.35  # m along the pass, for each that he is from it
SHORTEST = 0.1  # m added to a pass, so that none has no length
QUICK_START, SLOWING = 0.85, 0.15  # shares of its time: a rolling ball is quickest at first
# The chances that he gets it: if he wins the race, at the receiver's feet, and standing in its way.
CUTS_IT_OUT, BEATS_RECEIVER, HITS_HIM = 0.92, 0.7, 0.85
BESIDE_PASSER = 0.03  # of the way
IN_THE_LANE, CHARGING = (FOOT + 0.3, 0.3), (FOOT + 0.3, 0.4)  # m from its line
KICKS_IN_S, CHARGES_DOWN_WITHIN, CHARGED_DOWN = 0.3, 4.0, 0.7  # s, m, and a chance
# A high ball.
AERIAL_DUEL = 0.72  # the share of contested ones that go to the defender
HEADS_FROM = 0.5  # m
SPARE_COUNTS, KEEPERS_HANDS = 0.5, 1.5  # factors: on his time to spare, and on his chance


@kernel
def _loses_race(spare: float) -> float:
    """The chance that a defender with `spare` seconds in hand gets there."""
    scaled = spare / CERTAINTY_S
    return 0.5 + 0.5 * scaled / math.sqrt(DOUBT + scaled * scaled) if scaled > HOPELESS else 0.0


@kernel
def ground_pass_odds(
    model: Model, state: State, team: int, line: tuple[float, float, float, float], seconds: float
) -> float:
    """That no opponent cuts out a pass along `line` (x, y, to x, to y) that takes `seconds`."""
    x, y, dx, dy = line[0], line[1], line[2] - line[0], line[3] - line[1]
    odds, reaction = 1.0, model.tuning.reaction
    for defender in members(1 - team):
        body = state.bodies[defender]
        share, gap = along_segment(body.x - x, body.y - y, dx, dy)
        if gap > IGNORED_BEYOND or not is_playing(state, defender):
            continue
        # He does best by giving ground a little, which buys him time.
        share = min(1.0, share + GIVES_GROUND * gap / (length(dx, dy) + SHORTEST))
        needs = reaction + time_to(body, x + share * dx, y + share * dy, FOOT)
        risk = _loses_race(seconds * share * (QUICK_START + SLOWING * share) - needs)
        at_the_end = _loses_race(seconds - reaction - time_to(body, line[2], line[3], 0.0))
        risk = max(risk, at_the_end * BEATS_RECEIVER)
        if gap < FOOT and share > BESIDE_PASSER:
            risk = max(risk, HITS_HIM * ramp(gap, *IN_THE_LANE))
        odds *= 1.0 - CUTS_IT_OUT * risk
    return odds


@kernel
def gets_it_away(state: State, team: int, line: tuple[float, float, float, float]) -> float:
    """That a kick along `line` misses whoever is closing him down, as they will be by then."""
    x, y, odds = line[0], line[1], 1.0
    way_x, way_y = unit(line[2] - x, line[3] - y)
    for defender in outfield(1 - team):
        body = state.bodies[defender]
        dx, dy = body.x + KICKS_IN_S * body.vx - x, body.y + KICKS_IN_S * body.vy - y
        if 0.0 < dx * way_x + dy * way_y < CHARGES_DOWN_WITHIN:
            odds *= 1.0 - CHARGED_DOWN * ramp(abs(dy * way_x - dx * way_y), *CHARGING)
    return odds


@kernel
def high_pass_odds(
    model: Model, state: State, receiver: int, x: float, y: float, seconds: float
) -> float:
    """That the receiver wins a ball that drops at (x, y) after `seconds`."""
    worst = 0.0
    for defender in members(1 - team_of(receiver)):
        body = state.bodies[defender]
        if abs(body.x - x) < 2.0 * IGNORED_BEYOND and is_playing(state, defender):
            spare = seconds - model.tuning.reaction - time_to(body, x, y, HEADS_FROM)
            hands = KEEPERS_HANDS if is_keeper(defender) else 1.0
            worst = max(worst, _loses_race(SPARE_COUNTS * spare) * hands)
    return max(0.0, 1.0 - AERIAL_DUEL * worst)
