"""Scenes of a footballer, from which the soccer drills are made."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from animation.arrays import Floats
from animation.drills.duel import Duel
from animation.drills.scene import CONTACT, Scene, receive, throw
from animation.vectors import Vector
from sim_core.recording.events import Kind
from sim_core.recording.frames import GROUNDED_S, Hand, Move, Stance
from sim_core.recording.recording import Recording
from sim_core.soccer.pitch import BALL_RADIUS

GROUND = BALL_RADIUS
WATCHES_ABOVE = 0.8  # m, as in a match


class Defending(Duel):
    """A Duel whose events are the rival's."""

    def recording(self, copies: int = 1) -> Recording:
        his_own = super().recording(copies)
        recording, events = Recording(his_own.header), his_own.events.copy()
        events["player"] = 1
        recording.add_frames(*his_own.frames())
        recording.event_log.add(events)
        return recording


def footballer(speed: float = 0.0, seconds: float = 4.0, height: float = 1.82, **who: Any) -> Scene:
    return Scene(seconds, height, sport="soccer", **who).travel({0.0: (0, 0), 1.2: (0, speed)})


def own_side(scene: Scene, offset: ArrayLike) -> tuple[Hand, Floats]:
    """His better foot, and `offset` mirrored to suit it."""
    if scene.left_handed:
        return Hand.LEFT, np.multiply(offset, (-1.0, 1.0, 1.0))
    return Hand.RIGHT, np.array(offset, float)


def play(
    scene: Scene,
    move: Move,
    offset: Vector,
    leaving: ArrayLike,
    time: float = CONTACT,
    kind: Kind = Kind.PASS,
    stop: float | None = None,
) -> Scene:
    """He meets a ball at `offset`, and it leaves at that velocity. Move.NONE gives no warning."""
    foot, own = own_side(scene, offset)
    point, velocity = scene.at(time, own), own_side(scene, leaving)[1]
    if not scene.events and (offset[2] > 0.2 or kind == Kind.CATCH):
        scene.fly(0.0, time, time, point, (0, -5, -1 if offset[2] > 0.2 else 0))
    elif not scene.events:
        scene.ball(scene.during(0.0, time), [point])
    scene.fly(time, math.inf, time, point, velocity).event(time, kind, point, velocity)
    _watch(scene)
    return scene.announce(move, foot, time - 0.3, time, point, stop) if move else scene


def _watch(scene: Scene) -> None:
    """His eyes go up and down with the ball."""
    ball, body = scene.match, scene.body
    away = np.hypot(ball["ball_x"] - body["x"], ball["ball_y"] - body["y"])
    above = np.maximum(ball["ball_z"], WATCHES_ABOVE) - body["z"] - 0.93 * scene.height
    body["gaze_pitch"] = np.arctan2(above, np.maximum(away, 1.0))


def dribble(speed: float, every: float, seconds: float = 4.0, **who: Any) -> Scene:
    scene = footballer(speed, seconds, **who).stance(Stance.DRIBBLE)
    for time in np.arange(CONTACT - every, seconds - 0.5, every).tolist():
        play(scene, Move.TOUCH, (0.1, 0.6, GROUND), (0, speed + 0.5, 0), time, Kind.DRIBBLE)
    return scene


def shield(**who: Any) -> Scene:
    """A slow dribble, with an opponent at the shoulder of his weaker side."""
    scene = dribble(1.2, 0.9, **who)
    beside = own_side(scene, (-0.8, -0.25, 0.0))[1]
    duel = Duel(scene, {time: tuple(scene.at(time, beside)[:2]) for time in scene.times[::10]})
    duel.rival["facing"] = duel.rival["gaze"] = math.pi / 2
    return duel


def free_kick(**who: Any) -> Scene:
    """He is in the wall, and the kick goes over it."""
    scene, spot, leaving = footballer(**who).stance(Stance.WALL), (0.0, 9.15, GROUND), (0, -22, 8)
    scene.ball(scene.during(0.0, CONTACT), [spot])
    scene.fly(CONTACT, math.inf, CONTACT, spot, leaving).event(CONTACT, Kind.SHOT, spot, leaving)
    return Defending(scene, {0.0: (0.2, 9.6)})


