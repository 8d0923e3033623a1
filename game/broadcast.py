"""The picture of a match at any time: what the window, a clip and the benchmark all draw."""

from collections.abc import Sequence
from functools import cached_property

from animation.animator import Animator
from direct.showbase.ShowBase import ShowBase

from game.cameras.camera import Camera
from game.overlays.caption import caption_at
from game.overlays.final_panel import FinalPanel, final_panel
from game.overlays.graphic import Graphic
from game.overlays.help_panel import HelpPanel
from game.overlays.layer import Layer
from game.overlays.play_line import play_line_at
from game.overlays.score_bug import score_bug
from game.stage.quality import Quality
from game.stage.stage import Stage
from sim_core.recording.moment import Moment, moment_at
from sim_core.recording.recording import Recording


class Broadcast:
    def __init__(self, base: ShowBase, recording: Recording, quality: Quality) -> None:
        self._recording = recording
        self.animator = Animator(recording)
        self._stage = Stage(base, recording, quality)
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
        return [
            score_bug(recording.header, moment.match),
            caption_at(recording, moment),
            play_line_at(recording, moment),
        ]

    @cached_property
    def _final_panel(self) -> FinalPanel:
        return final_panel(self._recording)
