"""Records as plain Python objects, whose attributes read many times quicker than numpy's."""

from typing import Any, TypeVar, cast

import numpy as np

T = TypeVar("T")


def unpacked(records: T) -> T:
    """A record, or an array of them as a list. Writing to it leaves the original as it was."""
    if isinstance(records, np.ndarray):
        items = map(_Unpacked, records) if records.dtype.names else records.tolist()
        return cast(T, list(items))
    return cast(
        T, _Unpacked(records) if isinstance(records, np.void) else cast(Any, records).item()
    )


class _Unpacked:
    """Each field is unpacked when it is first read, since most of a playbook is empty."""

    def __init__(self, record: Any) -> None:
        self._record = record

    def __getattr__(self, name: str) -> Any:
        value = unpacked(self._record[name])
        setattr(self, name, value)
        return value
