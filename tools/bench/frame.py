"""What one frame of the viewer costs."""

import time
from contextlib import closing
from dataclasses import dataclass

from game.broadcast import Broadcast
from game.cameras.crew import Crew
from game.playback import Playback
from game.screen import DEFAULT_SIZE, Size
from game.spectator import Spectator
from game.stage.display import open_display, read_pixels
from game.stage.quality import Quality
from game.video import prepare
from sim_core.recording.moment import moment_at
from sim_core.recording.source import Source

_START_S = 15.0  # past the tip-off or the kick-off, into an attack
_FRAME_S = 1 / 30
_UNTIMED_FRAMES = 3  # shaders compile and meshes upload in these


@dataclass(frozen=True)
class FrameCost:
    """Means for one frame, in CPU milliseconds."""

    cpu_ms: float  # on all threads: with software OpenGL this includes the drawing
    python_ms: float  # simulation, camera, posing, scene and graphics: all but Panda3D's drawing
    posing_ms: float  # a part of python_ms
    renderer: str


def measure_frame(
    source: Source, quality: Quality = Quality.LOW, size: Size = DEFAULT_SIZE, frames: int = 90
) -> FrameCost:
    """Offscreen, from the default camera, with the graphics and controls that a window shows."""
    prepare(source)
    recording, playback = source.recording, Playback(source)
    spectator = Spectator(playback, Crew(recording.header))
    playback.seek(_START_S)
    base = open_display(size, offscreen=True)
    with closing(Broadcast(base, recording, quality)) as broadcast:

        def set_up_frame() -> None:
            spectator.advance(_FRAME_S)
            broadcast.show(playback.showing, spectator.crew.on_air, spectator.graphics(None))

        for _ in range(_UNTIMED_FRAMES):
            set_up_frame()
            read_pixels(base)

        python_s, times = 0.0, []
        start = time.process_time()
        for _ in range(frames):
            python_s -= time.thread_time()
            set_up_frame()
            python_s += time.thread_time()
            base.graphics_engine.render_frame()
            times.append(playback.time)
        read_pixels(base)  # waits for whatever the driver has put off, and draws one frame more
        cpu_s = (time.process_time() - start) * frames / (frames + 1)

        moments = [moment_at(recording, at) for at in times]
        start = time.thread_time()
        for moment in moments:
            broadcast.animator.pose(moment)
        posing_s = time.thread_time() - start

    cpu_ms, python_ms, posing_ms = (1000 * s / frames for s in (cpu_s, python_s, posing_s))
    return FrameCost(cpu_ms, python_ms, posing_ms, base.win.get_gsg().get_driver_renderer())
