"""The ball against things. Each is a thump of displaced air, a slap of surfaces, and the modes
of the bodies that meet. `force` runs from 0, the gentlest, to 1: a harder blow is a brighter one.
"""

import math

import numpy as np
from numpy.random import Generator

from game.sound.synthesis.signals import (
    SPEED_OF_SOUND,
    Signal,
    clock,
    decay,
    delayed,
    gate,
    hiss,
    ring,
    unit,
    wander,
)

BASKETBALL, FOOTBALL = 0.116, 0.106  # m: the radius of the air inside
# The air in a sphere rings where the slope of a spherical Bessel function is nought.
_SPHERE = np.array([2.082, 3.342, 4.493, 4.514, 5.647, 5.940, 6.756, 7.290, 7.851, 8.583])
_RIM_RADIUS, _RIM_ROD = 0.2365, 0.016  # m
_POST_RADIUS, _POST_WALL, _BAR_LENGTH = 0.058, 0.003, 7.32  # m
_BOARD_SIDES, _BOARD_THICKNESS = (1.83, 1.07), 0.0127  # m
_IN_STEEL, _IN_ALUMINIUM, _IN_GLASS = 5100.0, 5100.0, 5450.0  # m/s, of sound along a bar or plate


def bounce_on_wood(luck: Generator, force: float) -> Signal:
    time = clock(0.4)
    planks = luck.uniform(0.85, 1.15, 8) * (85, 120, 165, 215, 290, 390, 520, 700)
    floor = ring(time, planks, luck.uniform(0.5, 1, 8) * (planks / 85) ** -0.4, 1.8 / planks**0.5)
    ping = _air_inside(luck, time, BASKETBALL, 0.38)
    skin = _slap(luck, time, 500, 2500 + 2500 * force, 0.035)
    return 0.8 * _thump(time, 0.013) + 0.7 * floor + (0.2 + 0.15 * force) * ping + 0.6 * skin


def bounce_on_grass(luck: Generator, force: float) -> Signal:
    time = clock(0.25)
    turf, blades = _slap(luck, time, 90, 450, 0.09), _slap(luck, time, 1800, 6000, 0.08)
    ping = _air_inside(luck, time, FOOTBALL, 0.14)
    return _thump(time, 0.012) + 0.9 * turf + 0.1 * blades + (0.04 + 0.06 * force) * ping


def hands(luck: Generator, force: float, radius: float) -> Signal:
    """The second hand lands a moment after the first, and both stop the ringing."""
    time = clock(0.2)
    first, second = (_slap(luck, time, 450, 2000 + 2200 * force, 0.04) for _ in range(2))
    palms = first + 0.6 * delayed(second, luck.uniform(0.004, 0.016))
    return palms + 0.35 * _thump(time, 0.007) + 0.2 * _air_inside(luck, time, radius, 0.1)


def thud(luck: Generator, force: float, radius: float) -> Signal:
    time = clock(0.25)
    padding = _slap(luck, time, 110, 500 + 500 * force, 0.1)
    return 0.8 * _thump(time, 0.016) + padding + 0.08 * _air_inside(luck, time, radius, 0.16)


def kick(luck: Generator, force: float) -> Signal:
    """Boot and ball are together for 11 ms in a tap, and 8 in a drive."""
    time = clock(0.25)
    leather = _slap(luck, time, 700, 1800 + 3200 * force, 0.025)
    shell = _slap(luck, time, 160, 600, 0.075)
    ping = _air_inside(luck, time, FOOTBALL, 0.15)
    thump = _thump(time, 0.011 - 0.003 * force)
    return thump + shell + (0.3 + 0.6 * force) * leather + (0.08 + 0.1 * force) * ping


def header(luck: Generator, force: float) -> Signal:
    time = clock(0.25)
    brow = _slap(luck, time, 250, 1100 + 700 * force, 0.05)
    return 0.7 * _thump(time, 0.015) + brow + 0.16 * _air_inside(luck, time, FOOTBALL, 0.18)


def rim(luck: Generator, force: float) -> Signal:
    """A steel ring bends in its plane and across it, at nearly the same pitches."""
    time = clock(0.7)
    bends = _ring_modes(_RIM_RADIUS, _RIM_ROD / 4, _IN_STEEL, 8)
    pitches = np.concatenate([bends, 0.965 * bends]) * luck.uniform(0.992, 1.008, 16)
    # So thin a rod hardly moves the air at its lowest pitches, and a soft ball spares its highest.
    heard = pitches / (pitches + 500) / (1 + (pitches / (1100 + 1100 * force)) ** 2)
    steel = ring(time, pitches, heard * luck.uniform(0.3, 1, 16), 0.55 * (pitches / 440) ** -0.4)
    ball = 0.45 * _thump(time, 0.014) + 0.15 * _air_inside(luck, time, BASKETBALL, 0.3)
    return steel + ball + (0.15 + 0.35 * force) * _rattle(luck, time, 0.25)


