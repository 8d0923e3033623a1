"""The two goals, with nets that bulge where the ball hits them and then settle."""

import math

import numpy as np
from panda3d.core import PTA_LVecBase4f

from game.stage.scene import Layer, Scene
from models.mesh import Array, unit
from models.stadium.goal import back_of_net, goal_mesh, net
from sim_core.recording.events import Kind
from sim_core.recording.moment import Moment, moment_at
from sim_core.recording.recording import Recording
from sim_core.records import Table
from sim_core.soccer.pitch import BALL_RADIUS, Pitch

_HITS = 3  # the latest that the shader adds up
_LOOK_BACK_S = 0.08  # an event has the ball's velocity after it, so the frames give the one before
_DEEPEST = 0.8  # m
_HALF_DEEP_SPEED = 12.0  # m/s
_SWING_RATE = 9.0  # rad/s
_HALF_LIFE_S = 0.3
_RECOIL = 0.35  # a net swings back less far than it is driven


class Goals:
    def __init__(self, scene: Scene, recording: Recording, pitch: Pitch) -> None:
        self._recording, self._pitch = recording, pitch
        self._pocket = PTA_LVecBase4f.empty_array(1)
        self._hits, self._pushes = (PTA_LVecBase4f.empty_array(_HITS) for _ in range(2))
        for turn in (0.0, math.pi):
            scene.add(goal_mesh(pitch).turned(turn), "prop", Layer.FURNITURE)
            cords = net(pitch).turned(turn)
            moving = {"hits": self._hits, "pushes": self._pushes, "pocket": self._pocket}
            scene.add(cords, "goal_net", Layer.CLEAR, False, **moving)

    def show(self, moment: Moment, recent: Table) -> None:
        """`recent` holds the events of the last few seconds."""
        time = moment.time
        self._pocket[0] = (*moment.ball, pocket_depth(self._pitch, moment.ball))
        hits = recent[recent["kind"] == Kind.NET.value][["time", "x", "y", "z"]].tolist()
        # The first are kept: the shot itself matters more than the ball's trickling about.
        for index in range(_HITS):
            self._hits[index] = self._pushes[index] = (0, 0, 0, 0)
        for index, (at, *place) in enumerate(hits[:_HITS]):
            before = moment_at(self._recording, max(at - _LOOK_BACK_S, 0)).ball
            self._hits[index] = (*place, time - at)
            self._pushes[index] = (*bulge((np.array(place) - before) / _LOOK_BACK_S, time - at), 0)


def pocket_depth(pitch: Pitch, ball: Array) -> float:
    """Metres that a ball in the goal holds the back of the net out by."""
    x, y, z = np.abs(ball).tolist()
    in_goal = y < pitch.goal_half_width and z < pitch.goal_height
    if not in_goal or x > pitch.half_length + pitch.goal_depth - BALL_RADIUS / 2:
        return 0.0
    return max(x + BALL_RADIUS - back_of_net(pitch), 0.0)


def bulge(velocity: Array, age: float) -> Array:
    """Metres that a net is displaced where a ball struck it, `age` seconds later."""
    speed = float(np.linalg.norm(velocity))
    swing = math.sin(_SWING_RATE * age) * 0.5 ** (age / _HALF_LIFE_S)
    depth = _DEEPEST * speed / (speed + _HALF_DEEP_SPEED)
    return unit(velocity) * depth * max(swing, _RECOIL * swing)
