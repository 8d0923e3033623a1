"""The television camera's gantry, high in the stand at -y, which the user can move."""

import numpy as np

from game.cameras.camera import Camera, Points
from game.cameras.venue import Venue
from sim_core.geometry import clamp


class SidelineCamera(Camera):
    """Each sport's operator frames the play in his own way."""

    title = "Sideline"
    NEAREST: float  # m from the line
    HIGHEST: float  # m
    HEIGHT_PER_DRAG: float  # m for a drag over the whole picture
    DISTANCE_PER_STEP: float  # m

    def __init__(self, venue: Venue, distance: float, height: float) -> None:
        self._venue = venue
        self.distance = distance  # m from the line
        self.height = height

    def drag(self, right: float, up: float) -> None:
        self.height = clamp(self.height + up * self.HEIGHT_PER_DRAG, self._lowest, self.HIGHEST)

    def zoom(self, steps: float) -> None:
        """The camera slides up and down the stands, keeping its height above them."""
        clearance, farthest = self.height - self._lowest, self._venue.stands.near_side
        wanted = self.distance - steps * self.DISTANCE_PER_STEP
        self.distance = clamp(wanted, self.NEAREST, farthest)
        self.height = min(self._lowest + clearance, self.HIGHEST)

    @property
    def _lowest(self) -> float:
        return self._venue.stands.lowest_eye(self.distance)

    def _eye(self, x: float) -> Points:
        return np.array([x, -self._venue.half_width - self.distance, self.height])
