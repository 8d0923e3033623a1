"""What a user chooses about how a match is shown. Importing this loads no Panda3D."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from animation.animator import GRAPHS, Animator
from animation.graph import Graph
from animation.guests.retarget import GuestAnimator
from game.mapping import FOR_A_CLIP, FOR_A_RIG, mapping_for
from sim_core.errors import InputError
from sim_core.recording.recording import Recording

if TYPE_CHECKING:
    from models.guest.figure import Guest

FilePath = str | PathLike[str]


@dataclass(frozen=True)
class Staging:
    floodlights: bool = False  # a stadium at night
    guest: "Guest | None" = None  # in place of our athlete
    graph: Graph | None = None  # in place of the sport's own

    def animator(self, recording: Recording) -> Animator | GuestAnimator:
        """What poses the cast for a Stage with this staging."""
        if self.guest is None:
            return Animator(recording, self.graph)
        return GuestAnimator(recording, self.graph, self.guest.build)


AS_BUILT = Staging()


def staging_for(
    sport: str,
    athlete: FilePath | None = None,
    clips: Mapping[str, FilePath] | None = None,
    floodlights: bool = False,
) -> Staging:
    """Reads the user's files, so that any fault in them shows before the slow work starts."""
    if floodlights and sport != "soccer":
        raise InputError(f"Floodlights have no use in {sport}, which is indoors. Leave them out.")
    guest = None if athlete is None else _guest(Path(athlete))
    return Staging(floodlights, guest, _graph(GRAPHS[sport], clips) if clips else None)


def _guest(path: Path) -> "Guest":
    from models.guest.figure import read_guest

    mapping = mapping_for(path, FOR_A_RIG)
    return read_guest(mapping.file, mapping.joints, **mapping.names)


def _graph(graph: Graph, clips: Mapping[str, FilePath]) -> Graph:
    from animation.guests.performance import Source
    from animation.guests.replacing import with_clips

    sources = {}
    for name, path in clips.items():
        mapping = mapping_for(Path(path), FOR_A_CLIP)
        times = (mapping.seconds.get(key) for key in FOR_A_CLIP)
        sources[name] = Source(mapping.file, mapping.joints, *times)
    return with_clips(graph, sources)
