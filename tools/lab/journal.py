"""The finished matches of one meeting, kept in the cache until their run is over.

A line is a checksum and a match as JSON, so one that was cut short or damaged is simply played
again. The file's name holds the format and the engine's version.
"""

import json
import time
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sim_core.files import cache_folder
from tools.lab.contestants import Meeting
from tools.lab.worker import Played, engine_version

FORMAT = 1
_KEPT_S = 30 * 24 * 3600  # for a run that is never resumed


class Journal:
    def __init__(self, meeting: Meeting) -> None:
        name = f"{FORMAT}-{engine_version()}-{meeting.fingerprint()[:32]}.jsonl"
        self.path = _folder() / name

    def read(self) -> Iterator[Played]:
        with suppress(OSError), self.path.open("rb") as lines:
            for line in lines:
                checksum, _, text = line.strip().partition(b" ")
                if text and checksum == _checksum(text):
                    with suppress(ValueError, TypeError):
                        yield Played.from_json(json.loads(text))

    def add(self, played: Played) -> None:
        """The line begins with its newline, which ends any that a crash left unfinished."""
        text = json.dumps(played, separators=(",", ":")).encode()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("ab", buffering=0) as file:
            file.write(b"\n" + _checksum(text) + b" " + text)

    def discard(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def discard_stale_journals() -> None:
    with suppress(OSError):
        for path in _folder().glob("*.jsonl"):
            if path.stat().st_mtime < time.time() - _KEPT_S:
                path.unlink()


def _folder() -> Path:
    return cache_folder() / "matches"


def _checksum(text: bytes) -> bytes:
    return b"%08x" % zlib.crc32(text)
