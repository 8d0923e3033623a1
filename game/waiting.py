"""The progress screen, while what a match needs is compiled and built."""

from collections.abc import Sequence
from contextlib import closing

from direct.showbase.DirectObject import DirectObject

from game.overlays.layer import Layer
from game.overlays.notice import Notice
from game.overlays.progress_panel import ProgressPanel
from game.overlays.theme import GOLD
from game.preparation import Job, Preparation
from game.window import Window
from sim_core.recording.header import Header

_RATE = 10.0  # frames a second: the compiler needs the processor more
_BACKDROP = (0.045, 0.055, 0.08, 1.0)


def wait_for(jobs: Sequence[Job], window: Window, header: Header, may_cancel: bool = False) -> bool:
    """Show the jobs' progress until they are done. False if the user closes the window first, or
    presses Esc where he `may_cancel`."""
    window.base.set_background_color(*_BACKDROP)
    keys, cancelled = DirectObject(), list[bool]()
    for key in ("q", "control-q"):
        keys.accept(key, window.base.userExit)
    if may_cancel:
        keys.accept("escape", cancelled.append, [True])
    hint = Notice("ESC", GOLD, "Back to the match") if may_cancel and jobs else None
    try:
        with closing(Layer(window.base)) as layer, Preparation(jobs) as preparation:
            done = False
            while window.is_open and not done and not cancelled:
                done = preparation.advance()
                layer.show([ProgressPanel(header, preparation.progress()), hint])
                window.next_frame(_RATE)
            window.next_frame()  # Panda3D shows each frame as it starts on the next
    finally:
        keys.ignore_all()
    return window.is_open and not cancelled
