"""A sport's sounds, synthesised once and kept in the cache."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.sound.samples import Clip, Samples
from models.cache import Arrays, cached, path_for

_SOURCES = ("game/sound/samples.py", "game/sound/synthesis/*.py")


class Bank(NamedTuple):
    """`synthesis.catalogue.synthesise` gives the shapes and levels."""

    beds: Samples
    clips: dict[Clip, list[Samples]]  # the variants of each, gentlest first


@lru_cache(maxsize=2)
def bank_for(sport: str) -> Bank:
    def build() -> Arrays:
        from game.sound.synthesis.catalogue import synthesise

        return synthesise(sport)

    sounds = cached(_name(sport), build, _SOURCES)
    bank = Bank(sounds.pop("beds").astype(np.float32), {})
    for name, sound in sounds.items():
        bank.clips.setdefault(Clip(name.split()[0]), []).append(sound.astype(np.float32))
    return bank


def is_warm(sport: str) -> bool:
    return path_for(_name(sport), _SOURCES).is_file()


def warm_up(sport: str) -> None:
    bank_for(sport)


def _name(sport: str) -> str:
    return f"sound_of_{sport}"
