"""A user's file as a stream of bytes, unpacked if it is compressed or in a zip archive."""

import bz2
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, BinaryIO, NamedTuple

from sim_core.archives import ZIP_DAMAGE, unpacked_size, unpacks_gradually
from sim_core.errors import InputError
from tools.progress import Progress, unwatched

HEAD_BYTES = 2**16
MAX_UNPACKED_BYTES = 4 * 2**30  # a whole match in the wordiest format is about a quarter of it
MAX_SWELLING = 500  # times the packed size; real logs reach 80
_FREE_BYTES = 64 * 2**20  # so much may be unpacked from a file however small
MAX_FILES = 1000  # Hawk-Eye has two for each minute
RECORDING_MEMBER = "recording.json"  # by which a zip archive is a .sideline file
_ZIP = b"PK\x03\x04"
_DOCUMENT_MEMBERS = ("[Content_Types].xml", "mimetype", "behaviour.json", RECORDING_MEMBER)
# What reading raises when well-formed text lacks a field, or has the wrong thing in it.
MISREADINGS = (ArithmeticError, AttributeError, LookupError, RecursionError, TypeError, ValueError)
_BROKEN = (EOFError, OSError, lzma.LZMAError, zlib.error, zipfile.BadZipFile)


def _open_zstd(stored: BinaryIO) -> Any:
    import pyarrow

    return pyarrow.CompressedInputStream(stored, "zstd")


_UNPACKERS: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open, b"BZh": bz2.open, b"\xfd7zXZ\x00": lzma.open,
    b"\x28\xb5\x2f\xfd": _open_zstd,
}  # fmt: skip


class _Stored(NamedTuple):
    stream: Any
    size: int  # bytes in the stream
    on_disk: int  # fewer, for a member of an archive


class Input:
    def __init__(self, path: Path, progress: Progress = unwatched, member: str = "") -> None:
        """With a `member`, `path` is the zip archive that holds it."""
        self.path, self.progress, self.member = path, progress, member
        self.cut_short = False  # set by whoever finds that it breaks off, for one warning
        self.named = True  # False if it only came along in an archive or a folder

    def __str__(self) -> str:
        return f"{self.path}/{self.member}" if self.member else str(self.path)

    @property
    def name(self) -> str:
        return PurePosixPath(self.member).name or self.path.name

    @cached_property
    def head(self) -> bytes:
        """Its first bytes, by which its format is recognised."""
        with self.open(unwatched) as stream:
            return stream.read(HEAD_BYTES)

    @contextmanager
    def open(self, progress: Progress | None = None) -> Iterator[BinaryIO]:
        """A broken compressed stream just ends there, as a cut-off plain file does."""
        with ExitStack() as stack:
            stored = self._stored(stack)
            if stored.size > MAX_UNPACKED_BYTES:
                raise _too_large(self)
            unpacked = _Unpacked(self, stored, progress or self.progress)
            yield io.BufferedReader(unpacked, HEAD_BYTES)

    def _stored(self, stack: ExitStack) -> _Stored:
        try:
            if not self.member:
                size = self.path.stat().st_size
                return _Stored(stack.enter_context(self.path.open("rb")), size, size)
            archive = stack.enter_context(zipfile.ZipFile(self.path))
            member = archive.getinfo(self.member)
            if not unpacks_gradually(member):
                raise NotImplementedError
            stream = stack.enter_context(archive.open(member))
            return _Stored(stream, member.file_size, member.compress_size)
        except OSError as error:
            raise InputError(f"{self}: {error.strerror or error}. Check the path.") from None
        except (*ZIP_DAMAGE, ValueError):
            raise InputError(
                f"{self}: is locked, damaged, or packed in a way that Sideline does not know. "
                "Unpack the archive, and give the files in it."
            ) from None


def inputs_of(paths: Iterable[Path], progress: Progress = unwatched) -> list[Input]:
    """A folder or a zip archive stands for the files in it."""
    files: list[Input] = []
    for path in {path.resolve(): path for path in paths}.values():
        inside = _in_folder(path, progress) if path.is_dir() else _in_archive(path, progress)
        if inside is None:
            files.append(Input(path, progress))
            continue
        if not 0 < len(inside) <= MAX_FILES:
            raise InputError(f"{path}: holds {len(inside)} files. Give those of one match.")
        for file in inside:
            file.named = len(inside) == 1
        files += inside
    return files


def cuts_in(files: Iterable[Input]) -> list[str]:
    """The warnings, once they have been read."""
    return [f"{it} is cut off, and is imported as far as it goes." for it in files if it.cut_short]


def _in_folder(folder: Path, progress: Progress) -> list[Input]:
    paths = sorted(path for path in folder.iterdir() if path.is_file())
    return [Input(path, progress) for path in paths if not _is_hidden(path.name)]


def _in_archive(path: Path, progress: Progress) -> list[Input] | None:
    """None for what is no archive, or is a document that only has the form of one."""
    try:
        with path.open("rb") as stored:
            if stored.read(len(_ZIP)) != _ZIP:
                return None
            archive = zipfile.ZipFile(stored)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}. Check the path.") from None
    except (*ZIP_DAMAGE, ValueError):
        raise InputError(
            f"{path}: is a zip archive that is cut off or damaged. Copy or download it again."
        ) from None
    members = archive.namelist()
    if any(name in members for name in _DOCUMENT_MEMBERS):
        return None
    if unpacked_size(archive) > MAX_UNPACKED_BYTES:
        raise _too_large(path)
    shown = (name for name in sorted(members) if not (name.endswith("/") or _is_hidden(name)))
    return [Input(path, progress, name) for name in shown]


def _too_large(file: Input | Path) -> InputError:
    return InputError(
        f"{file}: holds over {MAX_UNPACKED_BYTES / 2**30:g} GB, far more than a match. "
        "Give one match at a time."
    )


def _is_hidden(name: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in PurePosixPath(name).parts)


class _Unpacked(io.RawIOBase):
    def __init__(self, file: Input, stored: _Stored, progress: Progress) -> None:
        self._file, self._stored, self._progress = file, stored, progress
        self._given = 0
        try:
            magic = stored.stream.peek(8)
        except _BROKEN:
            magic = b""
        packed = (unpack for mark, unpack in _UNPACKERS.items() if magic.startswith(mark))
        self._stream = next(packed, lambda plain: plain)(stored.stream)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            data = self._stream.read1(min(len(buffer), HEAD_BYTES))
        except _BROKEN:
            self._file.cut_short, data = True, b""
        self._given += len(data)
        share = self._stored.stream.tell() / max(self._stored.size, 1)
        self._check_size(packed=share * self._stored.on_disk)
        buffer[: len(data)] = data
        self._progress(f"Reading {self._file.name}", share)
        return len(data)

    def _check_size(self, packed: float) -> None:
        """`packed` is how many bytes on disk have given all that is unpacked so far."""
        if self._given > MAX_UNPACKED_BYTES:
            raise _too_large(self._file)
        if self._given > max(_FREE_BYTES, MAX_SWELLING * packed):
            raise InputError(
                f"{self._file}: unpacks to over {MAX_SWELLING} times its size, far more than a "
                "match does. If it is one, unpack it and give the file inside."
            )
