"""The Recording: everything that is shown, counted or exported comes from one."""

import hashlib
from bisect import bisect_right
from collections import OrderedDict
from typing import NamedTuple

from sim_core.recording import codec
from sim_core.recording.events import Event
from sim_core.recording.frames import FRAME_RATE, HOME, BodyFrame, Frame
from sim_core.recording.header import Header, Side
from sim_core.recording.intents import Call, PathPoint
from sim_core.records import Record, Table, joined, table

CHUNK_FRAMES = 250
_CHUNKS_KEPT_OPEN = 8


class Frames(NamedTuple):
    match: Table  # (frames,) of Frame
    bodies: Table  # (frames, cast) of BodyFrame


class Chunk(NamedTuple):
    match: bytes
    bodies: bytes


class Swap(NamedTuple):
    """A team's change of strategy in mid-match."""

    time: float
    team: int
    side: Side  # with the new strategy's names and drawings


class Extent(NamedTuple):
    """How much a recording held at some moment."""

    frames: int
    events: int
    calls: int
    paths: int
    swaps: int = 0


class Log:
    """A table that grows at its end."""

    def __init__(self, layout: type[Record]) -> None:
        self._layout = layout
        self._store = table(layout, 256)
        self._count = 0

    @property
    def rows(self) -> Table:
        return self._store[: self._count]

    def add(self, rows: Table) -> None:
        needed = self._count + len(rows)
        if needed > len(self._store):
            grown = table(self._layout, 2 * needed)
            grown[: self._count] = self.rows
            self._store = grown
        self._store[self._count : needed] = rows
        self._count = needed

    def cut_back(self, count: int) -> None:
        self._count = min(self._count, count)


