"""A basketball player's drills."""

import numpy as np

from animation.drills.scene import CONTACT, Scene, receive, steady, throw
from sim_core.basketball.court import BALL_RADIUS
from sim_core.recording.events import Kind
from sim_core.recording.frames import (
    Hand,
    Move,
    Stance,
)


def dribble(speed=0.0, hands=(Hand.RIGHT,), seconds=4.0, **who):
    scene = steady(0.0, speed, Stance.DRIBBLE, seconds, **who)
    high, free, held = 0.47 * scene.height, 0.4, 0.25
    starts = np.arange(0.013, seconds, free + held)
    sides = [hands[index % len(hands)] for index in range(len(starts) + 1)]
    spots = [
        np.array([0.36 if h == Hand.RIGHT else -0.36, 0.36 + 0.04 * speed, high]) for h in sides
    ]
    for index, meet in enumerate(starts):
        spot, leave, again = spots[index], meet + held, meet + held + free
        low = spot - (0, 0, 0.1)
        scene.hold(sides[index], {meet: spot, meet + 0.11: spot + (0, 0, 0.11), leave: low})
        first, last = scene.at(leave, low), scene.at(again, spots[index + 1])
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


def jump_shot(move=Move.JUMP_SHOT, rise=0.35, **who):
    offsets = {0.42: (0.06, 0.35, 1.2), 0.14: (0.13, 0.24, 2.08), 0.0: (0.13, 0.36, 2.34)}
    scene = Scene(**who).jump(CONTACT + 0.03, rise)
    return throw(scene, move, Hand.RIGHT, Kind.SHOT, offsets, (0, 4.5, 6))


def drive(move, rise, **who):
    scene = Scene(**who).travel(
        {0: (0, 0), 1: (0, 4), 1.5: (0, 4), 1.7: (0, 2), 2.4: (0, 2), 3: (0, 0)}
    )
    offsets = {0.4: (0.15, 0.35, 1.35), 0.15: (0.2, 0.27, 2.2), 0.0: (0.15, 0.4, 2.42)}
    return throw(scene.jump(CONTACT, rise), move, Hand.RIGHT, Kind.SHOT, offsets, (0, 2, 2.5))


def two_handed(move, back, out, velocity, kind=Kind.PASS, **who):
    return throw(Scene(**who), move, Hand.BOTH, kind, {0.14: back, 0.0: out}, velocity)


def leap(move, hand, offset, keeps=False, **who):
    scene = Scene(**who).stance(Stance.READY).jump(CONTACT, 0.55)
    return receive(scene, move, hand, offset, (0, -2, -2), warning=0.5, keeps=keeps)


def pressure(**who):
    scene = Scene(**who).stance(Stance.MARK)
    scene.body["marking"] = scene.match["holder"] = 1
    return scene


def cuts(stance=Stance.FREE, **who):
    speeds = {0.5: (0, 0), 1.2: (0, 4.5), 1.6: (0, 4.5), 2.4: (3.5, 0), 2.7: (3.5, 0), 3.3: (0, 0)}
    return Scene(**who).travel(speeds).turn({1.6: 0, 2.4: -90}).stance(stance)


def slides(**who):
    speeds = {0.5: (0, 0), 1.0: (2.2, 0), 1.5: (2.2, -0.5), 2.3: (-2.2, -0.8), 3.2: (0, 0)}
    return Scene(**who).travel(speeds).stance(Stance.MARK)


GAITS = {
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
    "screen": lambda **who: Scene(**who).stance(Stance.SCREEN, 1.5),
    "ready": lambda **who: Scene(**who).stance(Stance.READY, 1.5),
    "pivot": lambda **who: Scene(**who).turn({1.5: 0, 2.1: 180}),
    "pressure": pressure,
    "cuts": cuts,
    "slides": slides,
}
MOVES = {
    "dribble": dribble,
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
    "lay-up": lambda **who: drive(Move.LAYUP, 0.6, **who),
    "dunk": lambda **who: drive(Move.DUNK, 0.85, **who),
    "catch": lambda **who: receive(Scene(**who), Move.CATCH, Hand.BOTH, (0.1, 0.65, 1.45)),
    "wide catch": lambda **who: receive(Scene(**who), Move.CATCH, Hand.BOTH, (0.85, 0.3, 1.3)),
    "pick-up": lambda **who: receive(
        Scene(**who), Move.CATCH, Hand.BOTH, (0.1, 0.6, 0.12), (0, -1, 0)
    ),
    "rebound": lambda **who: leap(Move.REBOUND, Hand.BOTH, (0.05, 0.3, 2.35), keeps=True, **who),
    "block": lambda **who: leap(Move.BLOCK, Hand.RIGHT, (0.2, 0.4, 2.4), **who),
    "tip": lambda **who: leap(Move.TIP, Hand.RIGHT, (0.1, 0.2, 2.5), **who),
    "steal": lambda **who: receive(
        Scene(**who).stance(Stance.MARK), Move.STEAL, Hand.RIGHT, (0.2, 0.95, 0.9), keeps=False
    ),
}
SCENES = GAITS | MOVES
