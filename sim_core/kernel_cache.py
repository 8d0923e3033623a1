"""Where an entry point's compiled code is kept.

numba misses edits to a callee in another file, so the folder is named after a hash of the entry
point's module and of every project module that it imports, directly or not. Each file in it begins
with a checksum, since damaged machine code would crash, or play another match.
"""

import hashlib
import os
import re
import shutil
import sys
import zlib
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

from sim_core.errors import InputError
from sim_core.files import atomic_write, cache_folder

_ROOT = Path(__file__).resolve().parent.parent
_PACKAGES = "sim_core|animation|models|tools|tests"
_IMPORT = re.compile(rf"^from ((?:{_PACKAGES})[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)
_VERSIONS_KEPT = 4  # a few checkouts or environments may share the cache
_SUFFIX = ".code"
_CHECKSUM_BYTES = 4


@cache
def folder_for(module: str) -> Path:
    digest = hashlib.sha256()
    bounds_checks = os.environ.get("NUMBA_BOUNDSCHECK", "")
    digest.update(f"{sys.version} {version('numba')} {bounds_checks}".encode())
    for _, source in sorted(_sources(module).items()):
        digest.update(source.encode())
    folder = cache_folder() / "kernels" / module / digest.hexdigest()[:16]
    if not os.path.lexists(folder):  # which, unlike `exists`, bears a folder closed to us
        _drop_old_versions(folder.parent)
    return folder


def is_compiled(module: str) -> bool:
    """Whether the module's entry points will load from disk. Imports neither it nor numba."""
    # A first start that was cut short may have left only some of them.
    entry_points = (_source(module) or "").count("\n@entry")
    names = set()
    with suppress(OSError):
        files = folder_for(module).glob(f"[!.]*{_SUFFIX}")
        names = {path.name.partition("-")[0] for path in files if read_code(path)}
    return len(names) >= max(entry_points, 1)


def code_path(folder: Path, name: str, variant: str) -> Path:
    """`variant` tells apart the codes of one function, for other types or another processor."""
    return folder / f"{name}-{hashlib.sha256(variant.encode()).hexdigest()[:16]}{_SUFFIX}"


def read_code(path: Path) -> bytes | None:
    """None if it is missing or damaged."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, code = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return code if code and checksum == _checksum(code) else None


def write_code(path: Path, code: bytes) -> None:
    """A cache that is read-only or full only costs the next start its time."""
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with atomic_write(path) as draft:
            draft.write_bytes(_checksum(code) + code)


def _checksum(code: bytes) -> bytes:
    return zlib.crc32(code).to_bytes(_CHECKSUM_BYTES)


def _sources(module: str) -> dict[str, str]:
    found: dict[str, str] = {}
    pending = [module]
    while pending:
        name = pending.pop()
        if name in found or (source := _source(name)) is None:
            continue
        found[name] = source
        for package, names in _IMPORT.findall(source):
            pending += [package, *(f"{package}.{part}" for part in re.findall(r"\w+", names))]
    return found


def _source(module: str) -> str | None:
    stem = _ROOT.joinpath(*module.split("."))
    for path in (stem.with_suffix(".py"), stem / "__init__.py"):
        if path.is_file():
            return path.read_text(encoding="utf-8")
    return None


def _drop_old_versions(parent: Path) -> None:
    with suppress(OSError):
        by_age = sorted(parent.iterdir(), key=lambda folder: folder.stat().st_mtime)
        for folder in by_age[:-_VERSIONS_KEPT]:
            shutil.rmtree(folder, ignore_errors=True)
