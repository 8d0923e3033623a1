"""A learned Action as the Intent of the man on the ball. The touch itself is anybody's.

Each of these returns whether the action fits, and leaves his built-in intent alone if not.
"""

from sim_core.behaviour.lessons import STEP_S, Action, Does
from sim_core.geometry import clamp, length, unit
from sim_core.kernel import kernel
from sim_core.physics.body import speed_of
from sim_core.recording.events import Delivery
from sim_core.recording.frames import NOBODY
from sim_core.soccer.carries import (
    AIMS_AHEAD,
    DRIVE_EFFORT,
    KEEPS_IN_BY,
    PUSH,
    SHIELD_SPEED,
    TOUCH_GAINS,
    TOUCH_SHEDS,
    keeps_it,
)
from sim_core.soccer.deliveries import LONGEST, into_space, to_feet
from sim_core.soccer.learned.viewing import on_the_field
from sim_core.soccer.lookups import is_keeper, is_playing, members, team_of, way_of
from sim_core.soccer.passes import (
    LONGEST_GROUND_PASS,
    RUNS_IN_BEHIND,
    is_crossing,
    is_safe_back_pass,
    looks_offside,
    pass_odds,
)
from sim_core.soccer.pitch import inside_by
from sim_core.soccer.state import Choice, Model, State
from sim_core.soccer.worth import shot_chance

# The least chance, as he judges it, at which he will try each.
PASS_ODDS, CARRY_ODDS, SHOT_ODDS = 0.45, 0.6, 0.01
CLEAR_CHANCE = 0.1  # of scoring: he does not dribble on past it

SHORTEST_PASS = 3.0  # m
NEAR_TARGET, NEAR_TARGET_SHARE = 4.0, 0.3  # m that a receiver may be off, and more for each of pass
SHORTEST_LOFT = 12.0  # m
TOUCH_S = 0.6  # between touches: the nearest to a lesson's step that leaves him time to turn
CALM_ABOVE = 0.85  # the chance of keeping it, below which he does not stand on the ball


@kernel
def play_as_taught(model: Model, state: State, who: int, action: Action) -> bool:
    way = on_the_field(model, state, who, action)
    if action.does == Does.PASS:
        return _pass(model, state, who, way, action.lofted)
    at, intent = state.contact, state.players[who].intent
    chance = shot_chance(model, state, team_of(who), at.x, at.y)
    if action.does == Does.SHOT:
        if chance >= SHOT_ODDS:
            _intend(state, who, Choice.SHOT, (way_of(state, who) * model.pitch.half_length, 0.0))
        return chance >= SHOT_ODDS
    if intent.choice == Choice.SHOT and chance > CLEAR_CHANCE:
        return False
    if action.does == Does.WAIT:
        return _hold_it(model, state, who)
    return _carry(model, state, who, unit(*way), length(*way) / STEP_S, CARRY_ODDS)


@kernel
def _intend(state: State, who: int, choice: int, to: tuple[float, float]) -> None:
    intent = state.players[who].intent
    intent.choice, intent.x, intent.y = choice, to[0], to[1]
    intent.receiver, intent.delivery, intent.drawn = NOBODY, Delivery.OPEN_PLAY, False


@kernel
def _carry(
    model: Model, state: State, who: int, way: tuple[float, float], speed: float, least_odds: float
) -> bool:
    at, body, intent = state.contact, state.bodies[who], state.players[who].intent
    stays_in = inside_by(model.pitch, at.x + PUSH * way[0], at.y + PUSH * way[1]) > KEEPS_IN_BY
    if not stays_in or keeps_it(model, state, who, way[0], way[1])[0] < least_odds:
        return False
    _intend(state, who, Choice.CARRY, (at.x + AIMS_AHEAD * way[0], at.y + AIMS_AHEAD * way[1]))
    along = body.vx * way[0] + body.vy * way[1]
    wanted = clamp(speed, SHIELD_SPEED, DRIVE_EFFORT * body.top_speed)
    intent.speed = max(min(wanted, along + TOUCH_GAINS), SHIELD_SPEED, along - TOUCH_SHEDS)
    intent.seconds = TOUCH_S
    return True


@kernel
def _hold_it(model: Model, state: State, who: int) -> bool:
    """The ball is never dead at his feet, so he rolls it on the way that he is going or facing."""
    body = state.bodies[who]
    moving = speed_of(body) > SHIELD_SPEED
    way = unit(body.vx, body.vy) if moving else unit(body.face_x, body.face_y)
    return _carry(model, state, who, way, 0.0, CALM_ABOVE)


@kernel
def _pass(model: Model, state: State, who: int, way: tuple[float, float], lofted: bool) -> bool:
    """To the free mate who is nearest to where the lesson's ball went."""
    at, intent = state.contact, state.players[who].intent
    target = (at.x + way[0], at.y + way[1])
    least, found = NEAR_TARGET * model.scale + NEAR_TARGET_SHARE * length(*way), False
    for mate in members(team_of(who)):
        if mate == who or not is_playing(state, mate):
            continue
        delivery, to = _ball_for(model, state, who, mate, target, lofted)
        off = length(to[0] - target[0], to[1] - target[1])
        if off < least and _is_on(model, state, who, mate, delivery, to):
            _intend(state, who, Choice.PASS, to)
            intent.receiver, intent.delivery, least, found = mate, delivery, off, True
    return found


@kernel
def _ball_for(
    model: Model, state: State, who: int, mate: int, target: tuple[float, float], lofted: bool
) -> tuple[int, tuple[float, float]]:
    """The delivery and the aim: to his feet or ahead of him, whichever is nearer the target."""
    at, body = state.contact, state.bodies[mate]
    distance = length(body.x - at.x, body.y - at.y)
    delivery = Delivery.OPEN_PLAY.value
    if distance > LONGEST_GROUND_PASS or (lofted and distance > SHORTEST_LOFT):
        crossing = is_crossing(model, state, who, body.x, body.y)
        delivery = Delivery.CROSS.value if crossing else Delivery.LOFTED.value
    x, y = to_feet(model, state, mate, delivery, at.x, at.y)
    if body.vx * way_of(state, who) > RUNS_IN_BEHIND and delivery != Delivery.CROSS:
        leading = Delivery.THROUGH.value if delivery == Delivery.OPEN_PLAY else delivery
        on_x, on_y = into_space(model, state, mate, leading, at.x, at.y)
        if length(on_x - target[0], on_y - target[1]) < length(x - target[0], y - target[1]):
            return leading, (on_x, on_y)
    return delivery, (x, y)


@kernel
def _is_on(
    model: Model, state: State, who: int, mate: int, delivery: int, to: tuple[float, float]
) -> bool:
    distance = length(to[0] - state.contact.x, to[1] - state.contact.y)
    if not SHORTEST_PASS < distance < LONGEST or looks_offside(model, state, who, mate):
        return False
    along_grass = delivery == Delivery.OPEN_PLAY
    if is_keeper(mate) and not (along_grass and is_safe_back_pass(model, state, mate, distance)):
        return False
    return pass_odds(model, state, who, mate, delivery, to) >= PASS_ODDS
