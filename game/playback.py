"""The playhead: where in the match the spectator is, and how fast it moves."""

from game.showing import Showing
from sim_core.errors import InputError
from sim_core.recording.recording import Recording
from sim_core.recording.source import Source

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
LEAD_S = 3.0  # a live match is kept this far ahead, since cameras and animation look forward
_BATCH_S = 8.0  # each extension makes the animation read the newest frames again
_LONGEST_TICK_S = 0.5  # a stall, such as dragging the window, must not swallow a play


def check_speed(speed: float) -> None:
    if not SPEEDS[0] <= speed <= SPEEDS[-1]:
        raise InputError(
            f"There is no speed {speed:g}. Give one from {SPEEDS[0]:g} to {SPEEDS[-1]:g}."
        )


class Playback:
    def __init__(self, source: Source, speed: float = 1.0) -> None:
        check_speed(speed)
        self._source = source
        self.speed = speed
        self.paused = False
        self.time = 0.0  # seconds of the recording
        self.seek(0.0)

    @property
    def recording(self) -> Recording:
        return self._source.recording

    @property
    def at_end(self) -> bool:
        return self.recording.finished and self.time >= self.recording.duration

    @property
    def showing(self) -> Showing:
        return Showing(self.time, self.time, 0.0 if self.paused or self.at_end else self.speed)

    def advance(self, elapsed: float) -> None:
        """Move on by `elapsed` seconds of the spectator's own time."""
        if not self.paused:
            self.skip(min(elapsed, _LONGEST_TICK_S) * self.speed)

    def skip(self, seconds: float) -> None:
        self.seek(self.time + seconds)

    def seek(self, time: float) -> None:
        time = max(time, 0.0)
        if not self.recording.finished and self.recording.duration < time + LEAD_S:
            self._source.extend_to(time + LEAD_S + _BATCH_S)
        self.time = min(time, self.recording.duration)

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def faster(self) -> None:
        self.speed = min((speed for speed in SPEEDS if speed > self.speed), default=SPEEDS[-1])

    def slower(self) -> None:
        self.speed = max((speed for speed in SPEEDS if speed < self.speed), default=SPEEDS[0])
