"""Playing a live match out of sight, a little in each frame, for a command that needs more of it
than there is yet. A whole match takes seconds, for which the window must not freeze."""

from collections.abc import Callable
from dataclasses import dataclass

from game.overlays.match_clock import clock_at
from game.overlays.notice import Notice
from game.overlays.theme import GOLD
from sim_core.recording.source import Source

SLICE_S = 60.0  # of the match
_SLICES_A_FRAME = 4  # about a tenth of a second's work


@dataclass(frozen=True)
class PlayingAhead:
    source: Source
    then: Callable[[], object]  # the command
    is_enough: Callable[[], bool] = lambda: False  # or else it takes the whole match
    is_save: bool = False  # which, unlike a seek, is never given up

    def advance(self) -> bool:
        """Returns whether the command has been carried out."""
        for _ in range(_SLICES_A_FRAME):
            if not self._is_ready():
                self.source.extend_to(self.source.recording.duration + SLICE_S)
        if is_ready := self._is_ready():
            self.then()
        return is_ready

    def _is_ready(self) -> bool:
        return self.source.recording.finished or self.is_enough()

    @property
    def notice(self) -> Notice:
        recording = self.source.recording
        way_out = ", to save the whole match" if self.is_save else ". Esc stays here."
        return Notice(
            "PLAYING AHEAD", GOLD, f"To {clock_at(recording, recording.duration)}{way_out}"
        )
