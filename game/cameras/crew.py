"""Every camera by its name, and which one is on air. A new camera is added here."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.cameras.behind import BehindCamera
from game.cameras.camera import Camera, View
from game.cameras.courtside import CourtsideCamera
from game.cameras.first_person import FirstPersonCamera
from game.cameras.fixed import POSTS, FixedCamera
from game.cameras.follow import FollowCamera
from game.cameras.free import FreeCamera
from game.cameras.orbit import OrbitCamera
from game.cameras.subject import Subject
from game.cameras.tactical import TacticalCamera
from game.cameras.touchline import TouchlineCamera
from game.cameras.venue import Venue, venue_for
from game.director.camera import DirectorCamera
from game.settings import Direction
from sim_core.errors import InputError
from sim_core.recording.header import Header


class Brief(NamedTuple):
    """What a camera may be built from."""

    venue: Venue
    subject: Subject
    direction: Direction


def _fixed(number: int) -> Callable[[Brief], Camera]:
    return lambda brief: FixedCamera(brief.venue, number)


DEFAULT_CAMERA = "director"
PERSONAL = ("follow", "first-person")  # these are on one player
_SIDELINE: dict[str, Callable[[Venue], Camera]] = {
    "basketball": CourtsideCamera,
    "soccer": TouchlineCamera,
}
CAMERAS: dict[str, Callable[[Brief], Camera]] = {
    "director": lambda brief: DirectorCamera(brief.venue, brief.direction),
    "sideline": lambda brief: _SIDELINE[brief.venue.sport](brief.venue),
    "tactical": lambda brief: TacticalCamera(brief.venue),
    "behind": lambda brief: BehindCamera(brief.venue),
    "follow": lambda brief: FollowCamera(brief.venue, brief.subject),
    "first-person": lambda brief: FirstPersonCamera(brief.subject),
    "free": lambda brief: FreeCamera(brief.venue),
    "orbit": lambda brief: OrbitCamera(brief.venue),
    **{f"fixed{number}": _fixed(number) for number in range(1, len(POSTS) + 1)},
}
_TEAMS = ("home", "away")


class Crew:
    """Each camera keeps the user's settings while another is on air. A personal camera's `name`
    may say whom it is on, as in `follow:home9`."""

    def __init__(
        self, header: Header, name: str = DEFAULT_CAMERA, direction: Direction | None = None
    ) -> None:
        self.subject = Subject()
        brief = Brief(
            venue_for(header.sport, header.rules, header.lines),
            self.subject,
            direction or Direction(),
        )
        self._cameras = {name: build(brief) for name, build in CAMERAS.items()}
        camera, colon, shirt = name.partition(":")
        if colon and camera in PERSONAL:
            name, self.subject.chosen = camera, _wearer(header, shirt)
        self.cut_to(name)

    @property
    def on_air(self) -> Camera:
        return self._cameras[self.name]

    def cut_to(self, name: str, last: View | None = None) -> None:
        """`last` is the picture that it replaces."""
        if name not in CAMERAS:
            raise InputError(f"There is no camera {name!r}. Choose from: {', '.join(CAMERAS)}.")
        if last is not None and name != self.name:
            self._cameras[name].take_over(last)
        self.name: str = name

    @property
    def next_name(self) -> str:
        names = list(CAMERAS)
        return names[(names.index(self.name) + 1) % len(names)]


def _wearer(header: Header, shirt: str) -> int:
    found = re.fullmatch(r"(home|away)(\d{1,3})", shirt.lower())
    if not found:
        raise InputError(f"{shirt!r} names no player. Give a side and a number, as in home9.")
    team = _TEAMS.index(found[1])
    squad = {person.number: body for body, person in enumerate(header.cast) if person.team == team}
    if int(found[2]) not in squad:
        numbers = ", ".join(map(str, sorted(squad)))
        raise InputError(f"The {found[1]} team has no number {found[2]}. Choose from: {numbers}.")
    return squad[int(found[2])]
