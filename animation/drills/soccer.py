"""A footballer's drills."""

import math

import numpy as np

from animation.drills.scene import CONTACT, Scene, receive, throw
from sim_core.recording.events import Kind
from sim_core.recording.frames import GROUNDED_S, Hand, Move, Stance
from sim_core.soccer.pitch import BALL_RADIUS


def footballer(speed=0.0, seconds=4.0, height=1.82, **who):
    return Scene(seconds, height, sport="soccer", **who).travel({0.0: (0, 0), 1.2: (0, speed)})


def own_side(scene, offset):
    """His better foot, and `offset` mirrored to suit it."""
    if scene.left_handed:
        return Hand.LEFT, np.multiply(offset, (-1, 1, 1))
    return Hand.RIGHT, np.array(offset, float)


def play(scene, move, offset, leaving, time=CONTACT, kind=Kind.PASS, stop=None):
    """He meets a ball at `offset`, and it leaves at that velocity. Move.NONE gives no warning."""
    foot, offset = own_side(scene, offset)
    point, velocity = scene.at(time, offset), own_side(scene, leaving)[1]
    if not scene.events:
        scene.fly(0.0, time, time, point, (0, -5, -1) if offset[2] > 0.2 else (0, 0, 0))
        if offset[2] <= 0.2:
            scene.ball(scene.during(0.0, time), [point])
    scene.fly(time, math.inf, time, point, velocity).event(time, kind, point, velocity)
    return scene.announce(move, foot, time - 0.3, time, point, stop) if move else scene


def strike(move, speed, offset, leaving, rise=0.0):
    return lambda **who: play(footballer(speed, **who).jump(CONTACT, rise), move, offset, leaving)


def dribble(speed, every, seconds=4.0, **who):
    scene = footballer(speed, seconds, **who).stance(Stance.DRIBBLE)
    for time in np.arange(CONTACT - every, seconds - 0.5, every):
        play(scene, Move.TOUCH, (0.1, 0.6, BALL_RADIUS), (0, speed + 0.5, 0), time, Kind.DRIBBLE)
    return scene


def skidding(velocity, run_up, **who):
    start = velocity if run_up else (0, 0)
    speeds = {0: (0, 0), 1: start, CONTACT - 0.35: start, CONTACT - 0.2: velocity}
    return footballer(**who).travel(speeds | {CONTACT + 0.1: velocity, CONTACT + 0.5: (0, 0)})


def slide(offset=(0.2, 1.3, BALL_RADIUS), **who):
    scene = skidding((0, 4.5), run_up=True, **who)
    return play(scene, Move.SLIDE, offset, (2, 6, 0), kind=Kind.TACKLE, stop=CONTACT + GROUNDED_S)


def fall(**who):
    scene = skidding((0, 4), run_up=True, **who)
    return scene.announce(Move.FALL, Hand.NONE, CONTACT, CONTACT, (0, 0, 0), CONTACT + GROUNDED_S)


def dive(offset, rise=0.0, holds=False, **who):
    way = -1 if who.get("left_handed") else 1
    scene = skidding((3.5 * way, 0), run_up=False, **who).jump(CONTACT, rise)
    _, offset = own_side(scene, offset)
    point = scene.at(CONTACT, offset)
    scene.stance(Stance.READY, 0.0, CONTACT).fly(0.0, CONTACT, CONTACT, point, (0, -18, 0))
    scene.fly(CONTACT, math.inf, CONTACT, point, (4 * way, 4, 1)).event(CONTACT, Kind.SAVE, point)
    if holds:
        low, chest = (0, 0.35, 0.25), (0, 0.35, 1.1)
        path = {0.0: offset, 0.45: low, 0.9: low, GROUNDED_S: chest, 9.0: chest}
        scene.hold(Hand.BOTH, {CONTACT + after: place for after, place in path.items()})
        scene.stance(Stance.HOLD, CONTACT)
    return scene.announce(
        Move.DIVE, Hand.BOTH, CONTACT - 0.35, CONTACT, point, CONTACT + GROUNDED_S
    )


def throw_in(**who):
    offsets = {0.9: (0, 0.36, 1.5), 0.6: (0, 0.15, 2.2), 0.25: (0, -0.3, 2.1), 0.0: (0, 0.3, 2.25)}
    return throw(footballer(**who), Move.THROW_IN, Hand.BOTH, Kind.PASS, offsets, (0, 10, 3))


