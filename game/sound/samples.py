"""The form that sound takes here, and the name of each."""

from enum import StrEnum, auto

import numpy as np
from numpy.typing import NDArray

RATE = 48_000  # samples a second
Samples = NDArray[np.float32]  # time runs along the last axis; full scale is 1


class Clip(StrEnum):
    """A sound with a beginning and an end."""

    BOUNCE = auto()
    SLAP = auto()  # of hands or gloves on the ball
    THUD = auto()  # of the ball on a body, a seat or a hoarding
    NET = auto()
    RIM = auto()
    BOARD = auto()
    DUNK = auto()
    SQUEAK = auto()
    KICK = auto()
    HEADER = auto()
    WOODWORK = auto()
    WHISTLE = auto()
    LONG_WHISTLE = auto()
    BUZZER = auto()
    SHOT_CLOCK = auto()
    TABLE_HORN = auto()  # for a substitution
    CHEER = auto()
    OOH = auto()
    GROAN = auto()


class Bed(StrEnum):
    """A sound of the crowd that goes on for as long as it is wanted."""

    MURMUR = auto()
    URGING = auto()
    ROAR = auto()
    VISITORS = auto()  # the roar of the away side's few
    APPLAUSE = auto()
    JEERS = auto()


def decibels(level: float) -> float:
    """As a gain."""
    return 10 ** (level / 20)


def pcm(stereo: Samples) -> bytes:
    """(2, samples) as a sound card and ffmpeg take them: interleaved, 16 bits, little end first."""
    return np.rint(stereo * 32767).astype("<i2").T.tobytes()
