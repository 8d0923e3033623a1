"""The options of `render` and `watch`, from the command line and from Python."""

import imageio_ffmpeg
import pytest

import sideline
from game import video, viewer
from game.cameras.crew import DEFAULT_CAMERA
from sim_core.recording.file import save_recording
from tests.game.matches import fast_break
from tests.game.sound.listening import sound_of


@pytest.fixture(autouse=True)
def saved(tmp_path):
    save_recording(fast_break(4), tmp_path / "a.sideline")


def calls_of(monkeypatch, module, name):
    calls = []
    monkeypatch.setattr(module, name, lambda *given, **named: calls.append((given, named)))
    return calls


def test_the_command_and_python_ask_for_the_same_video(run, monkeypatch):
    calls = calls_of(monkeypatch, video, "render")
    run("render a.sideline --highlights --speed 2 --mute --show feed --hide radar --out a.mp4")
    options = {"speed": 2, "mute": True, "show": ["feed"], "hide": ["radar"]}
    sideline.load("a.sideline").render("a.mp4", highlights=True, **options)
    settings = video.settings_for(["feed"], ["radar"], mute=True)
    wanted = (None, None, DEFAULT_CAMERA), {"highlights": True, "speed": 2, "settings": settings}
    assert [(given[2:5], named) for given, named in calls] == [wanted] * 2


def test_every_way_to_watch_has_the_director_the_highlights_and_the_menu(run, monkeypatch):
    calls = calls_of(monkeypatch, viewer, "watch")
    run("watch a.sideline --highlights")
    sideline.watch("a.sideline", highlights=True)
    sideline.load("a.sideline").watch(highlights=True)
    seen = [(given[1], named["highlights"], callable(named["book"])) for given, named in calls]
    assert seen == [(DEFAULT_CAMERA, True, True)] * 3


def test_muted_highlights_are_written_with_no_sound_track(opengl, run, tmp_path, monkeypatch):
    monkeypatch.setattr("game.footage.FULL_TIME_S", 0.1)
    small = "--size 96x64 --quality low"
    status, out, error = run(
        f"render a.sideline --highlights --speed 16 --mute {small} --out a.mp4"
    )
    assert (status, out) == (0, "") and "Wrote a.mp4" in error
    assert imageio_ffmpeg.count_frames_and_secs(tmp_path / "a.mp4")[0] == 8 + 3
    assert sound_of(tmp_path / "a.mp4").size == 0


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--out a.mp4", "Say what to show"),
        ("--at 1 --hide clock --out a.mp4", "no graphic 'clock'"),
        ("--at 1 --speed 99 --out a.gif", "from 0.25 to 16"),
    ],
)
def test_a_bad_request_is_bad_input(run, options, message):
    status, _, error = run(f"render a.sideline {options}")
    assert status == 2 and message in error
