"""The engine's records as ordinary objects, on which a kernel runs many times faster as Python."""

from typing import Any, TypeVar, cast

import numpy as np

from sim_core.records import Record

R = TypeVar("R", bound=Record)


def unpacked(record: R) -> R:
    """A field is copied out when it is first read. What is written does not reach the record."""
    return cast(R, _Fields(record))


class _Fields:
    def __init__(self, record: Any) -> None:
        self._record = record

    def __getattr__(self, name: str) -> Any:
        value = _plain(getattr(self._record, name))
        setattr(self, name, value)
        return value


def _plain(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return [_plain(item) for item in value]
    return _Fields(value) if isinstance(value, np.void) else value.item()
