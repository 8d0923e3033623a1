"""A footballer's drills."""

from collections.abc import Callable
from functools import partial

from animation.drills.footballer import (
    GROUND,
    catch,
    dive,
    dribble,
    fall,
    footballer,
    free_kick,
    overhead,
    play,
    punt,
    shield,
    signal,
    slide,
    turn_with,
)
from animation.drills.scene import CONTACT, Scene
from animation.vectors import Vector
from sim_core.recording.frames import Move, Stance

Drills = dict[str, Callable[..., Scene]]


def strike(
    move: Move, speed: float, offset: Vector, leaving: Vector, rise: float = 0.0
) -> Callable[..., Scene]:
    return lambda **who: play(footballer(speed, **who).jump(CONTACT, rise), move, offset, leaving)


KICKS: Drills = {
    "pass": strike(Move.SIDE_FOOT, 0.0, (0.15, 0.5, GROUND), (0, 12, 0)),
    "running pass": strike(Move.SIDE_FOOT, 3.5, (0.2, 0.6, GROUND), (-8, 9, 0)),
    "shot": strike(Move.DRIVE, 5.0, (0.2, 0.55, GROUND), (0, 26, 3)),
    "sprinting shot": strike(Move.DRIVE, 8.5, (0.2, 0.7, GROUND), (3, 26, 3)),
    "volley": strike(Move.DRIVE, 2.0, (0.3, 0.6, 0.55), (0, 24, 2)),
    "high volley": strike(Move.DRIVE, 1.0, (0.4, 0.5, 0.9), (-5, 22, 1)),
    "cross": strike(Move.LOFT, 4.0, (0.25, 0.5, GROUND), (-14, 12, 9)),
    "punt": punt,
    "back-heel": strike(Move.SIDE_FOOT, 1.5, (0.2, 0.35, GROUND), (2, -9, 0)),
    "trap": strike(Move.TRAP, 0.0, (0.2, 0.55, GROUND), (0, 1, 0)),
    "high trap": strike(Move.TRAP, 2.5, (0.3, 0.55, 0.5), (0, 3, 0)),
    "tackle": strike(Move.TACKLE, 2.0, (0.2, 0.95, GROUND), (2, 4, 0)),
    "deflection": strike(Move.NONE, 1.0, (0.5, 0.3, 0.2), (5, -5, 2)),
    "dribble": partial(dribble, 3.5, 0.7),
    "close dribble": partial(dribble, 1.5, 0.55),
    "sprinting dribble": partial(dribble, 7.5, 0.9),
    "inside cut": partial(turn_with, Move.TOUCH, 2.5, 95),
    "outside cut": partial(turn_with, Move.TOUCH, 2.5, -85),
    "drag-back": partial(turn_with, Move.TOUCH, 1.5, -165),
    "half-turn": partial(turn_with, Move.TRAP, 0.0, -120),
    "shield": shield,
}
CONTROLS: Drills = {
    "thigh": strike(Move.TRAP, 0.0, (0.1, 0.45, 0.9), (0, 0.6, 1)),
    "chest": strike(Move.CHEST, 0.0, (0.0, 0.35, 1.4), (0, 1, 0.5)),
    "header": strike(Move.HEADER, 0.0, (0.0, 0.35, 1.75), (0, 9, 3)),
    "jumping header": strike(Move.HEADER, 2.0, (0.1, 0.3, 1.85), (-3, 9, -1), rise=0.45),
    "glancing header": strike(Move.HEADER, 1.0, (0.0, 0.3, 1.8), (-11, 2, 0), rise=0.25),
    "flick-on": strike(Move.HEADER, 0.0, (0.0, 0.2, 1.9), (1, -9, 4), rise=0.2),
    "stooping header": strike(Move.HEADER, 2.0, (0.0, 0.5, 1.3), (0, 12, 1)),
}
HANDLING: Drills = {
    "throw-in": partial(overhead, Move.THROW_IN),
    "throw": partial(overhead, Move.OVERHEAD_PASS),
    "scoop": partial(catch, (0.1, 0.55, GROUND)),
    "catch": partial(catch, (0.2, 0.55, 1.3)),
    "high catch": partial(catch, (0.1, 0.35, 2.15), 0.4),
}
DIVES: Drills = {
    "low dive": partial(dive, (1.2, 0.2, 0.15)),
    "dive": partial(dive, (1.1, 0.3, 0.8), holds=True),
    "high dive": partial(dive, (1.05, 0.2, 1.55), 0.45),
    "smother": partial(dive, (0.6, 0.7, GROUND), holds=True),
}
FALLS: Drills = {
    "slide": slide,
    "fall": fall,
    "sideways fall": partial(fall, (2.5, 0.5)),
    "backward fall": partial(fall, (0, -2)),
    **DIVES,
}
OTHERS: Drills = {
    "flat out": partial(footballer, 9.3),
    "jockey": lambda **who: footballer(**who).stance(Stance.MARK),
    "jockey back": lambda **who: footballer(-2.0, **who).stance(Stance.MARK),
    "set": lambda **who: footballer(**who).stance(Stance.READY, 1.5),
    "wall": lambda **who: footballer(**who).stance(Stance.WALL, 1.5),
    "jumping wall": lambda **who: footballer(**who).stance(Stance.WALL).jump(CONTACT, 0.35),
    "shot at a free kick": free_kick,
    "card": partial(signal, Move.SHOW_CARD),
    "flag": partial(signal, Move.FLAG),
}
SOCCER_SCENES = KICKS | CONTROLS | HANDLING | FALLS | OTHERS
