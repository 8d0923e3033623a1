"""Who has which seat on the bench, and who comes and goes. A man who comes off takes the seat of
the one who comes on."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.playback import SUPPLY_S
from sim_core.recording.events import Card, Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME
from sim_core.recording.recording import Recording
from sim_core.records import Table

NOTICE_S = SUPPLY_S - 0.5  # how long before it happens a change is known, in a live match too
_LAG_FRAMES = 3  # at most, from the event to the first frame with the new man
_STRIDE_FRAMES = 4  # over which a leaver's velocity is taken
_LEAVES_WITHIN = 90 * FRAME_RATE  # frames from a red card

Spot = tuple[float, float]


class Entrance(NamedTuple):
    time: float  # of the first frame with him
    who: int
    seat: int
    spot: Spot


class Exit(NamedTuple):
    time: float  # of the first frame without him
    who: int
    seat: int | None  # a man who is sent off has none
    spot: Spot
    velocity: Spot
    facing: float


class TeamSheet:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        teams = np.array([person.team for person in recording.header.cast])
        absent = ~recording.frames(0, 1).bodies["present"].any(axis=0)
        if recording.header.origin:  # one who is absent may only be out of the cameras' sight
            absent &= _come_on_first(recording)
        benches = [np.flatnonzero(absent & (teams == team)).tolist() for team in (HOME, AWAY)]
        self.substitutes = tuple(map(len, benches))
        self._seatings = [(-1.0, {who: n for bench in benches for n, who in enumerate(bench)})]
        self._start_afresh()

    def at(self, time: float) -> tuple[dict[int, int], list[Entrance], list[Exit]]:
        """The seat of each who is off the field, and the comings and goings so far known. One
        that the frames do not show, as between periods, is left out of those."""
        if self._revision != self._recording.revision:
            self._start_afresh()
        known = time + NOTICE_S
        self._read(min(known, self._recording.duration - _LAG_FRAMES / FRAME_RATE))
        seats = next(seats for since, seats in reversed(self._seatings) if since <= time + 1e-6)
        return seats, [each for each in self._entrances if each.time <= known], self._exits

    def _start_afresh(self) -> None:
        del self._seatings[1:]
        self._entrances: list[Entrance] = []
        self._exits: list[Exit] = []
        self._sent_off: list[tuple[int, range]] = []  # who may yet be seen to go, in which frames
        self._read_to, self._revision = -1.0, self._recording.revision

    def _read(self, until: float) -> None:
        if until <= self._read_to:
            return
        events, self._read_to = self._recording.events_between(self._read_to, until), until
        if len(events):
            self._take_note_of(events)
        watched, self._sent_off = self._sent_off, []
        for who, frames in watched:
            self._watch_off(who, frames, int(until * FRAME_RATE))

    def _take_note_of(self, events: Table) -> None:
        changes = events[events["kind"] == Kind.SUBSTITUTION]
        for time, on, off in changes[["time", "player", "to_player"]].tolist():
            self._change(max(int(time * FRAME_RATE) - 2, 0), on, off)
        reds = events[(events["kind"] == Kind.CARD) & (events["detail"] != Card.YELLOW)]
        for time, who in reds[["time", "player"]].tolist():
            first = int(time * FRAME_RATE)
            self._sent_off.append((who, range(first, first + _LEAVES_WITHIN)))

    def _change(self, first: int, on: int, off: int) -> None:
        seats = dict(self._seatings[-1][1])
        if on not in seats:
            return
        seat = seats.pop(on)
        if off >= 0:
            seats[off] = seat
        match, bodies = self._recording.frames(first, first + 3 + _LAG_FRAMES)
        frame = int(np.argmax(bodies["present"][:, on]))
        time, new = (first + frame) / FRAME_RATE, bodies[frame, on]
        self._seatings.append((time, seats))
        if self._recording.header.origin:  # he is shown only where the tracking has him
            return
        if frame > 0 and match["period"][0] == match["period"][-1]:
            self._entrances.append(Entrance(time, on, seat, (float(new["x"]), float(new["y"]))))
            self._note_exit(first + frame, off, seat)

    def _watch_off(self, who: int, frames: range, until: int) -> None:
        stop = min(max(until, frames.start), frames.stop)
        present = self._recording.frames(frames.start, stop).bodies["present"][:, who]
        if not present.all():
            self._note_exit(frames.start + int(present.argmin()), who, None)
        elif stop < frames.stop:
            self._sent_off.append((who, range(stop, frames.stop)))

    def _note_exit(self, frame: int, who: int, seat: int | None) -> None:
        if who < 0 or frame <= _STRIDE_FRAMES or self._recording.header.origin:
            return
        match, bodies = self._recording.frames(frame - _STRIDE_FRAMES - 1, frame + 1)
        seen, gone = bodies[:-1, who], bodies[-1, who]
        if gone["present"] or not seen["present"].all() or np.ptp(match["period"]):
            return
        first, last = (np.array([each["x"], each["y"]], float) for each in seen[[0, -1]])
        step = (last - first) / _STRIDE_FRAMES
        spot, velocity = tuple((last + step).tolist()), tuple((step * FRAME_RATE).tolist())
        facing = float(seen["facing"][-1])
        self._exits.append(Exit(frame / FRAME_RATE, who, seat, spot, velocity, facing))
        self._exits.sort(key=lambda each: (each.time, each.seat is not None))


def _come_on_first(recording: Recording) -> NDArray[np.bool_]:
    """For each of the cast, whether the first change that names him brings him on."""
    comes_on = np.zeros(len(recording.header.cast) + 1, bool)  # the last is NOBODY
    changes = recording.events[recording.events["kind"] == Kind.SUBSTITUTION]
    for on, off in changes[["player", "to_player"]][::-1].tolist():
        comes_on[on], comes_on[off] = True, False
    return comes_on[:-1]
