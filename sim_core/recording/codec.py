"""Frames as compressed bytes: quantised, differenced in time, and deflated."""

import math
import zlib

import numpy as np
from numpy.typing import NDArray

from sim_core.records import Record, Table, dtype_of, table

_ANGLE = math.tau / 1024
STEPS = {  # the size of one stored unit; fields not named here are whole numbers
    **dict.fromkeys(["x", "y", "z", "ball_x", "ball_y", "ball_z"], 0.002),
    **dict.fromkeys(["contact_x", "contact_y", "contact_z"], 0.005),
    **dict.fromkeys(["facing", "gaze", "gaze_pitch"], _ANGLE),
    **dict.fromkeys(["move_start", "contact_time", "game_clock", "shot_clock"], 0.001),
    **dict.fromkeys(["spin_x", "spin_y", "spin_z"], 0.25),
}
_WORD = np.dtype("<u4")

Columns = dict[str, float]  # the stored fields in order, each with its step


def columns_of(layout: type[Record]) -> Columns:
    return {name: STEPS.get(name, 1.0) for name in dtype_of(layout).names or ()}


def quantised(rows: Table, columns: Columns) -> NDArray[np.int32]:
    """Shape (fields, *rows.shape)."""
    return np.stack([np.rint(rows[name] / step) for name, step in columns.items()]).astype(np.int32)


def restored(units: NDArray[np.int32], layout: type[Record], columns: Columns) -> Table:
    """Fields that a file lacks stay zero, so that a layout can grow without a migration."""
    rows = table(layout, units.shape[1:])
    for values, (name, step) in zip(units, columns.items(), strict=True):
        if name in (rows.dtype.names or ()):
            rows[name] = values * step
    return rows


def pack(units: NDArray[np.int32]) -> bytes:
    """Time is axis 1."""
    changes = np.diff(np.moveaxis(units, 1, -1), prepend=np.int32(0))
    # With the sign in the lowest bit and the bytes in planes, small changes leave runs of zeros.
    folded = ((changes << 1) ^ (changes >> 31)).astype(_WORD, order="C")
    return zlib.compress(folded.view(np.uint8).reshape(-1, _WORD.itemsize).T.tobytes(), 3)


def inflate(packed: bytes, shape: tuple[int, ...]) -> NDArray[np.uint8]:
    """The byte planes. Raises ValueError or zlib.error if they are not those of that shape."""
    count = math.prod(shape)
    planes = zlib.decompressobj().decompress(packed, count * _WORD.itemsize + 1)
    return np.frombuffer(planes, np.uint8).reshape(_WORD.itemsize, count)


def unfolded(planes: NDArray[np.uint8]) -> NDArray[np.int32]:
    """The changes, from the byte planes of words that have the sign in their lowest bit."""
    words = planes[-1].astype(_WORD)
    for plane in planes[-2::-1]:
        words <<= 8
        words |= plane
    changes: NDArray[np.int32] = (words >> 1).astype(np.int32) ^ -(words & 1).astype(np.int32)
    return changes


def unpack(packed: bytes, shape: tuple[int, ...]) -> NDArray[np.int32]:
    changes = unfolded(inflate(packed, shape))
    by_time = changes.reshape(shape[0], *shape[2:], shape[1])
    return np.moveaxis(np.cumsum(by_time, axis=-1, dtype=np.int32), -1, 1)
