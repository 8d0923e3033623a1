"""The playhead: where in the match the spectator is, and how fast it moves."""

import math

from game.director.edit import LEAST_GAP_S, Break, Edit, FullMatch, play_on
from game.director.highlights import Highlights
from game.director.holds import Interval, ReplayAngle, replay_of
from game.director.rundown import ROUNDING_S
from game.director.sports import COVERAGE
from game.settings import Direction
from game.showing import Showing
from game.takeover import Takeover
from sim_core.errors import InputError
from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Recording
from sim_core.recording.source import Source
from sim_core.recording.stream import stream_of

SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0)
LEAD_S = 3.0  # of a live match is sure to stay as it is, since cameras and animation look forward
SUPPLY_S = 10.0  # is played ahead, in time for a replay's wipe and a substitute's walk to the line
STEERED_LEAD_S = 0.1  # in its place, while a person steers and nothing is played ahead
_KEPT_AHEAD_S = SUPPLY_S + 5.0  # so that the next ten seconds can be animated ahead of time
_WARNING_S = 1.0  # of a replay, for its wipe
_BATCH_S = 8.0  # each extension makes the animation read the newest frames again
_LONGEST_TICK_S = 0.5  # a stall, such as dragging the window, must not swallow a play


def check_speed(speed: float) -> None:
    if not SPEEDS[0] <= speed <= SPEEDS[-1]:
        raise InputError(
            f"There is no speed {speed:g}. Give one from {SPEEDS[0]:g} to {SPEEDS[-1]:g}."
        )


def check_start(recording: Recording, time: float) -> None:
    """A live match's end is not known yet, so a time past it leads to full time."""
    if not 0.0 <= time <= (recording.duration if recording.finished else math.inf):
        span = f"0 to {math.floor(recording.duration)}" if recording.finished else "0 on"
        raise InputError(f"The match has no moment at {time:g} s. Give --at from {span}.")