class Recording:
    """Frames at 25 Hz in compressed chunks, with the events and intents beside them.

    A live match extends it ahead of the playhead; `finished` says that no more will come.
    """

    def __init__(self, header: Header) -> None:
        self.header = header
        self.finished = False
        self.event_log, self.call_log, self.path_log = Log(Event), Log(Call), Log(PathPoint)
        self.match_columns = codec.columns_of(Frame)
        self.body_columns = codec.columns_of(BodyFrame)
        self.chunks: list[Chunk] = []
        self.swaps: list[Swap] = []  # in order of time
        self.frame_count = 0
        self._cuts: list[int] = []  # the frames that each `cut_back` left
        self._tail = self._no_frames()  # the frames that do not fill a chunk yet
        self._open: OrderedDict[int, Frames] = OrderedDict()

    @property
    def events(self) -> Table:
        """Of Event, in order of time."""
        return self.event_log.rows

    @property
    def calls(self) -> Table:
        return self.call_log.rows

    @property
    def paths(self) -> Table:
        return self.path_log.rows

    @property
    def duration(self) -> float:
        """The time of the last frame, in seconds."""
        return max(self.frame_count - 1, 0) / FRAME_RATE

    @property
    def extent(self) -> Extent:
        rows = len(self.events), len(self.calls), len(self.paths)
        return Extent(self.frame_count, *rows, len(self.swaps))

    @property
    def revision(self) -> int:
        """Counts the cuts. What was worked out from an earlier revision may be out of date."""
        return len(self._cuts)

    def frames_kept_since(self, revision: int) -> int:
        """How many of the first frames are as they were in that revision."""
        return min([self.frame_count, *self._cuts[revision:]])

    def side_at(self, team: int, time: float) -> Side:
        """Whose names of maps, transitions and phases are those of the strategy then in force."""
        swaps = (s.side for s in reversed(self.swaps) if s.team == team and s.time <= time)
        return next(swaps, self.header.home if team == HOME else self.header.away)

    def digest(self) -> str:
        """A hash of the match's course: every touch and bounce, to the last bit."""
        return hashlib.sha256(self.events.tobytes()).hexdigest()[:16]

    def copy(self) -> "Recording":
        """As it stands, for another thread. Frames are shared, since none is ever written to."""
        twin = Recording(self.header)
        twin.finished, twin.frame_count, twin._tail = self.finished, self.frame_count, self._tail
        twin.chunks, twin.swaps = list(self.chunks), list(self.swaps)
        twin.event_log.add(self.events)
        twin.call_log.add(self.calls)
        twin.path_log.add(self.paths)
        return twin

    def add_frames(self, match: Table, bodies: Table) -> None:
        """Frames are quantised at once, so that a live match shows just what a saved one will."""
        self.frame_count += len(match)
        while (room := CHUNK_FRAMES - len(self._tail.match)) <= len(match):
            self._close_chunk(_joined([self._tail, Frames(match[:room], bodies[:room])]))
            match, bodies = match[room:], bodies[room:]
        self._tail = _joined([self._tail, self._as_stored(match, bodies)])

    def finish(self) -> None:
        if len(self._tail.match):
            self._close_chunk(self._tail)
        self.finished = True

    def cut_back(self, extent: Extent) -> None:
        """Drop all that came after, so that a live match can go on differently."""
        whole = extent.frames // CHUNK_FRAMES
        self._tail = self.frames(whole * CHUNK_FRAMES, extent.frames)
        del self.chunks[whole:]
        self._open.clear()
        self.frame_count, self.finished = extent.frames, False
        self.event_log.cut_back(extent.events)
        self.call_log.cut_back(extent.calls)
        self.path_log.cut_back(extent.paths)
        del self.swaps[extent.swaps :]
        self._cuts.append(extent.frames)

    def frames(self, start: int = 0, stop: int | None = None) -> Frames:
        """Frames `start` to `stop`, as far as they exist. The tables are not to be written to."""
        start = max(start, 0)
        stop = self.frame_count if stop is None else min(stop, self.frame_count)
        if stop <= start:
            return self._no_frames()
        parts = []
        for index in range(start // CHUNK_FRAMES, (stop - 1) // CHUNK_FRAMES + 1):
            first = index * CHUNK_FRAMES
            span = slice(max(start - first, 0), stop - first)
            match, bodies = self._chunk(index)
            parts.append(Frames(match[span], bodies[span]))
        return _joined(parts)

    def match_frames_of(self, chunk: int) -> Table:
        """Of Frame. Leaving the bodies packed makes this twenty times quicker than `frames`."""
        if chunk == len(self.chunks):
            return self._tail.match
        units = codec.unpack(self.chunks[chunk].match, self.chunk_shapes(chunk)[0])
        return codec.restored(units, Frame, self.match_columns)

    def events_between(self, start: float, stop: float) -> Table:
        """The events with start < time <= stop."""
        # Bisecting by hand, since searchsorted would first copy the whole strided column.
        times = self.events["time"]
        return self.events[bisect_right(times, start) : bisect_right(times, stop)]

    def all_chunks(self) -> list[Chunk]:
        """With the frames that do not fill one yet."""
        return self.chunks + ([self._packed(*self._tail)] if len(self._tail.match) else [])

    def chunk_shapes(self, index: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Of the quantised match and bodies in that chunk."""
        count = min(CHUNK_FRAMES, self.frame_count - index * CHUNK_FRAMES)
        cast = len(self.header.cast)
        return (len(self.match_columns), count), (len(self.body_columns), count, cast)

    def _no_frames(self) -> Frames:
        return Frames(table(Frame, 0), table(BodyFrame, (0, len(self.header.cast))))

    def _packed(self, match: Table, bodies: Table) -> Chunk:
        return Chunk(
            codec.pack(codec.quantised(match, self.match_columns)),
            codec.pack(codec.quantised(bodies, self.body_columns)),
        )

    def _as_stored(self, match: Table, bodies: Table) -> Frames:
        return Frames(
            codec.restored(codec.quantised(match, self.match_columns), Frame, self.match_columns),
            codec.restored(
                codec.quantised(bodies, self.body_columns), BodyFrame, self.body_columns
            ),
        )

    def _close_chunk(self, frames: Frames) -> None:
        self.chunks.append(self._packed(*frames))
        self._tail = self._no_frames()

    def _chunk(self, index: int) -> Frames:
        if index == len(self.chunks):
            return self._tail
        if index not in self._open:
            self._open[index] = self._unpacked(index)
            if len(self._open) > _CHUNKS_KEPT_OPEN:
                self._open.popitem(last=False)
        self._open.move_to_end(index)
        return self._open[index]

    def _unpacked(self, index: int) -> Frames:
        match, bodies = map(codec.unpack, self.chunks[index], self.chunk_shapes(index))
        return Frames(
            codec.restored(match, Frame, self.match_columns),
            codec.restored(bodies, BodyFrame, self.body_columns),
        )


def _joined(parts: list[Frames]) -> Frames:
    if len(parts) == 1:
        return parts[0]
    match, bodies = zip(*parts, strict=True)
    return Frames(joined(match), joined(bodies))
