"""Reading and replacing the user's files, so that an accident costs him nothing."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from sim_core.errors import InputError
from sim_core.files import atomic_write
from strategies.bundled import DEFENCES, PLAYBOOKS, ROSTERS
from strategies.text_file import MAX_BYTES


def content_of(path: Path, whole: bool = False) -> bytes | None:
    """None where there is no ordinary file that can be read. Unless `whole`, it stops just past
    the length of the longest text file."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(-1 if whole else MAX_BYTES + 1)
    return None


def digest(content: bytes | None) -> str | None:
    return None if content is None else hashlib.sha256(content).hexdigest()


def real(path: Path) -> Path:
    """Where its links lead. Path.resolve raises for a loop of them."""
    return Path(os.path.realpath(path))


def is_bundled(path: Path) -> bool:
    return any(real(path).parent == real(shelf.folder) for shelf in (PLAYBOOKS, DEFENCES, ROSTERS))


def is_taken(path: Path) -> bool:
    return os.path.lexists(path)


def numbered(path: Path) -> Iterator[Path]:
    """Itself, and then name-2, name-3 and so on."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def free(path: Path) -> Path:
    return next(other for other in numbered(path) if not is_taken(other))


def check_replaceable(path: Path) -> None:
    if is_bundled(path):
        raise InputError(f"{path}: that folder is Sideline's own. Save in one of yours.")
    if os.access(path, os.F_OK) and not os.access(path, os.W_OK):
        raise InputError(f"{path}: the file is read-only. Save it under another name.")


def write(path: Path, content: bytes) -> None:
    """Whole or not at all. A link stays a link, and the file keeps its permissions."""
    check_replaceable(path)
    target = real(path)
    try:
        with atomic_write(target) as draft, draft.open("wb") as file:
            with suppress(OSError):  # it is new, or the disk has no permissions
                shutil.copymode(target, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise InputError(
            f"{path}: it could not be written ({error.strerror}), and is as it was. "
            "Save it somewhere else."
        ) from None
