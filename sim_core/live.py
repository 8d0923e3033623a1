"""A match under way, as a Source: its recording grows as it is asked for."""

import math
from abc import ABC, abstractmethod
from typing import Protocol

from sim_core.physics.constants import TICK_RATE
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.recording.tape import Tape, empty_into
from sim_core.records import filled

_FOREVER = 2**62


class Ticking(Protocol):
    tick: int
    time: float


class LiveMatch(ABC):
    """Without `frames` only events and intents are kept, which is all that a box score needs."""

    def __init__(self, header: Header, state: Ticking, frames: bool) -> None:
        self.recording = Recording(header)
        self._clock = state
        self._tape = filled(Tape, keeps_frames=frames)

    def extend_to(self, time: float) -> None:
        self.play_to_tick(math.ceil(min(time * TICK_RATE, _FOREVER)) + 2)

    def play_out(self) -> Recording:
        self.play_to_tick(_FOREVER)
        return self.recording

    def play_to_tick(self, tick: int) -> None:
        while self._clock.tick < tick and not self.recording.finished:
            over = self._advance(self._tape, tick)
            empty_into(self._tape, self.recording)
            if over:
                self.recording.finish()

    @abstractmethod
    def _advance(self, tape: Tape, tick: int) -> bool:
        """Play until `tick` or a full tape, and return whether the match is over."""
