"""What one player sees."""

import math

import numpy as np

from game.cameras.camera import Camera, View
from game.cameras.passage import passage_at
from game.cameras.subject import Subject
from sim_core.geometry import clamp
from sim_core.recording.recording import Recording

_EYE_SHARE = 0.9  # of his height: a player is seldom upright
_NARROWEST, _FIRST_FOV, _WIDEST = 35.0, 68.0, 90.0
_ZOOM_PER_STEP = 1.08
_PLACE_REACH_S = 0.16
_GAZE_REACH_S = 0.6  # eyes dart, and a picture that did so would make the spectator ill
_LOWEST_GAZE, _HIGHEST_GAZE = math.radians(-25), math.radians(35)  # he still sees who is ahead
_DIP = math.radians(6)  # so that the picture is more ground than roof


class FirstPersonCamera(Camera):
    title = "First person"

    def __init__(self, subject: Subject) -> None:
        self._subject, self.fov = subject, _FIRST_FOV

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        passage = passage_at(recording, time)
        body = self._subject.at(recording, time, passage.bodies[passage.now])
        his = passage.of(body)
        eye = his.smoothed(np.stack([his.bodies[axis] for axis in "xyz"], 1), _PLACE_REACH_S)
        eye[2] += _EYE_SHARE * recording.header.cast[body].height
        pitches = np.clip(his.bodies["gaze_pitch"], _LOWEST_GAZE, _HIGHEST_GAZE) - _DIP
        gazes = np.stack([np.unwrap(his.bodies["gaze"]), pitches], 1)
        heading, pitch = his.smoothed(gazes, _GAZE_REACH_S)
        return View.along(eye, heading, pitch, self.fov)

    def zoom(self, steps: float) -> None:
        self.fov = clamp(self.fov / _ZOOM_PER_STEP**steps, _NARROWEST, _WIDEST)
