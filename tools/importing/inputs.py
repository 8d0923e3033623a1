"""A user's file as a stream of bytes, unpacked if it is compressed."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

from sim_core.errors import InputError
from tools.importing.progress import Progress, unwatched

HEAD_BYTES = 2**16
_UNPACKERS: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ\x00": lzma.open,
}  # fmt: skip
_BROKEN = (EOFError, OSError, lzma.LZMAError, zlib.error)


class Input:
    def __init__(self, path: Path, progress: Progress = unwatched) -> None:
        self.path, self.progress = path, progress
        self.cut_short = False  # set when reading finds that its compressed stream breaks off

    def __str__(self) -> str:
        return str(self.path)

    @cached_property
    def head(self) -> bytes:
        """Its first bytes, by which its format is recognised."""
        with self.open(unwatched) as stream:
            return stream.read(HEAD_BYTES)

    @contextmanager
    def open(self, progress: Progress | None = None) -> Iterator[BinaryIO]:
        """A broken compressed stream just ends there, as a cut-off plain file does."""
        try:
            stored = self.path.open("rb")
        except OSError as error:
            raise InputError(f"{self}: {error.strerror or error}. Check the path.") from None
        with stored:
            yield io.BufferedReader(_Unpacked(self, stored, progress or self.progress), HEAD_BYTES)


class _Unpacked(io.RawIOBase):
    def __init__(self, file: Input, stored: io.BufferedReader, progress: Progress) -> None:
        self._file, self._stored, self._progress = file, stored, progress
        self._size = max(file.path.stat().st_size, 1)
        magic = stored.peek(8)
        packed = (unpack for mark, unpack in _UNPACKERS.items() if magic.startswith(mark))
        self._stream = next(packed, lambda plain: plain)(stored)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._stream.read1(len(buffer))
        except _BROKEN:
            self._file.cut_short, data = True, b""
        buffer[: len(data)] = data
        self._progress(f"Reading {self._file.path.name}", self._stored.tell() / self._size)
        return len(data)
