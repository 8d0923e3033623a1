"""The camera that the user flies."""

import math

import numpy as np

from game.cameras.camera import Camera, Points, View, direction
from game.cameras.venue import Venue
from sim_core.geometry import clamp
from sim_core.recording.recording import Recording

_FOV = 45.0
_STEEPEST = math.radians(88)
_CROSSING_S = 6.0  # to fly the length of the field
_STEP_S = 0.12  # of flight, for a step of the wheel
_LOWEST = 0.4  # m, over the field itself


class FreeCamera(Camera):
    title = "Free flight"

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._speed = 2 * venue.half_length / _CROSSING_S  # m/s
        corner = np.array([-venue.half_length, -venue.half_width, 0.5 * venue.half_width])
        self.take_over(View(corner, np.array([-0.2 * venue.half_length, 0.0, 0.0]), _FOV))

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        return View.along(self.eye, self.heading, self.pitch, _FOV)

    def take_over(self, view: View) -> None:
        x, y, z = view.target - view.eye
        self.heading = math.atan2(y, x)
        self.pitch = clamp(math.atan2(z, math.hypot(x, y)), -_STEEPEST, _STEEPEST)
        self._fly_to(view.eye)

    def drag(self, right: float, up: float) -> None:
        """It turns on the spot, just so far that the picture stays under the hand."""
        self.heading -= right * math.radians(_FOV)
        self.pitch = clamp(self.pitch + up * math.radians(_FOV), -_STEEPEST, _STEEPEST)

    def zoom(self, steps: float) -> None:
        self.travel(0.0, 0.0, _STEP_S * steps)

    def travel(self, right: float, up: float, ahead: float) -> None:
        forward = direction(self.heading, self.pitch)
        sideways = np.array([math.sin(self.heading), -math.cos(self.heading), 0.0])
        self._fly_to(self.eye + self._speed * (right * sideways + ahead * forward + [0, 0, up]))

    def _fly_to(self, eye: Points) -> None:
        venue = self._venue
        over_the_field = (np.abs(eye[:2]) < venue.lines).all()
        x, y, z = eye if over_the_field else venue.clear_of_stands(eye)
        self.eye = np.array([x, y, clamp(z, _LOWEST, venue.overhead[2])])
