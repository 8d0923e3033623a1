"""One body's sightings, in the pieces within which it may be interpolated."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.importing.cleaning.arrays import Reals
from tools.importing.cleaning.timeline import SAME_TIME_S, Timeline
from tools.importing.tracking import Flags, Floats, Places, Wholes


class Track(NamedTuple):
    frame: Wholes  # (sightings,) in the source
    time: Floats
    place: Reals  # (sightings, axes)
    piece: Wholes  # a label that never falls

    @property
    def joined(self) -> Flags:
        """For each step, whether it stays within a piece."""
        return self.piece[1:] == self.piece[:-1]

    @property
    def velocity(self) -> Reals:
        """Over each step."""
        return np.diff(self.place, axis=0) / np.diff(self.time)[:, None]

    def without(self, dropped: Flags) -> "Track":
        if not dropped.any():
            return self
        kept = ~dropped
        return Track(self.frame[kept], self.time[kept], self.place[kept], self.piece[kept])

    def broken_at(self, steps: Flags) -> "Track":
        if not steps.any():
            return self
        return self._replace(piece=self.piece + np.append(0, np.cumsum(steps)))


# The places at shares (0 to 1) of the way through some of a track's steps.
Curve = Callable[[Track, Wholes, Floats], Reals]


def track_of(places: Places, time: Floats, timeline: Timeline) -> Track:
    """`places` are one body's in the source, on any number of axes."""
    places = np.ascontiguousarray(places)
    seen = np.isfinite(places @ np.ones(places.shape[1], places.dtype)) & (timeline.stretch >= 0)
    seen[1:] &= time[1:] > time[:-1]
    frame = np.flatnonzero(seen)
    return Track(frame, time[frame], places.take(frame, axis=0), timeline.stretch[frame])


def resampled(track: Track, timeline: Timeline, curve: Curve) -> tuple[Places, Wholes]:
    """Its place in each new frame, and its piece: NaN and -1 between pieces."""
    count = len(timeline.source_time)
    if not len(track.time):
        return np.full((count, track.place.shape[1]), np.nan, np.float32), np.full(count, -1)
    sightings = np.zeros(len(timeline.stretch), np.int64)
    sightings[track.frame] = 1
    latest = timeline.held(np.cumsum(sightings)) - 1
    since = timeline.source_time - track.time[latest]
    goes_on = np.append(track.joined, False)[latest]
    known = (latest >= 0) & ~timeline.blank & (goes_on | (since <= SAME_TIME_S))
    places = track.place.take(latest, axis=0).astype(np.float32, copy=False)
    between = np.flatnonzero(known & (since > SAME_TIME_S))
    if len(between):
        steps = latest[between]
        places[between] = curve(track, steps, since[between] / np.diff(track.time)[steps])
    places[~known] = np.nan
    return places, np.where(known, track.piece[latest], -1)
