"""Writing events, frames and intents from compiled code: what every sport does alike."""

import math

from sim_core.geometry import clamp, length, wrapped
from sim_core.kernel import kernel
from sim_core.physics.ball import Ball
from sim_core.physics.body import Body
from sim_core.planning.plan import Fit, Play, Script
from sim_core.recording.events import Event
from sim_core.recording.frames import FRAME_RATE, NOBODY, BodyFrame, Frame, Hand, Move, Stance
from sim_core.recording.intents import Call
from sim_core.recording.tape import Journal, Tape
from sim_core.records import Record

SAME_MOVE_S = 0.1  # an announcement this long past its contact belongs to an earlier move
NECK_TURN, NECK_TILT = 1.4, 0.9  # radians
BEHIND_HIM = 2.5  # radians: no neck goes there, so he looks ahead
GAZE_FOLLOWS = 1.0 - 0.5 ** (1.0 / FRAME_RATE / 0.07)  # a half-life of 0.07 s
EYE_HEIGHT = 0.93  # of his height
LOOKS_PAST = 0.3  # m, so that what is at his feet does not pull his head straight down


class Announcement(Record):
    """The move that the frames show him making."""

    move: int  # Move
    hand: int  # Hand
    start: float
    contact_time: float
    x: float
    y: float
    z: float


class Gaze(Record):
    """Radians from straight ahead. It is kept only for the frames."""

    turn: float
    tilt: float


@kernel
def write_event(journal: Journal, ball: Ball, time: float, period: int, kind: int) -> Event:
    """An event at the ball that involves nobody, for the caller to add to."""
    if journal.count < len(journal.events):  # only dozens of a coach's edits at one instant fill it
        journal.count += 1
        journal.total += 1
    event = journal.events[journal.count - 1]
    event.time, event.period, event.kind, event.detail, event.value = time, period, kind, 0, 0
    event.player = event.team = event.to_player = event.cause = NOBODY
    event.x, event.y, event.z = ball.x, ball.y, ball.z
    event.vx, event.vy, event.vz = ball.vx, ball.vy, ball.vz
    event.spin_x, event.spin_y, event.spin_z = ball.spin_x, ball.spin_y, ball.spin_z
    return event


@kernel
def write_strike(journal: Journal, ball: Ball, began: float, now: float, period: int) -> None:
    """Whatever the ball hit in the tick from `began` to `now`, at its exact time and place."""
    strike = ball.strike
    if strike.kind:
        event = write_event(journal, ball, min(now, began + strike.after), period, strike.kind)
        event.x, event.y, event.z = strike.x, strike.y, strike.z


@kernel
def tell(
    told: Announcement,
    now: float,
    move: int,
    hand: int,
    when: float,
    where: tuple[float, float, float],
) -> None:
    """Begin a move, or correct the forecast of the one under way."""
    if told.move != move or told.contact_time < now - SAME_MOVE_S:
        told.move, told.start = move, now
    told.hand, told.contact_time = hand, when
    told.x, told.y, told.z = where


@kernel
def retract(told: Announcement, now: float) -> None:
    """Give up a move that has not reached its contact."""
    if told.contact_time > now:
        told.move = Move.NONE


@kernel
def turn_head(gaze: Gaze, body: Body, height: float, at: tuple[float, float, float]) -> None:
    """One frame's worth."""
    dx, dy = at[0] - body.x, at[1] - body.y
    turn = math.atan2(dy * body.face_x - dx * body.face_y, dx * body.face_x + dy * body.face_y)
    tilt = math.atan2(at[2] - body.z - EYE_HEIGHT * height, length(dx, dy) + LOOKS_PAST)
    turn = 0.0 if abs(turn) > BEHIND_HIM else clamp(turn, -NECK_TURN, NECK_TURN)
    gaze.turn += GAZE_FOLLOWS * (turn - gaze.turn)
    gaze.tilt += GAZE_FOLLOWS * (clamp(tilt, -NECK_TILT, NECK_TILT) - gaze.tilt)


@kernel
def film_ball(frame: Frame, ball: Ball) -> None:
    frame.ball_x, frame.ball_y, frame.ball_z = ball.x, ball.y, ball.z
    frame.spin_x, frame.spin_y, frame.spin_z = ball.spin_x, ball.spin_y, ball.spin_z


@kernel
def film_body(frame: BodyFrame, body: Body, gaze: Gaze) -> None:
    frame.present, frame.x, frame.y, frame.z = body.present, body.x, body.y, body.z
    frame.facing = math.atan2(body.face_y, body.face_x)
    frame.gaze, frame.gaze_pitch = wrapped(frame.facing + gaze.turn), gaze.tilt


@kernel
def film_absent(frame: BodyFrame, bench_y: float) -> None:
    """Whoever is off the field waits by the bench."""
    frame.present, frame.move, frame.stance, frame.marking = 0, Move.NONE, Stance.FREE, NOBODY
    frame.x, frame.y, frame.z = 0.0, bench_y, 0.0
    frame.facing = frame.gaze = frame.gaze_pitch = frame.move_start = frame.contact_time = 0.0
    frame.hand, frame.contact_x, frame.contact_y, frame.contact_z = Hand.NONE, 0.0, 0.0, 0.0


@kernel
def film_move(frame: BodyFrame, told: Announcement, over: bool) -> None:
    frame.move, frame.hand = Move.NONE.value if over else told.move, told.hand
    frame.move_start, frame.contact_time = told.start, told.contact_time
    frame.contact_x, frame.contact_y, frame.contact_z = told.x, told.y, told.z


@kernel
def film_call(tape: Tape, time: float, team: int, fit: Fit, play: Play) -> Call:
    """A play that has just been called, for the caller to put bodies to its roles."""
    call = tape.calls[tape.call_count]
    tape.call_count += 1
    call.time, call.team, call.map, call.distance = time, team, fit.map, fit.distance
    call.score, call.probability, call.step_count = play.score, play.probability, play.step_count
    for step in range(len(call.steps)):
        call.steps[step] = play.steps[step] if step < call.step_count else NOBODY
    for role in range(len(call.body_of)):
        call.body_of[role] = NOBODY
    return call


@kernel
def film_run(
    tape: Tape, script: Script, player: int, owner: tuple[int, int], flip: tuple[float, float]
) -> None:
    """One player's realized path. `owner` is the call's row and his column in the frames, and
    `flip` the signs that turn the strategy's x and y into the field's."""
    run = script.runs[player]
    for index in range(run.count):
        waypoint, point = run.waypoints[index], tape.points[tape.point_count]
        tape.point_count += 1
        point.call, point.body, point.step = owner[0], owner[1], waypoint.step
        point.x, point.y = flip[0] * waypoint.x, flip[1] * waypoint.y
        point.arrive, point.until = waypoint.arrive - script.start, waypoint.until - script.start
