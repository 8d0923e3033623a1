"""What every camera offers, and where in the arena one may stand."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.basketball.court import Court
from sim_core.recording.recording import Recording

Points = NDArray[np.float64]  # (..., 3) m, in the field's frame

FARTHEST_OUT = 11.0  # m beyond a boundary line
LOWEST = 1.5  # m above the floor
STANDS_RISE = 0.6  # m of height for each metre beyond the line: the spectators' heads are below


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


def lowest_eye(beyond_line: float) -> float:
    """The height that clears the stands `beyond_line` metres outside the court."""
    return LOWEST + STANDS_RISE * max(beyond_line, 0.0)


def clear_of_stands(eye: Points, court: Court) -> Points:
    """`eye`, pulled in and lifted as far as it takes to be in the open."""
    lines = np.array([court.half_length, court.half_width])
    ground = np.clip(eye[:2], -lines - FARTHEST_OUT, lines + FARTHEST_OUT)
    beyond = float(np.linalg.norm(np.maximum(np.abs(ground) - lines, 0.0)))
    return np.array([*ground, max(eye[2], lowest_eye(beyond))])
