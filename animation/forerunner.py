"""Makes the next stretch a body at a time, since making it all at once would hold up a frame."""

from collections.abc import Iterator

import numpy as np

from animation.poser import Poser
from animation.real.takes import take_at
from animation.stretch import SPANNED_FRAMES, STRETCH_FRAMES, Stretch, groundwork_of, stretch_on
from sim_core.recording.recording import Recording

Name = tuple[int, int, range]  # of a stretch: its number, its period and its take


class Forerunner:
    """Its stretches are just those of `stretch_of`."""

    def __init__(self, recording: Recording, poser: Poser) -> None:
        self._recording, self._poser = recording, poser
        self._job: tuple[Name, int] | None = None  # with the recording's revision
        self._steps: Iterator[None] = iter(())
        self._rows: list[Stretch] = []

    def work_on(self, index: int) -> None:
        """One step, once all of that stretch's frames are there."""
        recording, first = self._recording, index * STRETCH_FRAMES
        if self._job and (self._job[0][0], self._job[1]) == (index, recording.revision):
            next(self._steps, None)
        elif first + (1 if recording.finished else SPANNED_FRAMES) <= recording.frame_count:
            period = int(recording.frames(first, first + 1).match["period"][0])
            name = index, period, take_at(recording, first)
            self._job, self._rows = (name, recording.revision), []
            self._steps = self._make(name)

    def hand_over(self, name: Name) -> Stretch | None:
        """If that is the one in hand. What is left of the work is done now."""
        if self._job != (name, self._recording.revision):
            return None
        for _ in self._steps:
            pass
        rows, self._rows, self._job = self._rows, [], None
        return _joined(rows) if rows else None

    def _make(self, name: Name) -> Iterator[None]:
        index, period, take = name
        groundwork = groundwork_of(self._recording, index, period, self._poser.graph, take)
        for row in range(len(groundwork.bodies)):
            yield
            self._rows.append(stretch_on(groundwork, self._poser, slice(row, row + 1)))


def _joined(rows: list[Stretch]) -> Stretch:
    first = rows[0]
    return first._replace(
        bodies=np.concatenate([row.bodies for row in rows]),
        tracks=np.concatenate([row.tracks for row in rows]),
        scripts=np.concatenate([row.scripts for row in rows], dtype=first.scripts.dtype),
        spans=np.concatenate([row.spans for row in rows]),
    )
