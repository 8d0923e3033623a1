"""The story of a match while it is being corrected."""

from bisect import bisect_left, insort
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property

from sim_core.recording.events import Kind
from sim_core.recording.frames import FRAME_RATE, NOBODY
from tools.detection.findings import Findings, Happening, between, time_of
from tools.importing.tracking import Flags, Report, Tracking

_MARGIN_S = 60.0  # before the first report and after the last, the source says nothing
_OUTSIDE_S = 4.0  # a late report may be of something that the tracking still shows


@dataclass
class Ledger:
    tracking: Tracking
    live: Flags
    reports: list[Report]  # in order of time
    story: list[Happening]  # likewise
    columns: dict[tuple[int | None, int | None], int]  # by team and shirt number
    struck_out: set[Happening] = field(default_factory=set)

    @classmethod
    def of(cls, tracking: Tracking, findings: Findings) -> "Ledger":
        copies = {happening: replace(happening) for happening in findings.happenings}
        for copy in copies.values():
            copy.cause = copies.get(copy.cause) if copy.cause else None
        reports = [r for r in tracking.reports if 0 <= r.time <= tracking.time[-1] + _OUTSIDE_S]
        return cls(
            tracking,
            findings.live,
            sorted(reports, key=lambda report: report.time),
            list(copies.values()),
            {(player.team, player.number): column for column, player in enumerate(tracking.cast)},
        )

    @property
    def is_soccer(self) -> bool:
        return self.tracking.sport != "basketball"

    def column(self, team: int | None, number: int | None) -> int:
        return self.columns.get((team, number), NOBODY)

    def frame_at(self, time: float) -> int:
        return min(max(round(time * FRAME_RATE), 0), len(self.live) - 1)

    @cached_property
    def types(self) -> set[str]:
        """That the source lists at all."""
        return {report.type for report in self.reports}

    def covered(self) -> list[Happening]:
        """What happened in the stretch of the match that the source tells of."""
        return self.between(self.reports[0].time - _MARGIN_S, self.reports[-1].time + _MARGIN_S)

    def between(self, start: float, stop: float) -> list[Happening]:
        near = between(self.story, start, stop)
        return [happening for happening in near if happening not in self.struck_out]

    def after(self, happening: Happening, seconds: float) -> list[Happening]:
        near = self.between(happening.time, happening.time + seconds)
        return near[near.index(happening) + 1 :]

    def add(self, happening: Happening, before: Happening | None = None) -> Happening:
        """`before` is at the same time; without it, the new one is that time's last."""
        happening.time = min(max(happening.time, 0.0), float(self.tracking.time[-1]))
        if before:
            first = bisect_left(self.story, before.time, key=time_of)
            self.story.insert(self.story.index(before, first), happening)
        else:
            insort(self.story, happening, key=time_of)
        return happening

    def closed(self) -> list[Happening]:
        """A cause is kept only if it is still an earlier pass or shot."""
        kept = [happening for happening in self.story if happening not in self.struck_out]
        causes: set[Happening] = set()
        for happening in kept:
            happening.cause = happening.cause if happening.cause in causes else None
            if happening.kind in (Kind.PASS, Kind.SHOT):
                causes.add(happening)
        return kept


def named(words: type[IntEnum], word: str | None) -> int | None:
    """The member that the events table writes so."""
    return words.__members__.get((word or "").upper())
