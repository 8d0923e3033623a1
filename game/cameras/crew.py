"""Every camera by its name, and which one is on air. A new camera is added here."""

from collections.abc import Callable
from functools import partial

from game.cameras.camera import Camera
from game.cameras.courtside import CourtsideCamera
from game.cameras.fixed import POSTS, FixedCamera
from game.cameras.orbit import OrbitCamera
from game.cameras.tactical import TacticalCamera
from game.cameras.touchline import TouchlineCamera
from game.cameras.venue import Venue, venue_for
from sim_core.errors import InputError
from sim_core.recording.header import Header

DEFAULT_CAMERA = "sideline"
_SIDELINE: dict[str, Callable[[Venue], Camera]] = {
    "basketball": CourtsideCamera,
    "soccer": TouchlineCamera,
}
CAMERAS: dict[str, Callable[[Venue], Camera]] = {
    "sideline": lambda venue: _SIDELINE[venue.sport](venue),
    "orbit": OrbitCamera,
    "tactical": TacticalCamera,
    **{f"fixed{n}": partial(FixedCamera, number=n) for n in range(1, len(POSTS) + 1)},
}


def check_camera(name: str) -> None:
    if name not in CAMERAS:
        raise InputError(f"There is no camera {name!r}. Choose from: {', '.join(CAMERAS)}.")


class Crew:
    """Each camera keeps the user's settings while another is on air."""

    def __init__(self, header: Header, name: str = DEFAULT_CAMERA) -> None:
        venue = venue_for(header.sport, header.rules)
        self._cameras = {name: build(venue) for name, build in CAMERAS.items()}
        self.cut_to(name)

    @property
    def on_air(self) -> Camera:
        return self._cameras[self.name]

    def cut_to(self, name: str) -> None:
        check_camera(name)
        self.name = name

    def cut_to_next(self) -> None:
        names = list(CAMERAS)
        self.cut_to(names[(names.index(self.name) + 1) % len(names)])
