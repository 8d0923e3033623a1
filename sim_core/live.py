"""A match under way, as a Source: its recording grows as it is asked for."""

import math
from abc import ABC, abstractmethod
from typing import Protocol

from sim_core.errors import SidelineError
from sim_core.physics.constants import TICK_RATE
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.recording.tape import Tape, empty_into
from sim_core.records import filled

_FOREVER = 2**62
_STUCK_AFTER_S = 600  # with no event; the longest real wait is about a minute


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
            over = self._advance(
                self._tape, min(tick, self._clock.tick + _STUCK_AFTER_S * TICK_RATE)
            )
            empty_into(self._tape, self.recording)
            if over:
                self.recording.finish()
            self._check_alive()

    def _check_alive(self) -> None:
        """Compiled code cannot be interrupted, so a fault must not be left to spin in it."""
        events = self.recording.events
        quiet_since = events[-1]["time"] if len(events) else 0.0
        if self._clock.time > quiet_since + _STUCK_AFTER_S:
            raise SidelineError(
                f"The match with seed {self.recording.header.seed} got stuck at "
                f"{quiet_since:.0f} s. This is a fault in Sideline: try another seed."
            )

    @abstractmethod
    def _advance(self, tape: Tape, tick: int) -> bool:
        """Play until `tick` or a full tape, and return whether the match is over."""
