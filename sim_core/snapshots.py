"""Going back in a match: sparse copies of its state, and what undoes each change to its model."""

import zlib
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.recording import Extent

Words = NDArray[np.uint64]


def words_of(record: Any) -> Words:
    """A record's own memory: writing here changes it, for everyone who holds it."""
    return np.asarray(record).reshape(1).view(np.uint64)


class Undo(NamedTuple):
    """What some words of a model were. A whole model is 11 MB, and a change touches little."""

    places: NDArray[np.intp]
    words: Words

    @classmethod
    def between(cls, before: Words, after: Words) -> "Undo":
        places = np.flatnonzero(before != after)
        return cls(places, before[places])

    def apply(self, model: Any) -> None:
        words_of(model)[self.places] = self.words


class Snapshot(NamedTuple):
    """A match between two ticks."""

    tick: int
    extent: Extent  # of its recording
    state: bytes  # deflated, to about a twentieth

    @classmethod
    def of(cls, state: Any, extent: Extent) -> "Snapshot":
        return cls(int(state.tick), extent, zlib.compress(words_of(state).data, 1))

    def restore(self, state: Any) -> None:
        words_of(state)[:] = np.frombuffer(zlib.decompress(self.state), np.uint64)
