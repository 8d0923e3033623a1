"""A match as it would go on if nothing were changed: its Recording, and a provisional future.

While a person steers, the Recording ends at the playhead, so nothing that was worked out from it
ever has to be dropped. Only animation and cameras must see further, and they read one of these.
"""

from typing import cast

import numpy as np

from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import Frames, Recording
from sim_core.recording.tape import Tape
from sim_core.records import Table

_PAST_FRAMES = 24 * FRAME_RATE  # as far back as the animation reads


class Outlook(Recording):
    """It has all the events, but only the latest frames. Its `revision` counts the futures."""

    _present: int  # the frames that have really been played
    _certain_events: int  # likewise

    def __init__(self, past: Recording) -> None:
        super().__init__(past.header)
        self._past, self._futures = past, 0
        self._start_afresh()

    @property
    def revision(self) -> int:
        return self._futures

    def foresee(self, tape: Tape) -> None:
        """The tape goes on from the end of the Recording, in place of the last one."""
        if self._past_revision != self._past.revision:
            self._start_afresh()
        past, count, people = self._past, int(tape.frame_count), len(self.header.cast)
        bodies = cast(Table, tape.bodies[: count * people]).reshape(count, people)
        first = max(past.frame_count - _PAST_FRAMES, 0)
        kept, played = self.frames(first, self._present), past.frames(max(first, self._present))
        future = self._as_stored(cast(Table, tape.frames[:count]), bodies)
        self._latest = Frames(*map(_end_to_end, kept, played, future))
        self._first, self._present = first, past.frame_count
        self.frame_count = past.frame_count + count

        self.event_log.cut_back(self._certain_events)
        self.event_log.add(past.events[self._certain_events :])
        self.event_log.add(cast(Table, tape.events[: tape.event_count]))
        self._certain_events = len(past.events)
        self._futures += 1

    def frames(self, start: int = 0, stop: int | None = None) -> Frames:
        start, stop = max(start, 0), self.frame_count if stop is None else stop
        assert start >= self._first, "those frames are no longer kept"
        span = slice(start - self._first, max(stop - self._first, 0))
        return Frames(self._latest.match[span], self._latest.bodies[span])

    def _start_afresh(self) -> None:
        self._past_revision, self._latest = self._past.revision, self._no_frames()
        self._first = self._present = self._certain_events = 0


def _end_to_end(*tables: Table) -> Table:
    """As plain bytes, which numpy copies many times faster than records."""
    layout = tables[0].dtype
    return np.concatenate([each.view(f"V{layout.itemsize}") for each in tables]).view(layout)
