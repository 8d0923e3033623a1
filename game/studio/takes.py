"""What the studio shows, and how. Importing this loads no Panda3D."""

from dataclasses import dataclass
from typing import NamedTuple

from animation.animator import GRAPHS
from animation.drills.catalogue import DRILLS, Drill, drill_named
from animation.graph import Graph
from animation.guests.catalogue import catalogue_of, look_up, spelt
from animation.guests.showcase import showcase
from game.screen import Size
from game.stage.quality import Quality
from game.stage.staging import Staging
from sim_core.recording.recording import Recording

CLIP = "clip:"  # before a name that a drill has too


@dataclass(frozen=True)
class Angle:
    bearing: float  # degrees from his front toward his right, as he stands at the start
    elevation: float = 6.0  # degrees
    span: float = 3.0  # m from the bottom of the picture to the top
    height: float = 1.3  # m, of what is in its middle


class Picture(NamedTuple):
    size: Size
    quality: Quality
    staging: Staging


class Take(NamedTuple):
    recording: Recording
    graph: Graph | None = None  # in place of the sport's


class Casting(NamedTuple):
    sport: str
    height: float | None = None  # m; by default the drill's own
    left_handed: bool = False

    def take_of(self, drill: Drill) -> Take:
        return Take(drill(**self._who()).recording())

    def take_named(self, name: str) -> Take:
        """A drill, or else a clip on its own."""
        graph, wanted = GRAPHS[self.sport], spelt(name)
        clips, is_drill = catalogue_of(graph), wanted in map(spelt, DRILLS[self.sport])
        if is_drill or not (wanted.startswith(CLIP) or wanted in clips):
            return self.take_of(drill_named(self.sport, wanted))
        named = look_up(clips, wanted.removeprefix(CLIP))
        scene, graph = showcase(graph, named, self.sport, **self._who())
        return Take(scene.recording(), graph)

    def _who(self) -> dict[str, float]:
        return {"left_handed": self.left_handed, **({"height": self.height} if self.height else {})}
