"""The sound of the match in the window.

A thread keeps the sound card a little ahead, so that a slow frame makes no gap. What it mixes now
is heard that much later, so it mixes the match from that much later: the delay cancels out.
"""

import threading
import time

import numpy as np
from direct.showbase.ShowBase import ShowBase

from game.cameras.camera import View
from game.settings import Sound
from game.showing import Showing
from game.sound.device import Device, open_device
from game.sound.mixer import Mixer
from game.sound.samples import RATE
from game.sound.scene import Scene, Scenes
from sim_core.recording.recording import Recording

_BLOCK = 1024  # samples
_BLOCK_S = _BLOCK / RATE
_QUEUE_S = (0.08, 0.28)  # kept ahead: at first, and at most on a machine that lets it run dry
_QUEUE_STEP_S = 0.04  # more, after each gap
_QUEUE_EASES = 0.001  # seconds less, each second
_ABANDONED_S = 1.0  # with no frame for so long, it falls silent as if paused


class Speaker:
    """With no sound card it does nothing. The card is opened only once sound is wanted."""

    def __init__(self, base: ShowBase, recording: Recording, settings: Sound) -> None:
        self._sport, self._settings = recording.header.sport, settings
        self._scenes = Scenes(recording, settings)
        self._latest: tuple[Scene, float] | None = None  # and when it was seen
        self._thread: threading.Thread | None = None
        self._tried, self._closed = False, threading.Event()

    def play(self, showing: Showing, view: View) -> None:
        if self._settings.on and not self._tried:
            self._tried = True
            if device := open_device():
                self._thread = threading.Thread(target=self._run, args=[device], daemon=True)
                self._thread.start()
        if self._thread:
            self._latest = self._scenes.at(showing, view), time.perf_counter()

    def close(self) -> None:
        self._tried = True
        self._closed.set()
        if self._thread:
            self._thread.join()
            self._thread = None

    def _run(self, device: Device) -> None:
        mixer = Mixer(self._sport)  # here, so that a first start's synthesis holds up no picture
        queue_s, playing = _QUEUE_S[0], False
        try:
            while not self._closed.wait(_BLOCK_S / 2):
                if self._latest is None:
                    continue
                queued = device.queued_s()
                change = _QUEUE_STEP_S if playing and not queued else -_QUEUE_EASES * _BLOCK_S / 2
                queue_s = min(max(queue_s + change, _QUEUE_S[0]), _QUEUE_S[1])
                if queued < queue_s:
                    count = _BLOCK * (1 + int((queue_s - queued) / _BLOCK_S))
                    scene, late_s = self._scene(queued)
                    sound = mixer.mix(scene, count, late_s)
                    if not queued:
                        sound[:, :_BLOCK] *= np.linspace(0, 1, _BLOCK)
                    device.write(sound)
                playing = True
        finally:
            device.stop()

    def _scene(self, queued_s: float) -> tuple[Scene, float]:
        """The latest, and how long after it the next samples will be heard."""
        assert self._latest is not None
        scene, seen = self._latest
        age = time.perf_counter() - seen
        return scene._replace(volume=0.0) if age > _ABANDONED_S else scene, age + queued_s
