"""The viewer in an offscreen buffer, with keys and clicks sent through Panda3D's messenger."""

from contextlib import closing

import numpy as np
import pytest

from game.broadcast import Broadcast
from game.cameras.crew import CAMERAS, Crew
from game.keys import KEYS
from game.overlays.basketball.score_bug import ScoreBug
from game.overlays.control_bar import CameraPicker, ControlBar
from game.overlays.final_panel import FinalPanel
from game.overlays.graphic import placed, scale_for
from game.overlays.help_panel import HelpPanel
from game.overlays.notice import Notice
from game.playback import SPEEDS, Playback
from game.preparation import Job
from game.spectator import Spectator
from game.stage.display import read_pixels
from game.stage.quality import Quality
from game.viewer import Viewer, wait_for, watch
from game.window import Window
from sim_core.errors import SidelineError
from sim_core.recording.source import Saved
from tests.game.matches import fast_break, header

SIZE = (320, 180)
MATCH = fast_break()


class Seat:
    """A user in front of the viewer."""

    def __init__(self, window, broadcast):
        self.window, self.layer, self.pointer = window, broadcast.layer, None
        self.playback, self.crew = Playback(Saved(MATCH)), Crew(MATCH.header)
        self.spectator = Spectator(self.playback, self.crew)
        self.viewer = Viewer(window, broadcast, self.spectator, lambda: self.pointer)
        self.viewer.frame()

    def press(self, *events):
        for event in events:
            self.window.base.messenger.send(event)
        self.viewer.frame()

    def shown(self, kind):
        return next((g for g in self.layer.graphics if isinstance(g, kind)), None)

    def click(self, kind, command):
        canvas = self.shown(kind).paint(scale_for(SIZE))
        corner = placed(canvas, kind.PLACE, SIZE)[:2]
        self.pointer = tuple(corner + canvas.scale * np.array(canvas.buttons[command].middle))
        self.press("mouse1", "mouse1-up")


@pytest.fixture(scope="module")
def window(opengl):
    return Window(SIZE, offscreen=True)


@pytest.fixture(scope="module")
def broadcast(window):
    with closing(Broadcast(window.base, MATCH, Quality.LOW)) as broadcast:
        yield broadcast


@pytest.fixture
def seat(window, broadcast):
    seat = Seat(window, broadcast)
    with closing(seat.viewer):
        yield seat


def test_each_camera_has_a_key_and_a_picture_of_its_own(seat):
    pictures = set()
    for key, name in zip("sot12345678", CAMERAS, strict=True):
        seat.press(key)
        assert seat.crew.name == name
        pictures.add(read_pixels(seat.window.base)[40:140].tobytes())
    assert len(pictures) == len(CAMERAS)
    seat.press("c")
    assert seat.crew.name == "sideline"


def test_the_mouse_reaches_every_camera(seat):
    for name in reversed(CAMERAS):
        seat.click(ControlBar, "cameras")
        seat.click(CameraPicker, name)
        assert (seat.crew.name, seat.shown(CameraPicker)) == (name, None)


def test_keys_and_mouse_reach_every_speed_and_pause(seat):
    seat.press("-", "-")
    for speed in SPEEDS:
        assert seat.shown(ControlBar).speed == speed
        seat.click(ControlBar, "faster")
    seat.click(ControlBar, "pause")
    assert seat.playback.paused
    seat.press("space", "0")
    assert (seat.playback.paused, seat.playback.speed) == (False, 1)


def test_a_drag_and_the_wheel_move_the_orbit(seat):
    orbit = Crew(MATCH.header, "orbit").on_air
    seat.pointer = (100, 80)
    seat.press("o", "mouse1")
    seat.pointer = (145, 98)
    seat.press("wheel_up", "mouse1-up")
    seat.pointer = (10, 10)
    seat.press()
    orbit.drag(-0.25, 0.1)
    orbit.zoom(1)
    for setting in ("bearing", "elevation", "distance"):
        assert getattr(seat.crew.on_air, setting) == pytest.approx(getattr(orbit, setting))


def test_help_opens_and_closes(seat):
    seat.press("h")
    assert seat.shown(HelpPanel)
    seat.press("escape")
    assert not seat.shown(HelpPanel)


def test_the_final_panel_stays_at_the_end_until_the_user_goes_back(seat):
    seat.press(*["arrow_right"] * 4)
    assert seat.shown(FinalPanel)
    seat.press("arrow_left")
    assert (seat.playback.time, seat.shown(FinalPanel)) == (9, None)
    assert seat.shown(ScoreBug).game_clock == "11:51"


def test_every_key_has_a_command_and_q_ends_the_run(seat, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seat.press(*KEYS)
    seat.viewer.run()
    assert seat.spectator.has_quit
    assert seat.shown(Notice).tag == "SAVED"


def test_closing_the_window_ends_the_wait_for_a_job(window, tmp_path, monkeypatch):
    monkeypatch.setattr(window, "is_open", True)  # for the tests that follow
    (tmp_path / "endless.py").write_text("import time\ndef warm_up(): time.sleep(600)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert wait_for([], window, header())
    window.base.task_mgr.add(lambda task: window.base.userExit())
    assert not wait_for([Job("Waiting", "endless", 1.0)], window, header())


def test_with_no_display_watch_points_at_render(monkeypatch):
    monkeypatch.setattr("game.viewer.has_display", lambda: False)
    with pytest.raises(SidelineError, match="sideline render"):
        watch(Saved(fast_break(1)))
