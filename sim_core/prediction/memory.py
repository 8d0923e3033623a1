"""A match's own past as a database, read a chunk at a time and kept across seeks."""

from typing import NamedTuple

import numpy as np

from sim_core.prediction.presence import CHANNELS, Floats, Grid, presence, standardised
from sim_core.prediction.situations import Indices, Situations, joined, situations_in
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.recording import CHUNK_FRAMES, Recording

ENTRY_S = 1  # between two entries
_ENTRY_FRAMES = ENTRY_S * FRAME_RATE
_IN_A_CHUNK = CHUNK_FRAMES // _ENTRY_FRAMES
_CHUNKS_RECALLED = 120  # twenty minutes, so that a late forecast costs no more than an early one


class Recalled(NamedTuple):
    maps: Floats  # (entries, channels, cells), standardised
    usable: Indices  # those whose successor is known
    successors: Floats  # (entries, channels, members, 2): places, for the usable ones


class Memory:
    def __init__(self, recording: Recording, grid: Grid, ahead_s: int) -> None:
        self._recording, self._grid, self._steps = recording, grid, ahead_s // ENTRY_S
        self._read: dict[int, Situations] = {}  # by chunk
        self._maps = np.zeros((0, CHANNELS, grid.rows * grid.columns), np.float32)
        self._last: tuple[range, Recalled] | None = None

    def forget_from(self, frame: int) -> None:
        """That frame and all after it have been rewritten."""
        first = frame // CHUNK_FRAMES
        self._read = {chunk: each for chunk, each in self._read.items() if chunk < first}
        if self._last and self._last[0].stop > first:
            self._last = None

    def unread(self, chunks: range) -> list[int]:
        return [chunk for chunk in chunks if chunk not in self._read]

    def read(self, chunk: int) -> None:
        frames = self._recording.frames(chunk * CHUNK_FRAMES, (chunk + 1) * CHUNK_FRAMES)
        entries = self._read[chunk] = situations_in(self._recording.header, frames, _ENTRY_FRAMES)
        first, stop = chunk * _IN_A_CHUNK, (chunk + 1) * _IN_A_CHUNK
        if stop > len(self._maps):
            self._grow(max(2 * stop, len(self._recording.chunks) * _IN_A_CHUNK))
        self._maps[first:stop] = standardised(presence(self._grid, entries.places))

    def recall(self, chunks: range) -> Recalled:
        """There must be some, and all must have been read."""
        if not self._last or self._last[0] != chunks:
            entries = joined([self._read[chunk] for chunk in chunks])
            maps = self._maps[chunks.start * _IN_A_CHUNK : chunks.stop * _IN_A_CHUNK]
            usable = entries.with_sequel(self._steps)
            self._last = chunks, Recalled(maps, usable, entries.places[self._steps :])
        return self._last[1]

    def _grow(self, entries: int) -> None:
        grown = np.zeros((entries, *self._maps.shape[1:]), np.float32)
        grown[: len(self._maps)] = self._maps
        self._maps = grown


def chunks_before(frame: int) -> range:
    """Those that a forecast made at that frame draws on. All of them were over by then."""
    over = frame // CHUNK_FRAMES
    return range(max(over - _CHUNKS_RECALLED, 0), over)
