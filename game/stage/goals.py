"""The two goals, with nets that bulge where the ball hits them and then settle."""

import math

import numpy as np
from panda3d.core import PTA_LVecBase4f

from game.stage.scene import Layer, Scene
from models.mesh import Array, unit
from models.stadium.goal import goal_mesh, net
from sim_core.recording.events import Kind
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording
from sim_core.records import Table
from sim_core.soccer.pitch import Pitch

_HITS = 3  # the latest that the shader adds up
_LOOK_BACK_S = 0.08  # an event has the ball's velocity after it, so the frames give the one before
_DEEPEST = 1.1  # m
_HALF_DEEP_SPEED = 12.0  # m/s
_SWING_RATE = 9.0  # rad/s
_HALF_LIFE_S = 0.3
_RECOIL = 0.35  # a net swings back less far than it is driven


class Goals:
    def __init__(self, scene: Scene, recording: Recording, pitch: Pitch) -> None:
        self._recording = recording
        self._hits, self._pushes = (PTA_LVecBase4f.empty_array(_HITS) for _ in range(2))
        for turn in (0.0, math.pi):
            scene.add(goal_mesh(pitch).turned(turn), "prop", Layer.FURNITURE)
            cords = net(pitch).turned(turn)
            scene.add(cords, "goal_net", Layer.CLEAR, hits=self._hits, pushes=self._pushes)

    def show(self, time: float, recent: Table) -> None:
        """`recent` holds the events of the last few seconds."""
        hits = recent[recent["kind"] == Kind.NET][["time", "x", "y", "z"]].tolist()
        # The first are kept: the shot itself matters more than the ball's trickling about.
        for index in range(_HITS):
            self._hits[index] = self._pushes[index] = (0, 0, 0, 0)
        for index, (at, *place) in enumerate(hits[:_HITS]):
            before = moment_at(self._recording, max(at - _LOOK_BACK_S, 0)).ball
            self._hits[index] = (*place, time - at)
            self._pushes[index] = (*bulge((np.array(place) - before) / _LOOK_BACK_S, time - at), 0)


def bulge(velocity: Array, age: float) -> Array:
    """Metres that a net is displaced where a ball struck it, `age` seconds later."""
    speed = float(np.linalg.norm(velocity))
    swing = math.sin(_SWING_RATE * age) * 0.5 ** (age / _HALF_LIFE_S)
    depth = _DEEPEST * speed / (speed + _HALF_DEEP_SPEED)
    return unit(velocity) * depth * max(swing, _RECOIL * swing)
