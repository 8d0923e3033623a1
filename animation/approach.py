"""Bends a body's track so that he comes to the ball as a clip expects: facing the right way, at
the right distance and on the right foot. The footprints are then planned along the bent track."""

import cmath
import math

import numpy as np

from animation.actions import Action
from animation.arrays import Floats, ease
from animation.ball import Ball
from animation.footwork import Footwork, fall_in_stride
from animation.graph import Meeting
from animation.motion import (
    GAZE_TURN,
    HEADING,
    MAX_GAZE_TURN,
    PHASE,
    PUSH_AHEAD,
    PUSH_RIGHT,
    RATE,
    SPEED_AHEAD,
    SPEED_RIGHT,
    X,
    Y,
    Z,
)
from animation.script import NEVER
from sim_core.geometry import capped, clamp
from sim_core.recording.frames import FRAME_RATE

BEFORE_S, AFTER_S = 0.65, 0.75  # how long he takes to leave the recorded path and to rejoin it
STEP_SHARE = 0.9  # of the way to the ball that he steps: the limb does the rest
STEP_SPEED = 1.35  # m/s, on average
TURN_SPEED = 4.0  # rad/s, on average
ANTICIPATES_S = 0.4
CHECK_S = 0.2  # either side of a kick, he is slower than the recording
SIDEWAYS_CHECK = 1.8  # and the more so across the line of the kick
MAX_SURGE = 2.0  # m/s that he can add along it
LEG_ROOM = 0.25  # m that the limb makes up, before he gives up some of his turn instead
STEADIED = 0.85  # the share of his lean into the recorded acceleration that a kick takes away
LEAST_LEAP = 0.3  # the share of a recorded jump that is kept, however low the ball
LYING_S = (0.55, 0.8)  # after the contact, between which he lies still
_INSTANT_S = 0.05  # over which a velocity is taken
_TURNS_TRIED = 12


def bend_track(
    track: Floats, start: float, actions: list[Action], scale: float, ball: Ball, body: int
) -> None:
    """The actions' times count from `start` in the track."""
    actions = [a for a in actions if a.given_up == NEVER and (a.shot.meeting or a.shot.turn)]
    if not actions:
        return
    times = np.arange(len(track)) / FRAME_RATE - start
    path = track[:, [X, Y, HEADING]]
    bend, cycles = np.zeros_like(path), np.zeros(len(track))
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
            fall_in_stride(cycles, track, times, begin, action, meeting.stride)
        if isinstance(meeting, Footwork):
            _leap_for(track, times, action, meeting, scale)
            near = np.exp(-(((times[:, None] - action.contact) / (2 * CHECK_S)) ** 4))
            track[:, [PUSH_RIGHT, PUSH_AHEAD]] *= 1.0 - STEADIED * near
        last = action.contact
    _follow(track, bend)
    track[:, PHASE] += cycles
    track[:, RATE] += np.gradient(cycles) * FRAME_RATE


def _follow(track: Floats, bend: Floats) -> None:
    """Add the bend to the track, and keep what is measured in the body's frame true to it."""
    track[:, [X, Y, HEADING]] += bend
    track[:, GAZE_TURN] = np.clip(track[:, GAZE_TURN] - bend[:, 2], -MAX_GAZE_TURN, MAX_GAZE_TURN)
    unturned = np.exp(-1j * bend[:, 2])
    detour = (
        np.gradient(bend[:, 0] + 1j * bend[:, 1]) * FRAME_RATE * np.exp(-1j * track[:, HEADING])
    )
    for right, ahead, more in ((SPEED_RIGHT, SPEED_AHEAD, detour), (PUSH_RIGHT, PUSH_AHEAD, 0.0)):
        turned = (track[:, right] + 1j * track[:, ahead]) * unturned + more
        track[:, right], track[:, ahead] = turned.real, turned.imag


def _eased(times: Floats, start: float, end: float) -> Floats:
    """As a column."""
    return ease(times, start, end)[:, None]


def _row_at(rows: Floats, times: Floats, time: float) -> Floats:
    return np.array([np.interp(time, times, column) for column in rows.T])


def _sized(offset: tuple[float, float], action: Action, scale: float) -> complex:
    return scale * complex(action.sign * offset[0], offset[1])


def _step_to(ball: tuple[float, ...], place: Floats, turn: float, offset: complex) -> complex:
    """What takes a body from `place` to where the ball is at `offset` from him."""
    heading = cmath.rect(1.0, place[2] + turn)
    return complex(ball[0] - place[0], ball[1] - place[1]) - heading * offset


