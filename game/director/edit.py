"""What is left out of a match, and where it is interrupted. This edit shows all of the play."""

import math
from typing import NamedTuple, Protocol

from game.director.rundown import HOLD_S, NOTICE_S, Handover, rundown_of
from game.director.shot import WORTH_A_REPLAY, Incident
from game.director.sports import COVERAGE
from game.settings import Direction
from sim_core.recording.source import Source
from sim_core.recording.stream import stream_of

LEAST_GAP_S = 1.5  # a shorter one is not worth leaving out
_LOOK_S = 10.0  # how much more of a live match to ask for at a time


class Gap(NamedTuple):
    start: float
    stop: float


class Break(NamedTuple):
    """The match is held here for what there is to show, and goes on after any gap."""

    time: float
    replay: Incident | None = None
    half_time: bool = False
    period_ends: bool = False


class Edit(Protocol):
    patience: float  # s of a gap that are shown to a spectator who seeks into it

    def gap_at(self, time: float) -> Gap | None:
        """Either of these may have more of a live match played."""

    def break_after(self, time: float) -> Break | None: ...


def play_on(source: Source, seconds: float = _LOOK_S) -> bool:
    """Have so much more of a live match played. Returns whether anything came of it."""
    recording = source.recording
    before = recording.frame_count, recording.finished
    if not recording.finished:
        source.extend_to(recording.duration + seconds)
    return (recording.frame_count, recording.finished) != before


class FullMatch:
    patience = HOLD_S

    def __init__(self, source: Source, direction: Direction) -> None:
        self._source, self._direction = source, direction
        self._coverage = COVERAGE[source.recording.header.sport]
        self._next: tuple[object, Break] | None = None  # with what it was made from

    def gap_at(self, time: float) -> Gap | None:
        if not self._direction.skip_dead_time:
            return None
        recording = self._source.recording
        while True:
            handover, _ = rundown_of(recording).handovers_round(time)
            if handover is None or time >= handover.lull.stop:
                return None
            if handover.lull.stop < math.inf:
                break
            if not play_on(self._source):
                return None
        stop = handover.lull.stop - self._coverage.lead_in
        worth_it = stop - handover.time >= LEAST_GAP_S
        return Gap(handover.time, stop) if worth_it and time < stop else None

    def break_after(self, time: float) -> Break | None:
        recording = self._source.recording
        before, handover = rundown_of(recording).handovers_round(time)
        if handover is None or handover.time > time + NOTICE_S:
            return None
        key = (before, handover, recording.revision)
        if self._next is None or self._next[0] != key:
            period = stream_of(recording).track_until(handover.time)["period"][-1]
            half_time = (
                2 * period == recording.header.periods and handover.time < recording.duration
            )
            replay = self._best_since(before, handover)
            self._next = (
                key,
                Break(handover.time, replay, handover.last and half_time, handover.last),
            )
        return self._next[1]

    def _best_since(self, before: Handover | None, handover: Handover) -> Incident | None:
        """Of two that are as good, the later."""
        since = max(before.time if before else 0.0, handover.time - self._coverage.stale_after)
        incidents = self._coverage.incidents(self._source.recording, since, handover.time)
        worthy = [each for each in incidents if each.worth >= WORTH_A_REPLAY and each.sights]
        return max(reversed(worthy), key=lambda each: each.worth, default=None)
