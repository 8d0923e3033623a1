import imageio_ffmpeg
import numpy as np
import pytest
from PIL import Image, ImageSequence

from game.encoder import Frame, encode
from game.sound.samples import RATE
from sim_core.errors import SidelineError
from tests.game.sound.listening import level, sound_of


def plain(colour, size=(64, 64)):
    return np.full((size[1], size[0], 3), colour, np.uint8)


def test_a_silent_mp4_of_odd_size_keeps_its_colours(tmp_path):
    clip = tmp_path / "-odd: é 100%d.MP4"  # all of which ffmpeg would misread
    encode([Frame(plain((200, 40, 30), (99, 65)))] * 2, (99, 65), clip)
    about, first, _ = imageio_ffmpeg.read_frames(clip)
    assert about["size"] == (100, 66)
    assert tuple(first[:3]) == pytest.approx((200, 40, 30), abs=4)
    assert sound_of(clip).size == 0


def test_left_and_right_stay_apart(tmp_path):
    tone = np.float32([[0.5], [0.0]] * np.sin(np.arange(RATE // 30) * 2 * np.pi * 600 / RATE))
    encode([Frame(plain(0), tone)] * 6, (64, 64), tmp_path / "a.mp4")
    left, right = sound_of(tmp_path / "a.mp4")[:, None]
    assert level(left, 0, 0.2) == pytest.approx(-9, abs=0.5) and level(right) < -50


def test_a_gif_loops_and_its_palette_has_the_colours_of_its_last_frame(tmp_path):
    colours = [(11, 95, 165), (179, 38, 30), (255, 196, 61)]
    encode([Frame(plain(colour)) for colour in colours], (64, 64), tmp_path / "a.gif")
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.info["loop"], gif.info["duration"]) == (0, 40)
        seen = [frame.convert("RGB").getpixel((9, 9)) for frame in ImageSequence.Iterator(gif)]
    assert np.array(seen) == pytest.approx(np.array(colours), abs=1)


def test_a_failure_of_ffmpeg_is_reported_and_leaves_nothing(tmp_path):
    with pytest.raises(SidelineError, match=r"(?s)ffmpeg could not write the clip: .*Invalid"):
        encode([Frame(plain(0))] * 200, (0, 64), tmp_path / "clip.mp4")
    assert not list(tmp_path.iterdir())
