"""The few operations that all the sounds are made of. Times are seconds, frequencies hertz."""

import math

import numpy as np
import scipy
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray

from game.sound.samples import RATE

Signal = NDArray[np.floating]  # time runs along the last axis

SPEED_OF_SOUND = 343.0  # m/s
SIXTY_DB = math.log(1000)  # as a natural logarithm: a decay time is that of a fall by so much


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float32) / RATE


def decay(time: Signal, t60: ArrayLike) -> Signal:
    # The floor keeps clear of denormal numbers, on which a processor crawls.
    return np.exp(np.maximum(-SIXTY_DB * time / np.asarray(t60, np.float32), -30))


def gate(time: Signal, attack: float, release: float, end: float | None = None) -> Signal:
    """Opens at the start and has closed by `end`, which is by default the last of `time`."""
    left = (time[-1] if end is None else end) - time
    return np.sin(np.pi / 2 * np.clip(np.minimum(time / attack, left / release), 0, 1)) ** 2


def unit(signal: Signal) -> Signal:
    """With a peak of 1."""
    return signal / np.abs(signal).max()


def ring(time: Signal, pitches: Signal, strengths: Signal, t60s: Signal) -> Signal:
    """The modes of a struck body, with a peak of 1."""
    waves = np.sin(math.tau * pitches.astype(np.float32)[:, None] * time) * decay(
        time, t60s[:, None]
    )
    return unit(np.float32(strengths) @ waves)


def band(hertz: Signal, low: float, high: float, order: int = 2) -> Signal:
    """The gain of a filter that falls by 6 dB an octave for each order, outside the band."""
    above, below = (hertz / low) ** order, (hertz / high) ** order
    return above / np.sqrt((1 + above**2) * (1 + below**2))


def resonance(hertz: Signal, pitch: float, width: float) -> Signal:
    """The gain of an air column near one of its resonances: 1 far below it."""
    return pitch**2 / np.hypot(pitch**2 - hertz**2, width * hertz)


def hertz_of(samples: int, rate: int = RATE) -> Signal:
    return scipy.fft.rfftfreq(samples, 1 / rate).astype(np.float32)


def filtered(signal: Signal, gains: Signal) -> Signal:
    """`gains` go with `hertz_of` its length. The end wraps round to the start."""
    return scipy.fft.irfft(scipy.fft.rfft(signal) * gains, signal.shape[-1])


def hiss(luck: Generator, time: Signal, low: float, high: float, order: int = 2) -> Signal:
    """Noise in a band, whose peaks are near 1."""
    size = scipy.fft.next_fast_len(len(time), real=True)
    noise = filtered(luck.standard_normal(size, np.float32), band(hertz_of(size), low, high, order))
    return noise[: len(time)] / (3 * noise.std())


def wander(luck: Generator, time: Signal, changes_a_second: float) -> Signal:
    """A slow random drift of about 1 either way."""
    knots = luck.standard_normal(int(time[-1] * changes_a_second) + 2)
    return np.interp(time * changes_a_second, np.arange(len(knots)), knots)


def phase_of(pitch: Signal) -> Signal:
    """Radians, of a tone whose pitch is given for every sample."""
    return math.tau * np.cumsum(pitch, dtype=np.float64) / RATE


def delayed(signal: Signal, seconds: float) -> Signal:
    shift = round(seconds * RATE)
    return np.pad(signal, (shift, 0))[: len(signal)]
