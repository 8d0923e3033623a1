"""The window's beat: drawing a frame, taking its events, and noticing that it was closed."""

import signal
import time

from direct.showbase.ShowBase import ShowBase

from game.screen import Size
from game.stage.display import open_display

FASTEST_RATE = 240.0  # frames a second, where the driver does not wait for the screen


class Window:
    def __init__(self, size: Size, offscreen: bool = False) -> None:
        self.base: ShowBase = open_display(size, offscreen)
        self.is_open = True
        self._last_frame = time.perf_counter()
        # ShowBase would end the whole process, which may be a user's script.
        self.base.userExit = self._closed
        # Its task manager holds Ctrl-C until the frame ends, but would print a line of its own.
        self.base.task_mgr.keyboardInterruptHandler = self._interrupted
        self._is_interrupted = False

    def next_frame(self, rate: float = FASTEST_RATE) -> float:
        """Draw and handle events, at no more than `rate`. Returns seconds since the last call."""
        self.base.task_mgr.step()
        if self._is_interrupted:
            self._is_interrupted = False
            signal.raise_signal(signal.SIGINT)  # for whoever handles it outside a frame
        time.sleep(max(self._last_frame + 1 / rate - time.perf_counter(), 0.0))
        before, self._last_frame = self._last_frame, time.perf_counter()
        return self._last_frame - before

    def close(self) -> None:
        self.base.close_window(self.base.win)
        self.base.graphics_engine.render_frame()  # only now does the system take the window away
        del self.base.userExit, self.base.task_mgr.keyboardInterruptHandler

    def _interrupted(self, *_: object) -> None:
        self._is_interrupted = True

    def _closed(self) -> None:
        self.is_open = False
