"""Made-up matches, and what is heard of them."""

import subprocess

import imageio_ffmpeg
import numpy as np

from game.cameras.camera import View
from game.settings import Sound
from game.showing import Showing
from game.sound.mixer import Mixer
from game.sound.samples import RATE
from game.sound.scene import Scenes
from sim_core.recording.events import Kind

SIDELINE = View(np.array([0.0, -20.0, 8.0]), np.zeros(3), 30.0)
FPS = 10


def bounce(time, **fields):
    return {"time": time, "kind": Kind.BOUNCE, "z": 0.1, "vz": 12.0} | fields


def playing(start, stop, rate=1.0, take=0, fps=FPS):
    count = round((stop - start) / rate * fps)
    return [Showing(t, t, rate, take) for t in start + np.arange(count) * rate / fps]


def standing(time, seconds, **fields):
    return [Showing.still(time)._replace(**fields)] * round(seconds * FPS)


class Listener:
    def __init__(self, recording, **settings):
        self.settings = Sound(**settings)
        self._scenes = Scenes(recording, self.settings)
        self._mixer = Mixer(recording.header.sport)

    def hear(self, showings, fps=FPS):
        scenes = (self._scenes.at(showing, SIDELINE) for showing in showings)
        return np.hstack([self._mixer.mix(scene, RATE // fps) for scene in scenes])


def heard(recording, showings, fps=FPS, **settings):
    return Listener(recording, **settings).hear(showings, fps)


def sound_of(video):
    """Empty if it has none."""
    command = [imageio_ffmpeg.get_ffmpeg_exe(), "-i", video, "-f", "f32le", "-"]
    decoded = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).stdout
    return np.frombuffer(decoded, "<f4").reshape(-1, 2).T


def level(sound, start=0.0, stop=None):
    """RMS, in dB."""
    part = sound[:, round(start * RATE) : None if stop is None else round(stop * RATE)]
    return 10 * np.log10(np.mean(part**2) + 1e-20)


def blows(sound):
    """When each sharp sound begins, in seconds."""
    loud = np.flatnonzero(np.abs(sound).max(axis=0) > 0.1)
    return (loud[np.diff(loud, prepend=-RATE) > 0.25 * RATE] / RATE).tolist()
