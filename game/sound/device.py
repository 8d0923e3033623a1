"""The sound card, through Panda3D's OpenAL."""

import time

from panda3d.core import AudioManager, AudioSound, UserDataAudio

from game.sound.samples import RATE, Samples, pcm
from game.stage.display import drivers_hushed


class Device:
    """Plays what it is given, end to end. Get one from `open_device`."""

    def __init__(self, manager: AudioManager) -> None:
        self._manager = manager
        self._stream: UserDataAudio | None = None
        self._sound: AudioSound | None = None
        self._written_s = 0.0
        self._dry_at = 0.0  # by time.perf_counter

    def queued_s(self) -> float:
        """How much is still to be heard. At 0 it has run dry."""
        if self._sound is None:
            return 0.0
        self._manager.update()
        queued, now = self._written_s - self._sound.get_time(), time.perf_counter()
        if queued <= 0 or now >= self._dry_at:
            self.stop()  # Panda3D's clock is wrong after a gap, so the next write starts afresh
            return 0.0
        self._dry_at = now + queued
        return queued

    def write(self, stereo: Samples) -> None:
        if self._stream is None:
            self._stream = UserDataAudio(RATE, 2)
        self._stream.append(pcm(stereo))
        seconds = stereo.shape[1] / RATE
        self._written_s += seconds
        if self._sound is None:
            self._sound = self._manager.get_sound(self._stream, False, AudioManager.SM_stream)
            self._sound.play()
            self._dry_at = time.perf_counter()
        self._dry_at += seconds
        self._manager.update()

    def stop(self) -> None:
        if self._sound is not None:
            self._sound.stop()
        self._stream, self._sound, self._written_s = None, None, 0.0


def open_device() -> Device | None:
    """None if there is no sound card, of which ALSA, JACK and OpenAL would each complain."""
    with drivers_hushed():
        manager = AudioManager.create_AudioManager()
    return Device(manager) if manager.is_valid() else None
