"""The decision on the ball: each option is the worth of its result, times the chance that it
comes off, less the cost of its failing. The best, as he sees it, becomes his intent."""

import math

from sim_core.geometry import length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import normal, uniform
from sim_core.physics.body import speed_of
from sim_core.recording.events import Delivery
from sim_core.recording.frames import NOBODY
from sim_core.soccer.deliveries import LONGEST, into_space, is_aerial, to_feet, travel_time
from sim_core.soccer.lookups import (
    is_keeper,
    is_playing,
    members,
    rating_of,
    room_at,
    team_of,
    way_of,
)
from sim_core.soccer.pitch import in_box, inside_by
from sim_core.soccer.race import time_to
from sim_core.soccer.state import Choice, Model, State
from sim_core.soccer.worth import (
    cost_of_loss,
    ground_pass_odds,
    high_pass_odds,
    shot_chance,
    threat,
    worth_of_reaching,
)

SHORTEST_PASS = 4.0  # m
LOFTS_BEYOND, LONGEST_GROUND_PASS, LONGEST_HEADER, LONGEST_THROW = 22.0, 38.0, 17.0, 24.0  # m
MOVES_IT_ON_S = 7.0  # by when he no longer wants to keep it
CARRY_DIRECTIONS = 10
CARRY_LOOKS = 5.0  # m ahead
SHIELD_SPEED = 1.3  # m/s
TAKE_ON_WINS = 0.4  # the chance, for an average dribbler against a defender who is there first
CLEARANCE_KEPT = 0.3
HEADER_COSTS = 0.25
WIND_UP_LEAD_S = 0.35  # from the decision to the kick
RUNS_IN_BEHIND = 3.0  # m/s toward goal


@kernel
def offer(model: Model, state: State, who: int, choice: int, worth: float, size: float) -> bool:
    """Take up the option if it seems better than his best so far; `size` is what is at stake."""
    player = state.players[who]
    seems = worth + size * model.tuning.whim * (uniform(player.luck) - uniform(player.luck)) * 2.4
    if seems <= player.intent.worth:
        return False
    intent = player.intent
    intent.choice, intent.worth, intent.receiver, intent.drawn = choice, seems, NOBODY, False
    intent.delivery = Delivery.OPEN_PLAY
    return True


@kernel
def pass_odds(
    model: Model, state: State, who: int, mate: int, delivery: int, to: tuple[float, float]
) -> float:
    at, body = state.contact, state.bodies[who]
    distance = length(to[0] - at.x, to[1] - at.y)
    seconds = travel_time(model, delivery, distance)
    if is_aerial(delivery) or at.high:
        odds = high_pass_odds(model, state, mate, to[0], to[1], seconds) * (0.97 - distance / 260.0)
    else:
        odds = ground_pass_odds(model, state, team_of(who), (at.x, at.y, to[0], to[1]), seconds)
        odds *= 0.9 if delivery == Delivery.THROUGH else 1.0
    late = time_to(state.bodies[mate], to[0], to[1], 1.0) - seconds
    way_x, way_y = unit(to[0] - at.x, to[1] - at.y)
    against_his_run = max(0.0, -(way_x * body.vx + way_y * body.vy) - 1.5)
    awkward = 0.06 * against_his_run + HEADER_COSTS * at.high
    if at.first_time:
        behind = max(0.0, -(way_x * body.face_x + way_y * body.face_y))
        awkward += model.tuning.first_time_cost * (0.6 + at.pace / 20.0) + 0.25 * behind
    skill = rating_of(model, state, who).passing
    return odds * ramp(late, 0.8, 0.0) * max(0.0, 1.0 - awkward * (1.5 - skill))


@kernel
def pass_worth(
    model: Model, state: State, who: int, odds: float, delivery: int, to: tuple[float, float]
) -> float:
    at, team = state.contact, team_of(who)
    distance = length(to[0] - at.x, to[1] - at.y) / model.scale
    room = room_at(state, team, to[0], to[1])
    gain = worth_of_reaching(model, state, team, to[0], to[1], room)
    gain += 0.018 * model.tuning.range_liking * (min(distance, 30.0) - 15.0)
    if delivery == Delivery.LOFTED:
        odds *= model.tuning.loft_liking
        gain += model.tuning.switch_liking * ramp(distance, 36.0, 42.0) * ramp(room, 8.0, 16.0)
    if delivery == Delivery.THROW_IN:
        odds *= odds  # a throw is too gentle to be gambled on
    if delivery == Delivery.CROSS:
        gain *= model.tuning.cross_appetite
    lost_at = 1.0 if is_aerial(delivery) else 0.6
    x, y = at.x + lost_at * (to[0] - at.x), at.y + lost_at * (to[1] - at.y)
    return odds * gain - (1.0 - odds) * cost_of_loss(model, state, team, x, y)