def keepers_throw(**who):
    offsets = {0.2: (0, 0.15, 2.1), 0.0: (0, 0.42, 2.15)}
    return throw(footballer(**who), Move.OVERHEAD_PASS, Hand.BOTH, Kind.PASS, offsets, (0, 14, 3))


def catch(offset, rise=0.0, **who):
    scene = footballer(**who).stance(Stance.READY).jump(CONTACT, rise)
    return receive(scene, Move.CATCH, Hand.BOTH, offset)


def signal(move, **who):
    scene = footballer(**who)
    return scene.announce(move, Hand.NONE, CONTACT - 0.4, CONTACT, (0, 0, 0), CONTACT + GROUNDED_S)


GROUND = BALL_RADIUS
KICKS = {
    "pass": strike(Move.SIDE_FOOT, 0.0, (0.15, 0.5, GROUND), (0, 12, 0)),
    "running pass": strike(Move.SIDE_FOOT, 3.5, (0.2, 0.6, GROUND), (-8, 9, 0)),
    "shot": strike(Move.DRIVE, 5.0, (0.2, 0.55, GROUND), (0, 26, 3)),
    "sprinting shot": strike(Move.DRIVE, 8.5, (0.2, 0.7, GROUND), (3, 26, 3)),
    "volley": strike(Move.DRIVE, 2.0, (0.3, 0.6, 0.55), (0, 24, 2)),
    "high volley": strike(Move.DRIVE, 1.0, (0.4, 0.5, 0.9), (-5, 22, 1)),
    "cross": strike(Move.LOFT, 4.0, (0.25, 0.5, GROUND), (-14, 12, 9)),
    "punt": strike(Move.LOFT, 1.5, (0.1, 0.7, 0.55), (0, 22, 16)),
    "trap": strike(Move.TRAP, 0.0, (0.2, 0.55, GROUND), (0, 1, 0)),
    "high trap": strike(Move.TRAP, 2.5, (0.3, 0.55, 0.5), (0, 3, 0)),
    "tackle": strike(Move.TACKLE, 2.0, (0.2, 0.95, GROUND), (2, 4, 0)),
    "deflection": strike(Move.NONE, 1.0, (0.5, 0.3, 0.2), (5, -5, 2)),
    "dribble": lambda **who: dribble(3.5, 0.7, **who),
    "close dribble": lambda **who: dribble(1.5, 0.55, **who),
    "sprinting dribble": lambda **who: dribble(7.5, 0.9, **who),
}
CONTROLS = {
    "thigh": strike(Move.TRAP, 0.0, (0.1, 0.45, 0.9), (0, 0.6, 1)),
    "chest": strike(Move.CHEST, 0.0, (0.0, 0.35, 1.4), (0, 1, 0.5)),
    "header": strike(Move.HEADER, 0.0, (0.0, 0.35, 1.75), (0, 9, 3)),
    "jumping header": strike(Move.HEADER, 2.0, (0.1, 0.3, 1.85), (-6, 9, -1), rise=0.45),
}
HANDLING = {
    "throw-in": throw_in,
    "throw": keepers_throw,
    "scoop": lambda **who: catch((0.1, 0.55, GROUND), **who),
    "catch": lambda **who: catch((0.2, 0.55, 1.3), **who),
    "high catch": lambda **who: catch((0.1, 0.35, 2.15), 0.4, **who),
}
DIVES = {
    "low dive": lambda **who: dive((1.2, 0.2, 0.15), **who),
    "dive": lambda **who: dive((1.1, 0.3, 0.8), holds=True, **who),
    "high dive": lambda **who: dive((1.05, 0.2, 1.55), 0.45, **who),
    "smother": lambda **who: dive((0.6, 0.7, GROUND), holds=True, **who),
}
FALLS = {"slide": slide, "fall": fall, **DIVES}
OTHERS = {
    "flat out": lambda **who: footballer(9.3, **who),
    "jockey": lambda **who: footballer(**who).stance(Stance.MARK),
    "jockey back": lambda **who: footballer(-2.0, **who).stance(Stance.MARK),
    "set": lambda **who: footballer(**who).stance(Stance.READY, 1.5),
    "wall": lambda **who: footballer(**who).stance(Stance.WALL, 1.5),
    "card": lambda **who: signal(Move.SHOW_CARD, **who),
    "flag": lambda **who: signal(Move.FLAG, **who),
}
SOCCER_SCENES = KICKS | CONTROLS | HANDLING | FALLS | OTHERS
