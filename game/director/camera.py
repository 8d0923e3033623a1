"""The director's output, as one camera among the others."""

from game.cameras.camera import Camera, View
from game.cameras.courtside import CourtsideCamera
from game.cameras.touchline import TouchlineCamera
from game.cameras.venue import Venue
from game.settings import Direction
from sim_core.recording.recording import Recording


class DirectorCamera(Camera):
    title = "Director"

    def __init__(self, venue: Venue, direction: Direction | None = None) -> None:
        self._main = (TouchlineCamera if venue.sport == "soccer" else CourtsideCamera)(venue)

    def view(self, recording: Recording, time: float, aspect: float) -> View:
        return self._main.view(recording, time, aspect)
