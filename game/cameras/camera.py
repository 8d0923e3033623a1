"""What every camera offers."""

import math
from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.recording import Recording

Points = NDArray[np.float64]  # (..., 3) m, in the field's frame
_DRAG_RATE, _ZOOM_RATE = 0.5, 6.0  # heights of the picture, and steps of the wheel, a second


class View(NamedTuple):
    eye: Points
    target: Points
    fov: float  # vertical, in degrees

    @classmethod
    def along(cls, eye: Points, heading: float, pitch: float, fov: float) -> "View":
        return cls(eye, eye + direction(heading, pitch), fov)


def direction(heading: float, pitch: float) -> Points:
    """A unit vector. Radians: the heading anticlockwise from +x, and the pitch upwards."""
    level = math.cos(pitch)
    return np.array([level * math.cos(heading), level * math.sin(heading), math.sin(pitch)])


class Camera(ABC):
    """A view depends only on the recording, the time and the user's settings, so a camera's
    path is the same at any frame rate and speed, and after a seek."""

    title: str  # as shown on screen

    @abstractmethod
    def view(self, recording: Recording, time: float, aspect: float) -> View:
        """`aspect` is the picture's width over its height."""

    def is_close_up(self, recording: Recording, time: float) -> bool:
        """Whether it has left the play for one man."""
        return False

    def drag(self, right: float, up: float) -> None:  # noqa: B027
        """The user moves the camera, in heights of the picture. By default it stays put."""

    def zoom(self, steps: float) -> None:  # noqa: B027
        """The user turns the wheel; positive is closer. By default it stays put."""

    def travel(self, right: float, up: float, ahead: float) -> None:
        """The user has held the key for each direction for so many seconds."""
        self.drag(_DRAG_RATE * right, _DRAG_RATE * up)
        if ahead:
            self.zoom(_ZOOM_RATE * ahead)

    def take_over(self, view: View) -> None:  # noqa: B027
        """It goes on air in place of `view`. By default it has a place of its own."""