def board(luck: Generator, force: float) -> Signal:
    """A plate of glass, damped by its frame."""
    time = clock(0.55)
    across, up = (waves.ravel() for waves in np.mgrid[1:9, 1:6])
    stiffness = _BOARD_THICKNESS * _IN_GLASS / math.sqrt(12)
    width, height = _BOARD_SIDES
    pitches = math.pi / 2 * stiffness * ((across / width) ** 2 + (up / height) ** 2)
    spot = luck.uniform((0.35, 0.2), (0.65, 0.5)) * math.pi
    struck = np.sin(across * spot[0]) * np.sin(up * spot[1])
    heard = pitches / (pitches + 200) / (1 + (pitches / (350 + 300 * force)) ** 2)
    glass = ring(time, pitches, struck * heard, 0.4 * (pitches / 100) ** -0.45)
    ball = 0.2 * _air_inside(luck, time, BASKETBALL, 0.3) + 0.4 * _slap(luck, time, 600, 3500, 0.03)
    return glass + ball + 0.4 * _thump(time, 0.013) + 0.12 * force * _rattle(luck, time, 0.2)


def dunk(luck: Generator, force: float) -> Signal:
    """The rim is pulled down on its spring, and snaps back against its stop."""
    time = clock(0.7)
    pull = (
        unit(rim(luck, 1.0)) + 0.7 * np.pad(unit(board(luck, force)), (0, len(time)))[: len(time)]
    )
    snap = 0.6 * unit(rim(luck, force)) + 0.5 * _rattle(luck, time, 0.5)
    return pull + delayed(snap, luck.uniform(0.14, 0.2))


def woodwork(luck: Generator, force: float) -> Signal:
    """An aluminium tube: its section rings like a hoop, each pitch split by waves along its
    length, and the whole bar hums beneath."""
    time = clock(1.1)
    hoops = _ring_modes(_POST_RADIUS, _POST_WALL / math.sqrt(12), _IN_ALUMINIUM, 4)
    pitches = (hoops[:, None] * (1 + 0.004 * np.arange(6) ** 2.2)).ravel()
    heard = luck.uniform(0.2, 1, len(pitches)) / (1 + (pitches / (1400 + 1400 * force)) ** 2)
    clang = ring(time, pitches * luck.uniform(0.98, 1.02), heard, 1.1 * (pitches / 550) ** -0.6)
    waves = (np.arange(3, 9) + 0.5) * math.pi / _BAR_LENGTH
    bends = waves**2 * _POST_RADIUS / math.sqrt(2) * _IN_ALUMINIUM / math.tau
    hum = ring(time, bends, luck.uniform(0.3, 1, 6), np.full(6, 0.7))
    return clang + 0.3 * hum + 0.5 * _thump(time, 0.008) + 0.6 * _slap(luck, time, 600, 5000, 0.03)


def swish(luck: Generator, force: float) -> Signal:
    """Cords slide over the ball, and the hem whips as it leaves."""
    time = clock(0.4)
    passing = 0.17 - 0.07 * force
    cords = hiss(luck, time, 2200, 7000) * (1 + 0.4 * wander(luck, time, 260))
    body = 0.5 * hiss(luck, time, 500, 1600)
    whip = delayed(_slap(luck, time, 900, 4500, 0.09), 0.6 * passing)
    return (cords + body) * gate(time, 0.03, passing, 1.7 * passing) + (0.5 + force) * whip


def goal_net(luck: Generator, force: float) -> Signal:
    """The mesh takes the ball with a rip, and shivers on its hooks."""
    time = clock(0.8)
    mesh = hiss(luck, time, 1200, 4000 + 2500 * force) * (1 + 0.6 * wander(luck, time, 170))
    shiver = 1 + 0.45 * np.sin(math.tau * luck.uniform(7, 10) * time)
    give = 0.8 * hiss(luck, time, 130, 600) * decay(time, 0.3)
    taken = (mesh * shiver * decay(time, 0.75) + give) * gate(time, 0.015, 0.1)
    return taken + 0.15 * force * _rattle(luck, time, 0.5)


def _thump(time: Signal, contact_s: float) -> Signal:
    """The ball flattens and fills out again, which pushes the air out, in, and out."""
    turned = time / (0.25 * contact_s) - 2.6
    return (1 - 2 * turned**2) * np.exp(-np.minimum(turned**2, 30)) * gate(time, 0.002, 0.01)


def _slap(luck: Generator, time: Signal, low: float, high: float, t60: float) -> Signal:
    return unit(hiss(luck, time, low, high) * decay(time, t60) * gate(time, 0.0006, 0.01))


def _air_inside(luck: Generator, time: Signal, radius: float, t60: float) -> Signal:
    pitches = _SPHERE * SPEED_OF_SOUND / (math.tau * radius) * luck.uniform(0.995, 1.005)
    order = pitches / pitches[0]
    return ring(time, pitches, luck.uniform(0.5, 1, len(order)) / order**1.3, t60 / order**0.5)


def _ring_modes(radius: float, gyration: float, speed: float, count: int) -> Signal:
    """Of a thin ring, whose section has that radius of gyration."""
    waves = np.arange(2, 2 + count)
    return waves * (waves**2 - 1) / np.hypot(waves, 1) * gyration * speed / (math.tau * radius**2)


def _rattle(luck: Generator, time: Signal, t60: float) -> Signal:
    """Loose steel, which knocks once in each swing of what it is bolted to."""
    knocks = decay(time % (1 / luck.uniform(26, 34)), 0.025)
    return unit(hiss(luck, time, 900, 4000) * knocks * decay(time, t60) * gate(time, 0.002, 0.01))
