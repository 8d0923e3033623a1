"""The viewer in an offscreen buffer: one match after another, and what outlasts each."""

import gc
import json
import signal
import weakref
from contextlib import closing
from unittest.mock import Mock

import numpy as np
import pytest
from typer.testing import CliRunner

import sideline
from game.menus.menu import Menu
from game.menus.preferences import PreferencesFile
from game.menus.setup import Booking, Opener
from game.preparation import Job
from game.sitting import Outset
from game.stage.display import read_pixels
from game.stage.quality import Quality
from game.stage.staging import Staging
from game.viewer import Viewer, watch
from game.waiting import wait_for
from game.widgets.folders import Entry
from game.window import Window
from sideline import showing, sources
from sideline.cli import app
from sim_core.errors import SidelineError
from sim_core.recording.file import save_recording
from sim_core.recording.source import Saved
from tests.game.matches import fast_break, header
from tests.game.soccer_matches import attack
from tests.game.widgets.hand import Hand

SIZE = (320, 180)


@pytest.fixture
def window(opengl):
    return Window(SIZE, offscreen=True)


@pytest.fixture(scope="module")
def settings_file(tmp_path_factory):
    return PreferencesFile(tmp_path_factory.mktemp("viewer") / "settings.json")


@pytest.fixture(scope="module")
def viewer(opengl, settings_file):
    """It is shared, since a scene takes seconds to build."""
    settings_file.preferences.sound.on = False
    menu = Menu(settings_file.preferences, sources.book, Quality.LOW)
    with (
        pytest.MonkeyPatch.context() as patch,
        closing(Viewer(Window(SIZE, offscreen=True), menu, settings_file, lambda: None)) as viewer,
    ):
        patch.setattr("game.viewer.jobs_for", lambda source: [])
        viewer.begin(Booking(Saved(fast_break(8))), Outset())
        viewer.frame()
        yield viewer


@pytest.fixture
def job(tmp_path, monkeypatch):
    def write(body):
        (tmp_path / "job.py").write_text(f"import time\ndef warm_up(): {body}")
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        return Job("Baking", "job", 1.0)

    return write


def press(viewer, key):
    viewer.window.base.messenger.send(key)
    viewer.frame()


def open_saved(viewer, recording, path):
    save_recording(recording, path)
    menu = viewer.menu
    menu.open()
    menu.turn_to("Open")
    menu.take_step(menu.files, lambda: menu.files.browser.pick(Entry(path, False)))
    viewer.frame()
    viewer.frame()


def test_a_match_keeps_its_place_through_the_menu_and_a_failed_start(
    viewer, settings_file, job, tmp_path, monkeypatch
):
    sitting, playback, hand = viewer.sitting, viewer.sitting.playback, Hand(viewer.window.base)
    for key in ("t", "f5", "m"):
        press(viewer, key)
    assert json.loads(settings_file.path.read_text())["graphics"] == {"radar": False}
    held_at = playback.time
    press(viewer, "space")  # the menu has the keys
    monkeypatch.setattr("game.viewer.jobs_for", lambda source: [job("raise MemoryError")])
    open_saved(viewer, attack(1), tmp_path / "soccer.sideline")
    assert viewer.sitting is sitting and "Baking failed" in " ".join(viewer.widgets.words)
    assert (playback.time, sitting.spectator.crew.name) == (held_at, "tactical")
    hand.draw = viewer.frame
    hand.press("escape")
    assert viewer.widgets is None and playback.time > held_at


def test_the_match_waits_off_the_air_while_the_designer_has_the_window(viewer):
    class Designer:
        def visit(self, has_match):
            seen.append((has_match, viewer.sitting.quality, viewer.widgets))

    seen, playback = [], viewer.sitting.playback
    viewer.designer, held_at = Designer(), playback.time
    viewer.menu.open()
    viewer.menu.design()
    viewer.frame()
    viewer.designer = None
    viewer.frame()
    assert seen == [(True, None, None)]
    assert (playback.time, viewer.sitting.quality) == (held_at, Quality.LOW)


