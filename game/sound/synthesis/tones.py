"""What sings for as long as it is driven: whistles, horns and rubber soles."""

import math

import numpy as np
from numpy.random import Generator

from game.sound.synthesis.signals import (
    SPEED_OF_SOUND,
    Signal,
    band,
    clock,
    gate,
    hiss,
    phase_of,
    resonance,
    unit,
    wander,
)

_CHAMBERS = (0.0232, 0.0220, 0.0209)  # m: a pealess whistle is three stopped pipes, which beat
_HIGHEST_PARTIAL = 7000.0


def whistle(luck: Generator, force: float, seconds: float) -> Signal:
    time = clock(seconds * (0.85 + 0.3 * force))
    breath = gate(time, 0.025, 0.06) * (1 + 0.05 * wander(luck, time, 14))
    # A pipe goes flat as the breath fails.
    bend = (0.94 + 0.06 * breath) * (0.99 + 0.02 * force)
    sound = 0.25 * hiss(luck, time, 2500, 6000)
    for length in _CHAMBERS:
        pitch = SPEED_OF_SOUND / (4 * length) * bend * (1 + 0.003 * wander(luck, time, 220))
        phase = phase_of(pitch)
        overtones = 0.07 * np.sin(2 * phase) + 0.04 * np.sin(3 * phase)
        sound = sound + luck.uniform(0.6, 1) * (np.sin(phase) + overtones)
    return sound * breath


def horn(luck: Generator, force: float, seconds: float, pitches: tuple[float, ...]) -> Signal:
    """Diaphragms that slam against a stop give every harmonic, and the flare favours the middle
    ones. Two that are out of tune make it rough."""
    time = clock(seconds)
    running = 1 - 0.05 * np.exp(-time / 0.02)
    turn = np.linspace(0, 1, 1025)
    sound = np.zeros(len(time))
    for pitch in pitches:
        orders = np.arange(1, int(_HIGHEST_PARTIAL / pitch))
        flare = band(orders * pitch, 350, 3000) * resonance(
            orders * pitch, 1500 + 200 * force, 1100
        )
        waves = np.sin(math.tau * (orders[:, None] * turn + luck.random((len(orders), 1))))
        cycles = phase_of(pitch * running * (1 + 0.0012 * wander(luck, time, 25))) / math.tau
        sound += np.interp(cycles % 1, turn, unit((flare / orders**0.7) @ waves))
    return sound * gate(time, 0.012, 0.05)


def squeak(luck: Generator, force: float) -> Signal:
    """A sole sticks and slips some thousands of times a second, faster as the weight comes on."""
    time = clock(luck.uniform(0.06, 0.1) + 0.08 * force)
    share = time / time[-1]
    glide = 1 + luck.uniform(-0.1, 0.25) * share + luck.uniform(0.03, 0.14) * np.sin(np.pi * share)
    phase = phase_of(luck.uniform(1700, 3100) * glide * (1 + 0.012 * wander(luck, time, 300)))
    slips = sum(np.sin(order * phase) / order**1.4 for order in (1, 2, 3, 4))
    grip = np.clip(1 + 0.35 * wander(luck, time, 70), 0.1, None)
    return (slips * grip + 0.3 * hiss(luck, time, 300, 3000)) * gate(time, 0.01, 0.03)
