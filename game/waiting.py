"""The progress screen, while what a match needs is compiled and built."""

from collections.abc import Sequence
from contextlib import closing

from direct.showbase.DirectObject import DirectObject
from direct.showbase.ShowBase import ShowBase

from game.empty_venue import EmptyVenue
from game.overlays.layer import Layer
from game.overlays.notice import Notice
from game.overlays.progress_panel import ProgressPanel, ProgressStrip
from game.overlays.theme import GOLD
from game.preparation import Job, Preparation, Progress, models_job
from game.window import FASTEST_RATE, Window
from models.warm_up import is_warm
from sim_core.recording.header import Header

_RATE = 4.0  # frames a second: the compiler needs the processor more
_BACKDROP = (0.045, 0.055, 0.08, 1.0)
_WORTH_A_VENUE_S = 10.0  # of a job, since the venue itself takes a second or two to set up


def wait_for(
    jobs: Sequence[Job],
    window: Window,
    header: Header,
    may_cancel: bool = False,
    floodlights: bool = False,
) -> bool:
    """Show the jobs' progress until they are done, over the venue once that is built. False if
    the user closes the window first, or presses Esc where he `may_cancel`."""
    window.base.set_background_color(*_BACKDROP)
    keys, cancelled = DirectObject(), list[bool]()
    for key in ("q", "control-q"):
        keys.accept(key, window.base.userExit)
    if may_cancel:
        keys.accept("escape", cancelled.append, [True])
    hint = Notice("ESC", GOLD, "Back to the match") if may_cancel and jobs else None
    try:
        with (
            closing(_Lobby(window.base, header, floodlights)) as lobby,
            Preparation(jobs) as preparation,
        ):
            done = False
            while window.is_open and not done and not cancelled:
                done = preparation.advance()
                if _is_time_for_the_venue(preparation.unfinished(), header.sport):
                    lobby.open_venue()
                lobby.show(preparation.progress(), hint)
                window.next_frame(FASTEST_RATE if done else _RATE)
            window.next_frame()  # Panda3D shows each frame as it starts on the next
    finally:
        keys.ignore_all()
    return window.is_open and not cancelled


def _is_time_for_the_venue(left: Sequence[Job], sport: str) -> bool:
    is_long = any(job.usual_s >= _WORTH_A_VENUE_S for job in left)
    return is_long and models_job(sport) not in left and is_warm(sport)


class _Lobby:
    """What is on the screen meanwhile."""

    def __init__(self, base: ShowBase, header: Header, floodlights: bool) -> None:
        self._base, self._header, self._floodlights = base, header, floodlights
        self._layer = Layer(base)
        self._venue: EmptyVenue | None = None
        self._size = self._layer.size  # at which the venue's still was taken

    def open_venue(self) -> None:
        """It may be called in every frame."""
        if self._venue and self._size == self._layer.size:
            return
        self._layer.close()  # or the bars would be in the still
        if self._venue:
            self._venue.fit_window()
        else:
            self._venue = EmptyVenue(self._base, self._header, self._floodlights)
        self._layer = Layer(self._base)
        self._size = self._layer.size

    def show(self, jobs: tuple[Progress, ...], hint: Notice | None) -> None:
        bars = ProgressStrip(jobs) if self._venue else ProgressPanel(self._header, jobs)
        self._layer.show([bars, hint])

    def close(self) -> None:
        self._layer.close()
        if self._venue:
            self._venue.close()
