"""A basketball player's drills."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from animation.drills.duel import Duel
from animation.drills.scene import CONTACT, Scene, receive, steady, throw
from animation.vectors import Vector
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.events import Kind
from sim_core.recording.frames import Hand, Move, Stance

# The ball's way up in a match, by seconds before the release.
_SHOT = {0.44: (0.1, 0.34, 1.16), 0.18: (0.1, 0.27, 2.02), 0.0: (0.1, 0.38, 2.36)}
_DUNK = {0.54: (0.1, 0.33, 1.16), 0.28: (0.1, 0.27, 2.02), 0.0: (0.1, 0.55, 2.37)}


def dribble(
    speed: float = 0.0, hands: Sequence[Hand] = (Hand.RIGHT,), seconds: float = 4.0, **who: Any
) -> Scene:
    scene = steady(0.0, speed, Stance.DRIBBLE, seconds, **who)
    high, free, held = 0.44 * scene.height, 0.38, 0.24
    ahead = 0.26 + 0.04 * max(speed - 1.0, 0.0)
    starts = np.arange(0.013, seconds, free + held)
    sides = [hands[index % len(hands)] for index in range(len(starts) + 1)]
    spots = [np.array([0.36 if hand == Hand.RIGHT else -0.36, ahead, high]) for hand in sides]
    for index, meet in enumerate(starts):
        spot, leave, again = spots[index], meet + held, meet + held + free
        scene.hold(sides[index], {meet: spot, meet + 0.13: spot + (0, 0, 0.16), leave: spot})
        first, last = scene.at(leave, spot), scene.at(again, spots[index + 1])
        floor = (*(0.55 * first + 0.45 * last)[:2], BALL_RADIUS)
        knots, frames = (leave, leave + 0.45 * free, again), scene.during(leave, again)
        path = [
            np.interp(scene.times[frames], knots, a) for a in zip(first, floor, last, strict=True)
        ]
        scene.ball(frames, np.transpose(path))
        scene.match["holder"][frames] = 0
        scene.event(meet, Kind.COLLECT, scene.at(meet, spot)).event(leave, Kind.DRIBBLE, first)
        scene.event(knots[1], Kind.BOUNCE, floor)
        scene.announce(Move.DRIBBLE, sides[index + 1], leave, again, last)
    return scene


def protect(defender: tuple[float, float], **who: Any) -> Scene:
    duel = Duel(dribble(**who), {0.0: defender})
    duel.rival["stance"], duel.rival["marking"] = Stance.MARK, 0
    return duel


def jump_shot(move: Move = Move.JUMP_SHOT, rise: float = 0.34, **who: Any) -> Scene:
    scene = Scene(**who).jump(CONTACT + 0.04, rise)
    return throw(scene, move, Hand.RIGHT, Kind.SHOT, _SHOT, (0, 4.5, 6))


def drive(move: Move, speed: float, velocity: Vector, **who: Any) -> Scene:
    """He leaves the floor at `speed`, and the ball leaves him at `velocity`."""
    speeds = {0.0: 0.0, 1.0: 1.6 * speed, 1.5: 1.6 * speed, 1.7: speed, 2.4: speed, 3.2: 0.0}
    scene = Scene(**who).travel({time: (0, ahead) for time, ahead in speeds.items()})
    rise, offsets = (0.8, _DUNK) if move == Move.DUNK else (0.58, _SHOT)
    throw(scene.jump(CONTACT + 0.02, rise), move, Hand.RIGHT, Kind.SHOT, offsets, velocity)
    scene.events[-1] = (*scene.events[-1][:3], velocity)
    return scene


def two_handed(
    move: Move, back: Vector, out: Vector, velocity: Vector, kind: Kind = Kind.PASS, **who: Any
) -> Scene:
    return throw(Scene(**who), move, Hand.BOTH, kind, {0.14: back, 0.0: out}, velocity)


def leap(move: Move, hand: Hand, offset: Vector, keeps: bool = False, **who: Any) -> Scene:
    scene = Scene(**who).stance(Stance.READY).jump(CONTACT, 0.55)
    return receive(scene, move, hand, offset, (0, -2, -2), warning=0.5, keeps=keeps)


def pressure(gap: float = 1.3, **who: Any) -> Scene:
    """On a man who holds the ball, `gap` ahead of where he starts."""
    duel = Duel(Scene(**who).stance(Stance.MARK), {0.0: (0.0, gap)})
    duel.body["marking"] = duel.match["holder"] = 1
    duel.rival["stance"], duel.match["grip"] = Stance.HOLD, Hand.BOTH
    duel.ball(slice(None), (0.0, gap - 0.35, 0.62 * duel.height))
    return duel


def close_out(**who: Any) -> Scene:
    speeds = {0.7: (0, 0), 1.3: (0, 3.6), 1.8: (0, 3.6), 2.6: (0, 0)}
    return pressure(5.7, **who).travel(speeds)


def box_out(**who: Any) -> Scene:
    duel = Duel(Scene(**who).stance(Stance.READY, 0.6), {0.4: (0.6, -2.2), 1.5: (0.2, -0.72)})
    duel.body["marking"], duel.body["gaze_pitch"] = 1, math.radians(35)
    duel.rival["stance"], duel.rival["gaze_pitch"] = Stance.READY, math.radians(35)
    duel.ball(slice(None), (0.0, 2.0, 3.4))
    return duel


def screen(**who: Any) -> Scene:
    path = {0.8: (-1.6, 2.6), CONTACT: (-0.1, 0.66), 2.4: (0.35, 0.7), 3.4: (1.9, 0.3)}
    duel = Duel(Scene(**who).stance(Stance.SCREEN, 0.8), path)
    duel.rival["stance"], duel.rival["facing"] = Stance.MARK, math.radians(-25)
    return duel.event(CONTACT, Kind.SCREEN, (0, 0, 0))


def cuts(stance: Stance = Stance.FREE, **who: Any) -> Scene:
    speeds = {0.5: (0, 0), 1.2: (0, 4.5), 1.6: (0, 4.5), 2.4: (3.5, 0), 2.7: (3.5, 0), 3.3: (0, 0)}
    return Scene(**who).travel(speeds).turn({1.6: 0, 2.4: -90}).stance(stance)


def slides(**who: Any) -> Scene:
    speeds = {0.5: (0, 0), 1.0: (2.2, 0), 1.5: (2.2, -0.5), 2.3: (-2.2, -0.8), 3.2: (0, 0)}
    return Scene(**who).travel(speeds).stance(Stance.MARK)


GAITS: dict[str, Callable[..., Scene]] = {
    "idle": lambda **who: steady(0, 0, **who),
    "walk": lambda **who: steady(0, 1.4, **who),
    "jog": lambda **who: steady(0, 2.9, **who),
    "run": lambda **who: steady(0, 4.2, **who),
    "sprint": lambda **who: steady(0, 7.5, **who),
    "back step": lambda **who: steady(0, -1.0, **who),
    "backpedal": lambda **who: steady(0, -3.0, **who),
    "side step": lambda **who: steady(0.9, 0, **who),
    "side run": lambda **who: steady(-3.5, 0, **who),
    "guard": lambda **who: steady(0, 0, Stance.MARK, **who),
    "shuffle": lambda **who: steady(2.0, 0, Stance.MARK, **who),
    "retreat": lambda **who: steady(-1.0, -1.5, Stance.MARK, **who),
    "screen": screen,
    "ready": lambda **who: Scene(**who).stance(Stance.READY, 1.5),
    "pivot": lambda **who: Scene(**who).turn({1.5: 0, 2.1: 180}),
    "pressure": pressure,
    "close-out": close_out,
    "box-out": box_out,
    "cuts": cuts,
    "slides": slides,
}
MOVES: dict[str, Callable[..., Scene]] = {
    "dribble": dribble,
    "left-hand dribble": lambda **who: dribble(0.0, (Hand.LEFT,), **who),
    "protect": lambda **who: protect((-0.35, 1.05), **who),
    "shield": lambda **who: protect((-0.8, 0.1), **who),
    "running dribble": lambda **who: dribble(4.0, **who),
    "crossover": lambda **who: dribble(1.0, (Hand.RIGHT, Hand.LEFT), **who),
    "chest pass": lambda **who: two_handed(
        Move.CHEST_PASS, (0, 0.3, 1.36), (0, 0.68, 1.42), (0, 10, 1), **who
    ),
    "bounce pass": lambda **who: two_handed(
        Move.BOUNCE_PASS, (0, 0.33, 1.25), (0, 0.68, 1.05), (0, 9, -3), **who
    ),
    "overhead pass": lambda **who: two_handed(
        Move.OVERHEAD_PASS, (0, 0.2, 2.1), (0, 0.42, 2.15), (0, 10, 2), **who
    ),
    "hand-off": lambda **who: two_handed(
        Move.HAND_OFF, (0.1, 0.42, 1.2), (0.3, 0.6, 1.15), (1, 2, 1), **who
    ),
    "toss": lambda **who: two_handed(
        Move.TOSS, (0, 0.42, 1.3), (0, 0.45, 1.85), (0, 0, 6), Kind.TOSS, **who
    ),
    "jump shot": jump_shot,
    "free throw": lambda **who: jump_shot(Move.FREE_THROW, 0.0, **who),
    "lay-up": lambda **who: drive(Move.LAYUP, 2.4, (0, 1.5, 3.6), **who),
    "finger roll": lambda **who: drive(Move.LAYUP, 3.4, (0, 2.0, 3.8), **who),
    "floater": lambda **who: drive(Move.LAYUP, 2.0, (0, 3.2, 5.0), **who),
    "power lay-up": lambda **who: drive(Move.LAYUP, 0.6, (0, 1.0, 3.6), **who),
    "dunk": lambda **who: drive(Move.DUNK, 2.6, (0, 3.0, -3.0), **who),
    "power dunk": lambda **who: drive(Move.DUNK, 0.8, (0, 1.2, -3.0), **who),
    "catch": lambda **who: receive(Scene(**who), Move.CATCH, Hand.BOTH, (0.1, 0.65, 1.45)),
    "wide catch": lambda **who: receive(Scene(**who), Move.CATCH, Hand.BOTH, (0.85, 0.3, 1.3)),
    "high catch": lambda **who: receive(Scene(**who), Move.CATCH, Hand.BOTH, (0.0, 0.45, 2.1)),
    "pick-up": lambda **who: receive(
        Scene(**who), Move.CATCH, Hand.BOTH, (0.1, 0.6, 0.12), (0, -1, 0)
    ),
    "rebound": lambda **who: leap(Move.REBOUND, Hand.BOTH, (0.05, 0.3, 2.35), keeps=True, **who),
    "block": lambda **who: leap(Move.BLOCK, Hand.RIGHT, (0.2, 0.4, 2.4), **who),
    "tip": lambda **who: leap(Move.TIP, Hand.RIGHT, (0.1, 0.2, 2.5), **who),
    "deflection": lambda **who: receive(
        Scene(**who).stance(Stance.MARK), Move.STEAL, Hand.RIGHT, (0.45, 0.4, 2.1), keeps=False
    ),
    "steal": lambda **who: receive(
        Scene(**who).stance(Stance.MARK), Move.STEAL, Hand.RIGHT, (0.2, 0.95, 0.9), keeps=False
    ),
}
SCENES = GAITS | MOVES
