"""The sound of a video, a frame at a time."""

import numpy as np

from game.cameras.camera import View
from game.settings import Sound
from game.showing import Showing
from game.sound.mixer import Mixer
from game.sound.samples import RATE, Samples
from game.sound.scene import Scenes
from sim_core.recording.recording import Recording

_FADE_OUT_S = 0.1


class Soundtrack:
    """For so many `frames`, at `rate` a second."""

    def __init__(self, recording: Recording, settings: Sound, frames: int, rate: int) -> None:
        self._scenes, self._mixer = Scenes(recording, settings), Mixer(recording.header.sport)
        self._count = RATE // rate
        self._left = frames * self._count

    def next_frame(self, showing: Showing, view: View) -> Samples:
        """(2, samples), from the instant in the picture to the next frame's."""
        sound = self._mixer.mix(self._scenes.at(showing, view), self._count)
        left = self._left - np.arange(1, self._count + 1)
        self._left -= self._count
        return sound * np.clip(left / (_FADE_OUT_S * RATE), 0, 1).astype(np.float32)
