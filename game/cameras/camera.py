"""What every camera offers."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.recording import Recording

Points = NDArray[np.float64]  # (..., 3) m, in the field's frame


class View(NamedTuple):
    eye: Points
    target: Points
    fov: float  # vertical, in degrees


class Camera(ABC):
    """A view depends only on the recording, the time and the user's settings, so a camera's
    path is the same at any frame rate and speed, and after a seek."""

    title: str  # as shown on screen

    @abstractmethod
    def view(self, recording: Recording, time: float, aspect: float) -> View:
        """`aspect` is the picture's width over its height."""

    def drag(self, right: float, up: float) -> None:  # noqa: B027
        """The user moves the camera, in heights of the picture. By default it stays put."""

    def zoom(self, steps: float) -> None:  # noqa: B027
        """The user turns the wheel; positive is closer. By default it stays put."""
