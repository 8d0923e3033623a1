"""Where Sideline keeps its cache, and how it writes files."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs

from sim_core.errors import InputError


def cache_folder() -> Path:
    """Holds only what can be built again. `SIDELINE_CACHE` moves it."""
    return Path(os.environ.get("SIDELINE_CACHE") or platformdirs.user_cache_dir("sideline", False))


def check_writable(path: Path) -> None:
    """Refuse an output path before the work that would fill it."""
    if path.is_dir():
        raise InputError(f"{path}: is a folder. Give the name of a file.")
    if not path.parent.is_dir():
        raise InputError(f"{path}: there is no folder {path.parent}. Create it, or choose another.")
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"{path}: the folder {path.parent} is read-only. Choose another.")


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yield a draft with the same suffix, which replaces `path` only once it is whole."""
    check_writable(path)
    draft = path.with_name(f".draft-{uuid.uuid4().hex[:12]}{path.suffix}")
    try:
        yield draft
        draft.replace(path)
    except OSError as error:
        if error.errno and str(error.filename or draft) == str(draft):
            error.filename = str(path)  # a full disk names no file, and nobody knows the draft
        raise
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)
