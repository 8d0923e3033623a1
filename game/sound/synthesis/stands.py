"""What a crowd does with its voices and hands, before the hall has had its say.
Each is (2, samples), with an RMS of about 1."""

import numpy as np
import scipy
from numpy.random import Generator

from game.sound.samples import RATE
from game.sound.synthesis.signals import (
    Signal,
    band,
    clock,
    decay,
    filtered,
    gate,
    hertz_of,
    hiss,
    phase_of,
)
from game.sound.synthesis.voices import VOWELS, Manner, calls, nearness

BED_S = 8.0
_SYLLABLE = (0.0, 1.0, 0.8, 0.5, 0.0)
_HELD = (0.0, 0.9, 1.0, 1.0, 0.9, 0.85, 0.7, 0.45, 0.0)
_TALK = Manner(tuple(VOWELS), 0.15, (0.5, 0.0, -1.0), _SYLLABLE)
_SHOUT = Manner(("ay", "eh", "ah", "uh", "oh"), 0.65, (-1.5, 1.0, 0.5, -2.0), _SYLLABLE)
_YELL = Manner(("ay", "eh", "ah", "uh"), 1.0, (-2.0, 0.5, 1.0, 0.5, 0.0, -2.5), _HELD)
_BOO = Manner(("oo", "oh"), 0.35, (-1.0, 0.5, 0.0, -0.5, -2.0), _HELD)
CHEER = Manner(("ay", "eh", "ah"), 1.0, (-3.0, 2.0, 2.0, 1.0, 0.0, -1.0, -3.0), _HELD)
OOH = Manner(("oo", "oh"), 0.7, (-2.0, 3.0, 1.5, -1.5, -5.0), (0.0, 1.0, 0.9, 0.55, 0.25, 0.0))
GROAN = Manner(("aw", "ah", "oh"), 0.5, (2.0, 0.5, -2.5, -5.0), (0.0, 1.0, 0.8, 0.5, 0.2, 0.0))
_CLAP_PITCHES = (650, 900, 1200, 1600, 2100, 2800)  # of the air between palms, cupped to flat


def murmur(luck: Generator, people: int) -> Signal:
    talk = _all_the_time(luck, _TALK, people, 0.08, 0.3)
    return talk + 0.3 * _all_the_time(luck, _SHOUT, people // 60, 0.2, 0.7) + 0.05 * _esses(luck)


def urging(luck: Generator, people: int) -> Signal:
    return _all_the_time(luck, _SHOUT, people // 2, 0.2, 0.9) + 0.07 * _esses(luck)


def roar(luck: Generator, people: int) -> Signal:
    voices = _all_the_time(luck, _YELL, people // 2, 0.9, 2.6)
    return voices + 0.09 * _esses(luck) + 0.1 * _finger_whistles(luck, 2 + people // 40)


def jeers(luck: Generator, people: int, whistling: float) -> Signal:
    boos = _all_the_time(luck, _BOO, people // 3, 1.0, 2.4)
    return (boos + whistling * _finger_whistles(luck, people // 6)) / np.hypot(1, whistling)


def applause(luck: Generator, people: int) -> Signal:
    """Everyone keeps a pace of his own, of three to five claps a second."""
    size = round(BED_S * RATE)
    counts = luck.integers(round(3 * BED_S), round(5 * BED_S), people)
    who = np.repeat(np.arange(people), counts)
    beats = np.arange(len(who)) + luck.random(people)[who] + luck.normal(0, 0.05, len(who))
    places = (beats / counts[who] * size).astype(int) % size
    strengths = nearness(luck, people)[who] ** 1.3 * luck.uniform(0.6, 1.0, len(who))
    palms, sides = luck.integers(len(_CLAP_PITCHES), size=people), luck.integers(2, size=people)
    time, spectrum = clock(0.03), 0
    for kind, pitch in enumerate(_CLAP_PITCHES):
        mine = palms[who] == kind
        strikes = np.bincount((sides[who] * size + places)[mine], strengths[mine], 2 * size)
        clap = hiss(luck, time, 0.8 * pitch, 1.6 * pitch) * decay(time, 0.022)
        spectrum += scipy.fft.rfft(np.float32(strikes).reshape(2, size)) * scipy.fft.rfft(
            clap, size
        )
    sound = scipy.fft.irfft(spectrum * band(hertz_of(size), 250, 9000), size)
    return sound / sound.std()


def outburst(luck: Generator, manner: Manner, people: int, seconds: float) -> Signal:
    """All at once, but for the time that each takes to see what has happened."""
    starts = np.minimum(luck.gamma(2.0, 0.06, people), 0.5)
    lengths = seconds * luck.uniform(0.55, 1.0, people)
    whole = np.ceil(2 * (1.25 * seconds + 0.5)) / 2  # a falling voice takes longer over its pulses
    return calls(luck, manner, starts, lengths, whole) * gate(clock(whole), 0.03, 0.2)


def _all_the_time(
    luck: Generator, manner: Manner, at_once: int, shortest_s: float, longest_s: float
) -> Signal:
    count = round(max(at_once, 1) * BED_S * 2 / (shortest_s + longest_s))
    starts = (np.arange(count) + luck.random(count)) * BED_S / count
    return calls(luck, manner, starts, luck.uniform(shortest_s, longest_s, count), BED_S)


def _esses(luck: Generator) -> Signal:
    """Consonants and breath, of too many people to tell apart."""
    noise = luck.standard_normal((2, round(BED_S * RATE)), np.float32)
    sound = filtered(noise, band(hertz_of(noise.shape[1]), 2500, 5500))
    return sound / sound.std()


def _finger_whistles(luck: Generator, count: int) -> Signal:
    sound = np.zeros((2, round(BED_S * RATE)), np.float32)
    for gain in nearness(luck, count):
        time = clock(luck.uniform(0.4, 1.3))
        swoop = 0.8 + 0.2 * gate(time, luck.uniform(0.06, 0.25), luck.uniform(0.1, 0.3))
        pitch = luck.uniform(1900, 3300) * swoop * (1 + luck.normal(0, 0.04) * time)
        start = luck.integers(sound.shape[1] - len(time))
        blown = gain * np.sin(np.float32(phase_of(pitch))) * gate(time, 0.06, 0.1)
        sound[luck.integers(2), start : start + len(time)] += blown
    return sound / sound.std()
