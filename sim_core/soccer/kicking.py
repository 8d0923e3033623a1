"""The instant of a deliberate contact: the aim, the error, and the ball's launch."""

import math

from sim_core.geometry import capped, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import chance, normal
from sim_core.physics.aiming import NO_SPIN, bounce_to, throw_to
from sim_core.physics.ball import launch
from sim_core.physics.body import speed_of
from sim_core.physics.holding import AT_REST, close_hands, for_height, guide
from sim_core.recording.announcing import last_row, person_of
from sim_core.recording.events import Delivery, Kind, PlayEnd, Restart
from sim_core.recording.frames import Move
from sim_core.skill import clumsiness
from sim_core.soccer.deliveries import ground_speed, is_aerial, travel_time
from sim_core.soccer.journal import note
from sim_core.soccer.lookups import on_pitch, rating_of, room_at, team_of, way_of
from sim_core.soccer.pitch import BALL_RADIUS
from sim_core.soccer.possession import end_play, leave_play, let_go, register_touch
from sim_core.soccer.state import Choice, Model, Phase, State

HARDEST_KICK, HARDEST_HEADER, HARDEST_THROW = 33.0, 15.0, 19.0  # m/s
BACKSPIN, CURL = 18.0, 28.0  # rad/s
KNEE_HIGH, CHEST_HIGH, HEAD_HIGH = 0.5, 1.2, 1.9  # m, at which a ball is meant to arrive

# Factors on his error.
COMPOSED, PRESSURE_ADDS, TIREDNESS_ADDS, FIRST_TIME_ADDS = 0.8, 0.5, 0.3, 0.35
SPEED_ADDS = 0.04  # for each m/s
PRESSED = (3.0, 0.8)  # m of room
STILL_BALL = 0.75  # at a restart
VERTICAL_SPREAD, HEADER_SPREAD, CLEARANCE_SPREAD = 0.6, 2.6, 3.5
PASS_WEIGHT_SPREAD, CLEARANCE_WEIGHT_SPREAD = 0.7, 2.0

# Passes.
HEADER_SPEED, HEADER_LOOPS_S = 12.5, 0.25  # m/s, and what its arc adds
VOLLEYS_ABOVE = 4.0 * BALL_RADIUS
WEAKEST_SCUFF, OVERHIT_BY = 0.4, 1.4  # of the speed that he meant
LAST_THIRD = 20.0  # m past halfway

# Clearances.
HURRIED_WITHIN = 4.0  # m of an opponent
ON_FLANK = 0.7  # of the way from the middle of the box to its side
BEHIND_FROM_MIDDLE = 0.33  # a factor on the chance that he concedes a corner
WELL_BEHIND, WELL_WIDE, CLEAR_OF_GOAL = 5.0, 6.0, 5.0  # m of margin, when he puts it out
INTO_TOUCH_GAINS = 0.4  # of the ground that he meant to

# Touches.
BALL_AHEAD = 0.5  # m in front of him, where he wants a carried ball
INSIDE_LINES = 0.4  # m
BRINGS_DOWN_ABOVE, BRINGS_DOWN_S, KNOCKS_DOWN = 0.6, 0.35, 0.8  # m, s and m/s
TURN_S, LONGEST_TURN_S = 0.1, 0.5  # for each m/s of change, and at most
DRIBBLE_ERROR = 0.045  # of his speed
GATHERS_S = 0.35
AT_CHEST = (0.34, 0.0, 0.62)  # ahead and left in m, and up as a share of his height


@kernel
def hurry_of(model: Model, state: State, who: int, first_time: bool) -> float:
    """A factor on his error, for pressure, speed, tiredness and a moving ball."""
    body, ball = state.bodies[who], state.ball
    pressed = ramp(room_at(state, team_of(who), ball.x, ball.y), *PRESSED)
    tired = 1.0 - state.players[who].energy
    rushed = COMPOSED + PRESSURE_ADDS * pressed + SPEED_ADDS * speed_of(body)
    return rushed + TIREDNESS_ADDS * tired + FIRST_TIME_ADDS * first_time


