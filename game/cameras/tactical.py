"""The coach's view: the whole court from above."""

import numpy as np

from game.cameras.camera import Camera, View
from game.cameras.framing import box, framed
from sim_core.basketball.court import Court
from sim_core.recording.recording import Recording

_EYE = (0.0, -11.0, 24.0)  # a little to the near side, so that players are more than heads
_SURROUND = 0.9  # m of floor beyond the lines, where throw-ins are taken
_HEADS = 2.0  # m


class TacticalCamera(Camera):
    title = "Tactical"

    def __init__(self, court: Court) -> None:
        x, y = court.half_length + _SURROUND, court.half_width + _SURROUND
        self._floor = box(np.array([-x, -y, 0.0]), np.array([x, y, _HEADS]))

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        return framed(np.array(_EYE), self._floor, aspect)