def _leave_path(
    bend: Floats, path: Floats, times: Floats, begin: float, action: Action, scale: float
) -> None:
    shot, contact, turn = action.shot, action.contact, action.turn
    place, (x, y) = _row_at(path, times, contact), (0.0, 0.0)
    if action.impact:  # the track is smoothed, and has already begun any spin that follows
        turn += math.remainder(action.impact.facing - math.pi / 2 - place[2], math.tau)
    if not shot.grounded:
        turn = clamp(turn, -TURN_SPEED * (contact - begin), TURN_SPEED * (contact - begin))
    if shot.meeting:
        turn, step = _squared_up(action, shot.meeting, place, turn, scale, contact - begin)
        x, y = step.real, step.imag
    staying = 1.0 - _eased(times, contact, contact + AFTER_S)
    wanted = staying * (x, y, 0.0)
    if shot.grounded:  # he cannot turn back until he gets up
        staying = 1.0 - _eased(times, contact + LYING_S[1], action.end)
    # He holds his line through the ball, however the recording turns meanwhile. Then he makes
    # for where it is about to face, so that catching up does not spin him faster still.
    soon = np.interp(times + ANTICIPATES_S * staying[:, 0], times, path[:, 2])[:, None]
    wanted[:, 2:] = staying * (place[2] + turn) + (1.0 - staying) * soon - path[:, 2:]
    if isinstance(shot.meeting, Footwork):
        velocity = complex(*(_row_at(path, times, contact + _INSTANT_S) - place)[:2]) / _INSTANT_S
        wanted[:, :2] += _checked(times - contact, shot.meeting, velocity, place[2] + turn)
    bend += _eased(times, begin, contact) * (wanted - bend)


def _squared_up(
    action: Action, meeting: Meeting, place: Floats, turn: float, scale: float, seconds: float
) -> tuple[float, complex]:
    """His turn and his step. If there is no time to get round the ball, he turns less."""
    offset, sliding = _sized(meeting.ball, action, scale), action.shot.grounded
    most = meeting.step if sliding else min(meeting.step, STEP_SPEED * seconds)
    if isinstance(meeting, Footwork) and meeting.standing:
        easiest = cmath.phase(_step_to(action.point, place, turn, 0j) / offset) - place[2] - turn
        turns = turn + np.linspace(0.0, math.remainder(easiest, math.tau), _TURNS_TRIED)
        near = (t for t in turns if abs(_step_to(action.point, place, t, offset)) < most + LEG_ROOM)
        turn = next(near, turn)
    step = _step_to(action.point, place, turn, offset) * (1.0 if sliding else STEP_SHARE)
    return turn, complex(*capped(step.real, step.imag, most))


def _checked(since: Floats, footwork: Footwork, velocity: complex, heading: float) -> Floats:
    """How far he is from his path, for changing speed at a kick and making it up either side."""
    facing = cmath.rect(1.0, heading)
    own = velocity / facing
    ahead = -footwork.check * own.imag
    if footwork.surge:
        ahead = max(ahead, min(footwork.surge - own.imag, MAX_SURGE))
    gained = facing * complex(-SIDEWAYS_CHECK * footwork.check * own.real, ahead)
    return np.outer(since * np.exp(-0.5 * (since / CHECK_S) ** 2), (gained.real, gained.imag))


def _leap_for(track: Floats, times: Floats, action: Action, how: Footwork, scale: float) -> None:
    """He jumps no higher than the ball needs, or he would have to fold up in the air."""
    soles = float(np.interp(action.contact, times, track[:, Z]))
    if how.height is None or not action.touched or soles <= 0.0:
        return
    share = clamp((action.point[2] - scale * how.height) / soles, LEAST_LEAP, 1.0)
    flights = np.cumsum(track[:, Z] <= 0.0)  # each has a number of its own
    before = int(np.searchsorted(times, action.contact)) - 1
    track[flights == flights[before], Z] *= share


def _curl_round(
    bend: Floats, path: Floats, times: Floats, action: Action, hug: complex, ball: Ball
) -> None:
    """He comes to rest with the ball at his chest."""
    landed, rising = (action.contact + after for after in LYING_S)
    step = _step_to(ball.at(landed), _row_at(path, times, landed), action.turn, hug)
    lying = 1.0 - _eased(times, rising, action.end)
    wanted = lying * capped(step.real, step.imag, 2 * abs(hug))
    bend[:, :2] += _eased(times, action.contact, landed) * (wanted - bend[:, :2])
