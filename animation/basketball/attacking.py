"""Flourishes of the man with the ball: what the frames call one move, he does in several ways."""

import math
from dataclasses import replace

import numpy as np

from animation.actions import Action
from animation.ball import touches_near
from animation.basketball import moves, shots
from animation.basketball.situations import seen_by
from animation.circumstances import Circumstances
from animation.clips import still
from animation.common.moves import CATCH, OVERHEAD_PASS
from animation.frames import frame_at
from animation.graph import OneShot
from animation.script import NEVER
from animation.vectors import ZERO
from sim_core.geometry import ramp
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, Hand

STANDING, FLYING = 1.65, 2.85  # m/s: a finish is off both feet below one, and a glide above two
FLOATS_FROM = 2.6  # m/s over the floor, of a ball that has a long way to go
GLIDING_S = 0.15  # before a finish: in the air, but not yet stopped by the ring
PUSHING_S = 0.05  # before a dribble leaves the hand
SELLS_S = 0.15  # of a crossover, before the push
ON_TARGET_S, ON_TARGET_SHARE = 0.27, 0.85
FLIP_S = 0.26  # in the air
WIDE = (math.radians(30), math.radians(150))  # the bearings over which he turns to a catch
MAX_TURN = math.radians(115)
_NUDGE = 0.01  # s: keeps a time off the ticks, where two stretches might round it differently

HAND_OFF = OneShot(moves.HAND_OFF, aims=True)
LAYUP = OneShot(shots.LAYUP, follow_through=0.65, off_one_foot=True)
DUNK = OneShot(shots.DUNK, follow_through=0.7, off_one_foot=True)
EXTRAS = {
    "finger roll": replace(LAYUP, clip=shots.FINGER_ROLL),
    "floater": replace(LAYUP, clip=shots.FLOATER),
    "power lay-up": replace(LAYUP, clip=shots.POWER_LAYUP, off_one_foot=False),
    "power dunk": replace(DUNK, clip=shots.POWER_DUNK, off_one_foot=False),
    "crossover": OneShot(moves.CROSSOVER, follow_through=0.4, fade_in=0.05, fade_out=0.05),
    "on target": OneShot(
        still({}), follow_through=0.4, fade_in=ON_TARGET_S, fade_out=0.4, aims=True
    ),
}
_THROWS = (moves.CHEST_PASS, moves.BOUNCE_PASS, OVERHEAD_PASS, shots.JUMP_SHOT)
_CATCHES = (CATCH, moves.SCOOP, moves.HIGH_CATCH)


def finishes(actions: list[Action], around: Circumstances) -> list[Action]:
    """Each finish to suit his speed and the way that the ball leaves."""
    return [
        action._replace(shot=_finish(action, around))
        if action.shot.clip in (shots.LAYUP, shots.DUNK)
        else action
        for action in actions
    ]


def _finish(action: Action, around: Circumstances) -> OneShot:
    own, played = around.own, around.ball.played.get(around.body, [])
    before = frame_at(own, action.contact - GLIDING_S)
    step = complex(seen_by(own[before], own["x"][before + 1], own["y"][before + 1])) * FRAME_RATE
    near = touches_near(played, action.contact)
    vx, vy, vz = near[-1].velocity if near else ZERO
    # A man who is knocked off his line to the ring lays the ball in instead.
    if action.shot.clip is shots.DUNK and vz <= 0.0:
        return EXTRAS["power dunk"] if abs(step) < STANDING else DUNK
    if abs(step) < STANDING:
        return EXTRAS["power lay-up"]
    if step.imag > FLYING:
        return EXTRAS["finger roll"]
    return EXTRAS["floater"] if math.hypot(vx, vy) > FLOATS_FROM else LAYUP


def crossovers(actions: list[Action], around: Circumstances) -> list[Action]:
    """Hips and shoulders go with a dribble that changes hands."""
    crossed = [
        action._replace(shot=EXTRAS["crossover"], begin=action.begin - SELLS_S)
        for action in actions
        if action.shot.clip is moves.DRIBBLE
        and _pushed_by(action, around) ^ action.hand == Hand.BOTH
    ]
    return [*actions, *crossed]


def _pushed_by(dribble: Action, around: Circumstances) -> int:
    return int(around.match["grip"][frame_at(around.match, dribble.begin - PUSHING_S)])


def catches(actions: list[Action], around: Circumstances) -> list[Action]:
    """He turns to a ball that is wide of him, and gives up one that another has taken."""
    return [_catch(a, around) if a.shot.clip in _CATCHES else a for a in actions]


def _catch(action: Action, around: Circumstances) -> Action:
    taken = _caught_by_another(around, action.begin, action.contact)
    if taken != NEVER and not around.ball.is_gripped(around.body, action.contact):
        return action._replace(given_up=min(action.given_up, taken))
    if abs(action.bearing) <= WIDE[0]:
        return action
    turn = math.copysign(MAX_TURN * ramp(abs(action.bearing), *WIDE), action.bearing)
    return action._replace(shot=replace(action.shot, turn=lambda to: to.ball), turn=turn)


def _caught_by_another(around: Circumstances, start: float, stop: float) -> float:
    """When, in between, or NEVER."""
    times = [
        touch.time
        for body, touches in around.ball.played.items()
        for touch in touches
        if body != around.body and touch.kind == Kind.CATCH
    ]
    return min((time for time in times if start + _NUDGE < time < stop - _NUDGE), default=NEVER)


def flips(actions: list[Action], around: Circumstances) -> list[Action]:
    """A pass to a man at arm's length is flipped: a follow-through would go through him."""
    return [
        action._replace(shot=HAND_OFF)
        if action.shot.clip is moves.CHEST_PASS
        and _caught_by_another(around, action.contact, action.contact + FLIP_S) != NEVER
        else action
        for action in actions
    ]


def follow_throughs(actions: list[Action], around: Circumstances) -> list[Action]:
    """He turns away as soon as the ball has gone, but his chest and arms stay on their target."""
    throws = [a for a in actions if a.shot.clip in _THROWS and a.given_up == NEVER]
    return [*actions, *(_on_target(throw, around) for throw in throws)]


def _on_target(throw: Action, around: Circumstances) -> Action:
    release, later = throw.contact, throw.contact + ON_TARGET_S
    facing = around.own["facing"]
    then, now = np.interp(
        (release, later), np.arange(len(facing)) / FRAME_RATE, np.unwrap(facing)
    ).tolist()
    back = ON_TARGET_SHARE * (then - now)
    return throw._replace(shot=EXTRAS["on target"], begin=release, contact=later, bearing=back)
