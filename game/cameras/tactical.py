"""The coach's view: the whole field from above."""

import numpy as np

from game.cameras.camera import Camera, View
from game.cameras.framing import box, framed
from game.cameras.venue import Venue
from sim_core.recording.recording import Recording

_SURROUND = 0.1  # of the field's half width: what is shown beyond the lines
_HEADS = 2.0  # m


class TacticalCamera(Camera):
    title = "Tactical"

    def __init__(self, venue: Venue) -> None:
        self._eye = np.array(venue.overhead)
        x, y = venue.lines + venue.half_width * _SURROUND
        self._floor = box(np.array([-x, -y, 0.0]), np.array([x, y, _HEADS]))

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        return framed(self._eye, self._floor, aspect)