@kernel
def spoil(state: State, who: int, spread: float, weight_spread: float, most: float) -> None:
    """Turn the launch sideways and up or down, and change its strength."""
    ball, luck = state.ball, state.players[who].luck
    turn, strength = normal(luck, spread), max(WEAKEST_SCUFF, 1.0 + normal(luck, weight_spread))
    level = length(ball.vx, ball.vy)
    vx = ball.vx * math.cos(turn) - ball.vy * math.sin(turn)
    vy = ball.vx * math.sin(turn) + ball.vy * math.cos(turn)
    if ball.vz != 0.0:
        ball.vz += level * normal(luck, VERTICAL_SPREAD * spread)
    strength = min(strength, most / (length(level, ball.vz) + 0.01))
    ball.vx, ball.vy, ball.vz = strength * vx, strength * vy, strength * ball.vz


@kernel
def hardest(move: int) -> float:
    if move == Move.THROW_IN or move == Move.OVERHEAD_PASS:
        return HARDEST_THROW
    return HARDEST_HEADER if move == Move.HEADER else HARDEST_KICK


@kernel
def strike_pass(model: Model, state: State, who: int, move: int, restart: int) -> None:
    ball, intent, rating = state.ball, state.players[who].intent, rating_of(model, state, who)
    first_time = state.possession.holder_since == state.time
    delivery, tuning = intent.delivery, model.tuning
    distance = length(intent.x - ball.x, intent.y - ball.y)
    spread = tuning.pass_spread * clumsiness(rating.passing)
    if move == Move.HEADER:
        seconds = HEADER_LOOPS_S + distance / HEADER_SPEED
        target = (intent.x, intent.y, KNEE_HIGH)
        throw_to(ball, state.trial_ball, model.ball_make, target, seconds, NO_SPIN)
        spread = HEADER_SPREAD * tuning.pass_spread * clumsiness(rating.heading)
    elif is_aerial(delivery) or ball.z > VOLLEYS_ABOVE:
        _loft(model, state, who, distance)
        spread = tuning.loft_spread * clumsiness(rating.passing) if move == Move.LOFT else spread
    else:
        speed = ground_speed(model, delivery, distance)
        way_x, way_y = unit(intent.x - ball.x, intent.y - ball.y)
        launch(ball, speed * way_x, speed * way_y, 0.0, -speed / BALL_RADIUS)
    hurry = hurry_of(model, state, who, first_time) * (STILL_BALL if restart else 1.0)
    weight_spread = tuning.weight_spread * hurry * PASS_WEIGHT_SPREAD
    spoil(state, who, spread * hurry, weight_spread, hardest(move))
    into_last_third = intent.x * way_of(state, who) > LAST_THIRD * model.scale
    ambitious = delivery > Delivery.PENALTY and into_last_third
    if ambitious and not restart and chance(state.players[who].luck, tuning.overhit):
        most = math.sqrt(max(0.0, HARDEST_KICK**2 - ball.vz**2))
        ball.vx, ball.vy = capped(OVERHIT_BY * ball.vx, OVERHIT_BY * ball.vy, most)

    _book_pass(model, state, who, move, restart)


@kernel
def _book_pass(model: Model, state: State, who: int, move: int, restart: int) -> None:
    intent = state.players[who].intent
    receiver, delivery, drawn = intent.receiver, intent.delivery, intent.drawn
    event = note(state, Kind.PASS, who)
    by_keeper = delivery == Delivery.THROW_IN and restart == Restart.NONE
    event.detail, event.to_player = move, person_of(state, receiver)
    event.value = restart if restart else Delivery.OPEN_PLAY.value if by_keeper else delivery
    register_touch(model, state, who, True)
    let_go(state)
    possession = state.possession
    possession.receiver, possession.pass_row = receiver, last_row(state)
    possession.back_pass, possession.delivery = move != Move.HEADER, delivery
    if drawn:
        state.attack.next_pass += 1
    else:
        leave_play(state)


@kernel
def _loft(model: Model, state: State, who: int, distance: float) -> None:
    ball, intent = state.ball, state.players[who].intent
    seconds, z, curl = travel_time(model, intent.delivery, distance), CHEST_HIGH, 0.0
    if intent.delivery == Delivery.CROSS:
        z, curl = HEAD_HIGH, -CURL if rating_of(model, state, who).left_footed else CURL
    elif intent.delivery == Delivery.THROW_IN:
        z = model.tuning.throws_to
    spin = (BACKSPIN if intent.delivery == Delivery.LOFTED else 0.0, curl)
    throw_to(ball, state.trial_ball, model.ball_make, (intent.x, intent.y, z), seconds, spin)


