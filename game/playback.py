"""The playhead: where in the match the spectator is, and how fast it moves."""

from game.settings import Direction
from game.showing import Showing
from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording
from sim_core.recording.source import Source
from sim_core.recording.stream import stream_of

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
LEAD_S = 3.0  # a live match is kept this far ahead, since cameras and animation look forward
_BATCH_S = 8.0  # each extension makes the animation read the newest frames again
_LONGEST_TICK_S = 0.5  # a stall, such as dragging the window, must not swallow a play
_BUILD_UP_S = 6.0


def check_speed(speed: float) -> None:
    if not SPEEDS[0] <= speed <= SPEEDS[-1]:
        raise InputError(
            f"There is no speed {speed:g}. Give one from {SPEEDS[0]:g} to {SPEEDS[-1]:g}."
        )


class Playback:
    def __init__(
        self,
        source: Source,
        speed: float = 1.0,
        direction: Direction | None = None,
        highlights_only: bool = False,
    ) -> None:
        check_speed(speed)
        self.source, self.speed, self.highlights_only = source, speed, highlights_only
        self._direction = direction or Direction()
        self.paused = self.reversed = False
        self.replays_allowed = True
        self.time = 0.0  # seconds of the recording
        self._take = 0
        self._move_to(0.0)

    @property
    def recording(self) -> Recording:
        return self.source.recording

    @property
    def at_end(self) -> bool:
        return self.recording.finished and self.time >= self.recording.duration

    @property
    def showing(self) -> Showing:
        still = self.paused or (self.at_end and not self.reversed)
        rate = 0.0 if still else -self.speed if self.reversed else self.speed
        return Showing(self.time, self.time, rate, self._take)

    def advance(self, elapsed: float) -> None:
        """Move on by `elapsed` seconds of the spectator's own time."""
        self._move_to(self.time + min(elapsed, _LONGEST_TICK_S) * self.showing.rate)

    def skip(self, seconds: float) -> None:
        self.seek(self.time + seconds)

    def seek(self, time: float) -> None:
        self._take += 1
        self._move_to(time)

    def step(self, frames: int) -> None:
        """Pause, so many of the recording's frames on or back."""
        self.paused = True
        self._move_to((round(self.time * FRAME_RATE) + frames) / FRAME_RATE)

    def to_next_score(self) -> bool:
        """Go to its build-up. False if there is none."""
        scores = stream_of(self.recording).subscribe(Kind.SCORE)
        while (score := scores.next_after(self.time + _BUILD_UP_S + 0.01)) is None:
            if self.recording.finished:
                return False
            self.source.extend_to(self.recording.duration + _BATCH_S)
        self.seek(score["time"] - _BUILD_UP_S)
        return True

    def to_last_score(self) -> bool:
        score = stream_of(self.recording).subscribe(Kind.SCORE).latest(self.time)
        if score is not None:
            self.seek(score["time"] - _BUILD_UP_S)
        return score is not None

    def skip_replay(self) -> None:
        """End a replay or the interval."""

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def toggle_reverse(self) -> None:
        self.reversed, self.paused = not self.reversed, False

    def faster(self) -> None:
        self.speed = min((speed for speed in SPEEDS if speed > self.speed), default=SPEEDS[-1])

    def slower(self) -> None:
        self.speed = max((speed for speed in SPEEDS if speed < self.speed), default=SPEEDS[0])

    def _move_to(self, time: float) -> None:
        time = max(float(time), 0.0)
        if not self.recording.finished and self.recording.duration < time + LEAD_S:
            self.source.extend_to(time + LEAD_S + _BATCH_S)
        self.time = min(time, self.recording.duration)
