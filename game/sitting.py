"""One match in the window: its playhead, cameras, picture, sound and keys, wired together."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from game.broadcast import Broadcast
from game.cameras.crew import DEFAULT_CAMERA, Crew
from game.freeze_frame import FreezeFrame
from game.inputs import Inputs, Pointer
from game.menus.setup import Booking
from game.overlays.graphic import Graphic
from game.overlays.notice import Notice
from game.playback import Playback
from game.settings import Settings
from game.showing import Showing
from game.sound.speaker import Speaker
from game.spectator import Spectator
from game.stage.quality import Quality
from game.stage.staging import AS_BUILT, Staging

_SOUND_LAG_S = 0.1  # while a person steers: sound is mixed ahead, and there is no ahead to mix


class Outset(NamedTuple):
    """How a match is shown at first."""

    camera: str = DEFAULT_CAMERA
    speed: float = 1.0
    highlights: bool = False
    staging: Staging = AS_BUILT
    at: float = 0.0  # seconds of the recording
    crew: Crew | None = None  # cameras to keep as they are, in place of `camera`


class Sitting:
    """It can leave the air and come back, at any quality, without losing its place."""

    def __init__(self, booking: Booking, settings: Settings, outset: Outset) -> None:
        self.booking, self.outset, self._settings = booking, outset, settings
        self.playback = Playback(booking.source, outset.speed, settings.director, outset.highlights)
        if outset.at:
            self.playback.seek(outset.at)
        crew = outset.crew or Crew(booking.recording.header, outset.camera, settings.director)
        self.spectator = Spectator(self.playback, crew, settings, booking.teach)
        self.quality: Quality | None = None  # while it is off the air
        self._on_air = ExitStack()
        self._held_as: object = None  # how it looked when it was held, while it is
        self._still: FreezeFrame | None = None

    def go_on_air(self, base: ShowBase, quality: Quality, pointer: Pointer) -> None:
        self.go_off_air()
        self._base = base
        recording, settings = self.booking.recording, self._settings
        self.broadcast = Broadcast(base, recording, quality, self.outset.staging, settings)
        self._on_air.enter_context(closing(self.broadcast))
        self.broadcast.read_ahead(self.spectator.crew.on_air)
        self._inputs = Inputs(base, self.spectator, self.broadcast.gallery, pointer)
        self._on_air.enter_context(closing(self._inputs))
        self._speaker = Speaker(base, recording, settings.sound)
        self._on_air.enter_context(closing(self._speaker))
        self.quality = quality

    def go_off_air(self) -> None:
        self._thaw()
        self._on_air.close()
        if self.quality:
            del self.broadcast, self._inputs, self._speaker  # and with them the scene's memory
        self.quality = None

    def show(self, standing: Notice | None) -> None:
        """`standing` shows whenever the spectator has no notice of his own."""
        self._thaw()
        self._inputs.enabled, self._held_as = True, None
        controls = self.spectator.graphics(self._inputs.hovered())
        if not any(isinstance(graphic, Notice) for graphic in controls):
            controls.append(standing)
        showing = self.playback.showing
        if self.spectator.playing_ahead:
            showing = showing._replace(rate=0.0)
        self._draw(showing, controls)

    def advance(self, elapsed: float) -> None:
        """After the frame's events."""
        self._inputs.controller.update()
        self.spectator.advance(elapsed)

    def show_held(self) -> None:
        """Behind the menu, which has the keys. It is drawn only once, unless its look changes."""
        self._inputs.enabled, settings = False, self._settings
        if self.playback.takeover:  # the menu may play the match out, to save it
            self.playback.takeover.let_go()
        look = (self.broadcast.layer.size, settings.ui_scale, dict(settings.graphics))
        if self._still and look == self._held_as:
            return
        self._thaw()
        self._draw(self.playback.showing._replace(rate=0.0), [None])
        if self._held_as is None:  # a later still would have the menu in it
            self._still, self._held_as = FreezeFrame(self._base), look

    def _thaw(self) -> None:
        if self._still:
            self._still.close()
        self._still = None

    def _draw(self, showing: Showing, controls: Sequence[Graphic | None]) -> None:
        # A takeover would bring the match back to the picture, and undo what is played ahead.
        takeover = None if self.spectator.playing_ahead else self.playback.takeover
        view = self.broadcast.show(showing, self.spectator.crew.on_air, controls, takeover)
        self._inputs.update(view)
        if takeover:
            late = max(showing.time - _SOUND_LAG_S, 0.0)
            showing = showing._replace(time=late, playhead=late)
        self._speaker.play(showing, view)