class Playback:
    """Call `advance` for each frame and draw `showing`. What is on air after so many of the
    spectator's seconds does not depend on how they were divided into frames."""

    def __init__(
        self,
        source: Source,
        speed: float = 1.0,
        direction: Direction | None = None,
        highlights_only: bool = False,
    ) -> None:
        check_speed(speed)
        self.source, self.speed, self.highlights_only = source, speed, highlights_only
        self.paused = self.reversed = False
        self.replays_allowed = True
        self.takeover: Takeover | None = None  # while a person steers; any seek ends it
        self.time = 0.0  # seconds of the recording; it stands still during a replay
        self._direction = direction or Direction()
        self._full_match, self._highlights = FullMatch(source, self._direction), Highlights(source)
        self._holds: list[ReplayAngle | Interval] = []  # the first is on air
        self._held_at = Break(0.0)
        self._take, self._landed = 0, 0.0  # the number of jumps, and where the last one led
        self._sought_score = -1.0  # the time of the one that the last jump was to
        self._move_to(0.0)

    @property
    def recording(self) -> Recording:
        return self.source.recording

    @property
    def lead(self) -> float:
        """How far beyond the playhead a live match may be changed, in seconds."""
        return STEERED_LEAD_S if self.takeover else LEAD_S

    @property
    def at_end(self) -> bool:
        return self.recording.finished and self.time >= self.recording.duration and not self._holds

    @property
    def showing(self) -> Showing:
        if self._holds:
            return self._holds[0].showing(self.time, self._take, self.paused)
        if self.paused or (self.time <= 0.0 if self.reversed else self.at_end):
            return Showing(self.time, self.time, 0.0, self._take)
        rate = -self.speed if self.reversed else self.speed
        return Showing(self.time, self.time, rate, self._take, until_replay=self._until_replay())

    def advance(self, elapsed: float) -> None:
        """Move on by `elapsed` seconds of the spectator's own time."""
        if self._holds and isinstance(self._holds[0], ReplayAngle) and not self._replays:
            self.skip_replay()
        if self.paused:
            return
        left = min(elapsed, _LONGEST_TICK_S)
        if self.takeover:
            self._steer(self.takeover, left)
            return
        if self.reversed:
            self._rewind(left * self.speed)
            return
        while left > 0.0 and not self.at_end:
            left = self._hold(left) if self._holds else self._play(left)

    def take_over(self, takeover: Takeover) -> None:
        """From here on the match runs forward at its own pace, with nothing left out or shown
        again."""
        if self._holds:
            self._jump_to(self.time)
        self.takeover, self.speed = takeover, 1.0
        self.paused = self.reversed = self.highlights_only = False
        takeover.take_hold(self.time)
        takeover.play_to(self.time)

    def hand_back(self) -> None:
        if self.takeover:
            self.takeover.let_go()
            self.takeover, self._landed = None, self.time
            self._move_to(self.time)

    def skip(self, seconds: float) -> None:
        """What is left out does not count."""
        time = self._reach(self.time + seconds)
        if gap := self._edit.gap_at(time):
            time = gap.stop if seconds > 0 else min(time, gap.start + seconds / 2)
        self.seek(time)

    def seek(self, time: float) -> None:
        """With highlights only, a time outside them leads to the next."""
        time = self._reach(time)
        gap = self._edit.gap_at(time) if self.highlights_only else None
        self._jump_to(gap.stop if gap else time)

    def step(self, frames: int) -> None:
        """Pause, so many of the recording's frames on or back. A replay can be stepped through."""
        self.paused = True
        if self._holds and isinstance(hold := self._holds[0], ReplayAngle):
            elapsed = hold.elapsed + frames / FRAME_RATE / hold.sight.rate
            hold.elapsed = min(max(elapsed, 0.0), hold.length)
        else:
            self._holds.clear()
            self._move_to((round(self.time * FRAME_RATE) + frames) / FRAME_RATE)

    def to_next_score(self) -> bool:
        """Go to its build-up; from there, to the one after. False if there is none."""
        while (time := self._next_score()) is None:
            if not play_on(self.source):
                return False
        return self._to_score(time)

    def knows_next_score(self) -> bool:
        return self._next_score() is not None

    def to_last_score(self) -> bool:
        score = stream_of(self.recording).subscribe(Kind.SCORE).latest(self.time)
        return score is not None and self._to_score(float(score.time))

    def skip_replay(self) -> None:
        """End a replay, or the interval; for someone who is playing, a stoppage."""
        if self.takeover:
            before, self.time = self.time, self.takeover.wait_for_restart(self.time)
            self._take += self.time != before
        elif self._holds:
            self._holds = [hold for hold in self._holds[1:] if isinstance(hold, Interval)]
            self._after_a_hold()

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def toggle_reverse(self) -> None:
        if self._holds:
            self._jump_to(self.time)
        self.reversed, self.paused = not self.reversed, False

    def faster(self) -> None:
        self.speed = min((speed for speed in SPEEDS if speed > self.speed), default=SPEEDS[-1])

    def slower(self) -> None:
        self.speed = max((speed for speed in SPEEDS if speed < self.speed), default=SPEEDS[0])

    @property
    def _edit(self) -> Edit:
        return self._highlights if self.highlights_only else self._full_match

    @property
    def _replays(self) -> bool:
        return self.replays_allowed and self._direction.replays and self.speed <= 1.0

    def _until_replay(self) -> float:
        if self.reversed or self.takeover or not self._replays:
            return math.inf
        coming = self._edit.break_after(self.time)
        if coming and coming.replay and coming.time - self.time <= _WARNING_S:
            return (coming.time - self.time) / self.speed
        return math.inf

    def _next_break(self) -> Break | None:
        if gap := self._edit.gap_at(self.time):
            time = max(self.time, self._landed + self._edit.patience)
            if time == self.time or time < gap.stop - LEAST_GAP_S:
                return Break(time)
        return self._edit.break_after(self.time)

    def _play(self, seconds: float) -> float:
        """As far as the next break. Returns the seconds that are left over, as `_hold` does."""
        time = self._reach(self.time + seconds * self.speed)
        due = self._next_break()
        if due is None or due.time > time + 2 * ROUNDING_S:
            self.time = time
            return 0.0
        seconds -= (due.time - self.time) / self.speed
        self.time, self._held_at = due.time, due
        if due.replay and self._replays:
            self._holds += replay_of(self.recording, due.replay, self.time)
            self._take += bool(self._holds)
        if due.half_time:
            self._holds.append(Interval())
        if not self._holds and (gap := self._edit.gap_at(self.time)):
            self._jump_to(gap.stop)
        return seconds

    def _steer(self, takeover: Takeover, seconds: float) -> None:
        takeover.play_to(self.time + seconds)
        self.time = min(self.time + seconds, self.recording.duration)

    def _hold(self, seconds: float) -> float:
        hold, pace = self._holds[0], max(self.speed, 1.0)
        hold.elapsed += seconds * pace
        if hold.elapsed < hold.length - ROUNDING_S:
            return 0.0
        del self._holds[0]
        self._after_a_hold()
        return (hold.elapsed - hold.length) / pace

    def _after_a_hold(self) -> None:
        if self._holds:
            self._take += 1
        elif gap := self._edit.gap_at(self.time):
            self._jump_to(gap.stop)
        else:
            self._jump_to(self.time + self._held_at.period_ends / FRAME_RATE)

    def _rewind(self, seconds: float) -> None:
        time = max(self.time - seconds, 0.0)
        gap = self._edit.gap_at(time)
        if gap and (self.time >= gap.stop or self.highlights_only):
            self._jump_to(gap.start - 1 / FRAME_RATE)
        else:
            self.time, self._landed, self._sought_score = time, time, -1.0

    def _next_score(self) -> float | None:
        scores = stream_of(self.recording).subscribe(Kind.SCORE)
        score = scores.next_after(max(self.time, self._sought_score))
        return None if score is None else float(score.time)

    def _to_score(self, time: float) -> bool:
        start = self._reach(time - COVERAGE[self.recording.header.sport].build_up)
        if gap := self._full_match.gap_at(start):
            start = gap.stop
        if self.highlights_only and self._highlights.gap_at(time):
            self.highlights_only = False  # it is not among them
        self.seek(start)
        self._sought_score = time
        return True

    def _jump_to(self, time: float) -> None:
        self._holds.clear()
        self._move_to(time)
        self._take, self._landed, self._sought_score = self._take + 1, self.time, -1.0

    def _move_to(self, time: float) -> None:
        self.time = self._reach(time)

    def _reach(self, time: float) -> float:
        """The nearest time within the match. A live one is played well past it."""
        self.hand_back()
        time = max(float(time), 0.0)
        if not self.recording.finished and self.recording.duration < time + _KEPT_AHEAD_S:
            self.source.extend_to(time + _KEPT_AHEAD_S + _BATCH_S)
        return min(time, self.recording.duration)
