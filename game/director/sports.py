"""All that differs between the sports' broadcasts."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.director.basketball import calls as basketball_calls
from game.director.basketball import cameras as basketball_cameras
from game.director.close_up import close_up
from game.director.scene import Framing, Scene
from game.director.shot import Angle, Incident, Reaction, Shot
from game.director.soccer import calls as soccer_calls
from game.director.soccer import cameras as soccer_cameras
from sim_core.recording.events import Event, Kind
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of


class Coverage(NamedTuple):
    framings: Mapping[Angle, Callable[[Scene, Shot], Framing]]
    # These two are given the stoppage's start and the time now, and look no further.
    reactions: Callable[[Recording, float, float], list[Reaction]]
    restart: Callable[[Recording, float, float], Shot]
    incident: Callable[[Recording, Event], Incident | None]
    incidents_from: tuple[Kind, ...]
    build_up: float  # s shown before a shot, in a reel and after a jump to a score
    lead_in: float  # s shown before a restart, after dead time
    stale_after: float  # s: an older incident is not replayed
    reel_parts: int  # the match is divided into so many, and a reel has the best of each
    reel_themes: tuple[str, ...]  # the titles that the parts favour in turn

    def incidents(self, recording: Recording, start: float, stop: float) -> list[Incident]:
        """Those decided in that span."""
        events = stream_of(recording).subscribe(*self.incidents_from).between(start, stop)
        return [found for event in events if (found := self.incident(recording, event))]


COVERAGE = {
    "basketball": Coverage(
        framings={**basketball_cameras.FRAMINGS, Angle.CLOSE_UP: close_up},
        reactions=basketball_calls.reactions,
        restart=basketball_calls.restart,
        incident=basketball_calls.incident,
        incidents_from=(Kind.SCORE, Kind.MISS),
        build_up=5.0,
        lead_in=3.2,
        stale_after=45.0,
        reel_parts=22,
        reel_themes=("Three", "Dunk", "Lay-up", "Block", "Three", "Jump shot", "And one"),
    ),
    "soccer": Coverage(
        framings={**soccer_cameras.FRAMINGS, Angle.CLOSE_UP: close_up},
        reactions=soccer_calls.reactions,
        restart=soccer_calls.restart,
        incident=soccer_calls.incident,
        incidents_from=(Kind.SCORE, Kind.MISS, Kind.SHOOT_OUT_KICK, Kind.FOUL),
        build_up=9.0,
        lead_in=3.8,
        stale_after=45.0,
        reel_parts=14,
        reel_themes=("Save", "Near miss", "Chance"),
    ),
}
