"""What is to be heard, and when."""

import math
from typing import NamedTuple

from game.sound.samples import Bed, Clip

Place = tuple[float, float, float]  # m, in the field's frame


class Cue(NamedTuple):
    time: float  # seconds of the recording
    clip: Clip
    gain: float
    force: float = 0.5  # from 0 to 1: which of the clip's variants suit it
    place: Place | None = None  # None for what fills the hall


class Swell(NamedTuple):
    """A rise and fall in one of the crowd's sounds. A negative gain is a hush, as a share."""

    time: float  # of the event that sets it off
    bed: Bed
    gain: float
    rise_s: float
    hold_s: float
    fall_s: float

    def gain_at(self, age: float) -> float:
        """`age` seconds after the event."""
        felt = age - REACTION_S
        left = self.rise_s + self.hold_s + self.fall_s - felt
        share = max(min(felt / self.rise_s, left / self.fall_s, 1.0), 0.0)
        return self.gain * math.sin(math.pi / 2 * share) ** 2


REACTION_S = 0.15  # before the quickest spectator makes a sound
LONGEST_SWELL_S = 20.0
