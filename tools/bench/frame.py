"""What one frame of the viewer costs."""

import time
from collections.abc import Iterator
from contextlib import closing

import numpy as np
from numpy.typing import NDArray

from game.broadcast import Broadcast
from game.cameras.crew import DEFAULT_CAMERA, Crew
from game.playback import SPEEDS, Playback
from game.screen import DEFAULT_SIZE, Size
from game.spectator import Spectator
from game.stage.display import open_display, read_pixels
from game.stage.quality import Quality
from game.video import prepare
from sim_core.recording.source import Source
from tools.bench.rows import Row
from tools.fixtures import Fixture

WIDE_SHOT = "sideline"
FRAME_S = 1 / 30
_DRAWN_FRAMES, _FINE_FRAMES, _PYTHON_FRAMES = 120, 20, 600
_START_S = 15.0  # past the tip-off or the kick-off, into an attack
_UNTIMED_FRAMES = 3  # shaders compile and meshes upload in these


class Bystander:
    """Watches offscreen, with the graphics and controls that a window shows."""

    def __init__(
        self,
        source: Source,
        camera: str = DEFAULT_CAMERA,
        quality: Quality = Quality.LOW,
        size: Size = DEFAULT_SIZE,
    ) -> None:
        prepare(source)
        self.playback = Playback(source)
        self._spectator = Spectator(self.playback, Crew(source.recording.header, camera))
        self.playback.seek(_START_S)
        self.base = open_display(size, offscreen=True)
        self.broadcast = Broadcast(self.base, source.recording, quality)
        self.broadcast.read_ahead(self._spectator.crew.on_air)
        for _ in range(_UNTIMED_FRAMES):
            self.set_up_frame()
            read_pixels(self.base)

    def set_up_frame(self) -> None:
        """Python's share: simulation, camera, posing, scene and graphics."""
        spectator = self._spectator
        spectator.advance(FRAME_S)
        self.broadcast.show(self.playback.showing, spectator.crew.on_air, spectator.graphics(None))

    def close(self) -> None:
        self.broadcast.close()


def measure_frames(fixture: Fixture) -> Iterator[Row]:
    """Of a live match at `low`."""
    with closing(Bystander(fixture.match(1), WIDE_SHOT)) as bystander:
        yield "renderer", bystander.base.win.get_gsg().get_driver_renderer()
        yield "low, the wide shot", f"{drawn_ms(bystander, _DRAWN_FRAMES):.0f} CPU ms"
    with closing(Bystander(fixture.match(1))) as bystander:
        for speed in (1.0, SPEEDS[-1]):
            bystander.playback.speed = speed
            costs = python_ms(bystander, _PYTHON_FRAMES)
            spread = f"median {np.median(costs):.1f}, at most {costs.max():.0f}"
            yield f"Python's share, directed, at {speed:g}x", f"{costs.mean():.1f} CPU ms; {spread}"


def measure_presets(fixture: Fixture) -> Iterator[Row]:
    """Those above `low`."""
    for quality in (Quality.MEDIUM, Quality.HIGH):
        with closing(Bystander(fixture.match(1), WIDE_SHOT, quality)) as bystander:
            yield f"{quality}, the wide shot", f"{drawn_ms(bystander, _FINE_FRAMES):.0f} CPU ms"


def drawn_ms(bystander: Bystander, frames: int) -> float:
    """The mean of whole frames, on all threads: with software OpenGL that includes the drawing."""
    start = time.process_time()
    for _ in range(frames - 1):
        bystander.set_up_frame()
        bystander.base.graphics_engine.render_frame()
    bystander.set_up_frame()
    read_pixels(bystander.base)  # waits for whatever the driver has put off
    return 1000 * (time.process_time() - start) / frames


def python_ms(bystander: Bystander, frames: int) -> NDArray[np.float64]:
    """Of each frame. None is drawn, as a graphics card leaves the processor's caches alone."""
    stamps = [time.thread_time()]
    for _ in range(frames):
        bystander.set_up_frame()
        stamps.append(time.thread_time())
    return 1000 * np.diff(stamps)
