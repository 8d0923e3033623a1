"""The coach's view: the whole field from above."""

import numpy as np

from game.cameras.camera import Camera, View
from game.cameras.framing import box, framed
from game.cameras.venue import Venue
from sim_core.recording.recording import Recording

# In half widths of the field.
_EYE = (0.0, -1.44, 3.15)  # a little to the near side, so that players are more than heads
_SURROUND = 0.12  # beyond the lines, where throw-ins are taken
_HEADS = 2.0  # m


class TacticalCamera(Camera):
    title = "Tactical"

    def __init__(self, venue: Venue) -> None:
        self._eye = venue.half_width * np.array(_EYE)
        x, y = venue.lines + venue.half_width * _SURROUND
        self._floor = box(np.array([-x, -y, 0.0]), np.array([x, y, _HEADS]))

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        return framed(self._eye, self._floor, aspect)
