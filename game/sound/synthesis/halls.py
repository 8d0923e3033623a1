"""Reverberation: what an arena or a stadium makes of a sound."""

from typing import NamedTuple

import numpy as np
import scipy
from numpy.random import Generator

from game.sound.samples import decibels
from game.sound.synthesis.signals import Signal, clock, decay, filtered, gate, hertz_of

OCTAVES = (125, 250, 500, 1000, 2000, 4000, 8000)
_TAIL = 0.7  # of the longest decay time: the rest is far below the quietest crowd


class Hall(NamedTuple):
    t60s: tuple[float, ...]  # s, in each of OCTAVES; air takes the highs first
    first_s: float  # until the nearest walls answer
    echoes: tuple[tuple[float, float], ...]  # s and gain, of walls that answer all at once
    wet_db: float  # the reverberation's energy against the direct sound's, beside the field


ARENA = Hall((2.1, 1.9, 1.7, 1.6, 1.4, 1.0, 0.55), 0.022, ((0.085, 0.5), (0.14, 0.6)), -8.0)
# Open to the sky, so weaker; the far stands are 35 to 65 m away, and each sends back a slap.
STADIUM = Hall((1.9, 1.8, 1.7, 1.5, 1.2, 0.8, 0.4), 0.05, ((0.21, 2.2), (0.37, 2.8)), -13.0)


def response(luck: Generator, hall: Hall) -> Signal:
    """(2, samples): what each ear hears after a click of unit energy, without the click."""
    time = clock(round(_TAIL * max(hall.t60s), 1))
    noise = luck.standard_normal((2, len(time)), np.float32)
    octave = np.log2(np.maximum(hertz_of(len(time)), 1) / OCTAVES[0])
    shares = (np.interp(octave, range(len(OCTAVES)), row) for row in np.eye(len(OCTAVES)))
    tail = np.zeros_like(noise)
    for share, t60 in zip(shares, hall.t60s, strict=True):
        tail += filtered(noise, share.astype(np.float32)) * decay(time, t60)
    echoes = sum(gain * np.exp(-(((time - at) / 0.012) ** 2)) for at, gain in hall.echoes)
    shaped = tail * (1 + echoes) * gate(time - hall.first_s, 0.02, 0.3)
    gains = np.abs(scipy.fft.rfft(shaped))[:, (octave > 1.5) & (octave < 3.5)]
    return shaped * decibels(hall.wet_db) / float(np.sqrt(np.mean(gains**2)))


def reverberation(dry: Signal, room: Signal) -> Signal:
    """(2, samples), as long as it takes to die away. `dry` has one channel or two."""
    length = dry.shape[-1] + room.shape[-1]
    size = scipy.fft.next_fast_len(length, real=True)
    return scipy.fft.irfft(
        scipy.fft.rfft(np.float32(dry), size) * scipy.fft.rfft(room, size), size
    )[:, :length]


def endless_reverberation(dry: Signal, room: Signal) -> Signal:
    """Of a sound that has no start: its end rings on into its beginning."""
    return filtered(dry, scipy.fft.rfft(room, dry.shape[-1]))
