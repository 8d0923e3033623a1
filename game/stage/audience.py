"""All who watch, in either venue: the crowd, the benches, and any others who are meshes."""

from collections.abc import Iterable
from itertools import chain

from game.stage.benches import Benches
from game.stage.crowd import Crowd, by_side
from game.stage.front_row import FrontRow
from game.stage.moods import moods_at
from game.stage.scene import Scene
from game.stage.view import View
from models.venue.spectators import Fan, Fans
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording


class Audience:
    def __init__(
        self,
        scene: Scene,
        recording: Recording,
        benches: Benches,
        stands: Iterable[Fans],
        nearest: list[Fan],
    ) -> None:
        """The `nearest` are meshes if the preset allows, and otherwise pictures like the rest."""
        self._recording, self._benches = recording, benches
        solid = scene.preset.solid_front_row and bool(nearest)
        self._front_row = FrontRow(scene, nearest) if solid else None
        self._crowd = Crowd(scene, chain(stands, [] if solid else by_side(nearest)))

    def aim(self, view: View) -> None:
        self._benches.aim(view)
        if self._front_row:
            self._front_row.aim(view)

    def show(self, moment: Moment) -> None:
        moods = moods_at(self._recording, moment.time)
        self._crowd.show(moods)
        self._benches.show(moment, moods)
        if self._front_row:
            self._front_row.show(moment, moods)
