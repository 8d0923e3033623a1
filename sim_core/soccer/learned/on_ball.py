"""A learned Action as the Intent of the man on the ball. The touch itself is anybody's.

Each of these returns whether the action fits, and leaves his built-in intent alone if not.
"""

import math

from sim_core.behaviour.advice import Advice
from sim_core.behaviour.graph import Behaviour
from sim_core.behaviour.lessons import STEP_S, Does
from sim_core.geometry import clamp, length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import speed_of
from sim_core.recording.events import Delivery
from sim_core.recording.frames import NOBODY
from sim_core.soccer.carries import (
    AIMS_AHEAD,
    CARRY_LOOKS,
    DRIVE_EFFORT,
    KEEPS_IN_BY,
    PUSH,
    SHIELD_SPEED,
    TOUCH_GAINS,
    TOUCH_SHEDS,
    keeps_it,
)
from sim_core.soccer.deliveries import LONGEST, to_feet
from sim_core.soccer.kicking import INSIDE_LINES
from sim_core.soccer.learned.promise import is_best_so_far, promise_of
from sim_core.soccer.learned.viewing import on_the_field
from sim_core.soccer.lookups import (
    is_keeper,
    is_playing,
    keeper_of,
    on_pitch,
    room_at,
    target_of,
    team_of,
    way_of,
)
from sim_core.soccer.passes import (
    LONGEST_GROUND_PASS,
    RUNS_IN_BEHIND,
    is_crossing,
    is_safe_back_pass,
    looks_offside,
    pass_odds,
    pass_worth,
)
from sim_core.soccer.pitch import inside_by
from sim_core.soccer.state import Choice, Model, State
from sim_core.soccer.worth import cost_of_loss, shot_chance, worth_of_reaching

SHORTEST_PASS = 3.0  # m
INTO_SPACE_BEYOND = 4.0  # m ahead of a runner
SHORTEST_LOFT = 12.0  # m
CALM_ABOVE = 0.85  # the chance of keeping it, below which he does not stand on the ball


@kernel
def play_as_taught(
    model: Model, state: State, who: int, behaviour: Behaviour, advice: Advice
) -> bool:
    action = advice.action
    way = on_the_field(model, state, who, action)
    if action.does == Does.PASS:
        return advice.receiver != NOBODY and _pass(model, state, who, behaviour, advice, way)
    if action.does == Does.SHOT:
        return _shoot(model, state, who)
    if action.does == Does.WAIT:
        return _hold_it(model, state, who, behaviour)
    least_odds = model.tuning.taught_carry_odds
    return _carry(model, state, who, behaviour, unit(*way), length(*way) / STEP_S, least_odds)


@kernel
def _is_no_blunder(model: Model, state: State, who: int, worth: float) -> bool:
    """The graph sees the pitch in cells, so it cannot tell an open goal or a man clean through.
    With no such chance on, and no risk to his goal, his own idea is only a matter of taste."""
    own, tuning = state.players[who].intent.worth, model.tuning
    return worth >= own - tuning.blunder or (own < tuning.a_chance and worth >= 0.0)


@kernel
def _shoot(model: Model, state: State, who: int) -> bool:
    at = state.contact
    odds = shot_chance(model, state, team_of(who), at.x, at.y)
    if odds < model.tuning.taught_shot_odds or not is_best_so_far(state, who, odds):
        return False
    _intend(state, who, Choice.SHOT, (target_of(model, state, who), 0.0))
    return True


@kernel
def _intend(state: State, who: int, choice: int, to: tuple[float, float]) -> None:
    intent = state.players[who].intent
    intent.choice, intent.x, intent.y = choice, to[0], to[1]
    intent.receiver, intent.delivery, intent.drawn = NOBODY, Delivery.OPEN_PLAY, False


