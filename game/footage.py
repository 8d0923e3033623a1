"""What a video shows, frame by frame: a span of the match as it was played, or its highlights."""

import math
from typing import NamedTuple

from game.playback import SUPPLY_S, Playback, check_speed
from game.showing import Showing
from sim_core.errors import InputError
from sim_core.recording.recording import Recording
from sim_core.recording.source import Source

SHORT_CLIP_S = 6.0
FULL_TIME_S = 6.0  # the highlights stay so long on the end of the match, for its summary
_SLACK_S = 1e-6


class Excerpt(NamedTuple):
    """Times are seconds of the recording. A span with no `until` is a short one, and the
    highlights are by default the whole match's."""

    at: float | None = None
    until: float | None = None
    highlights: bool = False
    speed: float = 1.0

    @property
    def start(self) -> float:
        return self.at or 0.0

    @property
    def stop(self) -> float:
        """Unless the match ends first."""
        if self.until is not None:
            return self.until
        return math.inf if self.highlights else self.start + SHORT_CLIP_S

    def check(self, recording: Recording) -> None:
        """As far as can be told yet: a live match's length is not known."""
        if self.at is None and not self.highlights:
            raise InputError("Say what to show: --at and a time in seconds, or --highlights.")
        if not 0 <= self.start < math.inf:
            raise InputError(f"--at {self.at:g} is outside the match. Give seconds from 0 upwards.")
        if self.until is not None and not self.start < self.until < math.inf:
            raise InputError(
                f"--until {self.until:g} is not a time after --at {self.start:g}. Give a later one."
            )
        check_speed(self.speed)
        for option, seconds in (("--at", self.at), ("--until", self.until)):
            if recording.finished and seconds and seconds > recording.duration + _SLACK_S:
                raise InputError(
                    f"{option} {seconds:g} is outside the match. "
                    f"Give seconds from 0 to {recording.duration:.2f}."
                )


def footage_of(source: Source, excerpt: Excerpt, rate: int) -> list[Showing]:
    """At `rate` frames a second. A live match is played as far as is needed."""
    source.extend_to(excerpt.stop + SUPPLY_S)
    excerpt.check(source.recording)
    if excerpt.highlights:
        return _highlights(source, excerpt, rate)
    start, stop = excerpt.start, min(excerpt.stop, source.recording.duration)
    count = max(round((stop - start) / excerpt.speed * rate), 1)
    times = (start + frame * excerpt.speed / rate for frame in range(count))
    return [Showing(time, time, excerpt.speed) for time in times]


def _highlights(source: Source, excerpt: Excerpt, rate: int) -> list[Showing]:
    playback = Playback(source, excerpt.speed, highlights_only=True)
    if excerpt.start:
        playback.seek(excerpt.start)
    footage = []
    while not playback.at_end and playback.showing.playhead < excerpt.stop:
        footage.append(playback.showing)
        playback.advance(1 / rate)
    if playback.showing.playhead <= excerpt.stop + _SLACK_S and playback.at_end:
        footage += [playback.showing] * round(FULL_TIME_S * rate)
    if not footage:
        raise InputError(
            f"There are no highlights from {excerpt.start:g} to {excerpt.stop:g} s. "
            "Give a longer span, or leave out --highlights."
        )
    return footage
