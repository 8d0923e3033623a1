"""Watching a match in a window."""

from collections.abc import Sequence
from contextlib import closing

from direct.showbase.DirectObject import DirectObject

from game.broadcast import Broadcast
from game.cameras.crew import DEFAULT_CAMERA, Crew
from game.inputs import Inputs, Pointer, pointer_of
from game.overlays.layer import Layer
from game.overlays.progress_panel import ProgressPanel
from game.playback import Playback, check_speed
from game.preparation import Job, Preparation, jobs_for
from game.screen import DEFAULT_SIZE, Size, check_size, has_display, parse_quality
from game.spectator import Spectator
from game.stage.display import default_quality
from game.stage.quality import Quality
from game.stage.staging import AS_BUILT, Staging
from game.window import FASTEST_RATE, Window
from sim_core.errors import SidelineError
from sim_core.recording.header import Header
from sim_core.recording.source import Source

_WAITING_RATE = 10.0  # frames a second while compiling, which needs the processor more
_STILL_RATE = 60.0  # while the match stands still
_BACKDROP = (0.045, 0.055, 0.08, 1.0)


def watch(
    source: Source,
    camera: str = DEFAULT_CAMERA,
    speed: float = 1.0,
    quality: Quality | str | None = None,
    size: Size = DEFAULT_SIZE,
    staging: Staging = AS_BUILT,
) -> None:
    """Show the match until the user closes the window. With no `quality`, one is chosen to suit
    the graphics card."""
    crew = Crew(source.recording.header, camera)
    check_speed(speed)
    check_size(size)
    preset = None if quality is None else parse_quality(quality)
    if not has_display():
        raise SidelineError(
            "There is no display to open a window on. `sideline render` makes pictures and clips "
            "without one: sideline render basketball --at 30 --out clip.mp4"
        )
    with closing(Window(size)) as window:
        if not wait_for(jobs_for(source), window, source.recording.header):
            return
        spectator, base = Spectator(Playback(source, speed), crew), window.base
        preset = preset or default_quality(base)
        with (
            closing(Broadcast(base, source.recording, preset, staging)) as broadcast,
            closing(Viewer(window, broadcast, spectator, pointer_of(base))) as viewer,
        ):
            viewer.run()


def wait_for(jobs: Sequence[Job], window: Window, header: Header) -> bool:
    """Show the jobs' progress until they are done. False if the user leaves first."""
    window.base.set_background_color(*_BACKDROP)
    keys = DirectObject()
    keys.accept("q", window.base.userExit)
    try:
        with closing(Layer(window.base)) as layer, Preparation(jobs) as preparation:
            done = False
            while window.is_open and not done:
                done = preparation.advance()
                layer.show([ProgressPanel(header, preparation.progress())])
                window.next_frame(_WAITING_RATE)
            window.next_frame()  # Panda3D shows each frame as it starts on the next
    finally:
        keys.ignore_all()
    return window.is_open


class Viewer:
    def __init__(
        self, window: Window, broadcast: Broadcast, spectator: Spectator, pointer: Pointer
    ) -> None:
        self._window, self._broadcast, self._spectator = window, broadcast, spectator
        self._inputs = Inputs(window.base, spectator, broadcast.layer, pointer)

    def run(self) -> None:
        self.frame()  # shaders compile in the first frame, and the match should not run on
        while self._window.is_open and not self._spectator.has_quit:
            self._spectator.advance(self.frame())

    def frame(self) -> float:
        """Draw one and take the user's input. Returns the seconds since the one before."""
        spectator, playback = self._spectator, self._spectator.playback
        self._inputs.follow_drag()
        controls = spectator.graphics(self._inputs.hovered())
        self._broadcast.show(playback.showing, spectator.crew.on_air, controls)
        still = playback.paused or playback.at_end
        return self._window.next_frame(_STILL_RATE if still else FASTEST_RATE)

    def close(self) -> None:
        self._inputs.close()
