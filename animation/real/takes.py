"""A hole in real tracking is cut out, and leaves one frame with nobody in it. The frames between
two such are a take: nothing is smoothed from one into the next."""

from weakref import WeakKeyDictionary

import numpy as np

from animation.frames import frame_number
from sim_core.recording.recording import CHUNK_FRAMES, Recording

_NEARBY_CHUNKS = 2  # either side: further than a stretch reads
WHOLE = range(2**31)

_blanks: WeakKeyDictionary[Recording, dict[int, list[int]]] = WeakKeyDictionary()


def take_at(recording: Recording, frame: int) -> range:
    """The same for all its frames in one chunk. An end that is far away is WHOLE's."""
    if not recording.header.origin:
        return WHOLE
    chunk = frame // CHUNK_FRAMES
    near = range(max(chunk - _NEARBY_CHUNKS, 0), chunk + _NEARBY_CHUNKS + 1)
    blanks = [blank for index in near for blank in _blanks_in(recording, index)]
    if frame in blanks:
        return range(frame, frame + 1)
    start = max((blank + 1 for blank in blanks if blank < frame), default=WHOLE.start)
    return range(start, min((blank for blank in blanks if blank > frame), default=WHOLE.stop))


def _blanks_in(recording: Recording, chunk: int) -> list[int]:
    known = _blanks.setdefault(recording, {})
    if chunk not in known:
        first = chunk * CHUNK_FRAMES
        present = recording.frames(first, first + CHUNK_FRAMES).bodies["present"]
        known[chunk] = (first + np.flatnonzero(~present.any(axis=1))).tolist()
    return known[chunk]


def frame_shown(recording: Recording, time: float) -> int:
    """The one before stands in for an empty frame, as in a Moment."""
    frame = frame_number(time)
    return frame - 1 if frame and len(take_at(recording, frame)) == 1 else frame
