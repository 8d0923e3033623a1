"""Measures of the whole viewer, offscreen. Each needs a process of its own, and returns JSON."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from numba.core.event import install_recorder

from game.menus.menu import Menu
from game.menus.preferences import PreferencesFile
from game.menus.setup import Book, Opener, WhatIf
from game.screen import DEFAULT_SIZE, Size
from game.sitting import Outset
from game.viewer import Viewer
from game.window import FASTEST_RATE, Window
from sim_core.errors import SidelineError
from sim_core.recording.events import Kind
from sim_core.recording.frames import HOME
from tools.bench.rows import Row

_MATCHES, _SEEKS = 8, 2
_SMALL = (320, 180)
_FRAMES, _FRAME_S = 12, 0.25  # of each thing that the user does
_OPEN_PLAY_S = 20.0
_BEFORE_A_CHANGE_S = 1.5
_POLL_S = 0.05
_LEARNED = "bundesliga"


class Program(NamedTuple):
    """What `sideline watch` gives the viewer."""

    opener: Opener
    book: Book
    what_if: WhatIf


class _WatchedWindow(Window):
    """Notes when it has first drawn anything, and first a scene."""

    def __init__(self, size: Size) -> None:
        super().__init__(size, offscreen=True)
        self.times: dict[str, float] = {}

    def next_frame(self, rate: float = FASTEST_RATE) -> float:
        elapsed = super().next_frame(rate)
        self.times.setdefault("window", time.time())
        if self.base.render.find("stage"):
            self.times.setdefault("venue", time.time())
        return elapsed


def start(program: Program) -> tuple[dict[str, float], float]:
    """When the window, the venue and play were first drawn, and this process's CPU seconds."""
    window = _WatchedWindow(DEFAULT_SIZE)
    with _watching(program, window):
        return window.times | {"play": time.time()}, time.process_time()


def memory(program: Program) -> list[Row]:
    """Each match is played to its end, and looked at here and there."""
    after = []
    with _watching(program, Window(DEFAULT_SIZE, offscreen=True)) as viewer:
        for _ in range(_MATCHES):
            playback = viewer.sitting.playback
            playback.seek(float("inf"))
            for share in range(_SEEKS, 0, -1):
                playback.seek(playback.recording.duration * share / _SEEKS)
                viewer.frame()
            after.append(_resident_mb())
            del playback
            if len(after) < _MATCHES:
                viewer.menu.rematch()
                viewer.frame()
                viewer.frame()
    return [(f"MB after each of {_MATCHES} whole matches", " ".join(f"{mb:.0f}" for mb in after))]


def compilations(program: Program) -> list[Row]:
    """How many functions numba compiles in each thing that a user can do in a match."""
    deeds: dict[str, Callable[[Viewer], None]] = {
        "the prediction and strategy overlays": _show_overlays,
        "steering a player": _steer,
        "teaching": _teach,
        "a swap to a learned strategy": _swap,
        "a substitute's walk": _see_a_change,
        "a what-if": _play_on,
    }
    if program.opener.booking.recording.header.sport != "soccer":
        del deeds["teaching"], deeds["a swap to a learned strategy"]
    rows = []
    with _watching(program, Window(_SMALL, offscreen=True)) as viewer:
        viewer.sitting.playback.seek(_OPEN_PLAY_S)
        for name, deed in deeds.items():
            with install_recorder("numba:compile") as recorder:
                deed(viewer)
                _watch_on(viewer)
            rows.append((name, str(sum(event.is_start for _, event in recorder.buffer))))
    return rows


@contextmanager
def _watching(program: Program, window: Window) -> Iterator[Viewer]:
    """From its first frame of play, with the default settings, in a folder of its own."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        file = PreferencesFile(Path(folder, "settings.json"))
        file.preferences.sound.on = False
        menu = Menu(file.preferences, program.book, what_if=program.what_if)
        with closing(Viewer(window, menu, file, lambda: None)) as viewer:
            viewer.begin(program.opener.take(), Outset())
            viewer.frame()
            yield viewer


def _resident_mb() -> float:
    """On Linux."""
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _watch_on(viewer: Viewer) -> None:
    for _ in range(_FRAMES):
        viewer.sitting.spectator.advance(_FRAME_S)
        viewer.frame()


def _show_overlays(viewer: Viewer) -> None:
    for name in ("prediction", "strategy"):
        viewer.sitting.spectator.do(f"toggle {name}")


def _steer(viewer: Viewer) -> None:
    viewer.sitting.spectator.play_as(HOME)


def _teach(viewer: Viewer) -> None:
    spectator = viewer.sitting.spectator
    spectator.do("teach")
    assert spectator.teaching
    spectator.teaching.result()


def _swap(viewer: Viewer) -> None:
    assert viewer.menu.bench
    viewer.sitting.spectator.hand_back()
    viewer.menu.bench.swap(_LEARNED)
    viewer.sitting.playback.skip(_OPEN_PLAY_S)


def _see_a_change(viewer: Viewer) -> None:
    playback = viewer.sitting.playback
    playback.seek(float("inf"))
    events = playback.recording.events
    changes = events["time"][events["kind"] == Kind.SUBSTITUTION]
    if not len(changes):
        raise SidelineError("The match that was to show a substitution has none.")
    playback.seek(changes[0] - _BEFORE_A_CHANGE_S)


def _play_on(viewer: Viewer) -> None:
    supposing = viewer.menu.supposing
    supposing.look()
    supposing.reckon()
    reckoning = supposing.reckoning
    assert reckoning
    while not reckoning.share and not reckoning.outcome.done():  # one run is as good as all
        time.sleep(_POLL_S)
    supposing.forget(wait=True)
    viewer.menu.play_on(seed=1)
    viewer.frame()
