"""The instant of a deliberate contact: the aim, the error, and the ball's launch."""

import math

from sim_core.geometry import capped, clamp, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.aiming import bounce_to, throw_to
from sim_core.physics.ball import launch
from sim_core.physics.body import speed_of
from sim_core.physics.holding import close_hands, guide
from sim_core.recording.events import Delivery, Kind, PlayEnd, Restart
from sim_core.recording.frames import NOBODY, Move
from sim_core.soccer.deliveries import ground_speed, is_aerial, travel_time
from sim_core.soccer.lookups import (
    keeper_of,
    note,
    on_pitch,
    person_of,
    rating_of,
    room_at,
    team_of,
    way_of,
)
from sim_core.soccer.pitch import BALL_RADIUS
from sim_core.soccer.possession import end_play, leave_play, let_go, register_touch
from sim_core.soccer.state import Model, State

HARDEST_KICK, HARDEST_HEADER, HARDEST_THROW = 33.0, 15.0, 19.0  # m/s
BACKSPIN, CURL = 18.0, 28.0  # rad/s
HEADER_SPEED = 12.5  # m/s
HEADER_SPREAD = 2.6  # times a kick's
OVERHIT_BY = 1.4
STILL_BALL = 0.75  # a factor on his error, at a restart
BALL_AHEAD = 0.5  # m in front of him, where he wants a carried ball
AT_CHEST = (0.34, 0.0, 0.62)  # ahead and left in m, and up as a share of his height


@kernel
def _hurry(model: Model, state: State, who: int, first_time: bool) -> float:
    """A factor on his error, for pressure, speed, tiredness and a moving ball."""
    body, ball = state.bodies[who], state.ball
    pressed = ramp(room_at(state, team_of(who), ball.x, ball.y), 3.0, 0.8)
    tired = 1.0 - state.players[who].energy
    return 0.8 + 0.5 * pressed + 0.04 * speed_of(body) + 0.3 * tired + 0.35 * first_time


@kernel
def _spoil(state: State, who: int, spread: float, weight_spread: float, most: float) -> None:
    """Turn the launch sideways and up or down, and change its strength."""
    ball, luck = state.ball, state.players[who].luck
    turn, strength = normal(luck, spread), max(0.4, 1.0 + normal(luck, weight_spread))
    level = length(ball.vx, ball.vy)
    vx = ball.vx * math.cos(turn) - ball.vy * math.sin(turn)
    vy = ball.vx * math.sin(turn) + ball.vy * math.cos(turn)
    if ball.vz != 0.0:
        ball.vz += level * normal(luck, 0.6 * spread)
    strength = min(strength, most / (length(level, ball.vz) + 0.01))
    ball.vx, ball.vy, ball.vz = strength * vx, strength * vy, strength * ball.vz


@kernel
def _most_for(move: int) -> float:
    if move == Move.THROW_IN or move == Move.OVERHEAD_PASS:
        return HARDEST_THROW
    return HARDEST_HEADER if move == Move.HEADER else HARDEST_KICK


