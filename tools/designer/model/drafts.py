"""Unsaved work, kept where it outlives a crash.

Each designer holds a lock beside its draft. The system lets go of it however the program ends, so
a draft whose lock is free has been left behind, and one whose lock is held is in use.
"""

import os
import sys
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import IO, Literal

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from sim_core.errors import InputError
from tools.designer.model import disk
from tools.designer.model.document import Document, Origin, Version
from tools.designer.model.storage import NOTHING
from tools.designer.model.tree import as_read

_LAST_TIME = 2**33  # s; every system's calendar reaches it


class Draft(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    format: Literal[1]
    written: float = Field(ge=0, le=_LAST_TIME)  # seconds since 1970
    path: bytes | None  # a file's name need not be Unicode
    data: dict[str, JsonValue]
    attachments: dict[str, str]
    original: bytes | None
    on_disk: str | None
    linked: list[tuple[bytes, str]]

    @classmethod
    def of(cls, document: Document) -> "Draft":
        original, on_disk, linked = document.origin
        return cls.model_construct(
            format=1,
            written=time.time(),
            path=os.fsencode(document.path) if document.path else None,
            data=document.data,
            attachments=dict(document.version.attachments),
            original=original,
            on_disk=on_disk,
            linked=[(os.fsencode(file), digest) for file, digest in linked.items()],
        )

    def document(self) -> Document:
        data = as_read(self.data)
        document = Document(data, Path(os.fsdecode(self.path)) if self.path else None)
        document.throughout(lambda _: Version(data, self.attachments))
        linked = {os.fsdecode(file): digest for file, digest in self.linked}
        document.origin, document.saved = Origin(self.original, self.on_disk, linked), NOTHING
        return document


def drafts_folder() -> Path:
    folder = os.environ.get("SIDELINE_CONFIG") or platformdirs.user_state_dir("sideline", False)
    return Path(folder).absolute() / "drafts"


def read_draft(path: Path) -> Draft:
    try:
        return Draft.model_validate_json(path.read_bytes())
    except (OSError, ValidationError):
        raise InputError(
            f"{path}: this draft is damaged, or from a newer Sideline. "
            "It is left as it is; delete it if you have lost nothing."
        ) from None


class Drafts:
    """One designer's draft, and its view of those that others have left."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._own: tuple[Path, IO[bytes]] | None = None  # the draft, and its lock

    def keep(self, document: Document) -> None:
        if self._own is None:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._take(self._folder / f"{uuid.uuid4().hex}.json")
        assert self._own
        disk.write(self._own[0], Draft.of(document).model_dump_json().encode())

    def drop(self) -> None:
        """The work has been saved, or given up."""
        if self._own:
            path = self._own[0]
            with suppress(OSError):
                path.unlink()
            self.release()
            with suppress(OSError):
                path.with_suffix(".lock").unlink()

    def release(self) -> None:
        """Leave the draft for the next start."""
        if self._own:
            self._own[1].close()
        self._own = None

    def left_behind(self) -> Iterator[Path]:
        for path in sorted(self._folder.glob("[!.]*.json")):
            if disk.content_of(path) is not None and (lock := _locked(path)):
                lock.close()
                yield path

    def recover(self, path: Path) -> Document:
        """Its draft becomes ours, so that a second crash loses nothing either."""
        document = read_draft(path).document()
        self._take(path)
        return document

    def discard(self, path: Path) -> None:
        other = Drafts(self._folder)
        other._take(path)
        other.drop()

    def _take(self, path: Path) -> None:
        if (lock := _locked(path)) is None:
            raise InputError(f"{path}: another designer has it, or its folder is read-only.")
        self.drop()
        self._own = path, lock


def _locked(draft: Path) -> IO[bytes] | None:
    """Until what it returns is closed."""
    try:
        lock = draft.with_suffix(".lock").open("ab")
    except OSError:
        return None
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(lock.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        lock.close()
        return None
    return lock