def turn_with(move: Move, speed: float, degrees: float, **who: Any) -> Scene:
    """His touch takes the ball that far to the left, and he goes after it."""
    scene, angle = footballer(**who).stance(Stance.DRIBBLE, CONTACT), math.radians(degrees)
    leaving = (-2.6 * math.sin(angle), 2.6 * math.cos(angle), 0.0)
    after = own_side(scene, leaving)[1][:2]
    scene.travel({0.0: (0, 0), 1.0: (0, speed), CONTACT - 0.15: (0, speed), CONTACT + 0.6: after})
    scene.turn({CONTACT: 0.0, CONTACT + 0.5: -degrees if scene.left_handed else degrees})
    kind = Kind.CATCH if move == Move.TRAP else Kind.DRIBBLE
    return play(scene, move, (0.1, 0.45, GROUND), leaving, kind=kind)


def skidding(velocity: tuple[float, float], run_up: bool, **who: Any) -> Scene:
    own = (-velocity[0], velocity[1]) if who.get("left_handed") else velocity
    start = own if run_up else (0, 0)
    speeds = {0: (0, 0), 1: start, CONTACT - 0.35: start, CONTACT - 0.2: own}
    return footballer(**who).travel(speeds | {CONTACT + 0.1: own, CONTACT + 0.5: (0, 0)})


def slide(offset: Vector = (0.2, 1.3, GROUND), **who: Any) -> Scene:
    scene = skidding((0, 4.5), run_up=True, **who)
    return play(scene, Move.SLIDE, offset, (2, 6, 0), kind=Kind.TACKLE, stop=CONTACT + GROUNDED_S)


def fall(velocity: tuple[float, float] = (0, 4), **who: Any) -> Scene:
    scene = skidding(velocity, run_up=True, **who)
    return scene.announce(Move.FALL, Hand.NONE, CONTACT, CONTACT, (0, 0, 0), CONTACT + GROUNDED_S)


def dive(offset: Vector, rise: float = 0.0, holds: bool = False, **who: Any) -> Scene:
    scene = skidding((3.5, 0), run_up=False, **who).jump(CONTACT, rise)
    own, parried = own_side(scene, offset)[1], own_side(scene, (4, 4, 1))[1]
    point = scene.at(CONTACT, own)
    scene.stance(Stance.READY, 0.0, CONTACT).fly(0.0, CONTACT, CONTACT, point, (0, -18, 0))
    scene.fly(CONTACT, math.inf, CONTACT, point, parried).event(CONTACT, Kind.SAVE, point)
    if holds:
        low, chest = (0, 0.35, 0.25), (0, 0.35, 1.1)
        path = {0.0: own, 0.45: low, 0.9: low, GROUNDED_S: chest, 9.0: chest}
        scene.hold(Hand.BOTH, {CONTACT + after: place for after, place in path.items()})
        scene.stance(Stance.HOLD, CONTACT)
    return scene.announce(
        Move.DIVE, Hand.BOTH, CONTACT - 0.35, CONTACT, point, CONTACT + GROUNDED_S
    )


def overhead(move: Move, **who: Any) -> Scene:
    """A throw-in and a goalkeeper's throw take the ball the same way, as they do in a match."""
    offsets = {0.85: (0, 0.36, 1.3), 0.42: (0, 0.28, 2.05), 0.22: (0, -0.25, 2.2)}
    offsets[0.0] = (0, 0.32, 2.26)
    scene = footballer(**who)
    scene.match["live"][scene.during(0.0, CONTACT)] = move != Move.THROW_IN
    return throw(scene, move, Hand.BOTH, Kind.PASS, offsets, (0, 11, 4))


def punt(**who: Any) -> Scene:
    chest, dropped = (0.0, 0.35, 1.15), (0.0, 0.55, 0.6)
    scene = footballer(1.5, **who).stance(Stance.HOLD, 0.0, CONTACT).event(0.0, Kind.CATCH, chest)
    scene.hold(Hand.BOTH, {0.0: chest, CONTACT - 0.4: chest, CONTACT: dropped})
    return play(scene, Move.LOFT, dropped, (0, 22, 16))


def catch(offset: Vector, rise: float = 0.0, **who: Any) -> Scene:
    scene = footballer(**who).stance(Stance.READY).jump(CONTACT, rise)
    return receive(scene, Move.CATCH, Hand.BOTH, offset)


def signal(move: Move, **who: Any) -> Scene:
    scene = footballer(**who)
    return scene.announce(move, Hand.NONE, CONTACT - 0.4, CONTACT, (0, 0, 0), CONTACT + GROUNDED_S)
