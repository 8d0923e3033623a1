"""What a user chooses about how a match is shown. Importing this loads no Panda3D."""

from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from animation.animator import GRAPHS, Animator
from animation.graph import Graph
from animation.guests.animator import GuestAnimator
from animation.guests.performance import Source
from animation.guests.replacing import StandIns, stand_ins_for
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
    clips: StandIns | None = None  # in place of some of ours

    def animator(
        self, recording: Recording, graph: Graph | None = None
    ) -> Animator | GuestAnimator:
        """What poses the cast for a Stage with this staging."""
        if self.clips:
            graph = self.clips.put_into(graph or GRAPHS[recording.header.sport])
        if self.guest is None:
            return Animator(recording, graph)
        return GuestAnimator(recording, graph, self.guest.build)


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
    return Staging(floodlights, guest, _clips(GRAPHS[sport], clips) if clips else None)


def _guest(path: Path) -> "Guest":
    from models.guest.figure import read_guest

    mapping = mapping_for(path, FOR_A_RIG)
    hide, kit = (mapping.names.get(key, []) for key in ("hide", "kit"))
    return read_guest(mapping.file, mapping.joints, hide, kit, mapping.numbers.get("head"))


def _clips(graph: Graph, clips: Mapping[str, FilePath]) -> StandIns:
    sources = {}
    for name, path in clips.items():
        mapping = mapping_for(Path(path), FOR_A_CLIP)
        times = (mapping.numbers.get(key) for key in FOR_A_CLIP)
        sources[name] = Source(mapping.file, mapping.joints, *times)
    return stand_ins_for(graph, sources)
