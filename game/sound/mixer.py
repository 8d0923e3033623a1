"""Scenes in, stereo out. The window and a video are both mixed here."""

import math
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from game.sound.bank import bank_for
from game.sound.crowd import Crowd
from game.sound.cues import Cue
from game.sound.ears import ear_gains, nearness
from game.sound.samples import RATE, Clip, Samples, decibels
from game.sound.scene import AHEAD_S, BEHIND_S, Scene

CEILING = decibels(-1.5)  # AAC overshoots a little
_KNEE = 0.6  # below this nothing is bent
_MAKE_UP = 1 / 0.8**2  # levels are stated for the usual volume
_USUAL_HEIGHT = {"basketball": 11.0, "soccer": 26.0}  # m, of the picture
_FADE_S = 0.08  # to or from silence
_DIES_S = 0.1  # the half-life of what still rings after a cut
_CRIES = (Clip.CHEER, Clip.OOH, Clip.GROAN)
# Several events may ask for one sound, as a foul that is also a turnover does.
_RESTS_S = dict.fromkeys(Clip, 0.035) | dict.fromkeys(_CRIES, 0.8)
_RESTS_S |= {Clip.WHISTLE: 0.25, Clip.SQUEAK: 0.09}
_CHOICE = 3  # variants that suit any one force


@dataclass
class _Voice:
    """A clip that is sounding."""

    samples: Samples
    gains: Samples  # (2, its channels)
    is_crowd: bool
    played: int  # samples; negative until it starts
    level: float = 1.0
    dying: bool = False


class Mixer:
    def __init__(self, sport: str) -> None:
        bank, self._luck = bank_for(sport), Random(0)
        self._clips, self._usual_height = bank.clips, _USUAL_HEIGHT[sport]
        self._crowd = Crowd(bank.beds, Random(0))
        self._voices: list[_Voice] = []
        self._last_variant: dict[Clip, int] = {}
        self._last_heard: dict[Clip, float] = {}  # in the recording's time
        self._take: int | None = None
        self._time = self._cued_to = -math.inf  # likewise
        self._volume = self._crowd_gain = 0.0

    def mix(self, scene: Scene, count: int, late_s: float = 0.0) -> Samples:
        """The next (2, count) samples, which will be heard `late_s` after the scene is seen."""
        self._cue(scene, count / RATE, late_s)
        ramp, was = _ramp(count), self._volume
        wanted, step = 0.0 if scene.paused else _MAKE_UP * scene.volume, count / RATE / _FADE_S
        self._volume = min(max(wanted, was - step), was + step)
        if not (was or self._volume):
            self._voices.clear()
            self._crowd.fall_silent()
            return np.zeros((2, count), np.float32)
        crowd, sound = self._crowd.mix(scene, ramp), np.zeros((2, count), np.float32)
        for voice in self._voices:
            _add(voice, crowd if voice.is_crowd else sound, ramp)
        self._voices = [v for v in self._voices if v.played < v.samples.shape[1] and v.level > 1e-3]
        sound += crowd * _glide(self._crowd_gain, scene.crowd, ramp)
        self._crowd_gain = scene.crowd
        return _limited(sound * _glide(was, self._volume, ramp))

    def _cue(self, scene: Scene, seconds: float, late_s: float) -> None:
        """Start whatever falls within these samples."""
        if scene.take != self._take or scene.time < self._time:
            self._let_go(scene)
        self._time = scene.time
        if scene.rate <= 0:
            return
        start = scene.time + late_s * scene.rate
        stop = scene.time + min(late_s + seconds, AHEAD_S) * scene.rate
        since = max(self._cued_to, min(start, stop) - BEHIND_S * scene.rate)
        for cue in scene.cues:
            if since <= cue.time < stop and self._is_rested(cue):
                wait = max(round((cue.time - start) / scene.rate * RATE), 0)
                self._voices.append(self._voice(cue, scene, wait))
        self._cued_to = max(since, stop)

    def _let_go(self, scene: Scene) -> None:
        """What was sounding belongs to another moment. The crowd cheers on into a replay."""
        for voice in self._voices:
            voice.dying |= not (scene.waiting and (voice.is_crowd or scene.rate == 0))
        self._take, self._cued_to, self._last_heard = scene.take, scene.time, {}

    def _is_rested(self, cue: Cue) -> bool:
        if abs(cue.time - self._last_heard.get(cue.clip, -math.inf)) < _RESTS_S[cue.clip]:
            return False
        self._last_heard[cue.clip] = cue.time
        return True

    def _voice(self, cue: Cue, scene: Scene, wait: int) -> _Voice:
        samples = self._variant(cue)
        if cue.clip in _CRIES:
            return _Voice(samples, cue.gain * np.eye(2, dtype=np.float32), True, -wait)
        left = right = near = 1.0
        if cue.place:
            left, right = ear_gains(scene.view, cue.place)
            near = nearness(scene.view, cue.place, self._usual_height)
        gain = cue.gain * decibels(self._luck.uniform(-1, 1))
        gains = gain * np.array([[near * left, 1, 0], [near * right, 0, 1]], np.float32)
        return _Voice(samples, gains.astype(np.float32), False, -wait)

    def _variant(self, cue: Cue) -> Samples:
        """One of those nearest in force, and never the one that was heard last."""
        variants = self._clips[cue.clip]
        fresh = (n for n in range(len(variants)) if n != self._last_variant.get(cue.clip))
        nearest = sorted(fresh, key=lambda n: abs(n - cue.force * (len(variants) - 1)))
        self._last_variant[cue.clip] = self._luck.choice(nearest[:_CHOICE])
        return variants[self._last_variant[cue.clip]]


def _add(voice: _Voice, sound: Samples, ramp: Samples) -> None:
    count = len(ramp)
    wait = max(-voice.played, 0)
    part = voice.gains @ voice.samples[:, voice.played + wait : max(voice.played + count, 0)]
    span = slice(wait, wait + part.shape[1])
    if voice.dying:
        was, voice.level = voice.level, voice.level * 0.5 ** (count / RATE / _DIES_S)
        part *= _glide(was, voice.level, ramp[span])
    sound[:, span] += part
    voice.played += count


@lru_cache(maxsize=8)
def _ramp(count: int) -> Samples:
    return np.arange(1, count + 1, dtype=np.float32) / np.float32(count)


def _glide(was: float, now: float, ramp: Samples) -> Samples | float:
    """A gain that jumped would click."""
    return now if was == now else was + (now - was) * ramp


def _limited(sound: Samples) -> Samples:
    """The rare peak above the knee is rounded off beneath the ceiling."""
    sizes = np.abs(sound)
    if sizes.max() <= _KNEE:
        return sound
    room = CEILING - _KNEE
    bent = np.copysign(_KNEE + room * np.tanh((sizes - _KNEE) / room), sound)
    return np.where(sizes > _KNEE, bent, sound)
