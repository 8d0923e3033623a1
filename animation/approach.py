"""Bends a body's track so that he comes to the ball as a clip expects: facing the right way, at
the right distance and on the right foot. The footprints are then planned along the bent track."""

import math

import numpy as np

from animation.actions import Action
from animation.ball import Ball
from animation.clips import Floats
from animation.graph import Meeting
from animation.motion import DUTY, GAZE_TURN, HEADING, PHASE, RATE, X, Y
from animation.script import NEVER
from sim_core.geometry import capped
from sim_core.recording.frames import FRAME_RATE

BEFORE_S, AFTER_S = 0.55, 0.7  # how long he takes to leave the recorded path and to rejoin it
LANDING_S = 0.3  # after a touch, in which the gait keeps its own rate
STEP_SHARE = 0.75  # of the way to the ball that he steps: the limb does the rest
STEP_SPEED = 1.1  # m/s, on average
TURN_SPEED = 4.0  # rad/s, on average
LYING_S = (0.55, 0.8)  # after the contact, between which he lies still
MAX_SLOWING = 0.4  # the share of its cycles that a gait may lose, to fit a touch
MAX_RATE = 3.0  # cycles a second: a touch that needs more is played out of stride


def bend_track(
    track: Floats, start: float, actions: list[Action], scale: float, ball: Ball, body: int
) -> None:
    """The actions' times count from `start` in the track."""
    actions = [a for a in actions if a.given_up == NEVER and (a.shot.meeting or a.shot.turn)]
    if not actions:
        return
    times = np.arange(len(track)) / FRAME_RATE - start
    path, bend, cycles = (
        track[:, [X, Y, HEADING]],
        np.zeros((len(track), 3)),
        np.zeros(len(track)),
    )
    last = -NEVER
    for action in actions:
        begin = min(max(action.contact - BEFORE_S, last), action.begin)
        if action.shot.grounded:
            begin = action.begin
        _leave_path(bend, path, times, begin, action, scale)
        meeting = action.shot.meeting
        if meeting and meeting.hug and ball.is_gripped(body, action.contact + LYING_S[0]):
            _curl_round(bend, path, times, action, _sized(meeting.hug, action, scale), ball)
        if meeting and meeting.stride:
            _fall_in_stride(cycles, track, times, begin, action, meeting.stride)
        last = action.contact
    track[:, [X, Y, HEADING]] += bend
    track[:, GAZE_TURN] -= bend[:, 2]
    track[:, PHASE] += cycles
    track[:, RATE] += np.gradient(cycles) * FRAME_RATE


def _eased(times: Floats, start: float, end: float) -> Floats:
    share = np.clip((times[:, None] - start) / (end - start), 0.0, 1.0)
    return share * share * (3.0 - 2.0 * share)


def _row_at(rows: Floats, times: Floats, time: float) -> Floats:
    return np.array([np.interp(time, times, column) for column in rows.T])


def _sized(offset: tuple[float, float], action: Action, scale: float) -> complex:
    return scale * complex(action.sign * offset[0], offset[1])


def _step_to(ball: tuple[float, ...], place: Floats, turn: float, offset: complex) -> complex:
    """What takes a body from `place` to where the ball is at `offset` from him."""
    heading = complex(math.cos(place[2] + turn), math.sin(place[2] + turn))
    return complex(ball[0] - place[0], ball[1] - place[1]) - heading * offset


def _leave_path(
    bend: Floats, path: Floats, times: Floats, begin: float, action: Action, scale: float
) -> None:
    shot, contact, turn = action.shot, action.contact, action.turn
    x, y = 0.0, 0.0
    if not shot.grounded:
        most = TURN_SPEED * (contact - begin)
        turn = min(max(turn, -most), most)
    if shot.meeting:
        offset = _sized(shot.meeting.ball, action, scale)
        step = _step_to(action.point, _row_at(path, times, contact), turn, offset)
        x, y = _allowed(step, shot.meeting, shot.grounded, contact - begin)
    staying = 1.0 - _eased(times, contact, contact + AFTER_S)
    wanted = staying * (x, y, turn)
    if shot.grounded:  # he cannot turn back until he gets up
        rising = _eased(times, contact + LYING_S[1], contact + shot.follow_through)
        wanted[:, 2:] = turn * (1.0 - rising)
    bend += _eased(times, begin, contact) * (wanted - bend)


def _allowed(step: complex, meeting: Meeting, sliding: bool, time: float) -> tuple[float, float]:
    if sliding:
        return capped(step.real, step.imag, meeting.step)
    step *= STEP_SHARE
    return capped(step.real, step.imag, min(meeting.step, STEP_SPEED * time))


def _curl_round(
    bend: Floats, path: Floats, times: Floats, action: Action, hug: complex, ball: Ball
) -> None:
    """He comes to rest with the ball at his chest."""
    landed, rising = (action.contact + after for after in LYING_S)
    step = _step_to(ball.at(landed), _row_at(path, times, landed), action.turn, hug)
    lying = 1.0 - _eased(times, rising, action.contact + action.shot.follow_through)
    wanted = lying * capped(step.real, step.imag, 2 * abs(hug))
    bend[:, :2] += _eased(times, action.contact, landed) * (wanted - bend[:, :2])


def _fall_in_stride(
    cycles: Floats, track: Floats, times: Floats, begin: float, action: Action, stride: float
) -> None:
    """Add to the gait's phase, so that the foot is that far through its swing at the contact.
    Afterwards the sum comes to whole cycles, which leave no trace."""
    contact, landed = action.contact, action.contact + LANDING_S
    moments = (begin, contact, landed, landed + AFTER_S)
    first, own, after, last = np.interp(moments, times, track[:, PHASE])
    duty = np.interp(contact, times, track[:, DUTY])
    wanted = 0.5 * action.side + 0.5 * duty + stride * (1.0 - duty)
    so_far = float(np.interp(begin, times, cycles))
    gained = _catching_up(wanted - own - so_far, own - first)
    if own - first + gained > MAX_RATE * (contact - begin):
        return
    added = so_far + gained
    knots = (so_far, added, added, added + _catching_up(-added, last - after))
    later = times >= begin
    cycles[later] = np.interp(times[later], moments, knots)


def _catching_up(behind: float, natural: float) -> float:
    """`behind`, give or take whole cycles, for a gait that makes `natural` cycles meanwhile."""
    least = -min(MAX_SLOWING * natural, 0.5)
    return least + (behind - least) % 1.0
