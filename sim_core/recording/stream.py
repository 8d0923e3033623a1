"""The one stream of a match's events, to which statistics, graphics, director and sound subscribe.

Nothing is pushed. A subscriber asks its feed what had happened by a given time, so its answer is
the same after a seek, in reverse and at any frame rate, and has nothing in it of the future.
"""

from weakref import WeakKeyDictionary, proxy

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import CHUNK_FRAMES, Log, Recording
from sim_core.recording.spells import Spells, follow_dribbles, follow_shots, follow_stoppages
from sim_core.records import Record, Table, dtype_of, table


class TrackPoint(Record):
    """The part of a frame that is worth keeping unpacked for a whole match."""

    time: float
    period: int
    live: int
    game_clock: float
    possession: int
    home_attacks: int
    ball_x: float
    ball_y: float
    ball_z: float


class Feed:
    """The events of some kinds. It follows the recording as that grows or is cut back."""

    def __init__(self, recording: Recording, kinds: tuple[Kind, ...]) -> None:
        self._recording, self._kinds = recording, kinds
        self._start_over()

    def until(self, time: float) -> Table:
        return self.between(-1.0, time)

    def between(self, start: float, stop: float) -> Table:
        """Those with start < time <= stop."""
        return self._recording.events[self.rows_between(start, stop)]

    def rows_between(self, start: float, stop: float) -> NDArray[np.intp]:
        """Their rows of the Recording's events, which is what a `cause` names."""
        self._catch_up()
        first, last = np.searchsorted(self._times, (start, stop), side="right")
        return self._rows[first:last]

    def latest(self, time: float) -> Event | None:
        rows = self.rows_between(-1.0, time)
        return self._recording.events[rows[-1]] if len(rows) else None

    def next_after(self, time: float) -> Event | None:
        """As far as the recording reaches. This looks ahead, as only the director should."""
        rows = self.rows_between(time, np.inf)
        return self._recording.events[rows[0]] if len(rows) else None

    def _start_over(self) -> None:
        self._revision, self._read = self._recording.revision, 0
        self._rows, self._times = np.zeros(0, np.intp), np.zeros(0)

    def _catch_up(self) -> None:
        if self._revision != self._recording.revision:
            self._start_over()
        events = self._recording.events
        if self._read < len(events):
            rows = self._read + np.flatnonzero(np.isin(events["kind"][self._read :], self._kinds))
            self._rows = np.append(self._rows, rows)
            self._times = np.append(self._times, events["time"][rows])
            self._read = len(events)


class Stream:
    """Get one from `stream_of`. Ask again for the spells and the track each time: a live match
    outgrows them."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._feeds: dict[tuple[Kind, ...], Feed] = {}
        self._track = Log(TrackPoint)
        self._revision = recording.revision
        self._start_over()

    def subscribe(self, *kinds: Kind) -> Feed:
        if kinds not in self._feeds:
            self._feeds[kinds] = Feed(self._recording, kinds)
        return self._feeds[kinds]

    @property
    def dribbles(self) -> Spells:
        self._read_events()
        return self._dribbles

    @property
    def shots(self) -> Spells:
        self._read_events()
        return self._shots

    @property
    def stoppages(self) -> Spells:
        self._read_frames()
        return self._stoppages

    @property
    def track(self) -> Table:
        """Of TrackPoint, a row for each frame."""
        self._read_frames()
        return self._track.rows

    def track_until(self, time: float) -> Table:
        return self.track[: int(max(time, 0.0) * FRAME_RATE + 1e-6) + 1]

    def _start_over(self) -> None:
        self._dribbles, self._shots, self._stoppages = Spells(), Spells(), Spells()
        self._events_read = 0
        follow_stoppages(self._stoppages, self._track.rows)

    def _notice_a_cut(self) -> None:
        if self._revision != self._recording.revision:
            self._track.cut_back(self._recording.frames_kept_since(self._revision))
            self._revision = self._recording.revision
            self._start_over()

    def _read_events(self) -> None:
        self._notice_a_cut()
        events = self._recording.events
        if self._events_read < len(events):
            follow_dribbles(self._dribbles, events, self._events_read)
            follow_shots(self._shots, events, self._events_read)
            self._events_read = len(events)

    def _read_frames(self) -> None:
        self._notice_a_cut()
        while (first := len(self._track.rows)) < self._recording.frame_count:
            chunk, skipped = divmod(first, CHUNK_FRAMES)
            frames = self._recording.match_frames_of(chunk)[skipped:]
            points = table(TrackPoint, len(frames))
            points["time"] = (first + np.arange(len(frames))) / FRAME_RATE
            for name in (dtype_of(TrackPoint).names or ())[1:]:
                points[name] = frames[name]
            self._track.add(points)
            follow_stoppages(self._stoppages, points)


_streams: WeakKeyDictionary[Recording, Stream] = WeakKeyDictionary()


def stream_of(recording: Recording) -> Stream:
    """Always the same one, which lives as long as the recording does and no longer."""
    if recording not in _streams:
        _streams[recording] = Stream(proxy(recording))
    return _streams[recording]
