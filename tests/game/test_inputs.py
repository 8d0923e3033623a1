"""A match in an offscreen buffer, with keys and clicks sent through Panda3D's messenger."""

from contextlib import closing

import pytest

from game.broadcast import Broadcast
from game.cameras.crew import CAMERAS, Crew
from game.cameras.framing import in_picture
from game.inputs import Inputs
from game.keys import KEYS, TRAVEL
from game.overlays.control_bar import CameraPicker, ControlBar
from game.overlays.help_panel import HelpPanel
from game.overlays.match_clock import time_at
from game.overlays.notice import Notice
from game.playback import SPEEDS, Playback
from game.settings import Graphics, Settings
from game.spectator import Spectator
from game.stage.display import open_display
from game.stage.quality import Quality
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.moment import moment_at
from sim_core.recording.source import Saved
from tests.game.matches import fast_break

SIZE = (480, 270)
MATCH = fast_break()


class Seat:
    """A user in front of the picture. Nothing is drawn, since only what would be matters."""

    def __init__(self, base, broadcast, settings):
        self.base, self.broadcast, self.layer, self.pointer = base, broadcast, broadcast.layer, None
        self.playback, self.crew = Playback(Saved(MATCH)), Crew(MATCH.header)
        self.spectator = Spectator(self.playback, self.crew, settings)
        self.inputs = Inputs(base, self.spectator, broadcast.gallery, lambda: self.pointer)
        self.press()

    def press(self, *events):
        for event in events:
            self.base.messenger.send(event)
        controls = self.spectator.graphics(self.inputs.hovered())
        self.inputs.update(self.broadcast.show(self.playback.showing, self.crew.on_air, controls))

    def shown(self, kind):
        return next((g for g in self.layer.graphics if isinstance(g, kind)), None)

    def click(self, command):
        self.pointer = self.layer.pixel_of(command)
        self.press("mouse1", "mouse1-up")


@pytest.fixture(scope="module")
def room(opengl):
    base, settings = open_display(SIZE, offscreen=True), Settings()
    with closing(Broadcast(base, MATCH, Quality.LOW, settings=settings)) as broadcast:
        yield base, broadcast, settings


@pytest.fixture
def seat(room):
    room[2].restore_defaults()
    seat = Seat(*room)
    with closing(seat.inputs):
        yield seat


def test_each_camera_has_a_key_and_a_view_of_its_own(seat):
    keys, views = {command: key for key, command in KEYS.items()}, set()
    for name in CAMERAS:
        seat.press(keys[name])
        assert seat.crew.name == name
        views.add((*seat.spectator.view.eye, seat.spectator.view.fov))
    assert len(views) == len(CAMERAS)
    seat.press("c")
    assert seat.crew.name == "director"


def test_the_mouse_reaches_every_camera(seat):
    for name in reversed(CAMERAS):
        seat.click("cameras")
        seat.click(name)
        assert (seat.crew.name, seat.shown(CameraPicker)) == (name, None)


def test_keys_and_mouse_reach_every_speed_and_pause(seat):
    seat.press("-", "-")
    for speed in SPEEDS:
        assert seat.shown(ControlBar).speed == speed
        seat.click("faster")
    seat.click("pause")
    assert seat.playback.paused
    seat.press("space", "0")
    assert (seat.playback.paused, seat.playback.speed) == (False, 1)


def test_a_held_key_steps_frame_by_frame(seat):
    seat.press(".", ".-repeat", ".-repeat", ",")
    assert (seat.playback.time, seat.playback.paused) == (pytest.approx(2 / FRAME_RATE), True)


def test_a_drag_and_the_wheel_move_the_orbit(seat):
    orbit = Crew(MATCH.header, "orbit").on_air
    seat.pointer = (200, 120)
    seat.press("o", "mouse1")
    seat.pointer = (254, 147)
    seat.press("wheel_up", "mouse1-up")
    seat.pointer = (10, 10)
    seat.press()
    orbit.drag(-0.2, 0.1)
    orbit.zoom(1)
    for setting in ("bearing", "elevation", "distance"):
        assert getattr(seat.crew.on_air, setting) == pytest.approx(getattr(orbit, setting))


def test_a_camera_flies_for_as_long_as_its_key_is_down(seat):
    seat.press("f", "w")
    eyes = [seat.crew.on_air.eye]
    for keys in ((), ("w-up",)):
        seat.press(*keys)
        seat.spectator.advance(0.2)
        eyes.append(seat.crew.on_air.eye)
    assert tuple(eyes[0]) != tuple(eyes[1]) == tuple(eyes[2])


def test_a_click_on_a_player_follows_him(seat):
    seat.press("t")
    body = moment_at(MATCH, 0).bodies[[0]]
    chest = [[body["x"][0], body["y"][0], 1.0]]
    x, y = in_picture(seat.spectator.view, chest, SIZE[0] / SIZE[1])[0]
    seat.pointer = ((1 + x) * SIZE[0] / 2, (1 - y) * SIZE[1] / 2)
    seat.press("mouse1", "mouse1-up")
    assert (seat.crew.name, seat.broadcast.gallery.followed) == ("follow", 0)


def test_the_timeline_follows_a_drag_even_off_its_edge(seat):
    seat.press("arrow_right")
    seat.pointer = seat.layer.pixel_of("timeline")
    seat.press("mouse1")
    assert seat.playback.time == pytest.approx(time_at(seat.playback.recording, 0.5), abs=0.1)
    seat.pointer = (0, 100)
    seat.press("mouse1-up")
    assert seat.playback.time == 0


def test_each_graphic_that_has_a_key_goes_off_and_on(seat):
    for key, command in KEYS.items():
        if command.startswith("toggle "):
            seat.press(key)
            changed = {
                name
                for name, on in seat.spectator.settings.graphics
                if on != getattr(Graphics(), name)
            }
            assert changed == {command.removeprefix("toggle ")}
            seat.press(key)


def test_help_opens_and_closes(seat):
    seat.press("h")
    assert seat.shown(HelpPanel)
    seat.press("escape")
    assert not seat.shown(HelpPanel)


def test_a_menu_takes_the_keys_and_lets_go_of_those_held(seat):
    seat.press("w")
    seat.inputs.enabled = False
    seat.press("space", "t")
    assert (seat.playback.paused, seat.crew.name, seat.spectator.held) == (False, "director", set())


def test_every_key_has_a_command_and_only_chords_save_and_quit(seat, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    seat.press(*KEYS, "q")
    assert seat.spectator.held == set(TRAVEL)
    assert not (seat.spectator.has_quit or list(tmp_path.iterdir()))
    seat.press("control", "s", "q", "control-up")
    assert seat.spectator.has_quit
    assert seat.shown(Notice).tag == "SAVED"
