"""What a player thinks things are worth, in goals, and how likely a pass is to arrive.

These are beliefs: they steer decisions and decide nothing. Places are in the field's frame.
"""

import math

from sim_core.geometry import along_segment, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.soccer.lookups import is_keeper, is_playing, members, outfield, tactics_of, team_of
from sim_core.soccer.pitch import in_box
from sim_core.soccer.race import time_to
from sim_core.soccer.state import Model, State

OF_HAVING_IT, OF_PROGRESS, OF_THE_GOAL = 0.009, 0.017, 0.3
THREAT_FADES = 8.5  # m
BLOCKER_COSTS = 0.28  # of a shot's chance
FOOT = 0.9  # m that a defender can stretch for a pass
CERTAINTY_S = 0.17  # how fast the chance of a cut-out changes with the time to spare
AERIAL_DUEL = 0.72  # the share of contested high balls that go to the defender
KICKS_IN_S, CHARGES_DOWN_WITHIN, CHARGED_DOWN = 0.3, 4.0, 0.7  # s, m, and a chance
PINS_BACK = (5.0, 20.0)  # m past halfway
IGNORED_BEYOND = 16.0  # m from a pass's line


@kernel
def threat(model: Model, state: State, team: int, x: float, y: float) -> float:
    """Of `team` having the ball at (x, y)."""
    along = x * state.teams[team].attacks / model.scale
    short, wide = 52.5 - along, y / model.scale
    progress = (along + 52.5) / 105.0
    # Right on the goal line there is no angle, so it is no better than a few metres out.
    danger = OF_THE_GOAL * math.exp(-length(max(short, 8.0 - short), 1.15 * wide) / THREAT_FADES)
    return OF_HAVING_IT + OF_PROGRESS * progress * progress + danger


@kernel
def worth_of_reaching(
    model: Model, state: State, team: int, x: float, y: float, room: float
) -> float:
    """Of moving the ball from the contact in hand to (x, y), with `room` metres to play in."""
    directness = tactics_of(model, state, team).directness
    ground = (x - state.contact.x) * state.teams[team].attacks / model.scale
    freedom = 1.0 + model.tuning.worth_of_room * (ramp(room, 2.0, 12.0) - 0.6)
    urge = model.tuning.urge * (0.3 + 1.4 * directness)
    if in_box(model.pitch, x * state.teams[team].attacks, 2.0 * y):  # in its middle half
        freedom *= model.tuning.box_liking
    there = threat(model, state, team, x, y)
    # With the defence pinned back, a ball played backward gives up little: it can come again.
    pinned = ramp(state.contact.x * state.teams[team].attacks / model.scale, *PINS_BACK)
    given_up = max(0.0, threat(model, state, team, state.contact.x, state.contact.y) - there)
    kept = model.tuning.recycles * pinned * (given_up - urge * min(ground, 0.0))
    return there * freedom + urge * ground + kept


@kernel
def cost_of_loss(model: Model, state: State, team: int, x: float, y: float) -> float:
    directness = tactics_of(model, state, team).directness
    return model.tuning.caution * (1.7 - 1.4 * directness) * threat(model, state, 1 - team, x, y)


@kernel
def shot_chance(model: Model, state: State, team: int, x: float, y: float) -> float:
    """By the distance, the width of goal in sight and the bodies in the way."""
    goal_x, mouth = state.teams[team].attacks * model.pitch.half_length, model.pitch.goal_half_width
    depth, distance = abs(goal_x - x), length(goal_x - x, y)
    if distance > 42.0:
        return 0.0
    angle = math.atan2(2.0 * mouth * depth, depth * depth + y * y - mouth * mouth)
    odds = ramp(angle, 0.04, 0.16) / (1.0 + math.exp(1.3 - 1.5 * angle + 0.085 * distance))
    for defender in outfield(1 - team):
        body = state.bodies[defender]
        share, gap = along_segment(body.x - x, body.y - y, goal_x - x, -y)
        if share > 0.0 and body.present:
            odds *= 1.0 - BLOCKER_COSTS * ramp(gap, 1.0 + share * mouth, 0.4) * (1.4 - share)
    return odds


@kernel
def _loses_race(spare: float) -> float:
    """The chance that a defender with `spare` seconds in hand gets there."""
    scaled = spare / CERTAINTY_S
    return 0.5 + 0.5 * scaled / math.sqrt(3.0 + scaled * scaled) if scaled > -6.0 else 0.0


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
        share = min(1.0, share + 0.35 * gap / (length(dx, dy) + 0.1))
        needs = reaction + time_to(body, x + share * dx, y + share * dy, FOOT)
        risk = _loses_race(seconds * share * (0.85 + 0.15 * share) - needs)
        risk = max(
            risk, _loses_race(seconds - reaction - time_to(body, line[2], line[3], 0.0)) * 0.7
        )
        if gap < FOOT and share > 0.03:
            risk = max(risk, 0.85 * ramp(gap, FOOT + 0.3, 0.3))
        odds *= 1.0 - 0.92 * risk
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
            odds *= 1.0 - CHARGED_DOWN * ramp(abs(dy * way_x - dx * way_y), FOOT + 0.3, 0.4)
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
            spare = seconds - model.tuning.reaction - time_to(body, x, y, 0.5)
            worst = max(worst, _loses_race(0.5 * spare) * (1.5 if is_keeper(defender) else 1.0))
    return max(0.0, 1.0 - AERIAL_DUEL * worst)
