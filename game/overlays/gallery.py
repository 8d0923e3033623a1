"""Puts a match's graphics on the screen, frame by frame."""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase

from game.cameras.camera import View
from game.overlays.composer import Composer
from game.overlays.graphic import Graphic
from game.overlays.layer import Layer
from game.overlays.line_up import Seat
from game.settings import Settings
from game.showing import Showing
from sim_core.recording.moment import Moment
from sim_core.recording.recording import Recording


class Gallery:
    def __init__(self, base: ShowBase, recording: Recording, settings: Settings) -> None:
        self._composer = Composer(recording, settings)
        self.layer = Layer(base)
        self.pointer: tuple[float, float] | None = None  # a pixel, from the top left
        self.followed: int | None = None  # the body that the camera is on
        self.highlights_only = False
        self.close_up = self.hurried = False

    def show(
        self, showing: Showing, moment: Moment, view: View, controls: Sequence[Graphic | None]
    ) -> None:
        """`moment` and `view` are the picture's. With no `controls` it is a clip or a still."""
        wishes = self.pointer, self.followed, self.highlights_only, self.close_up, self.hurried
        seat = Seat(self.layer.size, tuple(controls), *wishes)
        self.layer.present(self._composer.compose(showing, moment, view, seat))

    def close(self) -> None:
        self.layer.close()
