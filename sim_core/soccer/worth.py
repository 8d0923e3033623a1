"""What a player thinks places and shots are worth, in goals.

These are beliefs: they steer decisions and decide nothing. Places are in the field's frame.
"""

import math

from sim_core.geometry import along_segment, length, ramp
from sim_core.kernel import kernel
from sim_core.soccer.lookups import outfield, tactics_of
from sim_core.soccer.pitch import HALF_LENGTH, in_box
from sim_core.soccer.state import Model, State

# The threat of a place.
OF_HAVING_IT, OF_PROGRESS, OF_THE_GOAL = 0.009, 0.017, 0.3
THREAT_FADES, BEST_DEPTH = 8.5, 4.0  # m
WIDTH_COUNTS = 1.15  # times as much as depth
# Reaching it.
ROOMY, USUAL_ROOM = (2.0, 12.0), 0.6  # m, and how far up that range an ordinary place is
LEAST_URGE, MOST_CAUTION, DIRECTNESS_SWAYS = 0.3, 1.7, 1.4  # factors on the tuning's
PINS_BACK = (5.0, 20.0)  # m past halfway
# A shot.
OUT_OF_RANGE = 42.0  # m, on a full pitch
AGAINST_SCORING, EACH_RADIAN, EACH_METRE = 1.3, 1.5, 0.085  # log odds
SIGHT_OF_GOAL = (0.04, 0.16)  # radians between the posts
BLOCKER_COSTS = 0.28  # of its chance
SQUARELY = 0.4  # m from its line
POINT_BLANK = 1.4  # a factor on that cost, which falls by one on the way to goal


@kernel
def threat(model: Model, state: State, team: int, x: float, y: float) -> float:
    """Of `team` having the ball at (x, y)."""
    along = x * state.teams[team].attacks / model.scale
    short, wide = HALF_LENGTH - along, y / model.scale
    progress = (along + HALF_LENGTH) / (2.0 * HALF_LENGTH)
    # Right on the goal line there is no angle, so it is no better than a few metres out.
    depth = max(short, 2.0 * BEST_DEPTH - short)
    danger = OF_THE_GOAL * math.exp(-length(depth, WIDTH_COUNTS * wide) / THREAT_FADES)
    return OF_HAVING_IT + OF_PROGRESS * progress * progress + danger


@kernel
def worth_of_reaching(
    model: Model, state: State, team: int, x: float, y: float, room: float
) -> float:
    """Of moving the ball from the contact in hand to (x, y), with `room` metres to play in."""
    directness = tactics_of(model, state, team).directness
    ground = (x - state.contact.x) * state.teams[team].attacks / model.scale
    freedom = 1.0 + model.tuning.worth_of_room * (ramp(room, *ROOMY) - USUAL_ROOM)
    urge = model.tuning.urge * (LEAST_URGE + DIRECTNESS_SWAYS * directness)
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
    caution = model.tuning.caution * (MOST_CAUTION - DIRECTNESS_SWAYS * directness)
    return caution * threat(model, state, 1 - team, x, y)


@kernel
def shot_chance(model: Model, state: State, team: int, x: float, y: float) -> float:
    """By the distance, the width of goal in sight and the bodies in the way."""
    goal_x, mouth = state.teams[team].attacks * model.pitch.half_length, model.pitch.goal_half_width
    depth, distance = abs(goal_x - x), length(goal_x - x, y)
    if distance > OUT_OF_RANGE * model.scale:
        return 0.0
    angle = math.atan2(2.0 * mouth * depth, depth * depth + y * y - mouth * mouth)
    against = math.exp(AGAINST_SCORING - EACH_RADIAN * angle + EACH_METRE * distance)
    odds = ramp(angle, *SIGHT_OF_GOAL) / (1.0 + against)
    for defender in outfield(1 - team):
        body = state.bodies[defender]
        share, gap = along_segment(body.x - x, body.y - y, goal_x - x, -y)
        if share > 0.0 and body.present:
            in_the_way = ramp(gap, 1.0 + share * mouth, SQUARELY)
            odds *= 1.0 - BLOCKER_COSTS * in_the_way * (POINT_BLANK - share)
    return odds
