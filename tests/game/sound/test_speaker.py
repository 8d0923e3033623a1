"""OpenAL reads its settings once, so each of these has a process to itself."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from game.sound.bank import warm_up

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sets up Linux's OpenAL")

SPECTATOR = """
import sys, time
from pathlib import Path
from game.settings import Sound
from game.showing import Showing
from game.sound.speaker import Speaker
from game.stage.display import start_panda
from tests.game.matches import fast_break
from tests.game.sound.listening import SIDELINE

speaker, wave = Speaker(start_panda(), fast_break(), Sound()), Path(sys.argv[1])
for frame in range(600):
    speaker.play(Showing(1.0, 1.0), SIDELINE)
    if not wave.exists() or sum(byte > 1 and byte < 254 for byte in wave.read_bytes()) > 40_000:
        break
    time.sleep(0.05)
speaker.close()
"""


def listen(folder, driver):
    wave, settings = folder / "card.wav", folder / "openal.conf"
    settings.write_text(f"sample-type=int16\nchannels=stereo\n[wave]\nfile={wave}\n")
    openal = {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": driver}
    result = subprocess.run(
        [sys.executable, "-c", SPECTATOR, wave],
        cwd=Path(__file__).parents[3],
        env=os.environ | openal,
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")
    return wave


def test_with_no_sound_card_nothing_is_said(tmp_path):
    assert not listen(tmp_path, "none").exists()


def test_the_crowd_reaches_the_sound_card(tmp_path):
    warm_up("basketball")
    _, _, data = listen(tmp_path, "wave").read_bytes().partition(b"data")
    samples = np.frombuffer(data[4:], "<i2") / 32768
    assert 0.01 < samples[np.abs(samples) > 1e-3].std() < 0.1