@kernel
def strike_clearance(model: Model, state: State, who: int, move: int) -> None:
    ball, player, way = state.ball, state.players[who], way_of(state, who)
    pitch, tuning, x, y = model.pitch, model.tuning, player.intent.x, player.intent.y
    hurried = room_at(state, team_of(who), ball.x, ball.y) < HURRIED_WITHIN and ball.x * way < 0.0
    on_flank = abs(ball.y) > ON_FLANK * pitch.box_half_width
    within = pitch.box_depth if on_flank else pitch.penalty_distance
    deep = ball.x * way < within - pitch.half_length
    # From in front of his own goal, putting it behind is the last thing he tries.
    wide = 1.0 if abs(ball.y) > pitch.goal_area_half_width else BEHIND_FROM_MIDDLE
    if hurried and deep and chance(player.luck, wide * tuning.concedes_corner):
        x = -way * (pitch.half_length + WELL_BEHIND)
        y = math.copysign(
            max(abs(ball.y) + WELL_WIDE, pitch.goal_area_half_width + CLEAR_OF_GOAL), ball.y
        )
    elif hurried and chance(player.luck, tuning.safety_first * model.scale):
        x = ball.x + INTO_TOUCH_GAINS * (x - ball.x)
        y = math.copysign(pitch.half_width + WELL_WIDE, ball.y)
    seconds = travel_time(model, Delivery.LOFTED, length(x - ball.x, y - ball.y))
    throw_to(ball, state.trial_ball, model.ball_make, (x, y, KNEE_HIGH), seconds, NO_SPIN)
    spread = CLEARANCE_SPREAD * tuning.loft_spread
    spoil(state, who, spread, CLEARANCE_WEIGHT_SPREAD * tuning.weight_spread, hardest(move))
    note(state, Kind.CLEARANCE, who).detail = move
    register_touch(model, state, who, True)
    let_go(state)
    end_play(state, PlayEnd.FAILED)


@kernel
def push_ball(model: Model, state: State, who: int, first_touch: bool) -> None:
    """A first touch or a dribbler's push, to where he means to be for the next one."""
    ball, player, body = state.ball, state.players[who], state.bodies[who]
    intent, rating = player.intent, rating_of(model, state, who)
    way_x, way_y = unit(intent.x - ball.x, intent.y - ball.y)
    came_at = length(length(ball.vx - body.vx, ball.vy - body.vy), ball.vz)
    seconds = intent.seconds + (BRINGS_DOWN_S if ball.z > BRINGS_DOWN_ABOVE else 0.0)
    # His body takes about this long to come round to the new velocity.
    change = length(intent.speed * way_x - body.vx, intent.speed * way_y - body.vy)
    lag = min(LONGEST_TURN_S, TURN_S * change)
    run = intent.speed * (seconds - lag) + BALL_AHEAD
    x, y = body.x + lag * body.vx + run * way_x, body.y + lag * body.vy + run * way_y
    x, y = on_pitch(model, x, y, INSIDE_LINES)
    vz = 0.0 if ball.z < 2.0 * BALL_RADIUS else -KNOCKS_DOWN
    bounce_to(ball, state.trial_ball, model.ball_make, x, y, vz, seconds)
    if first_touch:
        error = model.tuning.first_touch * came_at * clumsiness(rating.control)
    else:
        error = DRIBBLE_ERROR * intent.speed * clumsiness(rating.dribbling)
    error *= hurry_of(model, state, who, False)
    ball.vx, ball.vy = ball.vx + normal(player.luck, error), ball.vy + normal(player.luck, error)
    if not first_touch:
        note(state, Kind.DRIBBLE, who)
    register_touch(model, state, who, True)
    player.meets_at = state.time + seconds


@kernel
def take_in_hands(model: Model, state: State, who: int) -> None:
    state.holder, state.in_hands, state.possession.holder_since = who, True, state.time
    if state.phase == Phase.LIVE and state.players[who].intent.choice == Choice.PASS:
        state.players[who].intent.choice = Choice.UNDECIDED  # it was meant for another ball
    close_hands(state.hold, state.ball, state.bodies[who])
    hold_at_chest(model, state, GATHERS_S)


@kernel
def hold_at_chest(model: Model, state: State, seconds: float) -> None:
    chest = for_height(AT_CHEST, rating_of(model, state, state.holder).height)
    guide(state.hold, chest, state.time + seconds, AT_REST)
