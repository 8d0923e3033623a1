"""Going to the ball and playing it: the approach, the decision, the wind-up and the contact."""

import math

from sim_core.geometry import capped, length, ramp, unit
from sim_core.kernel import kernel
from sim_core.luck import between, chance, normal
from sim_core.physics.ball import launch
from sim_core.physics.body import (
    distance_to,
    head_for,
    is_airborne,
    jump,
    rise_time,
    speed_of,
    turn_toward,
)
from sim_core.physics.constants import DT
from sim_core.physics.holding import to_own_frame
from sim_core.recording.events import Delivery, Kind, Restart
from sim_core.recording.frames import NOBODY, Hand, Move
from sim_core.soccer.carries import offer_carries
from sim_core.soccer.discipline import call_foul, commits_foul, is_caught_offside
from sim_core.soccer.kicking import push_ball, strike_clearance, strike_pass, take_in_hands
from sim_core.soccer.lookups import (
    announce,
    in_own_box,
    is_keeper,
    members,
    nearest,
    note,
    person_of,
    rating_of,
    stretch_for_ball,
    team_of,
    way_of,
)
from sim_core.soccer.options import offer_clearance, offer_shot
from sim_core.soccer.passes import offer_passes
from sim_core.soccer.plays import follow_play, look_for_play
from sim_core.soccer.possession import let_go, receive, register_touch, stand_down
from sim_core.soccer.race import LEAP, ball_at, may_handle
from sim_core.soccer.reach import CHEST_UP, FOOT_UP
from sim_core.soccer.shooting import strike_shot
from sim_core.soccer.state import Choice, Model, State

DECIDES_BEFORE_S = 0.36  # the contact
WIND_UP_S = 0.16  # the least
RETOUCH_S = 0.22
STANDS_OFF = 0.38  # m from the ball
COMFORTABLE, FULL_STRETCH = 0.55, 0.96
DUEL_WITHIN = 1.3  # m from the ball
TOO_HOT = (13.0, 27.0)  # m/s: between these, a ball meant for someone else gets harder to control
GLANCE = 3.8  # m/s, the standard deviation that a deflection adds
AERIAL_RASHNESS = 0.22
BLOCKS_BEHIND_WITHIN = 1.4  # times the depth of the box
RUNNING_JUMP = 0.05  # what each m/s of a run-up is worth, in a duel with a standing man


@kernel
def decide_on_ball(model: Model, state: State, who: int, when: float) -> None:
    """Choose what to do at the contact at time `when`."""
    intent, at, body = state.players[who].intent, state.contact, state.bodies[who]
    at.x, at.y, z = ball_at(state, when)
    at.high, at.by_hand = z > CHEST_UP * rating_of(model, state, who).height, False
    at.first_time = state.holder != who
    at.pace = length(state.ball.vx - body.vx, state.ball.vy - body.vy)
    intent.worth, intent.ready = -1.0, state.time + WIND_UP_S
    if may_handle(model, state, who, at.x, at.y):
        intent.choice, intent.ready, intent.x, intent.y = Choice.GATHER, state.time, at.x, at.y
        return
    offer_shot(model, state, who)
    at.shot_worth = max(intent.worth, 0.0)
    if not at.high or at.pace < 9.0:
        offer_carries(model, state, who)
    at.carry_worth = intent.worth
    offer_clearance(model, state, who)
    offer_passes(model, state, who, False)
    follow_play(model, state, who, when)
    if at.first_time:
        intent.ready = state.time


@kernel
def move_for(model: Model, state: State, who: int, z: float) -> int:
    """With which part of his body he plays a ball at height `z`."""
    intent, height = state.players[who].intent, rating_of(model, state, who).height
    if intent.choice == Choice.GATHER:
        return Move.CATCH.value
    if z > CHEST_UP * height or (z > FOOT_UP * height and intent.choice != Choice.CARRY):
        return Move.HEADER.value
    if intent.choice == Choice.CARRY:
        if z > FOOT_UP * height:
            return Move.CHEST.value
        return Move.TOUCH.value if state.holder == who else Move.TRAP.value
    if intent.choice == Choice.SHOT:
        return Move.DRIVE.value
    lofted = intent.delivery == Delivery.LOFTED or intent.delivery == Delivery.CROSS
    return Move.LOFT.value if lofted or intent.choice == Choice.CLEAR else Move.SIDE_FOOT.value


@kernel
def foot_for(model: Model, state: State, who: int, x: float, y: float) -> int:
    """His better one, unless the ball is well over on the other side."""
    body = state.bodies[who]
    left = to_own_frame(body, x - body.x, y - body.y)[1]
    bias = 0.3 if rating_of(model, state, who).left_footed else -0.3
    return Hand.LEFT.value if left + bias > 0.0 else Hand.RIGHT.value


@kernel
def must_decide(state: State, who: int) -> bool:
    """Of a man who is going to the ball."""
    player = state.players[who]
    soon = player.meets_at != 0.0 and player.meets_at - state.time < DECIDES_BEFORE_S
    return soon and player.intent.choice == Choice.UNDECIDED


