"""Reading a user's text file, however their editor saved it."""

import codecs
import os
import unicodedata
from pathlib import Path

from strategies.problems import refusal

MAX_BYTES = 4 * 2**20
_MARKS = (  # UTF-32's little-endian mark begins with UTF-16's, so it goes first
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OFFICE_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # as of .ods and .docx; of .xls and .doc
CODE_FENCE = "```"  # comes along with what is copied from a chat or a README
END_OF_FILE = "\x1a"  # old Windows tools append it

Stamp = tuple[int, int, int]  # when a file was changed, its size, and its inode


def read_text(path: Path) -> str:
    """The file's text, with plain newlines and spaces, and composed accents."""
    return text_of(path, read_bytes(path))


def text_of(path: Path, data: bytes) -> str:
    """As `read_text`, of bytes that are at hand. `path` only names them in messages."""
    if data.startswith(_OFFICE_MARKS):
        mend = "Save a table as .xlsx or CSV, under that ending, and anything else as plain text."
        raise refusal(path, "this is an office program's own file, or an archive", mend)
    text = data.decode(encoding_of(path, data)).removeprefix("\ufeff").rstrip(END_OF_FILE)
    if "\0" in text:
        raise refusal(path, "this is not a text file", "Save it as plain text, in UTF-8.")
    return plain(text)


def plain(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.replace("\N{NO-BREAK SPACE}", " "))


def read_bytes(path: Path) -> bytes:
    # Path.is_dir raises for a name that is too long.
    if os.path.isdir(path):  # noqa: PTH112
        raise refusal(path, "this is a folder", "Give the name of a file.")
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise refusal(path, "there is no such file", "Check the name and folder.") from None
    except OSError as error:
        message = f"the file cannot be read ({error.strerror})"
        raise refusal(path, message, "Check its name and permissions.") from None
    except ValueError:  # a NUL in the name
        raise refusal(path, "no file can have this name", "Check the name.") from None
    if len(data) > MAX_BYTES:
        raise refusal(path, f"the file is over {MAX_BYTES // 2**20} MB", "Make it smaller.")
    return data


def stamp_of(path: Path) -> Stamp | None:
    """What changes when the file is saved. None if it is missing or empty."""
    try:
        found = path.stat()
    except OSError:
        return None
    return (found.st_mtime_ns, found.st_size, found.st_ino) if found.st_size else None


def encoding_of(path: Path, data: bytes) -> str:
    """One that keeps a byte-order mark as the text's first character."""
    wide = wide_encoding_of(data)
    for encoding in (wide,) if wide else ("utf-8", "cp1252"):
        try:
            data.decode(encoding)
        except UnicodeDecodeError:
            continue
        return encoding
    raise refusal(path, "this is not text in a known encoding", "Save it as UTF-8.")


def wide_encoding_of(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if a file's first bytes show it."""
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    if b"\0" in start[:2]:  # UTF-16 without its mark
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return None
