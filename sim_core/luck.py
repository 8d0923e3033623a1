"""Random numbers that live in the match's state, so that a copy of the state replays exactly.

The generator is Doty-Humphrey's small fast counter, on 32-bit words: its arithmetic gives the
same results compiled and in plain Python.
"""

import math

import numpy as np

from sim_core.kernel import kernel
from sim_core.records import Record

_WORD = 0xFFFFFFFF


class Luck(Record):
    """One stream of random numbers."""

    a: int
    b: int
    c: int
    counter: int


def seed_luck(luck: Luck, seed: int, stream: int) -> None:
    """Start the stream numbered `stream` of the match `seed`; streams are independent."""
    words = np.random.SeedSequence([seed, stream]).generate_state(3)
    luck.a, luck.b, luck.c = (int(word) for word in words)
    luck.counter = 1


@kernel
def uniform(luck: Luck) -> float:
    """In (0, 1)."""
    word = (luck.a + luck.b + luck.counter) & _WORD
    luck.counter = (luck.counter + 1) & _WORD
    luck.a = luck.b ^ (luck.b >> 9)
    luck.b = (luck.c + (luck.c << 3)) & _WORD
    luck.c = (((luck.c << 21) | (luck.c >> 11)) + word) & _WORD
    return (word + 0.5) / (_WORD + 1.0)


@kernel
def between(luck: Luck, low: float, high: float) -> float:
    return low + (high - low) * uniform(luck)


@kernel
def chance(luck: Luck, probability: float) -> bool:
    return uniform(luck) < probability


@kernel
def normal(luck: Luck, deviation: float) -> float:
    radius = math.sqrt(-2.0 * math.log(uniform(luck)))
    return deviation * radius * math.cos(math.tau * uniform(luck))