@kernel
def _offer_pass(
    model: Model, state: State, who: int, mate: int, delivery: int, to: tuple[float, float]
) -> None:
    odds = pass_odds(model, state, who, mate, delivery, to)
    worth = pass_worth(model, state, who, odds, delivery, to)
    size = 0.01 + threat(model, state, team_of(who), state.contact.x, state.contact.y)
    if offer(model, state, who, Choice.PASS, worth, size):
        intent = state.players[who].intent
        intent.receiver, intent.delivery, intent.x, intent.y = mate, delivery, to[0], to[1]


@kernel
def looks_offside(model: Model, state: State, who: int, mate: int) -> bool:
    body, line = state.bodies[mate], state.teams[team_of(who)].offside_line
    beyond = (body.x + WIND_UP_LEAD_S * body.vx) * way_of(state, who) - line
    if not model.laws.offside or beyond < -3.0:
        return False
    return beyond > model.tuning.offside_misjudged * (0.5 + normal(state.players[who].luck, 0.7))


@kernel
def offer_passes(model: Model, state: State, who: int, no_offside: bool) -> None:
    at, way = state.contact, way_of(state, who)
    longest = LONGEST_HEADER if at.high else LONGEST
    for mate in members(team_of(who)):
        body = state.bodies[mate]
        distance = length(body.x - at.x, body.y - at.y)
        if mate == who or not is_playing(state, mate) or not SHORTEST_PASS < distance < longest:
            continue
        if not no_offside and looks_offside(model, state, who, mate):
            continue
        if at.by_hand and distance < LONGEST_THROW and not (is_keeper(mate) and no_offside):
            to = to_feet(model, state, mate, Delivery.THROW_IN, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.THROW_IN, to)
        elif not at.by_hand and distance < LONGEST_GROUND_PASS:
            to = to_feet(model, state, mate, Delivery.OPEN_PLAY, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.OPEN_PLAY, to)
        if at.high or is_keeper(mate) or (at.by_hand and not is_keeper(who)):
            continue
        running = body.vx * way > RUNS_IN_BEHIND
        if running and not at.by_hand and distance < LONGEST_GROUND_PASS:
            to = into_space(model, state, mate, Delivery.THROUGH, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.THROUGH, to)
        if is_crossing(model, state, who, body.x + body.vx, body.y + body.vy):
            to = to_feet(model, state, mate, Delivery.CROSS, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.CROSS, to)
        elif distance > LOFTS_BEYOND:
            to = to_feet(model, state, mate, Delivery.LOFTED, at.x, at.y)
            if running:
                to = into_space(model, state, mate, Delivery.LOFTED, at.x, at.y)
            _offer_pass(model, state, who, mate, Delivery.LOFTED, to)


@kernel
def is_crossing(model: Model, state: State, who: int, x: float, y: float) -> bool:
    """Whether a high ball to (x, y) would come into the box from a flank."""
    at, way = state.contact, way_of(state, who)
    from_flank = abs(at.y) > 0.7 * model.pitch.box_half_width and at.x * way > 22.0 * model.scale
    return from_flank and in_box(model.pitch, x * way + 2.0 * model.scale, 1.5 * y)


@kernel
def offer_shot(model: Model, state: State, who: int) -> None:
    at, team, rating = state.contact, team_of(who), rating_of(model, state, who)
    goal_x, tuning = way_of(state, who) * model.pitch.half_length, model.tuning
    distance = length(goal_x - at.x, at.y) / model.scale
    worth = shot_chance(model, state, team, at.x, at.y)
    worth *= (
        tuning.near_appetite
        + (tuning.middle_appetite - tuning.near_appetite) * ramp(distance, 13.0, 21.0)
        + (tuning.far_appetite - tuning.middle_appetite) * ramp(distance, 21.0, 29.0)
    )
    if at.high:
        worth *= (0.3 + 0.6 * rating.heading) * ramp(distance, 18.0, 10.0)
    else:
        worth *= (0.7 + 0.6 * rating.shooting) * (0.85 if at.first_time else 1.0)
        worth *= 1.0 + 0.4 * ramp(distance, 28.0, 34.0) - ramp(distance, 34.0, 42.0)
    if worth > 0.012 and offer(model, state, who, Choice.SHOT, worth, 3.0 * worth):
        state.players[who].intent.x, state.players[who].intent.y = goal_x, 0.0