@kernel
def strike_pass(model: Model, state: State, who: int, move: int, restart: int) -> None:
    ball, intent, rating = state.ball, state.players[who].intent, rating_of(model, state, who)
    first_time = state.possession.holder_since == state.time
    delivery, tuning = intent.delivery, model.tuning
    distance = length(intent.x - ball.x, intent.y - ball.y)
    spread = tuning.pass_spread * (1.5 - rating.passing)
    if move == Move.HEADER:
        seconds = 0.25 + distance / HEADER_SPEED
        throw_to(
            ball, state.trial_ball, model.ball_make, (intent.x, intent.y, 0.5), seconds, (0.0, 0.0)
        )
        spread = HEADER_SPREAD * tuning.pass_spread * (1.5 - rating.heading)
    elif is_aerial(delivery) or ball.z > 4.0 * BALL_RADIUS:
        _loft(model, state, who, distance)
        spread = tuning.loft_spread * (1.5 - rating.passing) if move == Move.LOFT else spread
    else:
        speed = ground_speed(model, delivery, distance)
        way_x, way_y = unit(intent.x - ball.x, intent.y - ball.y)
        launch(ball, speed * way_x, speed * way_y, 0.0, -speed / BALL_RADIUS)
    hurry = _hurry(model, state, who, first_time) * (STILL_BALL if restart else 1.0)
    _spoil(state, who, spread * hurry, tuning.weight_spread * hurry * 0.7, _most_for(move))
    ambitious = delivery > Delivery.PENALTY and intent.x * way_of(state, who) > 20.0 * model.scale
    if ambitious and not restart and chance(state.players[who].luck, tuning.overhit):
        most = math.sqrt(max(0.0, HARDEST_KICK**2 - ball.vz**2))
        ball.vx, ball.vy = capped(OVERHIT_BY * ball.vx, OVERHIT_BY * ball.vy, most)

    receiver, drawn = intent.receiver, intent.drawn
    event = note(state, Kind.PASS, who)
    by_keeper = delivery == Delivery.THROW_IN and restart == Restart.NONE
    event.detail, event.to_player = move, person_of(state, receiver)
    event.value = restart if restart else Delivery.OPEN_PLAY.value if by_keeper else delivery
    register_touch(model, state, who, True)
    let_go(state)
    possession = state.possession
    possession.receiver, possession.pass_row = receiver, state.journal.total - 1
    possession.back_pass, possession.delivery = move != Move.HEADER, delivery
    if drawn:
        state.attack.next_pass += 1
    else:
        leave_play(state)


@kernel
def _loft(model: Model, state: State, who: int, distance: float) -> None:
    ball, intent = state.ball, state.players[who].intent
    seconds, z, curl = travel_time(model, intent.delivery, distance), 1.2, 0.0
    if intent.delivery == Delivery.CROSS:
        z, curl = 1.9, -CURL if rating_of(model, state, who).left_footed else CURL
    spin = (BACKSPIN if intent.delivery == Delivery.LOFTED else 0.0, curl)
    throw_to(ball, state.trial_ball, model.ball_make, (intent.x, intent.y, z), seconds, spin)


@kernel
def strike_shot(model: Model, state: State, who: int, move: int, restart: int) -> None:
    ball, player, rating = state.ball, state.players[who], rating_of(model, state, who)
    pitch, luck, team = model.pitch, player.luck, team_of(who)
    goal_x, keeper = way_of(state, who) * pitch.half_length, state.bodies[keeper_of(1 - team)]
    distance = length(goal_x - ball.x, ball.y)
    # Mostly to the side where the keeper has left more room.
    covered = ball.y + (keeper.y - ball.y) * (goal_x - ball.x) / (keeper.x - ball.x + 0.01)
    side = math.copysign(1.0, normal(luck, 0.8) - clamp(covered, -2.0, 2.0))
    target = (
        goal_x,
        side * pitch.goal_half_width * between(luck, 0.45, 0.85),
        pitch.goal_height * between(luck, 0.12, 0.7),
    )
    speed, curl = min(18.0 + 0.25 * distance, 24.0) + 3.0 * rating.shooting, 0.0
    spread = model.tuning.shot_spread * (1.4 - 0.8 * rating.shooting)
    if move == Move.HEADER:
        speed, spread = HEADER_SPEED, 1.9 * model.tuning.shot_spread * (1.4 - 0.8 * rating.heading)
    elif restart == Restart.PENALTY:
        spread = model.tuning.penalty_spread * (1.4 - 0.8 * rating.shooting)
    elif restart:  # up over the wall and down again
        speed, curl, target = 19.5, CURL * side, (goal_x, target[1], 0.75 * pitch.goal_height)
    spread *= (1.0 + 0.45 * ramp(distance, 16.0, 5.0)) if restart == Restart.NONE else 1.0
    throw_to(ball, state.trial_ball, model.ball_make, target, 0.02 + distance / speed, (0.0, curl))
    hurry = _hurry(model, state, who, state.possession.holder_since == state.time)
    _spoil(state, who, spread * hurry, model.tuning.weight_spread, _most_for(move))

    drawn, shot = player.intent.drawn, state.shot
    event = note(state, Kind.SHOT, who)
    event.detail, event.value = move, restart
    shot.pending, shot.row, shot.shooter = True, state.journal.total - 1, who
    shot.saved = shot.blocked = False
    shot.assist = NOBODY if restart else shot.assist
    register_touch(model, state, who, True)
    let_go(state)
    attack = state.attack
    finished = drawn or attack.next_pass == attack.script.pass_count
    end_play(state, PlayEnd.COMPLETED.value if finished else PlayEnd.READ.value)


