"""What a graphic makes of a match's events: each is written up once, when it is first needed."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from sim_core.recording.events import Event, Kind
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of

Item = TypeVar("Item")
Writer = Callable[[Recording, Event], Item | None]  # it may look at nothing after the event


class Digest(Generic[Item]):
    def __init__(self, recording: Recording, writers: Mapping[Kind, Writer[Item]]) -> None:
        self._recording, self._writers = recording, writers
        self._feed = stream_of(recording).subscribe(*writers)
        self._revision = recording.revision
        self._items: dict[int, Item | None] = {}  # by the event's row

    def latest_first(self, stop: float, start: float = -1.0) -> Iterator[tuple[Event, Item]]:
        """Of the events with start < time <= stop, those that are worth an item."""
        for row in self._feed.rows_between(start, stop)[::-1]:
            if (item := self._item(int(row))) is not None:
                yield self._recording.events[row], item

    def edition(self, time: float) -> tuple[int, int]:
        """Two times with the same edition have the same items."""
        return self._recording.revision, len(self._feed.rows_between(-1.0, time))

    def _item(self, row: int) -> Item | None:
        if self._revision != self._recording.revision:
            self._revision, self._items = self._recording.revision, {}
        if row not in self._items:
            event = self._recording.events[row]
            self._items[row] = self._writers[event["kind"]](self._recording, event)
        return self._items[row]
