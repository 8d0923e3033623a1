"""Where a viewer gets its Recording from: a live match and a saved one look alike."""

from typing import Protocol

from sim_core.recording.recording import Recording


class Source(Protocol):
    @property
    def recording(self) -> Recording: ...

    def extend_to(self, time: float) -> None:
        """Make the recording reach `time` seconds, unless the match ends first."""


class Saved:
    """A match that is over."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording

    def extend_to(self, time: float) -> None:
        """There is nothing to add."""