@kernel
def make_up_mind(model: Model, state: State, who: int) -> None:
    if state.holder == who:
        look_for_play(model, state, who)
    decide_on_ball(model, state, who, max(state.players[who].meets_at, state.time + DT))


@kernel
def chase(model: Model, state: State, who: int) -> None:
    """One tick of going to the ball."""
    player, body = state.players[who], state.bodies[who]
    intent, seconds = player.intent, player.meets_at - state.time
    if player.meets_at == 0.0:  # someone has just touched it, and he has yet to react
        return
    x, y, z = ball_at(state, max(player.meets_at, state.time))
    if must_decide(state, who):
        make_up_mind(model, state, who)
    _approach(state, who, x, y, seconds)
    if intent.choice == Choice.UNDECIDED:
        return
    move = move_for(model, state, who, z)
    needed = z - rating_of(model, state, who).height * (1.18 if move == Move.CATCH else 0.95)
    if needed > 0.05 and seconds <= rise_time(min(needed, LEAP + 0.1)) + DT:
        jump(body, min(needed, LEAP + 0.1))
    if _can_play(model, state, who):
        _play(model, state, who)
    elif seconds > 0.0:
        told = player.announcement
        fresh = told.move != move or told.contact_time < state.time
        ahead_x, ahead_y = x - body.vx * seconds, y - body.vy * seconds
        foot = foot_for(model, state, who, ahead_x, ahead_y) if fresh else told.hand
        hand = Hand.BOTH.value if move == Move.CATCH else foot
        announce(state, who, move, hand, max(player.meets_at, intent.ready), (x, y, z))


@kernel
def _approach(state: State, who: int, x: float, y: float, seconds: float) -> None:
    """He arrives just behind the ball, turned part of the way to where he will send it."""
    body, intent, ball = state.bodies[who], state.players[who].intent, state.ball
    holds = state.holder == who
    look_x, look_y = (
        unit(x - body.x, y - body.y) if holds else unit(ball.x - body.x, ball.y - body.y)
    )
    if intent.choice != Choice.UNDECIDED and intent.choice != Choice.GATHER:
        to_x, to_y = unit(intent.x - x, intent.y - y)
        share = 0.9 if holds else 0.55
        look_x, look_y = unit(look_x + share * to_x, look_y + share * to_y)
    goal_x, goal_y = x - STANDS_OFF * look_x, y - STANDS_OFF * look_y
    pace = distance_to(body, goal_x, goal_y) / max(seconds, 0.12)
    if seconds <= 0.0:
        goal_x, goal_y, pace = goal_x + 0.3 * ball.vx, goal_y + 0.3 * ball.vy, pace + 2.0
    head_for(body, goal_x, goal_y, min(1.12 * pace, body.top_speed), pace)
    turn_toward(body, body.x + 9.0 * look_x, body.y + 9.0 * look_y, 3.0)


@kernel
def _can_play(model: Model, state: State, who: int) -> bool:
    player, body, ball = state.players[who], state.bodies[who], state.ball
    if state.time < player.intent.ready or state.time < player.last_touch + RETOUCH_S:
        return False
    stretch = stretch_for_ball(model, state, who, move_for(model, state, who, ball.z - body.z))
    if stretch > FULL_STRETCH:
        return False
    if state.holder == who:
        return state.time >= player.meets_at - 0.5 * DT
    dx, dy = ball.x - body.x + (ball.vx - body.vx) * DT, ball.y - body.y + (ball.vy - body.vy) * DT
    leaving = dx * (ball.vx - body.vx) + dy * (ball.vy - body.vy) >= 0.0
    return stretch < COMFORTABLE or leaving or state.time >= player.meets_at


@kernel
def _play(model: Model, state: State, who: int) -> None:
    player, ball = state.players[who], state.ball
    first_touch = state.holder != who
    move = move_for(model, state, who, ball.z - state.bodies[who].z)
    if first_touch and (
        is_caught_offside(model, state, who) or _loses_duel(model, state, who, move)
    ):
        return
    told = player.announcement
    hand = told.hand if told.move == move else foot_for(model, state, who, ball.x, ball.y)
    hand = Hand.BOTH.value if move == Move.CATCH else hand
    announce(state, who, move, hand, state.time, (ball.x, ball.y, ball.z))
    if first_touch and move != Move.CATCH and _is_too_hot(model, state, who, move):
        deflect(model, state, who, between(player.luck, 0.05, 0.55))
        return
    if first_touch and state.holder != NOBODY:
        note(state, Kind.TACKLE, who).to_player = person_of(state, state.holder)
    if first_touch:
        _note_stop(state, who, move)
        receive(state, who)
    choice = player.intent.choice
    if choice == Choice.GATHER:
        register_touch(model, state, who, True)
        stand_down(state, who)
        take_in_hands(model, state, who)
    elif choice == Choice.CARRY:
        push_ball(model, state, who, first_touch)
    elif choice == Choice.PASS:
        strike_pass(model, state, who, move, Restart.NONE)
    elif choice == Choice.SHOT:
        strike_shot(model, state, who, move, Restart.NONE)
    else:
        strike_clearance(model, state, who, move)


