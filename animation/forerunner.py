"""Makes the next stretch a few bodies at a time, since all at once would hold up a frame."""

from collections.abc import Iterator

import numpy as np

from animation.finishing import Draft
from animation.poser import Poser
from animation.real.takes import take_at
from animation.stretch import SPANNED_FRAMES, STRETCH_FRAMES, Stretch, groundwork_of, stretch_on
from sim_core.recording.recording import Recording
from sim_core.records import joined

Name = tuple[int, int, range]  # of a stretch: its number, its period and its take

_ROWS_A_STEP = 6  # each step has a cost of its own, about that of a row


class Forerunner:
    """Its stretches are just those of `stretch_of`."""

    def __init__(self, recording: Recording, poser: Poser) -> None:
        self._recording, self._poser = recording, poser
        self._job: tuple[Name, int] | None = None  # with the recording's revision
        self._steps: Iterator[None] = iter(())
        self._draft: Draft | None = None

    def work_on(self, index: int, finishing: bool) -> None:
        """One step, once all of that stretch's frames are there."""
        recording, first = self._recording, index * STRETCH_FRAMES
        if self._job and (self._job[0][0], self._job[1]) == (index, recording.revision):
            if not self._draft:
                next(self._steps, None)
            elif finishing:
                self._draft.work()
        elif first + (1 if recording.finished else SPANNED_FRAMES) <= recording.frame_count:
            period = int(recording.frames(first, first + 1).match["period"][0])
            name = index, period, take_at(recording, first)
            self._job, self._draft = (name, recording.revision), None
            self._steps = self._make(name)

    def hand_over(self, name: Name) -> Draft | None:
        """If that is the one in hand. Any rows that it lacks are made now."""
        if self._job != (name, self._recording.revision):
            return None
        for _ in self._steps:
            pass
        draft, self._draft, self._job = self._draft, None, None
        return draft

    def _make(self, name: Name) -> Iterator[None]:
        index, period, take = name
        groundwork = groundwork_of(self._recording, index, period, self._poser.graph, take)
        parts = []
        for row in range(0, len(groundwork.bodies), _ROWS_A_STEP):
            yield
            parts.append(stretch_on(groundwork, self._poser, slice(row, row + _ROWS_A_STEP)))
        if parts:
            self._draft = Draft(_as_one(parts), self._poser)


def _as_one(parts: list[Stretch]) -> Stretch:
    return parts[0]._replace(
        bodies=np.concatenate([part.bodies for part in parts]),
        tracks=np.concatenate([part.tracks for part in parts]),
        scripts=joined([part.scripts for part in parts]),
        spans=np.concatenate([part.spans for part in parts]),
        actions=[actions for part in parts for actions in part.actions],
    )
