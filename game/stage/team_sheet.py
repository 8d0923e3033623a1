"""Who has which seat on the bench. A man who comes off takes the seat of the one who comes on."""

from typing import NamedTuple

import numpy as np

from game.playback import LEAD_S
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.recording import Recording

NOTICE_S = LEAD_S - 0.2  # how long before a change it is known, in a live match too
_LAG_FRAMES = 3  # at most, from the event to the first frame with the new man


class Change(NamedTuple):
    time: float  # of the first frame with the new man
    on: int
    off: int
    seat: int
    spot: tuple[float, float]  # where one gives way to the other
    facing: float  # of both
    speed: float  # m/s, of the one who comes off


class TeamSheet:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        teams = np.array([person.team for person in recording.header.cast])
        absent = ~recording.frames(0, 1).bodies["present"].any(axis=0)
        benches = [np.flatnonzero(absent & (teams == team)).tolist() for team in (HOME, AWAY)]
        self.substitutes = tuple(map(len, benches))
        self._seatings = [{who: seat for bench in benches for seat, who in enumerate(bench)}]
        self._changes: list[Change] = []
        self._read_to, self._revision = -1.0, recording.revision

    def at(self, time: float) -> tuple[dict[int, int], list[Change]]:
        """The seat of each who is off the field, and all changes so far known."""
        if self._revision != self._recording.revision:
            del self._seatings[1:], self._changes[:]
            self._read_to, self._revision = -1.0, self._recording.revision
        self._read(min(time + NOTICE_S, self._recording.duration - _LAG_FRAMES / FRAME_RATE))
        made = sum(change.time <= time + 1e-6 for change in self._changes)
        return self._seatings[made], [c for c in self._changes if c.time <= time + NOTICE_S]

    def _read(self, until: float) -> None:
        events = self._recording.events_between(self._read_to, until)
        self._read_to = max(until, self._read_to)
        for time, on, off in events[events["kind"] == Kind.SUBSTITUTION][
            ["time", "player", "to_player"]
        ].tolist():
            seats = dict(self._seatings[-1])
            if on in seats:
                seats[off] = seats.pop(on)
                self._seatings.append(seats)
                self._changes.append(self._change(time, on, off, seats[off]))

    def _change(self, time: float, on: int, off: int, seat: int) -> Change:
        first = max(int(time * FRAME_RATE) - 2, 0)
        bodies = self._recording.frames(first, first + 3 + _LAG_FRAMES).bodies
        frame = int(np.argmax(bodies["present"][:, on]))
        new, last = bodies[frame, on], bodies[max(frame - 2, 0) : frame, off]
        step = np.hypot(np.diff(last["x"]), np.diff(last["y"])).sum()
        spot, facing = (float(new["x"]), float(new["y"])), float(new["facing"])
        return Change((first + frame) / FRAME_RATE, on, off, seat, spot, facing, step * FRAME_RATE)