def test_another_sport_follows_and_nothing_is_left_behind(viewer, tmp_path):
    base, sitting = viewer.window.base, viewer.sitting

    def belongings():
        listeners = sum(len(base.messenger.who_accepts(key) or ()) for key in ("m", "escape"))
        tasks = len(base.task_mgr.getAllTasks())
        return base.win.get_num_display_regions(), base.render.get_num_children(), tasks, listeners

    before = belongings()
    parts = [weakref.ref(part) for part in (sitting.booking.recording, sitting.broadcast)]
    del sitting
    open_saved(viewer, attack(8), tmp_path / "soccer.sideline")
    assert viewer.sitting.booking.recording.header.sport == "soccer" and not viewer.menu.is_open
    assert belongings() == before
    assert [part() for part in parts] == [None, None]


@pytest.mark.parametrize("event", ["escape", "close"])
def test_a_wait_can_be_ended(window, job, event):
    base = window.base
    assert wait_for([], window, header())
    base.task_mgr.add(lambda _: base.userExit() if event == "close" else base.messenger.send(event))
    assert not wait_for([job("time.sleep(600)")], window, header(), may_cancel=True)
    assert window.is_open == (event == "escape")


def test_ctrl_c_within_a_frame_goes_to_the_programs_own_handler(window, capsys):
    heard = []
    usual = signal.signal(signal.SIGINT, lambda *_: heard.append("Ctrl-C"))
    window.base.task_mgr.add(lambda _: signal.raise_signal(signal.SIGINT))
    try:
        window.next_frame()
    finally:
        signal.signal(signal.SIGINT, usual)
    assert (heard, capsys.readouterr().out) == (["Ctrl-C"], "")


def test_the_venue_is_shown_during_a_long_wait_and_needs_no_animation(window, job, monkeypatch):
    def look(task):
        seen.append(read_pixels(base).astype(int))
        base.messenger.send("escape")

    base, seen = window.base, []
    monkeypatch.setattr("game.waiting.is_warm", lambda sport: True)
    monkeypatch.setattr("animation.animator.Animator.pose", None)
    before = base.render.get_num_children(), base.win.get_num_display_regions()
    base.task_mgr.add(look)
    long_job = job("time.sleep(600)")._replace(usual_s=60.0)
    assert not wait_for([long_job], window, header(), may_cancel=True)
    red, _, blue = seen[0].T
    assert np.mean(red > blue + 40) > 0.1  # the maple
    assert (base.render.get_num_children(), base.win.get_num_display_regions()) == before


@pytest.mark.parametrize(("strategy", "plays"), [("press", "soccer"), ("lost.yaml", "basketball")])
def test_the_program_opens_with_the_last_teams_if_it_can(tmp_path, monkeypatch, strategy, plays):
    sides = {"home": {"strategy": strategy}, "away": {"strategy": "direct"}}
    last = {"sport": "soccer", "floodlights": True, "seed": 10**9, **sides}
    (tmp_path / "settings.json").write_text(json.dumps({"last_match": last}))
    monkeypatch.setenv("SIDELINE_CONFIG", str(tmp_path))
    shown = []
    monkeypatch.setattr("game.viewer.watch", lambda it, staging, **_: shown.append((it, staging)))
    showing.show_the_usual()
    [(opener, staging)] = shown
    booking = opener.take()
    assert (booking.recording.header.sport, staging) == (plays, Staging(plays == "soccer"))
    assert booking.recording.header.seed != last["seed"]


@pytest.mark.parametrize("start", ["usual", "command", "python"])
def test_nobody_but_the_viewer_keeps_the_first_match(tmp_path, monkeypatch, start):
    kept = []

    class Forgetful:
        def __init__(self, *_):
            self.close = lambda: None

        def begin(self, booking, outset):
            self.match = weakref.ref(booking.recording)
            return True

        def run(self):
            gc.collect()
            kept.append(self.match())

    monkeypatch.setenv("SIDELINE_CONFIG", str(tmp_path))
    monkeypatch.setattr("game.viewer.has_display", lambda: True)
    monkeypatch.setattr("game.viewer.Window", lambda size: Mock())
    monkeypatch.setattr("game.viewer.pointer_of", lambda base: None)
    monkeypatch.setattr("game.viewer.Viewer", Forgetful)
    {
        "usual": showing.show_the_usual,
        "command": lambda: CliRunner().invoke(app, ["watch", "basketball"]),
        "python": lambda: sideline.watch("basketball"),
    }[start]()
    assert kept == [None]


def test_with_no_display_watch_points_at_render(monkeypatch):
    monkeypatch.setattr("game.viewer.has_display", lambda: False)
    with pytest.raises(SidelineError, match="sideline render"):
        watch(Opener(Booking(Saved(fast_break(1)))))