@kernel
def _note_stop(state: State, who: int, move: int) -> None:
    """He is about to end an opponent's shot."""
    shot = state.shot
    if not shot.pending or shot.saved or shot.blocked or team_of(shot.shooter) == team_of(who):
        return
    if is_keeper(who) and state.forecast.scores:
        shot.saved = True
        event = note(state, Kind.SAVE, who)
        event.cause, event.value = shot.row, move == Move.CATCH
    elif not is_keeper(who):
        shot.blocked = True
        note(state, Kind.BLOCK, who).cause = shot.row


@kernel
def _loses_duel(model: Model, state: State, who: int, move: int) -> bool:
    """Under a high ball with an opponent, he may be beaten to it, or barged."""
    ball, player = state.ball, state.players[who]
    rival = nearest(state, members(1 - team_of(who)), ball.x, ball.y, NOBODY)
    other = state.bodies[rival]
    beaten_already = state.time < state.players[rival].last_touch + RETOUCH_S
    if move != Move.HEADER or distance_to(other, ball.x, ball.y) > DUEL_WITHIN or beaten_already:
        return False
    if (
        not is_keeper(rival)
        and not is_keeper(who)
        and commits_foul(model, state, rival, AERIAL_RASHNESS)
    ):
        call_foul(model, state, rival, who, 0.5)
        return True
    mine, his = rating_of(model, state, who), rating_of(model, state, rival)
    edge = 0.5 * (his.heading - mine.heading) + 1.2 * (his.height - mine.height)
    edge -= RUNNING_JUMP * (speed_of(state.bodies[who]) - speed_of(other))
    in_own_area = in_own_box(model, state, rival, ball.x, ball.y)
    if is_airborne(other) and chance(player.luck, 0.35 + edge + 0.1 * in_own_area):
        player.last_touch = state.time
        return True
    return False


@kernel
def _is_too_hot(model: Model, state: State, who: int, move: int) -> bool:
    ball, body, rating = state.ball, state.bodies[who], rating_of(model, state, who)
    pace = length(length(ball.vx - body.vx, ball.vy - body.vy), ball.vz)
    if who == state.possession.receiver or move == Move.HEADER:
        pace -= 7.0
    lunging = ramp(stretch_for_ball(model, state, who, move), 0.65, 1.0) * ramp(pace, 3.0, 12.0)
    odds = (ramp(pace, TOO_HOT[0], TOO_HOT[1]) + 0.55 * lunging) * (1.4 - 0.8 * rating.control)
    return chance(state.players[who].luck, odds)


@kernel
def _glances_behind(model: Model, state: State, who: int) -> bool:
    """Near his own goal, he blocks so that the ball goes on out of play and not back into it."""
    ball, pitch, way = state.ball, model.pitch, way_of(state, who)
    wide = abs(ball.y) > pitch.goal_area_half_width
    near = ball.x * way < BLOCKS_BEHIND_WITHIN * pitch.box_depth - pitch.half_length
    incoming = ball.vx * way < 0.5 * abs(ball.vy)
    if not near or not incoming or not (wide or state.shot.pending):
        return False
    return chance(state.players[who].luck, model.tuning.concedes_corner)


@kernel
def _behind(model: Model, state: State, who: int) -> tuple[float, float]:
    """The velocity of a ball that glances on past the nearer post."""
    ball, pitch, luck = state.ball, model.pitch, state.players[who].luck
    aside = max(abs(ball.y), pitch.goal_area_half_width) + normal(luck, pitch.goal_half_width)
    way_x, way_y = unit(
        -way_of(state, who) * pitch.half_length - ball.x, math.copysign(aside, ball.y) - ball.y
    )
    speed = between(luck, 0.6, 0.9) * length(ball.vx, ball.vy)
    return speed * way_x, speed * way_y


@kernel
def deflect(model: Model, state: State, who: int, carries_on: float) -> None:
    """The ball comes off him, keeping that share of its velocity."""
    ball, luck = state.ball, state.players[who].luck
    _note_stop(state, who, Move.TACKLE)
    glance = GLANCE * ramp(length(ball.vx, ball.vy), -4.0, 18.0)
    vx, vy = (
        carries_on * ball.vx + normal(luck, glance),
        carries_on * ball.vy + normal(luck, glance),
    )
    if _glances_behind(model, state, who):
        vx, vy = _behind(model, state, who)
    vx, vy = capped(vx, vy, 0.9 * length(ball.vx, ball.vy) + 2.0)
    launch(ball, vx, vy, max(0.0, normal(luck, glance) + 1.0), 0.0)
    note(state, Kind.DEFLECTION, who)
    register_touch(model, state, who, False)
    let_go(state)
    stand_down(state, who)
