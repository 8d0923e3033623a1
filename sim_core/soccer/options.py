"""The decision on the ball: each option is the worth of its result, times the chance that it
comes off, less the cost of its failing. The best, as he sees it, becomes his intent.

Shots and clearances are offered here; the rest in `passes` and `carries`.
"""

import math

from sim_core.geometry import length, ramp
from sim_core.kernel import kernel
from sim_core.luck import uniform
from sim_core.recording.events import Delivery
from sim_core.recording.frames import NOBODY
from sim_core.soccer.lookups import rating_of, target_of, team_of, way_of
from sim_core.soccer.state import Choice, Model, State
from sim_core.soccer.worth import cost_of_loss, shot_chance, worth_of_reaching

TO_UNIT_SPREAD = 2.4  # for the difference of two uniform draws

NEAR, MIDDLE, FAR = 13.0, 21.0, 26.0  # m from goal, for the tuning's three appetites
HEADING_RANGE, LONG_SHOT, TOO_FAR = (18.0, 10.0), (28.0, 34.0), (34.0, 42.0)  # m from goal
POOREST_HEADER, POOREST_SHOT, SKILL_ADDS = 0.3, 0.7, 0.6  # factors on a shot's worth
SNAP_SHOT, LONG_SHOT_LURE = 0.85, 0.4  # the same
WORTH_A_SHOT = 0.012  # goals
SHOT_STAKE = 3.0  # times its worth

HEADS_CLEAR, KICKS_CLEAR = 18.0, 42.0  # m
FARTHEST_CLEARED = 28.0  # m past halfway: any farther, and it would run out of play
CLEARS_WIDE = 0.25  # m toward touch for each upfield
CLEARANCE_KEPT = 0.3  # the chance
CLEARANCE_STAKE = 0.015  # goals


@kernel
def offer(model: Model, state: State, who: int, choice: int, worth: float, size: float) -> bool:
    """Take up the option if it seems better than his best so far; `size` is what is at stake."""
    player = state.players[who]
    whim = size * model.tuning.whim * (uniform(player.luck) - uniform(player.luck))
    seems = worth + whim * TO_UNIT_SPREAD
    if seems <= player.intent.worth:
        return False
    intent = player.intent
    intent.choice, intent.worth, intent.receiver, intent.drawn = choice, seems, NOBODY, False
    intent.delivery = Delivery.OPEN_PLAY
    return True


@kernel
def offer_shot(model: Model, state: State, who: int) -> None:
    at, team, rating = state.contact, team_of(who), rating_of(model, state, who)
    goal_x, tuning = target_of(model, state, who), model.tuning
    distance = length(goal_x - at.x, at.y) / model.scale
    worth = shot_chance(model, state, team, at.x, at.y)
    worth *= (
        tuning.near_appetite
        + (tuning.middle_appetite - tuning.near_appetite) * ramp(distance, NEAR, MIDDLE)
        + (tuning.far_appetite - tuning.middle_appetite) * ramp(distance, MIDDLE, FAR)
    )
    if at.high:
        worth *= (POOREST_HEADER + SKILL_ADDS * rating.heading) * ramp(distance, *HEADING_RANGE)
    else:
        haste = SNAP_SHOT if at.first_time else 1.0
        worth *= (POOREST_SHOT + SKILL_ADDS * rating.shooting) * haste
        worth *= 1.0 + LONG_SHOT_LURE * ramp(distance, *LONG_SHOT) - ramp(distance, *TOO_FAR)
    if worth > WORTH_A_SHOT and offer(model, state, who, Choice.SHOT, worth, SHOT_STAKE * worth):
        state.players[who].intent.x, state.players[who].intent.y = goal_x, 0.0


@kernel
def offer_clearance(model: Model, state: State, who: int) -> None:
    at, team, way = state.contact, team_of(who), way_of(state, who)
    if at.x * way > 0.0 and not at.high:
        return
    reach = (HEADS_CLEAR if at.high else KICKS_CLEAR) * model.scale
    x = way * min(at.x * way + reach, FARTHEST_CLEARED * model.scale)
    y = at.y + math.copysign(CLEARS_WIDE * reach, at.y) if at.x * way < 0.0 else 0.5 * at.y
    worth = CLEARANCE_KEPT * worth_of_reaching(model, state, team, x, y, 0.0)
    worth -= (1.0 - CLEARANCE_KEPT) * min(cost_of_loss(model, state, team, x, y), CLEARANCE_STAKE)
    if offer(model, state, who, Choice.CLEAR, worth, CLEARANCE_STAKE):
        state.players[who].intent.x, state.players[who].intent.y = x, y