@kernel
def strike_clearance(model: Model, state: State, who: int, move: int) -> None:
    ball, player, way = state.ball, state.players[who], way_of(state, who)
    pitch, tuning, x, y = model.pitch, model.tuning, player.intent.x, player.intent.y
    hurried = room_at(state, team_of(who), ball.x, ball.y) < 4.0 and ball.x * way < 0.0
    deep = ball.x * way < pitch.box_depth - pitch.half_length
    # From in front of his own goal, putting it behind is the last thing he tries.
    wide = 1.0 if abs(ball.y) > pitch.goal_area_half_width else 0.4
    if hurried and deep and chance(player.luck, wide * tuning.concedes_corner):
        x = -way * (pitch.half_length + 5.0)
        y = math.copysign(max(abs(ball.y) + 6.0, pitch.goal_area_half_width + 5.0), ball.y)
    elif hurried and chance(player.luck, tuning.safety_first * model.scale):
        x, y = ball.x + 0.4 * (x - ball.x), math.copysign(pitch.half_width + 6.0, ball.y)
    seconds = travel_time(model, Delivery.LOFTED, length(x - ball.x, y - ball.y))
    throw_to(ball, state.trial_ball, model.ball_make, (x, y, 0.5), seconds, (0.0, 0.0))
    _spoil(state, who, 3.5 * tuning.loft_spread, 2.0 * tuning.weight_spread, _most_for(move))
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
    seconds = intent.seconds + (0.35 if ball.z > 0.6 else 0.0)
    # His body takes about this long to come round to the new velocity.
    lag = min(0.5, 0.1 * length(intent.speed * way_x - body.vx, intent.speed * way_y - body.vy))
    run = intent.speed * (seconds - lag) + BALL_AHEAD
    x, y = on_pitch(
        model, body.x + lag * body.vx + run * way_x, body.y + lag * body.vy + run * way_y, 0.4
    )
    vz = 0.0 if ball.z < 2.0 * BALL_RADIUS else -0.8
    bounce_to(ball, state.trial_ball, model.ball_make, x, y, vz, seconds)
    if first_touch:
        error = model.tuning.first_touch * came_at * (1.5 - rating.control)
    else:
        error = 0.045 * intent.speed * (1.5 - rating.dribbling)
    error *= _hurry(model, state, who, False)
    ball.vx, ball.vy = ball.vx + normal(player.luck, error), ball.vy + normal(player.luck, error)
    if not first_touch:
        note(state, Kind.DRIBBLE, who)
    register_touch(model, state, who, True)
    player.meets_at = state.time + seconds


@kernel
def take_in_hands(model: Model, state: State, who: int) -> None:
    state.holder, state.in_hands, state.possession.holder_since = who, True, state.time
    close_hands(state.hold, state.ball, state.bodies[who])
    hold_at_chest(model, state, 0.35)


@kernel
def hold_at_chest(model: Model, state: State, seconds: float) -> None:
    chest = (AT_CHEST[0], AT_CHEST[1], AT_CHEST[2] * rating_of(model, state, state.holder).height)
    guide(state.hold, chest, state.time + seconds, (0.0, 0.0, 0.0))
