"""The new clock: FRAME_RATE frames a second, with the breaks and the long holes cut out."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.frames import FRAME_RATE
from tools.importing.cleaning.arrays import spans
from tools.importing.tracking import Flags, Floats, Report, Tracking, Wholes

HOLE_S = 3.0  # with no player seen for longer than this, the time is cut out
BLANK_FRAMES = 1  # left where a hole was, so that nothing moves across the cut
SAME_TIME_S = 0.0015  # sources round their clocks to a millisecond
REPORTS_STRAY_S = 5.0  # a report further than this outside the positions is not about them
_LASTING = ("score", "own_goal", "card", "substitution")
_Value = TypeVar("_Value", bound=np.generic)


@dataclass(frozen=True)
class Timeline:
    """A stretch is a run of the source's frames with no break or hole in it."""

    step: float  # s between the source's frames, as a rule
    stretch: Wholes  # of each of the source's frames; -1 for those cut out
    source_time: Floats  # of each new frame
    source_frame: Wholes  # the last at or before each new frame
    blank: Flags  # new frames that mark a cut
    holes: Floats  # s, the length of each

    @cached_property
    def time(self) -> Floats:
        return np.arange(len(self.source_time)) / FRAME_RATE

    def held(self, values: NDArray[_Value]) -> NDArray[_Value]:
        """For each new frame, the source's latest value."""
        return values[self.source_frame]

    def retimed(self, reports: list[Report]) -> list[Report]:
        """One from deep in a cut is dropped, unless it leaves a mark: that goes to the edge."""
        times, known = np.array([report.time for report in reports], float), self.source_time
        after = np.searchsorted(known, times).clip(max=len(known) - 1)
        before = np.maximum(after - 1, 0)
        nearest = np.where(times - known[before] < known[after] - times, before, after)
        offsets = (times - known[nearest]).clip(-0.5 / FRAME_RATE, 0.5 / FRAME_RATE)
        moved = (self.time[nearest] + offsets).clip(0, self.time[-1])
        inside = (times > known[0] - REPORTS_STRAY_S) & (times < known[-1] + REPORTS_STRAY_S)
        shown = abs(times - known[nearest]) < REPORTS_STRAY_S
        return [
            report._replace(time=float(moved[row]))
            for row, report in enumerate(reports)
            if shown[row] or (inside[row] and _leaves_a_mark(report))
        ]

    def warnings(self) -> list[str]:
        if not len(self.holes):
            return []
        places = "one place" if len(self.holes) == 1 else f"{len(self.holes)} places"
        return [f"No player is tracked for {self.holes.sum():.0f} s in {places}: that is cut out."]


def _leaves_a_mark(report: Report) -> bool:
    """On the score, or on who is playing."""
    return report.outcome == "scored" or report.type in _LASTING


def timeline_of(source: Tracking) -> Timeline:
    frames = np.flatnonzero(np.isfinite(source.places[:, :, 0]).any(axis=1))
    gaps, same_period = np.diff(source.time[frames]), np.diff(source.period[frames]) == 0
    step = _usual(gaps[same_period & (gaps > 0)])
    holes = same_period & (gaps > HOLE_S)
    stretch = np.full(len(source.time), -1)
    times, blanks = [], []
    for number, span in enumerate(spans(np.cumsum(np.append(False, holes | ~same_period)))):
        first, last = frames[span.start], frames[span.stop - 1]
        stretch[first : last + 1] = number
        count = int((source.time[last] - source.time[first] + SAME_TIME_S) * FRAME_RATE) + 1
        blank = BLANK_FRAMES if span.stop <= len(holes) and holes[span.stop - 1] else 0
        times.append(source.time[first] + np.arange(count + blank) / FRAME_RATE)
        blanks.append(np.arange(count + blank) >= count)
    time = np.concatenate(times)
    latest = np.searchsorted(source.time, time + SAME_TIME_S, "right") - 1
    return Timeline(step, stretch, time, latest, np.concatenate(blanks), gaps[holes])


def _usual(gaps: Floats) -> float:
    """A mean, since a source's clock may be rounded: 29.97 Hz has steps of 33 and 34 ms."""
    if not len(gaps):
        return 1 / FRAME_RATE
    middle = np.quantile(gaps, 0.5, method="lower")
    return float(gaps[abs(gaps - middle) < middle / 2].mean())
