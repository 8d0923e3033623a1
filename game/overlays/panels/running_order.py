"""When each panel rises and falls.

Panels rise only on the whole seconds of the recording, and each such decision rests on what had
happened by then. So the order is the same however the playhead came to where it is.
"""

import math
from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from game.overlays.panels.cues import CUEING, Cue
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.records import Table
from sim_core.statistics.ground import Ground, ground_for
from sim_core.statistics.seen import Numbers, counts, track_until, ways

CUED_S = (1.0, 4.0)  # after its event: the soonest and the latest that a panel rises
SHORTEST_S = 5.0  # on air
LIVE_S = 8.0  # of play on air. Dead time is not counted, since it may be skipped.
LONGEST_S = 40.0
URGENT_GAP_S = 50.0  # from the last panel's rising; longer than that can stay
QUIET = 2.0  # gaps with no panel, after which one fills in
AGAIN = 4.0  # gaps before the same panel is shown again; an urgent one waits half as long
SETTLED_S = 150.0  # into the recording, before there is enough for a filler to tell


class Airing(NamedTuple):
    rises: int  # a second of the recording
    cue: Cue


class RunningOrder:
    def __init__(self, recording: Recording) -> None:
        self._recording, self._revision = recording, recording.revision
        self._cueing = CUEING[recording.header.sport]
        self._ground = ground_for(recording.header.rules, recording.header.lines)
        self._airings: list[Airing] = []
        self._next_second = 0  # the first that has not been decided

    def on_air(self, playhead: float) -> Cue | None:
        airings = self.until(playhead)
        if not airings or playhead >= airings[-1].rises + LONGEST_S:
            return None
        rises, cue = airings[-1]
        since = track_until(self._recording, playhead)[rises * FRAME_RATE :]
        threats = _threats(self._ground, since[round(SHORTEST_S * FRAME_RATE) :])
        over = since["live"].sum() > LIVE_S * FRAME_RATE or threats.any()
        return None if over or self._has_ended(rises, playhead) else cue

    def until(self, playhead: float) -> list[Airing]:
        """All that have risen."""
        self._notice_a_cut()
        last = math.floor(min(playhead, self._recording.duration) + 1e-6)
        if last >= self._next_second and self._recording.frame_count:
            self._decide(self._next_second, last)
            self._next_second = last + 1
        return self._airings[: bisect_right(self._airings, last, key=lambda a: a.rises)]

    def _notice_a_cut(self) -> None:
        if self._revision != self._recording.revision:
            kept = self._recording.frames_kept_since(self._revision) // FRAME_RATE
            self._revision = self._recording.revision
            self._next_second = min(self._next_second, kept)
            self._airings = [each for each in self._airings if each.rises < self._next_second]

    def _decide(self, first: int, last: int) -> None:
        points = track_until(self._recording, last)[first * FRAME_RATE :: FRAME_RATE]
        calm = _calm(points) & counts(self._recording.header, points["period"])
        for second in (first + np.flatnonzero(calm)).tolist():
            waited = second - self._airings[-1].rises if self._airings else math.inf
            if waited >= URGENT_GAP_S and (cue := self._choose(second, waited)):
                self._airings.append(Airing(second, cue))

    def _choose(self, second: int, waited: float) -> Cue | None:
        """Of those that are called for and due, the one that has been longest off the air."""
        recording, (kinds, cues_of, fillers, gap) = self._recording, self._cueing
        feed = stream_of(recording).subscribe(*kinds)
        rows = feed.rows_between(second - CUED_S[1], second - CUED_S[0])
        cues = [cue for row in rows for cue in cues_of(recording, recording.events[row])]
        if not cues and waited >= QUIET * gap and self._can_fill(second):
            cues = [Cue(name) for name in fillers]
        cues = [cue for cue in cues if cue.urgent or waited >= gap]
        if not cues or self._has_ended(second, second):
            return None
        shown = {cue[:2]: rises for rises, cue in self._airings}
        rested = {cue: second - shown.get(cue[:2], -math.inf) for cue in cues}
        due = [cue for cue in cues if rested[cue] >= AGAIN * gap / (2 if cue.urgent else 1)]
        return max(due, key=lambda cue: (cue.urgent, rested[cue]), default=None)

    def _can_fill(self, second: int) -> bool:
        """Not straight after a restart, whose own cue may be about to fall due."""
        lately = track_until(self._recording, second)[-round(CUED_S[1] * FRAME_RATE) :]
        return second >= SETTLED_S and bool(lately["live"].all())

    def _has_ended(self, rose: float, now: float) -> bool:
        """Whether the period in which a panel rose is over."""
        feed = stream_of(self._recording).subscribe(Kind.PERIOD_START, Kind.PERIOD_END)
        last = feed.latest(now)
        return last is not None and (last.kind == Kind.PERIOD_END or last.time > rose)


def _calm(track: Table) -> Numbers:
    """Whether the ball is dead, or in the half of the team that has it."""
    held = np.isin(track["possession"], (HOME, AWAY))
    at_home = ways(track, track["possession"]) * track["ball_x"] <= 0
    return (track["live"] == 0) | (held & at_home)


def _threats(ground: Ground, track: Table) -> Numbers:
    """Whether the ball is live near a goal or a hoop, unless its defenders have it."""
    defended = (ways(track, track["possession"]) * track["ball_x"] < 0) & (track["possession"] >= 0)
    near = ground.in_attack(np.abs(track["ball_x"]), track["ball_y"])
    return (track["live"] == 1) & near & ~defended