@kernel
def offer_clearance(model: Model, state: State, who: int) -> None:
    at, team, way = state.contact, team_of(who), way_of(state, who)
    if at.x * way > 0.0 and not at.high:
        return
    reach = (18.0 if at.high else 42.0) * model.scale
    x = way * min(at.x * way + reach, model.pitch.half_length - model.pitch.penalty_distance)
    y = at.y + math.copysign(0.25 * reach, at.y) if at.x * way < 0.0 else 0.5 * at.y
    worth = CLEARANCE_KEPT * worth_of_reaching(model, state, team, x, y, 0.0)
    worth -= (1.0 - CLEARANCE_KEPT) * min(cost_of_loss(model, state, team, x, y), 0.015)
    if offer(model, state, who, Choice.CLEAR, worth, 0.015):
        state.players[who].intent.x, state.players[who].intent.y = x, y


@kernel
def offer_carries(model: Model, state: State, who: int) -> None:
    """A first touch or a push in each direction: into space, past a man, or away from him."""
    at, body, team = state.contact, state.bodies[who], team_of(who)
    held_for = 0.0 if at.first_time else state.time - state.possession.holder_since
    tempo = model.coaching[team].tactics.tempo
    unhurried = ramp(room_at(state, team, at.x, at.y), 1.5, 5.0)
    unhurried *= ramp(held_for, MOVES_IT_ON_S, 1.5)
    unhurried *= ramp(at.x * way_of(state, who) / model.scale, 32.0, 18.0)
    liking = 1.03 + model.tuning.dwell * (1.8 - 1.6 * tempo) * unhurried - 0.03 * held_for
    turn = uniform(state.players[who].luck)
    for index in range(CARRY_DIRECTIONS):
        angle = math.tau * (index + turn) / CARRY_DIRECTIONS
        way_x, way_y = math.cos(angle), math.sin(angle)
        looks = CARRY_LOOKS * math.sqrt(model.scale)
        x, y = at.x + looks * way_x, at.y + looks * way_y
        if inside_by(model.pitch, x - 0.4 * looks * way_x, y - 0.4 * looks * way_y) < 0.3:
            continue
        odds, room = _keeps_it(model, state, who, way_x, way_y)
        along = body.vx * way_x + body.vy * way_y
        odds *= 1.0 - 0.012 * (speed_of(body) - along) - 0.1 * at.high
        gain = worth_of_reaching(model, state, team, x, y, room) * liking
        gain *= 0.85 if is_keeper(who) else 1.0
        worth = odds * gain - (1.0 - odds) * cost_of_loss(model, state, team, at.x, at.y)
        if offer(model, state, who, Choice.CARRY, worth, 0.3 * gain):
            _set_carry(model, state, who, (way_x, way_y), room)


@kernel
def _keeps_it(
    model: Model, state: State, who: int, way_x: float, way_y: float
) -> tuple[float, float]:
    """The chance that he still has it after a push that way, and the room he would have."""
    at, rating = state.contact, rating_of(model, state, who)
    x, y = at.x + 2.5 * way_x, at.y + 2.5 * way_y
    mine = time_to(state.bodies[who], x, y, 0.5)
    odds, room = 1.0, 30.0
    for defender in members(1 - team_of(who)):
        body = state.bodies[defender]
        away = length(body.x - x, body.y - y)
        room = min(room, away)
        if away < 8.0 and is_playing(state, defender):
            spare = mine + 0.25 - time_to(body, x, y, 0.9)
            edge = rating.dribbling - rating_of(model, state, defender).tackling
            odds *= 1.0 - ramp(spare, -0.5, 0.7) * (1.0 - TAKE_ON_WINS - 0.4 * edge)
    return odds, room


@kernel
def _set_carry(model: Model, state: State, who: int, way: tuple[float, float], room: float) -> None:
    at, body, intent = state.contact, state.bodies[who], state.players[who].intent
    attacks, team = way_of(state, who), team_of(who)
    forward, along = way[0] * attacks, body.vx * way[0] + body.vy * way[1]
    breaking = state.time - state.possession.since < 8.0 or at.x * attacks > 10.0 * model.scale
    wanted = 2.2 + 1.6 * model.coaching[team].tactics.tempo + 0.5 * forward
    if forward > 0.3 and (breaking or room < 3.0):
        wanted = 0.75 * body.top_speed
    elif room < 2.5 and forward < 0.0:
        wanted = SHIELD_SPEED
    intent.speed = max(min(wanted, along + 2.6), SHIELD_SPEED, along - 2.0)
    intent.seconds = model.tuning.touch_time + 0.45 * ramp(room, 3.0, 12.0)
    intent.x, intent.y = at.x + 10.0 * way[0], at.y + 10.0 * way[1]
