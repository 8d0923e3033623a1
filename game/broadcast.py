"""The picture of a match at any time: what the window, a clip and the benchmark all draw."""

from collections.abc import Sequence
from functools import cached_property

from direct.showbase.ShowBase import ShowBase

from game.cameras.camera import Camera
from game.overlays.final_panel import FinalPanel
from game.overlays.graphic import Graphic
from game.overlays.help_panel import HelpPanel
from game.overlays.layer import Layer
from game.overlays.sports import final_panel, graphics_at
from game.stage.quality import Quality
from game.stage.stage import Stage
from game.stage.staging import AS_BUILT, Staging
from sim_core.recording.moment import Moment, moment_at
from sim_core.recording.recording import Recording


class Broadcast:
    def __init__(
        self, base: ShowBase, recording: Recording, quality: Quality, staging: Staging = AS_BUILT
    ) -> None:
        self._recording = recording
        self.animator = staging.animator(recording)
        self._stage = Stage(base, recording, quality, staging)
        self.layer = Layer(base)

    def show(self, time: float, camera: Camera, controls: Sequence[Graphic | None] = ()) -> None:
        """Set everything up for Panda3D's next frame. `controls` go over the match's graphics."""
        moment = moment_at(self._recording, time)
        width, height = self.layer.size
        self._stage.aim(*camera.view(self._recording, moment.time, width / height))
        self._stage.show(moment, self.animator.pose(moment))
        self.layer.show([*self._graphics(moment, controls), *controls])

    def close(self) -> None:
        self.layer.close()
        self._stage.close()

    def _graphics(self, moment: Moment, controls: Sequence[Graphic | None]) -> list[Graphic | None]:
        recording = self._recording
        if recording.finished and moment.time >= recording.duration:
            return [] if HelpPanel() in controls else [self._final_panel]
        return graphics_at(recording, moment)

    @cached_property
    def _final_panel(self) -> FinalPanel:
        return final_panel(self._recording)
