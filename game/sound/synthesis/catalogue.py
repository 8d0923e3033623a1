"""Every sound of each sport, in its hall and in several variants."""

import zlib
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from game.sound.samples import RATE, Bed, Clip, decibels
from game.sound.synthesis import halls, impacts, stands, tones
from game.sound.synthesis.impacts import BASKETBALL, FOOTBALL
from game.sound.synthesis.signals import Signal, clock, gate, unit
from models.cache import Arrays

_INAUDIBLE = decibels(-56)  # against a clip's peak
_CROWD_WET_DB = 2.0  # the stands are heard more by way of the roof than directly
_NEAR_WIDTH = 0.3  # how much of each side's voices reaches the other ear


class Recipe(NamedTuple):
    make: Callable[[Generator, float], Signal]  # from luck and a force of 0 to 1
    variants: int
    wet_db: float = 0.0  # over the hall's usual: horns hang far from any microphone


class Ground(NamedTuple):
    hall: halls.Hall
    people: int  # within earshot, one by one
    whistling: float  # against the booing, in a jeer
    clips: dict[Clip, Recipe]


_GROUNDS = {
    "basketball": Ground(
        halls.ARENA,
        people=240,
        whistling=0.15,
        clips={
            Clip.BOUNCE: Recipe(impacts.bounce_on_wood, 8),
            Clip.SLAP: Recipe(partial(impacts.hands, radius=BASKETBALL), 6),
            Clip.THUD: Recipe(partial(impacts.thud, radius=BASKETBALL), 3),
            Clip.RIM: Recipe(impacts.rim, 6),
            Clip.BOARD: Recipe(impacts.board, 4),
            Clip.DUNK: Recipe(impacts.dunk, 3),
            Clip.NET: Recipe(impacts.swish, 4, -4.0),
            Clip.SQUEAK: Recipe(tones.squeak, 12, 3.0),
            Clip.WHISTLE: Recipe(partial(tones.whistle, seconds=0.42), 4, 4.0),
            Clip.BUZZER: Recipe(partial(tones.horn, seconds=1.9, pitches=(233, 277.5)), 2, 6.0),
            Clip.SHOT_CLOCK: Recipe(partial(tones.horn, seconds=1.0, pitches=(494, 499)), 2, 4.0),
            Clip.TABLE_HORN: Recipe(partial(tones.horn, seconds=0.5, pitches=(233, 277.5)), 2, 6.0),
        },
    ),
    "soccer": Ground(
        halls.STADIUM,
        people=360,
        whistling=0.7,
        clips={
            Clip.BOUNCE: Recipe(impacts.bounce_on_grass, 5),
            Clip.SLAP: Recipe(partial(impacts.hands, radius=FOOTBALL), 4),
            Clip.THUD: Recipe(partial(impacts.thud, radius=FOOTBALL), 4),
            Clip.KICK: Recipe(impacts.kick, 10),
            Clip.HEADER: Recipe(impacts.header, 4),
            Clip.WOODWORK: Recipe(impacts.woodwork, 3),
            Clip.NET: Recipe(impacts.goal_net, 3),
            Clip.WHISTLE: Recipe(partial(tones.whistle, seconds=0.36), 4, 5.0),
            Clip.LONG_WHISTLE: Recipe(partial(tones.whistle, seconds=1.1), 3, 5.0),
        },
    ),
}
_OUTBURSTS = {
    Clip.CHEER: (stands.CHEER, 2.0),
    Clip.OOH: (stands.OOH, 1.5),
    Clip.GROAN: (stands.GROAN, 1.4),
}
_OUTBURST_VARIANTS = 3


def synthesise(sport: str) -> Arrays:
    """`beds` is (Bed, 2, samples), each with an RMS of 1. The rest are named `clip variant`,
    gentlest first. A source on the field is (3, samples): the sound itself, with a peak of 1, then
    the hall's answer to left and right. The crowd's are (2, samples), with an RMS of 1 at most."""
    ground = _GROUNDS[sport]
    room = halls.response(_luck(sport), ground.hall)
    sounds = {"beds": _beds(ground, room, _luck(sport, "beds"))}
    for clip, recipe in ground.clips.items():
        for variant, force in enumerate(np.linspace(0, 1, recipe.variants).tolist()):
            dry = recipe.make(_luck(sport, clip, variant), force)
            sounds[f"{clip} {variant}"] = _in_the_hall(dry, room * decibels(recipe.wet_db))
    for clip, (manner, seconds) in _OUTBURSTS.items():
        for variant in range(_OUTBURST_VARIANTS):
            luck, length = _luck(sport, clip, variant), seconds * (0.8 + 0.2 * variant)
            voices = stands.outburst(luck, manner, ground.people, length)
            sounds[f"{clip} {variant}"] = _from_the_stands(voices, _roof(ground, room))
    return {name: sound.astype(np.float16) for name, sound in sounds.items()}


def _luck(*names: object) -> Generator:
    """Each sound has its own, so that a change to one leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(repr([str(name) for name in names]).encode()))


def _beds(ground: Ground, room: Signal, luck: Generator) -> Signal:
    dry = {
        Bed.MURMUR: stands.murmur(luck, ground.people),
        Bed.URGING: stands.urging(luck, ground.people),
        Bed.ROAR: stands.roar(luck, ground.people),
        Bed.VISITORS: stands.roar(luck, ground.people // 5),
        Bed.APPLAUSE: stands.applause(luck, ground.people),
        Bed.JEERS: stands.jeers(luck, ground.people, ground.whistling),
    }
    beds: Signal = np.array([dry[bed] for bed in Bed], np.float32)
    beds = _narrowed(beds) + halls.endless_reverberation(beds, _roof(ground, room))
    return beds / beds.std(axis=(1, 2), keepdims=True)


def _roof(ground: Ground, room: Signal) -> Signal:
    return room * decibels(_CROWD_WET_DB - ground.hall.wet_db)


def _narrowed(stereo: Signal) -> Signal:
    return (stereo + _NEAR_WIDTH * stereo[..., ::-1, :]) / float(np.hypot(1, _NEAR_WIDTH))


def _in_the_hall(dry: Signal, room: Signal) -> Signal:
    dry = unit(dry * gate(clock(len(dry) / RATE), 0.0002, 0.02))
    wet = halls.reverberation(dry, room)
    return _trimmed(np.vstack([np.pad(dry, (0, wet.shape[1] - len(dry))), wet]))


def _from_the_stands(voices: Signal, room: Signal) -> Signal:
    sound = halls.reverberation(voices, room)
    sound[:, : voices.shape[1]] += _narrowed(voices)
    fifths = sound[:, : sound.shape[1] // (RATE // 5) * (RATE // 5)].reshape(2, -1, RATE // 5)
    return _trimmed(sound / fifths.std(axis=(0, 2)).max())


def _trimmed(sound: Signal) -> Signal:
    loudness = np.abs(sound).max(axis=0)
    length = np.flatnonzero(loudness > _INAUDIBLE * loudness.max())[-1]
    return sound[:, :length] * gate(clock(length / RATE), 1e-6, 0.2 * length / RATE)
