"""The camera that runs behind one player, and looks the way that his team attacks."""

import math

import numpy as np

from game.cameras.camera import Camera, View, direction
from game.cameras.passage import passage_at
from game.cameras.subject import Subject
from game.cameras.venue import Venue
from sim_core.geometry import clamp
from sim_core.recording.frames import HOME
from sim_core.recording.recording import Recording

_FOV = 50.0
_NEAREST, _FIRST, _FARTHEST = 2.5, 6.5, 25.0  # m from him
_FLATTEST, _STEEPEST = math.radians(2), math.radians(75)
_TURN_PER_DRAG, _TILT_PER_DRAG = math.radians(200), math.radians(110)
_ZOOM_PER_STEP = 1.12
_PLACE_REACH_S, _BALL_REACH_S = 0.5, 1.0
_SHOULDERS = 1.5  # m: what it looks at
_GLANCE = math.radians(50)  # how far it swings round him toward a ball that is square of him
_AT_HIS_FEET = 4.0  # m. A nearer ball swings it less, or a dribble would rock the picture.
_OVER_THE_SHOULDER = math.radians(12)  # or he would hide the ball that he is running with


class FollowCamera(Camera):
    title = "Follow"

    def __init__(self, venue: Venue, subject: Subject) -> None:
        self._venue, self._subject = venue, subject
        self.turn, self.elevation, self.distance = _OVER_THE_SHOULDER, math.radians(16), _FIRST

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        passage = passage_at(recording, time)
        body = self._subject.at(recording, time, passage.bodies[passage.now])
        his = passage.of(body)
        places = np.stack([his.bodies["x"], his.bodies["y"]], 1)
        to_ball = np.stack([his.match["ball_x"], his.match["ball_y"]], 1) - places
        square = to_ball[:, 1] / np.hypot(np.linalg.norm(to_ball, axis=1), _AT_HIS_FEET)
        at_home = recording.header.cast[body].team == HOME
        attacks = (his.match["home_attacks"][his.now] or 1) * (1 if at_home else -1)
        glance = attacks * _GLANCE * float(his.smoothed(square, _BALL_REACH_S))
        heading = (0.0 if attacks > 0 else math.pi) + glance + self.turn
        back = -direction(heading, -self.elevation)
        target = np.append(his.smoothed(places, _PLACE_REACH_S), _SHOULDERS)
        return View(self._venue.clear_of_stands(target + self.distance * back), target, _FOV)

    def drag(self, right: float, up: float) -> None:
        self.turn += right * _TURN_PER_DRAG
        self.elevation = clamp(self.elevation + up * _TILT_PER_DRAG, _FLATTEST, _STEEPEST)

    def zoom(self, steps: float) -> None:
        self.distance = clamp(self.distance / _ZOOM_PER_STEP**steps, _NEAREST, _FARTHEST)
