"""What tells a continuation from the match that it left, on every picture of it."""

from dataclasses import dataclass
from typing import ClassVar

from game.overlays.graphic import Place
from game.overlays.match_clock import clock_at
from game.overlays.strap import Strap
from game.overlays.theme import MARGIN
from sim_core.recording.branch import what_if_of
from sim_core.recording.recording import Recording

_VIOLET = (150, 92, 240, 255)  # no other graphic has it


@dataclass(frozen=True)
class WhatIfBadge(Strap):
    PLACE: ClassVar[Place] = Place(0.0, 0.0, MARGIN, MARGIN)
    TYPE_SIZE: ClassVar[float] = 16.0
    HEIGHT: ClassVar[float] = 30.0


def what_if_badge(recording: Recording, time: float) -> WhatIfBadge | None:
    if (mark := what_if_of(recording.header)) is None:
        return None
    clock = clock_at(recording, mark.at)
    text = f"Simulated from {clock}" if time >= mark.at - 0.5 else f"As it was, until {clock}"
    return WhatIfBadge("WHAT IF", _VIOLET, text)
