"""Keeping the ball: which way he might take it, at what risk, and how fast."""

import math

from sim_core.geometry import length, ramp
from sim_core.kernel import kernel
from sim_core.luck import uniform
from sim_core.physics.body import speed_of
from sim_core.soccer.lookups import (
    is_keeper,
    is_playing,
    members,
    rating_of,
    room_at,
    tactics_of,
    team_of,
    way_of,
)
from sim_core.soccer.options import offer
from sim_core.soccer.pitch import inside_by
from sim_core.soccer.race import time_to
from sim_core.soccer.state import Choice, Model, State
from sim_core.soccer.worth import cost_of_loss, worth_of_reaching

CARRY_DIRECTIONS = 10
CARRY_LOOKS = 5.0  # m ahead
STOPS_SHORT, KEEPS_IN_BY = 0.4, 0.3  # he can stop this share short, to be so many m inside a line
CARRY_STAKE = 0.3  # of its gain
KEEPER_ROAMS = 1.5  # times the depth of his box

# His liking for it.
CARRY_LIKING, KEEPER_LIKING = 1.03, 0.85  # factors on its worth
LIKING_FADES = 0.03  # a second
SETTLES_S, MOVES_IT_ON_S = 1.5, 7.0  # between which he stops wanting to keep it
UNPRESSED = (1.5, 5.0)  # m of room
BUILDING_UP = (32.0, 18.0)  # m past halfway
MOST_PATIENCE, TEMPO_HURRIES = 1.8, 1.6  # factors on the tuning's dwell

# The chance that he keeps it.
TURN_COSTS, HIGH_BALL_COSTS = 0.012, 0.1  # shares: for each m/s given up, and for a high ball
PUSH, CARRIER_REACH, TACKLER_REACH = 2.5, 0.5, 0.9  # m
CHALLENGES_WITHIN, OPEN_FIELD = 8.0, 30.0  # m
TOUCH_S = 0.25
THERE_FIRST_S = (-0.5, 0.7)  # that the defender has to spare
TAKE_ON_WINS = 0.4  # the chance, for an average dribbler against a defender who is there first
EDGE_WINS = 0.4  # more, for the best against the worst

# His pace.
CARRY_SPEED, TEMPO_ADDS, FORWARD_ADDS, SHIELD_SPEED = 2.2, 1.6, 0.5, 1.3  # m/s
TOUCH_GAINS, TOUCH_SHEDS = 2.6, 2.0  # m/s at most
GOING_FORWARD = 0.3  # the cosine of his way
BREAK_S, DRIVES_FROM = 8.0, 10.0  # he drives on so soon after it is won, or so far past halfway
DRIVE_EFFORT = 0.75  # of his top speed
TAKES_ON_WITHIN, SHIELDS_WITHIN = 3.0, 2.5  # m of a defender
IN_SPACE, LONGER_TOUCH_S = (3.0, 12.0), 0.45  # m of room, and what it adds between touches
AIMS_AHEAD = 10.0  # m


@kernel
def offer_carries(model: Model, state: State, who: int) -> None:
    """A first touch or a push in each direction: into space, past a man, or away from him."""
    at, body, team = state.contact, state.bodies[who], team_of(who)
    liking = _liking(model, state, who)
    turn = uniform(state.players[who].luck)
    for index in range(CARRY_DIRECTIONS):
        angle = math.tau * (index + turn) / CARRY_DIRECTIONS
        way_x, way_y = math.cos(angle), math.sin(angle)
        looks = CARRY_LOOKS * math.sqrt(model.scale)
        x, y = at.x + looks * way_x, at.y + looks * way_y
        short = STOPS_SHORT * looks
        if inside_by(model.pitch, x - short * way_x, y - short * way_y) < KEEPS_IN_BY:
            continue
        if is_keeper(who) and _strays(model, state, who, x):
            continue
        odds, room = keeps_it(model, state, who, way_x, way_y)
        along = body.vx * way_x + body.vy * way_y
        odds *= 1.0 - TURN_COSTS * (speed_of(body) - along) - HIGH_BALL_COSTS * at.high
        gain = worth_of_reaching(model, state, team, x, y, room) * liking
        gain *= KEEPER_LIKING if is_keeper(who) else 1.0
        worth = odds * gain - (1.0 - odds) * cost_of_loss(model, state, team, at.x, at.y)
        if offer(model, state, who, Choice.CARRY, worth, CARRY_STAKE * gain):
            _set_carry(model, state, who, (way_x, way_y), room)


