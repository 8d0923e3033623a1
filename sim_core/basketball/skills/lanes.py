"""Passing lanes: how each kind of pass travels, and how easily the defence could get to it."""

import math

from sim_core.anatomy import reach_at
from sim_core.basketball.court import BALL_RADIUS
from sim_core.basketball.forecast import dash
from sim_core.basketball.lookups import gap_between, opponents_of
from sim_core.basketball.state import Model, State
from sim_core.geometry import along_segment, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.physics.body import Body
from sim_core.physics.constants import GRAVITY
from sim_core.recording.frames import Move
from sim_core.running import whereabouts

PASS_SPEED = 11.0  # m/s, over a middling distance
CHEST_ADDS_S, CHEST_SPEED = 0.12, 13.5  # what any such pass takes, and its m/s
BOUNCE_ADDS_S, BOUNCE_SPEED = 0.24, 11.0
OVERHEAD_ADDS_S, OVERHEAD_SPEED = 0.28, 13.0
LOWEST_AT, LOWEST = 0.6, 0.3  # a bounce pass, roughly: shares of its way and of its height
HAND_OFF_WITHIN = 1.7  # m
LONGEST_BOUNCE_PASS = 8.0  # m
RELEASE_AHEAD, RELEASE_ASIDE = 0.52, 0.5  # m
CATCH_AHEAD = 0.6  # m before the receiver, where the ball is safe
CROWDED = 1.9  # m: he steps round a defender this near
BODY_WIDTH = 0.24  # m from a defender's axis within which the ball hits him
WIND_UP_S = 0.22
RELEASE_HEIGHTS = (0.66, 0.5, 1.06, 0.55)  # chest, bounce, overhead, hand-off; of his height
CATCH_HEIGHTS = (0.66, 0.42, 0.88, 0.55)
PREFERENCE = 0.06  # the risk that he accepts to throw a plain chest pass
LUNGE_RISK = 0.7  # the most, from a defender who has to move


@kernel
def flight_time(move: int, distance: float) -> float:
    if move == Move.BOUNCE_PASS:
        return BOUNCE_ADDS_S + distance / BOUNCE_SPEED
    if move == Move.OVERHEAD_PASS:
        return OVERHEAD_ADDS_S + distance / OVERHEAD_SPEED
    return CHEST_ADDS_S + distance / CHEST_SPEED


@kernel
def release_height(state: State, passer: int, move: int) -> float:
    return RELEASE_HEIGHTS[move - Move.CHEST_PASS.value] * state.ratings[passer].height


@kernel
def catch_height(state: State, receiver: int, move: int) -> float:
    return CATCH_HEIGHTS[move - Move.CHEST_PASS.value] * state.ratings[receiver].height


@kernel
def lead(state: State, passer: int, receiver: int, move: int, delay: float) -> tuple[float, float]:
    """Where the receiver will be when a pass released after `delay` gets to him."""
    origin, body = state.bodies[passer], state.bodies[receiver]
    x, y = body.x, body.y
    for _ in range(2):
        seconds = delay + flight_time(move, length(x - origin.x, y - origin.y))
        x, y = whereabouts(state.players[receiver].legs, body, state.time, seconds)
    return x, y


@kernel
def step_aside(state: State, passer: int, x: float, y: float) -> float:
    """How far to his left he lets go of a pass to (x, y), to get it round his defender."""
    body = state.bodies[passer]
    way_x, way_y = unit(x - body.x, y - body.y)
    aside = 0.0
    for defender in opponents_of(passer):
        dx, dy = state.bodies[defender].x - body.x, state.bodies[defender].y - body.y
        ahead, left = dx * way_x + dy * way_y, dy * way_x - dx * way_y
        if 0.0 < ahead < CROWDED and abs(left) < RELEASE_ASIDE:
            aside = -math.copysign(RELEASE_ASIDE - abs(left), left)
    return aside


@kernel
def release_offset(body: Body, x: float, y: float, aside: float) -> tuple[float, float]:
    """From his axis to where he lets go of a pass to (x, y)."""
    way_x, way_y = unit(x - body.x, y - body.y)
    return RELEASE_AHEAD * way_x - aside * way_y, RELEASE_AHEAD * way_y + aside * way_x


@kernel
def exposure(
    model: Model,
    state: State,
    defender: int,
    origin: tuple[float, float, float],
    end: tuple[float, float, float],
    move: int,
) -> tuple[float, float]:
    """How well he could get to that pass (0 to 1), and the share of its way at which."""
    body = state.bodies[defender]
    dx, dy = end[0] - origin[0], end[1] - origin[1]
    distance = length(dx, dy)
    share, gap = along_segment(body.x - origin[0], body.y - origin[1], dx, dy)
    if share <= 0.0 or (1.0 - share) * distance < 0.5 * CATCH_AHEAD:
        return 0.0, share
    seconds = flight_time(move, distance)
    height = origin[2] + share * (end[2] - origin[2])
    if move == Move.BOUNCE_PASS:
        height *= abs(share - LOWEST_AT) + LOWEST
    else:
        height += 0.5 * GRAVITY * seconds * seconds * share * (1.0 - share)
    tall = state.ratings[defender].height
    if gap < BODY_WIDTH + BALL_RADIUS and height < tall:
        return 1.0, share
    spare = share * seconds - model.tuning.reaction
    reach = reach_at(tall, height, BALL_RADIUS)
    if spare < 0.0 or reach < 0.0:
        return 0.0, share
    return LUNGE_RISK * ramp(reach + dash(spare) - gap, 0.0, 1.0), share


@kernel
def lane_risk(model: Model, state: State, passer: int, receiver: int, move: int) -> float:
    """0 for a free lane, 1 for a pass into a defender's body."""
    body = state.bodies[passer]
    x, y = lead(state, passer, receiver, move, WIND_UP_S)
    dx, dy = release_offset(body, x, y, step_aside(state, passer, x, y))
    origin = (body.x + dx, body.y + dy, release_height(state, passer, move))
    end = (x, y, catch_height(state, receiver, move))
    risk = 0.0
    for defender in opponents_of(passer):
        risk = max(risk, exposure(model, state, defender, origin, end, move)[0])
    return risk


@kernel
def safest_pass(model: Model, state: State, passer: int, receiver: int) -> tuple[int, float]:
    """The Move to throw, and its risk."""
    distance = gap_between(state, passer, receiver)
    if distance < HAND_OFF_WITHIN:
        return Move.HAND_OFF.value, lane_risk(model, state, passer, receiver, Move.HAND_OFF)
    best, least = Move.CHEST_PASS.value, lane_risk(model, state, passer, receiver, Move.CHEST_PASS)
    for move in (Move.BOUNCE_PASS.value, Move.OVERHEAD_PASS.value):
        if least > PREFERENCE and (move != Move.BOUNCE_PASS or distance < LONGEST_BOUNCE_PASS):
            risk = lane_risk(model, state, passer, receiver, move)
            if risk < least - PREFERENCE:
                best, least = move, risk
    return best, least
