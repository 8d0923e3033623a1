import math

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

from game.sound.samples import RATE
from game.video import render, settings_for
from sim_core.errors import InputError, SidelineError
from sim_core.recording.source import Saved
from tests.game.matches import Live, fast_break
from tests.game.sound.listening import bounce, level, sound_of

SMALL = {"size": (192, 108), "quality": "low"}


@pytest.fixture(autouse=True)
def compile_in_this_process(monkeypatch):
    """And so never the simulation, which a hand-made live match does not need."""
    monkeypatch.setattr("game.video.jobs_for", lambda source: [])


def test_a_still_is_the_same_live_or_saved_and_has_the_graphics_asked_for(opengl, tmp_path):
    def still(source, name, **names):
        options = {"size": (480, 360), "quality": "low", "settings": settings_for(**names)}
        return np.array(Image.open(render(source(fast_break()), tmp_path / name, 5.01, **options)))

    saved, clean = still(Saved, "saved.png"), still(Saved, "clean.png", hide="score-bug")
    assert saved.shape == (360, 480, 3)
    assert np.array_equal(saved, still(Live, "live é.PNG"))
    shirt, with_the_bug_hidden = (
        (p == (0xB3, 0x26, 0x1E)).all(axis=2).sum() for p in (saved, clean)
    )
    assert shirt > with_the_bug_hidden + 500  # the away team's colour


def test_a_clip_lasts_as_long_as_asked_and_its_sound_keeps_time(opengl, tmp_path, capfd):
    match = Saved(fast_break(events=[bounce(5.12)]))
    clip = render(match, tmp_path / "clip.mp4", 5, 5.2, speed=0.5, **SMALL)
    assert imageio_ffmpeg.count_frames_and_secs(clip) == (12, pytest.approx(0.4, abs=0.04))
    sound = sound_of(clip)
    assert np.abs(sound).max(axis=0).argmax() / RATE == pytest.approx(0.248, abs=0.008)
    assert level(sound, 0.1, 0.2) > -40  # the crowd
    assert [path.name for path in tmp_path.iterdir()] == ["clip.mp4"]
    printed = capfd.readouterr()
    assert (printed.out, "100%" in printed.err) == ("", True)


def test_a_lack_of_opengl_is_told_before_anything_is_compiled(tmp_path, monkeypatch):
    def refuse(size, offscreen):
        raise SidelineError("no OpenGL")

    monkeypatch.setattr("game.video.open_display", refuse)
    monkeypatch.setattr("game.video.jobs_for", lambda source: pytest.fail("it was prepared"))
    with pytest.raises(SidelineError, match="no OpenGL"):
        render(Live(fast_break()), tmp_path / "still.png", 5)


def test_a_clip_with_no_end_given_stops_with_the_match(opengl, tmp_path):
    clip = Image.open(render(Saved(fast_break(6)), tmp_path / "clip.gif", 5.6, **SMALL))
    assert (clip.size, clip.n_frames) == ((192, 108), 10)


def test_an_interrupted_clip_leaves_the_old_file(opengl, tmp_path, monkeypatch):
    def interrupt(base):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.video.read_pixels", interrupt)
    (tmp_path / "clip.mp4").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        render(Saved(fast_break()), tmp_path / "clip.mp4", 1, **SMALL)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_graphics_are_shown_and_hidden_by_name():
    def shown(**names):
        return {name for name, is_on in settings_for(**names).graphics if is_on}

    assert shown(show="feed", hide=["Radar"]) == shown() - {"radar"} | {"feed"}
    assert shown(show=["score-bug,name_tags"], hide=["all"]) == {"score_bug", "name_tags"}


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ({"show": ["blimp"]}, "no graphic 'blimp'. Choose from: score-bug, name-tags"),
        ({"show": ["timeline"]}, "no graphic 'timeline'"),
        ({"hide": [""]}, "no graphic ''"),
        ({"show": ["radar"], "hide": ["feed", "radar"]}, "both name radar"),
    ],
)
def test_a_wrong_name_of_a_graphic_is_refused(names, message):
    with pytest.raises(InputError, match=message):
        settings_for(**names)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.png", {"at": -1}, "outside the match"),
        ("a.png", {"at": math.nan}, "outside the match"),
        ("a.png", {"at": 14.1}, r"from 0 to 14\.00"),
        ("a.mp4", {"at": 1, "until": 15}, "--until 15 is outside"),
        ("a.mp4", {"at": 2, "until": 2}, "not a time after"),
        ("a.png", {"at": 1, "until": 2}, "a still has no --until"),
        ("a.png", {"highlights": True}, "a still has no --highlights"),
        ("a.png", {"at": 1, "speed": 2}, "a still has no --speed"),
        ("a.mp4", {}, "--at and a time in seconds, or --highlights"),
        ("a.mp4", {"until": 3}, "--at and a time in seconds, or --highlights"),
        ("a.mp4", {"at": 1, "speed": 0}, "no speed 0"),
        ("a.gif", {"at": 1, "speed": math.nan}, "no speed nan"),
        ("a.mp4", {"highlights": True, "at": 15}, "--at 15 is outside"),
        ("a.mp4", {"at": 1, "camera": "follow:home99"}, "no number 99"),
        ("a.avi", {"at": 1}, r"\.mp4 or \.gif"),
        ("missing/a.png", {"at": 1}, "no folder"),
        ("a.png", {"at": 1, "size": (0, 10)}, "cannot be 0x10"),
        ("a.png", {"at": 1, "camera": "blimp"}, "no camera 'blimp'"),
    ],
)
@pytest.mark.parametrize("source", [Saved, Live])
def test_a_bad_request_is_refused_and_writes_nothing(tmp_path, source, name, options, message):
    with pytest.raises(InputError, match=message):
        render(source(fast_break()), tmp_path / name, **options)
    assert not list(tmp_path.iterdir())