@kernel
def _strays(model: Model, state: State, keeper: int, x: float) -> bool:
    """His worth of a place knows nothing of the empty goal that he would leave."""
    way, limit = way_of(state, keeper), KEEPER_ROAMS * model.pitch.box_depth
    return x * way > max(limit - model.pitch.half_length, state.contact.x * way)


@kernel
def _liking(model: Model, state: State, who: int) -> float:
    """A factor on a carry's worth: a man with time keeps the ball, but not for ever."""
    at, team = state.contact, team_of(who)
    held_for = 0.0 if at.first_time else state.time - state.possession.holder_since
    unhurried = ramp(room_at(state, team, at.x, at.y), *UNPRESSED)
    unhurried *= ramp(held_for, MOVES_IT_ON_S, SETTLES_S)
    unhurried *= ramp(at.x * way_of(state, who) / model.scale, *BUILDING_UP)
    patience = MOST_PATIENCE - TEMPO_HURRIES * tactics_of(model, state, team).tempo
    return CARRY_LIKING + model.tuning.dwell * patience * unhurried - LIKING_FADES * held_for


@kernel
def keeps_it(
    model: Model, state: State, who: int, way_x: float, way_y: float
) -> tuple[float, float]:
    """The chance that he still has it after a push that way, and the room he would have."""
    at, rating = state.contact, rating_of(model, state, who)
    x, y = at.x + PUSH * way_x, at.y + PUSH * way_y
    mine = time_to(state.bodies[who], x, y, CARRIER_REACH)
    odds, room = 1.0, OPEN_FIELD
    for defender in members(1 - team_of(who)):
        body = state.bodies[defender]
        away = length(body.x - x, body.y - y)
        room = min(room, away)
        if away < CHALLENGES_WITHIN and is_playing(state, defender):
            spare = mine + TOUCH_S - time_to(body, x, y, TACKLER_REACH)
            edge = rating.dribbling - rating_of(model, state, defender).tackling
            odds *= 1.0 - ramp(spare, *THERE_FIRST_S) * (1.0 - TAKE_ON_WINS - EDGE_WINS * edge)
    return odds, room


@kernel
def _set_carry(model: Model, state: State, who: int, way: tuple[float, float], room: float) -> None:
    at, body, intent = state.contact, state.bodies[who], state.players[who].intent
    attacks, team = way_of(state, who), team_of(who)
    forward, along = way[0] * attacks, body.vx * way[0] + body.vy * way[1]
    just_won = state.time - state.possession.since < BREAK_S
    breaking = just_won or at.x * attacks > DRIVES_FROM * model.scale
    wanted = (
        CARRY_SPEED + TEMPO_ADDS * tactics_of(model, state, team).tempo + FORWARD_ADDS * forward
    )
    if forward > GOING_FORWARD and (breaking or room < TAKES_ON_WITHIN):
        wanted = DRIVE_EFFORT * body.top_speed
    elif room < SHIELDS_WITHIN and forward < 0.0:
        wanted = SHIELD_SPEED
    intent.speed = max(min(wanted, along + TOUCH_GAINS), SHIELD_SPEED, along - TOUCH_SHEDS)
    intent.seconds = model.tuning.touch_time + LONGER_TOUCH_S * ramp(room, *IN_SPACE)
    intent.x, intent.y = at.x + AIMS_AHEAD * way[0], at.y + AIMS_AHEAD * way[1]
