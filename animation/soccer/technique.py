"""The frames name only the kind of move. How he plays it follows from where the ball then goes."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from animation.actions import Action, in_turn, played_as, side_towards
from animation.approach import LEAST_LEAP
from animation.circumstances import Circumstances
from animation.clips import Clip
from animation.frames import frame_at
from animation.impacts import MOVING, Impact
from animation.script import NEVER
from animation.skeleton import REST_HEIGHT
from animation.soccer import one_shots as shots
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, Hand

# Degrees from his facing, of the way that the ball is struck or leaves.
CUT_FROM, DRAG_FROM, HEEL_FROM = 50, 140, 140
HALF_TURN_FROM, GLANCE_FROM, FLICK_FROM = 70, 35, 125
SIDEWAYS_FROM, BACKWARD_FROM = 45, 125  # of the way that he falls
HARDEST_HEEL = 18.0  # m/s
HEADED_FROM = 7.0  # m/s: a chest cannot send it faster
LOWEST_HEADER, UPRIGHT_HEADER, LOWEST_FLICK = 1.2, 1.66, 1.72  # m on the rest skeleton
STAGGER_S = 0.35  # a move that was due this soon after a trip is caught up in the fall
SPIN_SHOWS_S, SPIN_FROM = 0.28, 20  # after a first touch, and in degrees
ONE_HAND_S, LETS_GO_S = 0.6, 0.1  # before a goalkeeper's throw, and after it
_STRUCK = (Kind.PASS, Kind.SHOT, Kind.CLEARANCE)

Choice = Callable[[Action, Impact, Circumstances], Action]


def chosen(actions: list[Action], around: Circumstances) -> list[Action]:
    """Each move in the way that suits it."""
    suited = [
        _CHOICES[action.shot.clip](action, action.impact, around)
        if action.impact and action.shot.clip in _CHOICES
        else action
        for action in actions
    ]
    return in_turn(_tripped(suited))


def _beyond(angle: float, degrees: float) -> bool:
    return abs(angle) > math.radians(degrees)


def _pass(action: Action, impact: Impact, _: Circumstances) -> Action:
    if action.touched and _beyond(impact.push, HEEL_FROM) and abs(impact.going) < HARDEST_HEEL:
        return played_as(action, shots.BACK_HEEL)
    return action


def _touch(action: Action, impact: Impact, _: Circumstances) -> Action:
    if not action.touched or not _beyond(impact.push, CUT_FROM):
        return action
    if _beyond(impact.push, DRAG_FROM):  # with the foot on the side that it will pass him
        passes = side_towards(impact.leaving) if _beyond(impact.leaving, 90) else None
        return played_as(action, shots.DRAG_BACK, passes)
    across = action.sign * impact.push > 0.0
    return played_as(action, shots.INSIDE_CUT if across else shots.OUTSIDE_CUT)


def _trap(action: Action, impact: Impact, around: Circumstances) -> Action:
    """To take it on behind him he opens his body and uses the back foot, unless he is about to
    spin the other way."""
    if impact.kind != Kind.CATCH or not _beyond(impact.leaving, HALF_TURN_FROM):
        return action
    later = around.own[frame_at(around.own, action.contact + SPIN_SHOWS_S)]["facing"]
    spin = math.remainder(later - impact.facing, math.tau)
    against = spin * impact.push < 0.0 and _beyond(spin, SPIN_FROM)
    return played_as(action, shots.TRAP if against else shots.HALF_TURN, side_towards(impact.push))


def _header(action: Action, impact: Impact, around: Circumstances) -> Action:
    soles = LEAST_LEAP * around.own[frame_at(around.own, action.contact)]["z"]
    height = (action.point[2] - soles) * REST_HEIGHT / around.person.height
    if impact.kind not in _STRUCK or abs(impact.going) < HEADED_FROM or height < LOWEST_HEADER:
        return action
    if _beyond(impact.leaving, FLICK_FROM) and height > LOWEST_FLICK:
        return played_as(action, shots.FLICK_ON)
    if height < UPRIGHT_HEADER:
        return played_as(action, shots.STOOPING_HEADER)
    if _beyond(impact.push, GLANCE_FROM):
        return played_as(action, shots.GLANCE, side_towards(-impact.push))
    return played_as(action, shots.HEADER)


def _fall(action: Action, impact: Impact, _: Circumstances) -> Action:
    """He goes down the way that he was going, and a man who stood still is knocked back."""
    if impact.speed <= MOVING:
        return played_as(action, shots.BACKWARD_FALL)._replace(turn=0.0)
    if _beyond(impact.travel, BACKWARD_FROM):
        return played_as(action, shots.BACKWARD_FALL)
    sideways = _beyond(impact.travel, SIDEWAYS_FROM)
    shot = shots.SIDEWAYS_FALL if sideways else shots.FALL
    return played_as(action, shot, side_towards(impact.travel))


_CHOICES: dict[Clip, Choice] = {
    shots.SIDE_FOOT.clip: _pass,
    shots.TOUCH.clip: _touch,
    shots.TRAP.clip: _trap,
    shots.HEADER.clip: _header,
    shots.CHEST.clip: _header,
    shots.BELLY.clip: _header,
    shots.FALL.clip: _fall,
}


def _tripped(actions: list[Action]) -> list[Action]:
    """A fall cuts short the move that he was making. If he still got to the ball, the fall waits
    for the touch and is the quicker for it."""
    for index in range(len(actions) - 1):
        fall, move = actions[index : index + 2]
        late = move.contact - fall.contact
        if not fall.shot.grounded or fall.shot.meeting or late > STAGGER_S:
            continue
        if move.touched:
            wait = late + 0.5 * fall.shot.wind_up
            shot = replace(fall.shot, follow_through=fall.shot.follow_through - wait)
            fall = fall._replace(shot=shot, begin=fall.begin + wait, contact=fall.contact + wait)
        else:
            move = move._replace(given_up=min(move.given_up, fall.begin))
        actions[index : index + 2] = move, fall
    return actions


def one_handed(actions: list[Action], around: Circumstances) -> list[Action]:
    """The frames keep both of the goalkeeper's hands on a ball that he throws. He uses one."""
    ball, hand = around.ball, Hand.LEFT if around.person.left_handed else Hand.RIGHT
    throws = [a for a in actions if a.shot.clip is shots.THROW.clip and a.given_up == NEVER]
    for throw in throws:
        before = throw.contact - np.arange(len(ball.grip)) / FRAME_RATE
        throwing = (before > -LETS_GO_S) & (before < ONE_HAND_S) & (ball.holder == around.body)
        ball.grip = np.where(throwing, ball.grip & hand, ball.grip)
    return [a._replace(hand=hand) if a in throws else a for a in actions]