@kernel
def _carry(
    model: Model,
    state: State,
    who: int,
    behaviour: Behaviour,
    way: tuple[float, float],
    speed: float,
    least_odds: float,
) -> bool:
    at, body, intent = state.contact, state.bodies[who], state.players[who].intent
    stays_in = inside_by(model.pitch, at.x + PUSH * way[0], at.y + PUSH * way[1]) > KEEPS_IN_BY
    odds, room = keeps_it(model, state, who, way[0], way[1])
    worth = _carry_worth(model, state, who, way, odds, room)
    if not stays_in or odds < least_odds or not _is_no_blunder(model, state, who, worth):
        return False
    to = (at.x + PUSH * way[0], at.y + PUSH * way[1])
    if not is_best_so_far(state, who, promise_of(model, state, who, behaviour, odds, to, room)):
        return False
    _intend(state, who, Choice.CARRY, (at.x + AIMS_AHEAD * way[0], at.y + AIMS_AHEAD * way[1]))
    along = body.vx * way[0] + body.vy * way[1]
    wanted = clamp(speed, SHIELD_SPEED, DRIVE_EFFORT * body.top_speed)
    intent.speed = max(min(wanted, along + TOUCH_GAINS), SHIELD_SPEED, along - TOUCH_SHEDS)
    intent.seconds = model.tuning.taught_touch_time
    return True


@kernel
def _carry_worth(
    model: Model, state: State, who: int, way: tuple[float, float], odds: float, room: float
) -> float:
    at, team, looks = state.contact, team_of(who), CARRY_LOOKS * math.sqrt(model.scale)
    gain = worth_of_reaching(model, state, team, at.x + looks * way[0], at.y + looks * way[1], room)
    return odds * gain - (1.0 - odds) * cost_of_loss(model, state, team, at.x, at.y)


@kernel
def _hold_it(model: Model, state: State, who: int, behaviour: Behaviour) -> bool:
    """The ball is never dead at his feet, so he rolls it on the way that he is going or facing."""
    body = state.bodies[who]
    moving = speed_of(body) > SHIELD_SPEED
    way = unit(body.vx, body.vy) if moving else unit(body.face_x, body.face_y)
    return _carry(model, state, who, behaviour, way, 0.0, CALM_ABOVE)


@kernel
def _pass(
    model: Model,
    state: State,
    who: int,
    behaviour: Behaviour,
    advice: Advice,
    way: tuple[float, float],
) -> bool:
    """To the spot of the lesson's ball if his mate can make it there, or else to his feet."""
    at, intent = state.contact, state.players[who].intent
    mate = keeper_of(team_of(who)) + advice.receiver
    to = on_pitch(model, at.x + way[0], at.y + way[1], INSIDE_LINES)
    delivery = _delivery_for(model, state, who, mate, to, advice.action.lofted)
    if not is_playing(state, mate) or looks_offside(model, state, who, mate):
        return False
    if not _is_on(model, state, who, mate, delivery, to):
        to = to_feet(model, state, mate, delivery, at.x, at.y)
        if not _is_on(model, state, who, mate, delivery, to):
            return False
    odds = pass_odds(model, state, who, mate, delivery, to)
    room = room_at(state, team_of(who), to[0], to[1])
    if not is_best_so_far(state, who, promise_of(model, state, who, behaviour, odds, to, room)):
        return False
    _intend(state, who, Choice.PASS, to)
    intent.receiver, intent.delivery = mate, delivery
    return True


@kernel
def _delivery_for(
    model: Model, state: State, who: int, mate: int, to: tuple[float, float], lofted: bool
) -> int:
    body, way = state.bodies[mate], way_of(state, who)
    distance = length(to[0] - state.contact.x, to[1] - state.contact.y)
    if distance > LONGEST_GROUND_PASS or (lofted and distance > SHORTEST_LOFT):
        crossing = is_crossing(model, state, who, to[0], to[1])
        return Delivery.CROSS.value if crossing else Delivery.LOFTED.value
    leads_him = body.vx * way > RUNS_IN_BEHIND and (to[0] - body.x) * way > INTO_SPACE_BEYOND
    return Delivery.THROUGH.value if leads_him else Delivery.OPEN_PLAY.value


@kernel
def _is_on(
    model: Model, state: State, who: int, mate: int, delivery: int, to: tuple[float, float]
) -> bool:
    distance = length(to[0] - state.contact.x, to[1] - state.contact.y)
    if not SHORTEST_PASS < distance < LONGEST:
        return False
    along_grass = delivery == Delivery.OPEN_PLAY
    if is_keeper(mate) and not (along_grass and is_safe_back_pass(model, state, mate, distance)):
        return False
    odds = pass_odds(model, state, who, mate, delivery, to)
    # The built-in player's distaste for high balls is a style, and his teacher may have another.
    distaste = model.tuning.loft_liking if delivery == Delivery.LOFTED else 1.0
    worth = pass_worth(model, state, who, odds / distaste, delivery, to)
    return odds >= model.tuning.taught_pass_odds and _is_no_blunder(model, state, who, worth)
