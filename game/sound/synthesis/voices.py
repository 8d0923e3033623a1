"""Hundreds of voices at once. A voice is a train of pulses from the vocal folds, heard through
the resonances of a vowel. All who share a vowel, a size of throat and a side share one filter."""

from typing import NamedTuple

import numpy as np
import scipy
from numpy.random import Generator

from game.sound.samples import RATE
from game.sound.synthesis.signals import Signal, band, hertz_of, resonance

VOWELS = {  # the first three formants of a man's
    "ee": (290, 2250, 2950),
    "ay": (480, 1950, 2600),
    "eh": (600, 1750, 2500),
    "ah": (760, 1200, 2500),
    "uh": (600, 1250, 2450),
    "aw": (570, 880, 2450),
    "oh": (460, 830, 2400),
    "oo": (330, 780, 2300),
}
_UPPER_FORMANTS = (3400, 4400)
_WIDTHS = (150, 190, 260, 350, 500)  # wider than one throat's, since no two throats are alike
_THROATS = (0.96, 1.05, 1.17)  # formants against those above: two sizes of men, and women
_PITCHES = (108.0, 128.0, 205.0)  # of each, in quiet talk
_THINNING = 4  # nothing in a far voice needs the full rate
_VOICE_RATE = RATE // _THINNING


class Manner(NamedTuple):
    vowels: tuple[str, ...]
    effort: float  # 0 is talk, and 1 a yell: an octave higher, brighter and hoarser
    tune: tuple[float, ...]  # semitones, at even steps through a call
    loudness: tuple[float, ...]  # likewise


def calls(
    luck: Generator, manner: Manner, starts: Signal, lengths: Signal, seconds: float
) -> Signal:
    """(2, samples) with an RMS of 1: a call for each start and length, each in another voice.
    What runs past the end comes in at the start."""
    count, size = len(starts), round(seconds * _VOICE_RATE)
    throats = luck.integers(len(_THROATS), size=count)
    raised = 2 ** (manner.effort * np.where(throats == 2, 0.85, 1.15) + luck.normal(0, 0.17, count))
    call, times, shares = _pulses(luck, manner, np.take(_PITCHES, throats) * raised, lengths)
    strengths = nearness(luck, count)[call] * _along(manner.loudness, shares)
    strengths *= 1 + (0.08 + 0.2 * manner.effort) * luck.standard_normal(len(call), np.float32)
    vowels, sides = luck.integers(len(manner.vowels), size=count), luck.integers(2, size=count)
    groups = (sides * len(manner.vowels) + vowels) * len(_THROATS) + throats
    places = ((starts[call] + times) * _VOICE_RATE).astype(np.int64) % size
    shape = (2, len(manner.vowels) * len(_THROATS), size)
    folds = np.bincount(groups[call] * size + places, strengths, np.prod(shape)).reshape(shape)
    spectrum = (scipy.fft.rfft(np.float32(folds)) * _tracts(manner, size)).sum(axis=1)
    sound = scipy.fft.irfft(spectrum, size * _THINNING)
    return sound / sound.std()


def nearness(luck: Generator, count: int) -> Signal:
    """Gains for people spread evenly from 6 to 40 m away: a few stand out from the mass."""
    return 6 / np.sqrt(luck.uniform(6**2, 40**2, count))


def _pulses(
    luck: Generator, manner: Manner, pitches: Signal, lengths: Signal
) -> tuple[np.ndarray, Signal, Signal]:
    """For every pulse: whose call it is in, its time in that, and the share of the call gone."""
    counts = np.maximum((pitches * lengths).astype(int), 1)
    call = np.repeat(np.arange(len(counts)), counts)
    firsts = np.cumsum(counts) - counts
    shares = (np.arange(len(call)) - firsts[call]) / counts[call]
    slide, waver = luck.normal(0, 2.2, len(counts)), luck.uniform(15, 40, len(counts)) * lengths
    tune = _along(manner.tune, shares) + slide[call] * (shares - 0.5)
    tune += 0.35 * np.sin(np.float32(waver[call] * shares))
    jitter = 1 + (0.008 + 0.02 * manner.effort) * luck.standard_normal(len(call), np.float32)
    times = np.cumsum(jitter / (pitches[call] * np.exp2(tune / 12)))
    return call, times - times[firsts][call], shares


def _along(curve: tuple[float, ...], shares: Signal) -> Signal:
    return np.interp(shares, np.linspace(0, 1, len(curve)), curve)


def _tracts(manner: Manner, size: int) -> Signal:
    """(vowels and throats, frequencies). Effort opens the jaw, and shuts the folds more sharply."""
    coarse = np.linspace(0, _VOICE_RATE / 2, 601)
    source = band(coarse, 130 + 170 * manner.effort, 250 + 900 * manner.effort, order=1)
    source *= band(coarse, 110 + 90 * manner.effort, 4800, order=4) * (
        1 - (coarse / coarse[-1]) ** 8
    )
    hertz, tracts = hertz_of(size, _VOICE_RATE), []
    for first, *others in (VOWELS[vowel] for vowel in manner.vowels):
        formants = (first * (1 + 0.15 * manner.effort), *others, *_UPPER_FORMANTS)
        for throat in _THROATS:
            peaks = [
                resonance(coarse, throat * f, w) for f, w in zip(formants, _WIDTHS, strict=True)
            ]
            tracts.append(np.interp(hertz, coarse, source * np.prod(peaks, axis=0)))
    return np.array(tracts, np.float32)
