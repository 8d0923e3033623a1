"""Annotated classes as numpy records: one definition serves numba, numpy and mypy.

    class Team(Record):
        score: int
        players: Annotated[list[Player], 5]

`blank(Team)` is a zeroed record whose fields read as attributes, in kernels and in Python alike.
"""

from functools import cache
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin, get_type_hints

import numpy as np
from numpy.typing import NDArray

Table = NDArray[Any]  # a structured array: many records of one class
_SCALARS = {float: np.float64, int: np.int64, bool: np.bool_}


class Record:
    """Base of the classes that describe a record. They are never instantiated."""


R = TypeVar("R", bound=Record)


@cache
def dtype_of(layout: type[Record]) -> np.dtype[Any]:
    hints = get_type_hints(layout, include_extras=True)
    if taken := [name for name in hints if hasattr(np.record, name)]:
        raise TypeError(f"{layout.__name__}: numpy's own attributes would hide the fields {taken}")
    fields = [(name, _field_dtype(hint)) for name, hint in hints.items()]
    return np.dtype((np.record, np.dtype(fields, align=True)))


def _field_dtype(hint: Any) -> np.dtype[Any]:
    if get_origin(hint) is Annotated:
        sequence, length = get_args(hint)
        return np.dtype((_field_dtype(get_args(sequence)[0]), (length,)))
    return np.dtype(_SCALARS[hint]) if hint in _SCALARS else dtype_of(hint)


def table(layout: type[Record], shape: int | tuple[int, ...]) -> Table:
    return np.zeros(shape, dtype_of(layout))


def blank(layout: type[R]) -> R:
    return cast(R, table(layout, 1)[0])


def filled(layout: type[R], **values: Any) -> R:
    """A record with the named fields set and the rest zero."""
    record: Any = blank(layout)
    for name, value in values.items():
        record[name] = value
    return cast(R, record)


def copy_of(record: R) -> R:
    return cast(R, np.array([record], cast(Any, record).dtype)[0])
