"""A match under way, as a Source: its recording grows as it is asked for.

It can be changed at any time of it, past or to come. The simulation is deterministic, so going back
is restoring the last snapshot before that time and playing the rest of the way again,
with whatever a person did to the Pad on the way.
"""

import math
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable
from copy import copy
from typing import Any, NamedTuple, Self

import numpy as np

from sim_core.errors import SidelineError
from sim_core.physics.constants import DT, TICK_RATE
from sim_core.recording.header import Header
from sim_core.recording.outlook import Outlook
from sim_core.recording.recording import Extent, Recording
from sim_core.recording.tape import Tape, empty_into, skip_over
from sim_core.records import copy_of, filled
from sim_core.snapshots import Snapshot, Undo, words_of

_FOREVER = 2**62
_STUCK_AFTER_S = 600  # with no event; the longest real wait is about a minute
_SNAPSHOT_TICKS = 30 * TICK_RATE  # playing as many again takes about 10 ms


class Change(NamedTuple):
    time: float  # that of the first tick which it affects
    edit: Callable[[Any], None]  # was given the match, to change its model and its state
    undo: Undo


class _Touch(NamedTuple):
    """What a person wrote to the Pad, before a tick."""

    tick: int
    pad: bytes


class LiveMatch(ABC):
    """Without `frames` only events and intents are kept, which is all that a box score needs."""

    model: Any  # the sport's records
    state: Any
    first_tick = 0  # a what-if cannot be changed before it begins

    def __init__(self, header: Header, frames: bool) -> None:
        self.recording = Recording(header)
        self.changes: list[Change] = []  # in order of time
        self._snapshots: list[Snapshot] = []
        self._touches: list[_Touch] = []  # in order of time, and at most one a tick
        self._tape = filled(Tape, keeps_frames=frames)

    def fork(self) -> Self:
        """The same match with all its past, to be played and changed apart from this one."""
        twin = copy(self)
        twin.model, twin.state = copy_of(self.model), copy_of(self.state)
        twin.recording, twin.changes = self.recording.copy(), list(self.changes)
        twin._snapshots, twin._touches = list(self._snapshots), list(self._touches)
        twin._tape = filled(Tape, keeps_frames=self._tape.keeps_frames)
        return twin

    def rehearsal(self) -> Self:
        """A fork with no past and no frames. It shares the model, so it is not to be changed."""
        twin = copy(self)
        twin.state = copy_of(self.state)
        twin.go_on_in(Recording(self.recording.header), frames=False)
        return twin

    def go_on_in(self, past: Recording, frames: bool = True) -> None:
        """From now on it adds to that recording, and cannot go back to before now."""
        LiveMatch.__init__(self, past.header, frames)
        self.recording, self.first_tick = past, int(self.state.tick)

    def column_of(self, person: int) -> int:
        """The Recording's column for one of the state's people."""
        return person

    def extend_to(self, time: float) -> None:
        self.play_to_tick(math.ceil(min(time * TICK_RATE, _FOREVER)) + 2)

    def play_out(self) -> Recording:
        """To the end. It can still be changed afterwards."""
        self.play_to_tick(_FOREVER)
        return self.recording

    def play_to_tick(self, tick: int) -> None:
        while self.state.tick < tick and not self.recording.finished:
            if self._snapshot_is_due():
                self._take_snapshot()
            over = self._advance(
                self._tape, min(tick, self.state.tick + _STUCK_AFTER_S * TICK_RATE)
            )
            empty_into(self._tape, self.recording)
            if over:
                self.recording.finish()
            self._check_alive()

    def is_over_by(self, time: float) -> bool:
        """As it stands. This plays up to that time, if need be."""
        tick = _tick_at(time)
        self.play_to_tick(tick)
        return self.recording.finished and bool(self.state.tick <= tick)

    def change(self, time: float, edit: Callable[[Any], None]) -> None:
        """Stop the match at `time`, hand it to `edit`, and go on from there.

        All that came later is dropped, later changes too. `edit` may write to the model and the
        state, and add to the recording's swaps. A match that is over by then is left alone.
        """
        time = max(time, self.first_tick * DT)
        if self.is_over_by(time):
            return
        self._go_back_to(_tick_at(time))
        before = words_of(self.model).copy()
        try:
            edit(self)
        finally:
            undo = Undo.between(before, words_of(self.model))
            self.changes.append(Change(float(self.state.time), edit, undo))
            self._take_snapshot()  # so that playing again from a snapshot never crosses a change
        self.extend_to(time)

    def steer(self, **pad: float) -> bool:
        """Write those fields of the Pad, for the next tick on. Returns whether any was new."""
        record, tick = self.state.pad, int(self.state.tick)
        if self.recording.finished or all(record[name] == pad[name] for name in pad):
            return False
        for name, value in pad.items():
            record[name] = value
        if self._touches and self._touches[-1].tick == tick:
            self._touches.pop()
        self._touches.append(_Touch(tick, record.tobytes()))
        return True

    def foresee(self, outlook: Outlook, seconds: float) -> None:
        """Give `outlook` so much of what would come next, and leave the match as it is."""
        words = words_of(self.state)
        present = words.copy()
        self._advance(self._tape, self.state.tick + round(seconds * TICK_RATE))
        outlook.foresee(self._tape)
        skip_over(self._tape, self.recording.extent)
        words[:] = present

    def go_back_to_tick(self, tick: int) -> None:
        """Or on to it. All that came later is dropped, unless the match was over by then."""
        tick = max(tick, self.first_tick)
        self.play_to_tick(tick)
        if self.state.tick > tick:
            self._go_back_to(tick)

    def _go_back_to(self, tick: int) -> None:
        """Whoever held the Pad then is no longer at it, so it is let go."""
        if self.state.tick == tick:
            return
        while self.changes and self.changes[-1].time > tick * DT:
            self.changes.pop().undo.apply(self.model)
        while self._snapshots[-1].tick > tick:
            self._snapshots.pop()
        self._snapshots[-1].restore(self.state)
        extent = self._snapshots[-1].extent
        del self._touches[bisect_left(self._touches, (tick,)) :]
        for touch in self._touches[bisect_left(self._touches, (self.state.tick,)) :]:
            extent = self._play_again(touch.tick, extent)
            self.state["pad"] = np.frombuffer(touch.pad, self.state.pad.dtype)[0]
        self.recording.cut_back(self._play_again(tick, extent))
        self.steer(held=False)

    def _play_again(self, tick: int, extent: Extent) -> Extent:
        """The recording has all this already, and keeps it. Returns how far into it that is."""
        while self.state.tick < tick:
            self._advance(self._tape, tick)
            extent = skip_over(self._tape, extent)
        return extent

    def _snapshot_is_due(self) -> bool:
        """A match without frames is unwatched and in a hurry, so it keeps only its start."""
        if not self._snapshots:
            return True
        due = self.state.tick >= self._snapshots[-1].tick + _SNAPSHOT_TICKS
        return bool(due and self._tape.keeps_frames)

    def _take_snapshot(self) -> None:
        self._snapshots.append(Snapshot.of(self.state, self.recording.extent))

    def _check_alive(self) -> None:
        """Compiled code cannot be interrupted, so a fault must not be left to spin in it."""
        events = self.recording.events
        quiet_since = max(events[-1]["time"] if len(events) else 0.0, self.first_tick * DT)
        if self.state.time > quiet_since + _STUCK_AFTER_S:
            raise SidelineError(
                f"The match with seed {self.recording.header.seed} got stuck at "
                f"{quiet_since:.0f} s. This is a fault in Sideline: try another seed."
            )

    @abstractmethod
    def _advance(self, tape: Tape, tick: int) -> bool:
        """Play until `tick` or a full tape, and return whether the match is over."""


def time_of_effect(time: float) -> float:
    """When a change made for that time takes effect."""
    return _tick_at(time) * DT


def _tick_at(time: float) -> int:
    """The first that begins at or after it, with a hair's allowance for a tick's own time."""
    return math.ceil(min(max(time, 0.0) * TICK_RATE, _FOREVER) - 1e-6)
