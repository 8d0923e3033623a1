"""Where everyone has been: a whole match's positions, thinned so that they can stay unpacked."""

from weakref import WeakKeyDictionary, proxy

import numpy as np

from sim_core.recording import codec
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import CHUNK_FRAMES, Recording
from sim_core.records import Table
from sim_core.statistics.seen import Numbers, track_until

EVERY = 10  # frames from one sample to the next
_PER_CHUNK = CHUNK_FRAMES // EVERY
_FASTEST = 13.0  # m/s
_FIELDS = ("present", "x", "y")


class Whereabouts:
    """Get one from `whereabouts_of`. Each chunk is read once: when it is first wanted, or before
    that by `read_ahead`. It follows the recording as that grows or is cut back."""

    def __init__(self, recording: Recording) -> None:
        self._recording, self._revision = recording, recording.revision
        self._places = np.zeros((0, len(recording.header.cast), 2), np.float32)
        self._read: set[int] = set()
        self._ahead = 0  # every chunk before this one has been read

    def places(self, start: int, stop: int) -> Numbers:
        """Of those samples: (samples, cast, 2), in metres, and NaN for those off the field."""
        self._keep_up()
        for chunk in range(max(start // _PER_CHUNK, self._ahead), -(-stop // _PER_CHUNK)):
            self._read_chunk(chunk)
        return self._places[start:stop]

    def read_ahead(self) -> None:
        """Read one more chunk, if there is one, so that a seek finds the work done."""
        if self._revision != self._recording.revision or self._ahead < len(self._recording.chunks):
            self._keep_up()
            if self._ahead < len(self._recording.chunks):
                self._read_chunk(self._ahead)
                self._ahead += 1

    def read_all(self) -> None:
        self.places(0, len(self._recording.chunks) * _PER_CHUNK)

    def _keep_up(self) -> None:
        recording = self._recording
        if self._revision != recording.revision:
            whole = recording.frames_kept_since(self._revision) // CHUNK_FRAMES
            self._read = {chunk for chunk in self._read if chunk < whole}
            self._revision, self._ahead = recording.revision, min(self._ahead, whole)
        needed = (len(recording.chunks) + 1) * _PER_CHUNK
        if needed > len(self._places):
            grown = np.zeros((2 * needed, *self._places.shape[1:]), np.float32)
            grown[: len(self._places)] = self._places
            self._places = grown

    def _read_chunk(self, chunk: int) -> None:
        if chunk in self._read:
            return
        if chunk < len(self._recording.chunks):
            present, x, y = _sampled(self._recording, chunk)
            self._read.add(chunk)
        else:  # the frames that fill no chunk yet, to which more will be added
            bodies = self._recording.frames(chunk * CHUNK_FRAMES).bodies[::EVERY]
            present, x, y = (bodies[name] for name in _FIELDS)
        places = np.where(present[..., None] == 1, np.stack([x, y], axis=-1), np.nan)
        self._places[chunk * _PER_CHUNK :][: len(places)] = places


def _sampled(recording: Recording, chunk: int) -> list[Numbers]:
    """As `codec.unpack`, but of three fields only, which is several times quicker."""
    fields, frames, cast = shape = recording.chunk_shapes(chunk)[1]
    columns = recording.body_columns
    planes = codec.inflate(recording.chunks[chunk].bodies, shape).reshape(-1, fields, cast, frames)
    wanted = planes[:, [list(columns).index(name) for name in _FIELDS]]
    units = np.cumsum(codec.unfolded(wanted), axis=-1, dtype=np.int32)[..., ::EVERY]
    return [values.T * columns[name] for values, name in zip(units, _FIELDS, strict=True)]


_kept: WeakKeyDictionary[Recording, Whereabouts] = WeakKeyDictionary()


def whereabouts_of(recording: Recording) -> Whereabouts:
    """Always the same one, which lives as long as the recording does and no longer."""
    if recording not in _kept:
        _kept[recording] = Whereabouts(proxy(recording))
    return _kept[recording]


def sampled_track(recording: Recording, until: float) -> Table:
    """The point of the track that goes with each sample."""
    return track_until(recording, until)[::EVERY]


def distance_run(recording: Recording, player: int, until: float) -> float:
    """Real metres, stoppages included. A real match's are those for which he was in sight."""
    track = sampled_track(recording, until)
    places = whereabouts_of(recording).places(0, len(track))[:, player]
    steps = np.hypot(*np.diff(places, axis=0).T)
    run = np.diff(track["period"]) == 0
    if recording.header.origin:  # a robot is put in place, and one man is taken for another
        run &= steps < _FASTEST * EVERY / FRAME_RATE
    return float(np.nansum(steps[run], dtype=np.float64)) / recording.header.scale
