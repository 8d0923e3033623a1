"""The cue sheet: all that a recording gives to hear, worked out a second at a time."""

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from game.sound import contacts, officials, reactions
from game.sound.cues import LONGEST_SWELL_S, Cue, Swell
from game.sound.squeaks import squeak_cues
from sim_core.recording.events import Event, Kind
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of

_Entry = TypeVar("_Entry", Cue, Swell)
_PAGES_KEPT = 128
_LATEST_CUE_S = 1.5  # after the event that it comes of
_SETTLED_S = 0.25  # of frames beyond a page, on which it may draw


class CueSheet:
    """Each method gives whole seconds, so a little more than is asked for."""

    def __init__(self, recording: Recording) -> None:
        self._recording, self._stream = recording, stream_of(recording)
        self._play = _Pages(recording, self._read_play, _SETTLED_S)
        self._hall = _Pages(recording, self._read_hall, officials.BEFORE_THE_KICK_S)
        self._swells = _Pages(recording, self._read_swells, _SETTLED_S)

    def play(self, start: float, stop: float) -> list[Cue]:
        """The ball and the shoes, which are heard in a replay too."""
        return self._play.between(start, stop)

    def hall(self, start: float, stop: float) -> list[Cue]:
        """The officials, and the crowd's cries."""
        return self._hall.between(start, stop)

    def swells(self, time: float) -> list[Swell]:
        """Those that have been set off by then, and may not be over."""
        recent = self._swells.between(time - LONGEST_SWELL_S, time)
        return [swell for swell in recent if swell.time <= time]

    def _read_play(self, start: float, stop: float) -> list[Cue]:
        recording, events = self._recording, self._events(contacts.KINDS, start, stop)
        cues = [cue for event in events for cue in contacts.contact_cues(recording, event)]
        on_wood = recording.header.sport == "basketball"
        return sorted(cues + (squeak_cues(recording, start, stop) if on_wood else []), key=_time)

    def _read_hall(self, start: float, stop: float) -> list[Cue]:
        since, until = start - _LATEST_CUE_S, stop + officials.BEFORE_THE_KICK_S
        cues = []
        for event in self._events(officials.KINDS, since, until):
            cues += officials.official_cues(self._recording, event)
        for event in self._events(reactions.KINDS, since, stop):
            cues += reactions.reaction_to(self._recording, event).cues
        return sorted((cue for cue in cues if start <= cue.time < stop), key=_time)

    def _read_swells(self, start: float, stop: float) -> list[Swell]:
        events = self._events(reactions.KINDS, start, stop)
        return [s for event in events for s in reactions.reaction_to(self._recording, event).swells]

    def _events(self, kinds: tuple[Kind, ...], start: float, stop: float) -> list[Event]:
        """With start <= time < stop."""
        span = math.nextafter(start, -math.inf), math.nextafter(stop, -math.inf)
        return list(self._stream.subscribe(*kinds).between(*span))


class _Pages(Generic[_Entry]):
    """A page is kept once a live match has gone `settled_s` beyond it, until that is cut back."""

    def __init__(
        self, recording: Recording, read: Callable[[float, float], list[_Entry]], settled_s: float
    ) -> None:
        self._recording, self._settled_s = recording, settled_s
        self._read: Callable[[float, float], list[_Entry]] = read
        self._revision = recording.revision
        self._pages: dict[int, list[_Entry]] = {}

    def between(self, start: float, stop: float) -> list[_Entry]:
        if self._revision != self._recording.revision or len(self._pages) > _PAGES_KEPT:
            self._revision, self._pages = self._recording.revision, {}
        entries: list[_Entry] = []
        for second in range(max(math.floor(start), 0), math.floor(stop) + 1):
            entries += self._pages[second] if second in self._pages else self._write(second)
        return entries

    def _write(self, second: int) -> list[_Entry]:
        page = self._read(second, second + 1)
        if self._recording.finished or second + 1 + self._settled_s <= self._recording.duration:
            self._pages[second] = page
        return page


def _time(cue: Cue) -> float:
    return cue.time
