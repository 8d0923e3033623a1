"""Keeps slow models on disk, named after a hash of the code that builds them."""

import hashlib
import zipfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from models.mesh import Array
from sim_core.errors import InputError
from sim_core.files import atomic_write, cache_folder

Arrays = dict[str, Array]

_ROOT = Path(__file__).resolve().parent.parent
_SOURCES = ("models/**/*.py", "animation/skeleton.py", "sim_core/anatomy.py")
_VERSIONS_KEPT = 4  # a few checkouts or environments may share the cache
_DAMAGE = (OSError, ValueError, EOFError, RuntimeError, TypeError, zipfile.BadZipFile, zlib.error)
_CONTENTS = "contents"


def cached(name: str, build: Callable[[], Arrays], sources: tuple[str, ...] = _SOURCES) -> Arrays:
    """What `build` returns. A file that is damaged, or cannot be written, only costs time.
    `sources` are the patterns of the files that hold its code."""
    path = path_for(name, sources)
    with suppress(KeyError, *_DAMAGE), path.open("rb") as file, np.load(file) as stored:
        # The archive checks each array, but not that its own directory is whole.
        return {key: stored[key] for key in stored[_CONTENTS].tolist()}
    arrays = build()
    with suppress(OSError, InputError):
        _store(path, arrays)
        _drop_old_versions(name)
    return arrays


def path_for(name: str, sources: tuple[str, ...] = _SOURCES) -> Path:
    return cache_folder() / "models" / f"{name}-{_digest(sources)}.npz"


@cache
def _digest(sources: tuple[str, ...]) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for pattern in sources for path in _ROOT.glob(pattern)):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _store(path: Path, arrays: Arrays) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with atomic_write(path) as draft:
        named: dict[str, Any] = {**arrays, _CONTENTS: np.array(list(arrays))}
        np.savez(draft, **named)


def _drop_old_versions(name: str) -> None:
    versions = path_for(name).parent.glob(f"{name}-*.npz")
    for path in sorted(versions, key=lambda path: path.stat().st_mtime)[:-_VERSIONS_KEPT]:
        path.unlink()
