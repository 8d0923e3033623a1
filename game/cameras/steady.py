"""The camera of someone who is playing: it cannot know what he will do, and must never jerk."""

import math

import numpy as np

from game.cameras.camera import Camera, Points, View
from game.cameras.framing import in_picture
from sim_core.recording.recording import Recording

_LAG_S = 0.16  # of each of the two stages that it follows through
_PAUSED_FRAME_S = 1 / 60  # the user can still move it while the match stands
_WITHIN = 0.72  # of the way from the picture's middle to its edge, where his man is kept
_WIDEST_FOV = 75.0


class SteadyCamera(Camera):
    """It follows another with a little lag, and opens out to keep one man in the picture. Unlike
    the others it has a memory, and needs times that go forward."""

    title = "Playing"

    def __init__(self, leader: Camera, last: View | None) -> None:
        self.leader = leader
        self.man: Points | None = None
        self._stages = None if last is None else np.array([_settings(last)] * 2)
        self._time: float | None = None

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        wanted = _settings(self._with_the_man(self.leader.view(recording, time, aspect), aspect))
        elapsed = 0.0 if self._time is None else (time - self._time or _PAUSED_FRAME_S)
        self._time = time
        if self._stages is None:
            self._stages = np.array([wanted] * 2)
        for stage in self._stages:
            stage += -math.expm1(-elapsed / _LAG_S) * (wanted - stage)
            wanted = stage
        return View(wanted[:3].copy(), wanted[:3] + wanted[3:6], float(wanted[6]))

    def _with_the_man(self, view: View, aspect: float) -> View:
        """It turns half of the way to him, and the lens makes up the rest."""
        if self.man is None or (self.man - view.eye) @ (view.target - view.eye) <= 0.0:
            return view
        out = float(np.abs(in_picture(view, self.man[None], aspect)).max()) / _WITHIN
        if out <= 1.0:
            return view
        ahead, to_him = _unit(view.target - view.eye), _unit(self.man - view.eye)
        ahead += (to_him - ahead) * (1.0 - 1.0 / out) / 2
        slope = math.tan(math.radians(view.fov) / 2) * (1.0 + out) / 2
        fov = min(math.degrees(2 * math.atan(slope)), max(_WIDEST_FOV, view.fov))
        return View(view.eye, view.eye + ahead, fov)


def _settings(view: View) -> Points:
    return np.array([*view.eye, *_unit(view.target - view.eye), view.fov])


def _unit(vector: Points) -> Points:
    return vector / np.linalg.norm(vector)
