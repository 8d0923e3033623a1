"""Going to the ball and playing it: the approach, the wind-up and the contact."""

from sim_core.geometry import unit
from sim_core.kernel import kernel
from sim_core.luck import between
from sim_core.physics.body import distance_to, head_for, jump, rise_time, turn_toward
from sim_core.physics.constants import DT
from sim_core.recording.announcing import announce, announce_touch, person_of
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import NOBODY, Hand, Move
from sim_core.soccer.deciding import make_up_mind, must_decide
from sim_core.soccer.deflections import MISCONTROLLED, deflect, is_too_hot, note_stop
from sim_core.soccer.discipline import is_caught_offside
from sim_core.soccer.duels import loses_duel
from sim_core.soccer.footwork import (
    COMFORTABLE,
    FAR_OFF,
    FULL_STRETCH,
    RETOUCH_S,
    foot_for,
    move_for,
)
from sim_core.soccer.journal import note
from sim_core.soccer.kicking import push_ball, strike_clearance, strike_pass, take_in_hands
from sim_core.soccer.lookups import rating_of, stretch_for_ball
from sim_core.soccer.possession import receive, register_touch, stand_down
from sim_core.soccer.race import LEAP, ball_at
from sim_core.soccer.shooting import strike_shot
from sim_core.soccer.state import Choice, Model, State

# The approach.
STANDS_OFF = 0.38  # m from the ball
TURNS_WITH_BALL, TURNS_TO_RECEIVE = 0.9, 0.55  # toward where it will go, against 1 toward it
LAST_STEP_S, HEADROOM = 0.12, 1.12  # the least time that he counts on; a factor on his pace
LATE_LEADS_S, LATE_HURRIES = 0.3, 2.0  # s and m/s, once it is past his time
SHUFFLES_UP_TO = 3.0  # m/s
# The leap.
HANDS_AT, FOREHEAD_AT = 1.18, 0.95  # of his height
WORTH_A_LEAP, BEST_LEAP = 0.05, LEAP + 0.1  # m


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
    _time_leap(model, state, who, move, z)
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
    ball_x, ball_y = (x, y) if holds else (ball.x, ball.y)
    look_x, look_y = unit(ball_x - body.x, ball_y - body.y)
    if intent.choice != Choice.UNDECIDED and intent.choice != Choice.GATHER:
        to_x, to_y = unit(intent.x - x, intent.y - y)
        share = TURNS_WITH_BALL if holds else TURNS_TO_RECEIVE
        look_x, look_y = unit(look_x + share * to_x, look_y + share * to_y)
    goal_x, goal_y = x - STANDS_OFF * look_x, y - STANDS_OFF * look_y
    pace = distance_to(body, goal_x, goal_y) / max(seconds, LAST_STEP_S)
    if seconds <= 0.0:
        goal_x, goal_y = goal_x + LATE_LEADS_S * ball.vx, goal_y + LATE_LEADS_S * ball.vy
        pace += LATE_HURRIES
    head_for(body, goal_x, goal_y, min(HEADROOM * pace, body.top_speed), pace)
    turn_toward(body, body.x + FAR_OFF * look_x, body.y + FAR_OFF * look_y, SHUFFLES_UP_TO)


@kernel
def _time_leap(model: Model, state: State, who: int, move: int, z: float) -> None:
    """So as to be at the top of it when the ball comes, at height `z`."""
    reaches = HANDS_AT if move == Move.CATCH else FOREHEAD_AT
    needed = z - rating_of(model, state, who).height * reaches
    leap, seconds = min(needed, BEST_LEAP), state.players[who].meets_at - state.time
    if needed > WORTH_A_LEAP and seconds <= rise_time(leap) + DT:
        jump(state.bodies[who], leap)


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
    if first_touch and is_caught_offside(model, state, who):
        return
    if first_touch and loses_duel(model, state, who, move):
        return
    told = player.announcement
    hand = told.hand if told.move == move else foot_for(model, state, who, ball.x, ball.y)
    hand = Hand.BOTH.value if move == Move.CATCH else hand
    announce_touch(state, who, move, hand)
    if first_touch and move != Move.CATCH and is_too_hot(model, state, who, move):
        deflect(model, state, who, between(player.luck, *MISCONTROLLED))
        return
    if first_touch and state.holder != NOBODY:
        note(state, Kind.TACKLE, who).to_player = person_of(state, state.holder)
    if first_touch:
        note_stop(state, who, move)
        receive(state, who)
    _carry_out(model, state, who, move, first_touch)


@kernel
def _carry_out(model: Model, state: State, who: int, move: int, first_touch: bool) -> None:
    choice = state.players[who].intent.choice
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
