"""One person of a recording, in the gym, with a camera that follows him."""

import math

import numpy as np
from direct.showbase.ShowBase import ShowBase

from animation.graph import Graph
from game.stage.gym import PATTERN
from game.stage.quality import Quality
from game.stage.stage import Stage
from game.stage.staging import Staging
from game.studio.takes import Angle
from sim_core.recording.moment import moment_at
from sim_core.recording.recording import Recording

_DISTANCE = 5.8  # m


class Studio:
    def __init__(
        self,
        base: ShowBase,
        recording: Recording,
        quality: Quality,
        staging: Staging,
        graph: Graph | None = None,
    ) -> None:
        self._recording, self._animator = recording, staging.animator(recording, graph)
        self._stage = Stage(base, recording, quality, staging, in_gym=True)

    def show(self, time: float, angle: Angle) -> None:
        moment = moment_at(self._recording, time)
        skinning, body = self._animator.pose(moment), moment.bodies[0]
        place = np.array([body["x"], body["y"], 0.0])
        # A runner would soon leave the room, so he is put back by whole repeats of the floor.
        back = np.round(place / PATTERN) * PATTERN
        skinning[..., 3] -= back
        moment.ball[:] -= back
        target = place - back + (0.0, 0.0, angle.height + 0.6 * body["z"])
        bearing, rise = math.radians(angle.bearing), math.radians(angle.elevation)
        level = math.cos(rise)
        away = np.array([level * math.sin(bearing), level * math.cos(bearing), math.sin(rise)])
        fov = 2 * math.degrees(math.atan(angle.span / 2 / _DISTANCE))
        self._stage.aim(target + _DISTANCE * away, target, fov)
        self._stage.show(moment, skinning)

    def close(self) -> None:
        self._stage.close()
