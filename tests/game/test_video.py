import math

import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image

from game.encoder import encode
from game.video import render
from sim_core.errors import InputError, SidelineError
from sim_core.recording.source import Saved
from tests.game.matches import Live, fast_break

SMALL = {"size": (192, 108), "quality": "low"}


@pytest.fixture(autouse=True)
def compile_in_this_process(monkeypatch):
    """And so never the simulation, which a hand-made live match does not need."""
    monkeypatch.setattr("game.video.jobs_for", lambda source: [])


def test_a_still_has_the_score_bug_and_is_the_same_live_or_saved(opengl, tmp_path):
    options = {"at": 5.01, "size": (480, 360), "quality": "low"}
    saved = Image.open(render(Saved(fast_break()), tmp_path / "saved.png", **options))
    live = Image.open(render(Live(fast_break()), tmp_path / "live é.PNG", **options))
    assert saved.size == (480, 360)
    assert saved.tobytes() == live.tobytes()
    assert saved.getpixel((252, 331)) == (0xB3, 0x26, 0x1E)  # the away team's shirt


def test_a_clip_lasts_as_long_as_asked(opengl, tmp_path, capfd):
    clip = render(Saved(fast_break()), tmp_path / "clip.mp4", 5, 5.4, **SMALL)
    assert imageio_ffmpeg.count_frames_and_secs(clip)[0] == 12
    assert [path.name for path in tmp_path.iterdir()] == ["clip.mp4"]
    printed = capfd.readouterr()
    assert (printed.out, "100%" in printed.err) == ("", True)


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


def test_an_mp4_of_odd_size_keeps_its_colours(tmp_path):
    picture = np.full((65, 99, 3), (200, 40, 30), np.uint8)
    encode([picture] * 2, (99, 65), tmp_path / "odd.mp4")
    about, first, _ = imageio_ffmpeg.read_frames(tmp_path / "odd.mp4")
    assert about["size"] == (100, 66)
    assert tuple(first[:3]) == pytest.approx((200, 40, 30), abs=4)


def test_a_failure_of_ffmpeg_is_reported(tmp_path):
    pictures = [np.zeros((64, 64, 3), np.uint8)] * 200
    with pytest.raises(SidelineError, match="No such file"):
        encode(pictures, (64, 64), tmp_path / "missing" / "clip.mp4")


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("a.png", {"at": -1}, "outside the match"),
        ("a.png", {"at": math.nan}, "outside the match"),
        ("a.png", {"at": 14.1}, r"from 0 to 14\.00"),
        ("a.mp4", {"at": 1, "until": 15}, "--until 15 is outside"),
        ("a.mp4", {"at": 2, "until": 2}, "not a time after"),
        ("a.png", {"at": 1, "until": 2}, "a still has no --until"),
        ("a.gif", {"at": 0, "until": 14, "size": (1920, 1080)}, r"may last 9\.6 s"),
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
