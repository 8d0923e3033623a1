"""Chooses the graphics for each frame, and puts them on the screen."""

from collections.abc import Sequence
from functools import cached_property

from direct.showbase.ShowBase import ShowBase

from game.cameras.camera import View
from game.overlays.final_panel import FinalPanel
from game.overlays.graphic import Graphic
from game.overlays.help_panel import HelpPanel
from game.overlays.layer import Layer
from game.overlays.sports import final_panel, graphics_at
from game.settings import Settings
from game.showing import Showing
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording


class Gallery:
    def __init__(self, base: ShowBase, recording: Recording, settings: Settings) -> None:
        self._recording, self._settings = recording, settings
        self.layer = Layer(base)
        self.pointer: tuple[float, float] | None = None
        self.followed: int | None = None
        self.highlights_only = False

    def show(
        self, showing: Showing, moment: Moment, view: View, controls: Sequence[Graphic | None]
    ) -> None:
        """`moment` and `view` are the picture's. `controls` go over the match's graphics."""
        self.layer.show([*self._graphics(moment, controls), *controls])

    def close(self) -> None:
        self.layer.close()

    def _graphics(self, moment: Moment, controls: Sequence[Graphic | None]) -> list[Graphic | None]:
        recording = self._recording
        if recording.finished and moment.time >= recording.duration:
            return [] if HelpPanel() in controls else [self._final_panel]
        return graphics_at(recording, moment)

    @cached_property
    def _final_panel(self) -> FinalPanel:
        return final_panel(self._recording)
