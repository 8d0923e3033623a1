"""Reading the parts of a zip archive, in no more memory than its directory owns up to."""

import zipfile
import zlib

# What zipfile raises for a spoilt archive, besides the OSError of a seek to a damaged offset.
ZIP_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, OverflowError,
)  # fmt: skip


def unpacked_size(archive: zipfile.ZipFile) -> int:
    """In bytes, of all its parts."""
    return sum(member.file_size for member in archive.infolist())


def unpacks_gradually(member: zipfile.ZipInfo) -> bool:
    """zipfile unpacks the other methods whole, however little is asked for."""
    return member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


def read_member(archive: zipfile.ZipFile, name: str, largest: int) -> bytes:
    """Raises a ValueError if it is missing or over `largest` bytes, or else ZIP_DAMAGE."""
    try:
        member = archive.getinfo(name)
    except KeyError:
        raise ValueError(f"its part {name!r} is missing") from None
    if member.file_size > largest or not unpacks_gradually(member):
        raise ValueError(f"its part {name!r} is too large, or packed in an unknown way")
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)
