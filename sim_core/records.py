"""Annotated classes as numpy records: one definition serves numba, numpy and mypy.

    class Team(Record):
        score: int
        players: Annotated[list[Player], 5]

`blank(Team)` is a zeroed record whose fields read as attributes, in kernels and in Python alike.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Table = NDArray[Any]  # a structured array: many records of one class
_WORD = 8  # bytes
_SCALARS = {float: np.float64, int: np.int64, bool: np.bool_}


class Record:
    """Base of the classes that describe a record. They are never instantiated."""


R = TypeVar("R", bound=Record)
_dtypes: dict[type[Record], np.dtype[Any]] = {}


def dtype_of(layout: type[Record]) -> np.dtype[Any]:
    if layout not in _dtypes:
        _dtypes[layout] = _derived_dtype(layout)
    return _dtypes[layout]


def _derived_dtype(layout: type[Record]) -> np.dtype[Any]:
    hints = get_type_hints(layout, include_extras=True)
    if taken := [name for name in hints if hasattr(np.record, name)]:
        raise TypeError(f"{layout.__name__}: numpy's own attributes would hide the fields {taken}")
    formats = [_field_dtype(hint) for hint in hints.values()]
    # Every field starts on a word: numpy would let a nested record start on any byte.
    *offsets, size = accumulate((-(-f.itemsize // _WORD) * _WORD for f in formats), initial=0)
    fields: Any = {"names": list(hints), "formats": formats, "offsets": offsets, "itemsize": size}
    return np.dtype((np.record, np.dtype(fields, align=True)))


def _field_dtype(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is Annotated:
        sequence, length = get_args(hint)
        return np.dtype((_field_dtype(get_args(sequence)[0]), (length,)))
    return np.dtype(_SCALARS[hint]) if hint in _SCALARS else dtype_of(hint)


def table(layout: type[Record], shape: int | tuple[int, ...]) -> Table:
    return np.zeros(shape, dtype_of(layout))


def joined(tables: Sequence[Table]) -> Table:
    """A copy of them, end to end. numpy's own goes field by field, and takes 20 times as long."""
    dtype = tables[0].dtype
    return np.concatenate([each.view((np.void, dtype.itemsize)) for each in tables]).view(dtype)


def blank(layout: type[R]) -> R:
    return cast(R, table(layout, 1)[0])


def filled(layout: type[R], **values: Any) -> R:
    """A record with the named fields set, and the rest at the class's defaults or zero."""
    record: Any = blank(layout)
    defaults = {name: getattr(layout, name) for name in record.dtype.names if hasattr(layout, name)}
    for name, value in (defaults | values).items():
        record[name] = value
    return cast(R, record)


def copy_of(record: R) -> R:
    return cast(R, np.array([record], cast(Any, record).dtype)[0])
