"""The crowd's unending sounds, each as loud as the match has made it."""

import math
from random import Random

import numpy as np

from game.sound.cues import Swell
from game.sound.ears import ear_gains
from game.sound.samples import RATE, Bed, Samples, decibels
from game.sound.scene import FASTEST_PLAY, Scene

_BEDS = {bed: row for row, bed in enumerate(Bed)}
_MURMUR = decibels(-31)
_RISE_S, _FALL_S = 0.06, 0.2  # half-lives of a level, which matter at a cut
_TENSION_S = (0.35, 0.7)  # likewise, of the rise and fall of the urging
_EMPTIES_S = (12.0, 20.0)  # after the end, the hall falls silent between these
_STRETCH_S = (0.9, 2.2)  # of the beds, played in one piece
_JOIN = round(0.25 * RATE)  # samples over which one stretch gives way to the next
_FADE_IN = np.sin(np.linspace(0, np.pi / 2, _JOIN, dtype=np.float32))  # at even power


class Crowd:
    def __init__(self, beds: Samples, luck: Random) -> None:
        self._reel = Reel(beds, luck)
        self._ages: dict[Swell, float] = {}
        self._gains = np.zeros((2, len(Bed)), np.float32)
        self._playhead, self._tension, self._lived_s, self._over_s = 0.0, 0.0, 0.0, 0.0

    def mix(self, scene: Scene, ramp: Samples) -> Samples:
        """(2, samples). `ramp` rises to 1 over them."""
        seconds = len(ramp) / RATE
        self._age(scene, seconds)
        half_life = _TENSION_S[scene.tension < self._tension]
        self._tension += (scene.tension - self._tension) * (1 - 0.5 ** (seconds / half_life))
        was, wanted = self._gains, self._wanted(scene)
        half_lives = np.where(wanted > was, _RISE_S, _FALL_S) * max(scene.rate / FASTEST_PLAY, 1)
        self._gains = (wanted + (was - wanted) * 0.5 ** (seconds / half_lives)).astype(np.float32)
        gains = np.stack([was, self._gains - was], axis=1)
        start, change = (gains @ self._reel.take(len(ramp))).swapaxes(0, 1)
        return start + change * ramp

    def fall_silent(self) -> None:
        """It may next be heard at another moment of the match."""
        self._gains, self._tension = np.zeros_like(self._gains), 0.0

    def _age(self, scene: Scene, seconds: float) -> None:
        """A swell keeps the match's time, but runs its course while the match waits."""
        if scene.playhead < self._playhead:
            self._ages = {}
        passed = seconds * (1.0 if scene.waiting else scene.rate)
        self._ages = {
            swell: max(self._ages.get(swell, 0.0), scene.playhead - swell.time) + passed
            for swell in scene.swells
        }
        self._playhead = scene.playhead
        self._lived_s += seconds
        self._over_s = self._over_s + seconds if scene.over else 0.0

    def _wanted(self, scene: Scene) -> Samples:
        """(2, Bed)."""
        levels, hush = [0.0] * len(Bed), 0.0
        for swell, age in self._ages.items():
            gain, row = swell.gain_at(age), _BEDS[swell.bed]
            levels[row], hush = max(levels[row], gain), min(hush, gain)
        levels[_BEDS[Bed.URGING]] = math.hypot(levels[_BEDS[Bed.URGING]], self._tension)
        # At speed the cheers come thick and fast, and would pump.
        gains = np.array([levels, levels]) / math.sqrt(max(scene.rate / FASTEST_PLAY, 1))
        drift = 0.1 * math.sin(0.61 * self._lived_s) + 0.1 * math.sin(0.17 * self._lived_s)
        gains[:, _BEDS[Bed.MURMUR]] = _MURMUR * (1 + drift) * (1 + hush)
        if scene.visitors and levels[_BEDS[Bed.VISITORS]]:
            gains[:, _BEDS[Bed.VISITORS]] *= np.sqrt(ear_gains(scene.view, scene.visitors))
        first, last = _EMPTIES_S
        return gains * min(max((last - self._over_s) / (last - first), 0.0), 1.0)


class Reel:
    """A few seconds of the beds, played for ever in stretches picked at random: no loop recurs."""

    def __init__(self, beds: Samples, luck: Random) -> None:
        self._beds, self._luck = beds.swapaxes(0, 1), luck  # (2, Bed, samples)
        self._at, self._end, self._leaving, self._joined = 0, _JOIN, 0, _JOIN

    def take(self, count: int) -> Samples:
        """(2, Bed, count)."""
        pieces = []
        while count:
            pieces.append(self._piece(count))
            count -= pieces[-1].shape[-1]
        return pieces[0] if len(pieces) == 1 else np.concatenate(pieces, axis=-1)

    def _piece(self, most: int) -> Samples:
        if self._at == self._end:
            self._jump()
        at, joined = self._at, self._joined
        count = min(most, _JOIN - joined if joined < _JOIN else self._end - at)
        piece = self._beds[..., at : at + count]
        if joined < _JOIN:
            old, fade = self._beds[..., self._leaving + joined :], slice(joined, joined + count)
            piece = piece * _FADE_IN[fade] + old[..., :count] * _FADE_IN[::-1][fade]
            self._joined += count
        self._at += count
        return piece

    def _jump(self) -> None:
        """To somewhere well away from what has just been heard, or it would echo."""
        length, size = round(self._luck.uniform(*_STRETCH_S) * RATE), self._beds.shape[-1]
        start = self._at
        while -length - RATE < start - self._at + RATE < 2 * RATE:
            start = self._luck.randrange(size - length - _JOIN)
        self._leaving, self._joined = self._at, 0
        self._at, self._end = start, start + length
