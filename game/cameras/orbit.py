"""The camera that hovers by the ball, which the user turns round it."""

import math

from game.cameras.action import OVERHEAD, action_at
from game.cameras.camera import Camera, View, direction
from game.cameras.venue import Venue
from sim_core.geometry import clamp
from sim_core.recording.recording import Recording

FLATTEST, STEEPEST = math.radians(3), math.radians(80)
_FOV = 45.0
_TURN_PER_DRAG = math.radians(200)  # for a drag as long as the picture is high
_TILT_PER_DRAG = math.radians(110)
_ZOOM_PER_STEP = 1.12
_REACH_S = 0.7
_CHEST = 1.2  # m: what it looks at while the ball is low


class OrbitCamera(Camera):
    title = "Orbit"

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self.bearing = -math.pi / 2  # of the camera from the ball: it starts on the near side
        self.elevation = math.radians(18)
        self._nearest, self.distance, self._farthest = venue.orbit

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        action = action_at(recording, time, self._venue)
        target = action.smoothed(action.ball, _REACH_S) - [0.0, 0.0, OVERHEAD - _CHEST]
        away = direction(self.bearing, self.elevation)
        return View(self._venue.clear_of_stands(target + self.distance * away), target, _FOV)

    def drag(self, right: float, up: float) -> None:
        self.bearing += right * _TURN_PER_DRAG
        self.elevation = clamp(self.elevation + up * _TILT_PER_DRAG, FLATTEST, STEEPEST)

    def zoom(self, steps: float) -> None:
        self.distance = clamp(self.distance / _ZOOM_PER_STEP**steps, self._nearest, self._farthest)
