"""Noticing that files have been saved, by looking at them now and then."""

from collections.abc import Iterable
from pathlib import Path

from strategies.entry import Versions, versions_of
from strategies.text_file import Stamp, stamp_of

# Editors empty a file and then fill it, or move it away and put another in its place.
SETTLES_S = 0.3  # for which it must stay as it is
GONE_S = 2.0  # the same, if it is missing or empty


class Watch:
    """A save is told once, when it has settled. One that changes no byte is not told."""

    def __init__(self, versions: Versions) -> None:
        self._told = dict(versions)
        self._stamps: dict[Path, Stamp | None] = {}
        self._stirred: dict[Path, float] = {}  # when, for those not yet read since

    def saved(self, paths: Iterable[Path], now: float) -> list[Path]:
        """Which of them have been. `now` is in seconds, on any steady clock."""
        paths = list(paths)
        for path in paths:
            stamp = stamp_of(path)
            if path not in self._stamps or stamp != self._stamps[path]:
                self._stamps[path], self._stirred[path] = stamp, now
        stirred = [path for path in paths if path in self._stirred]
        if not all(self._has_settled(path, now) for path in stirred):
            return []
        versions = versions_of(stirred)
        changed = [path for path in stirred if versions[path] != self._told.get(path)]
        for path in stirred:
            del self._stirred[path]
        self.know(versions)
        return changed

    def know(self, versions: Versions) -> None:
        """These have been read, and are no news."""
        self._told.update(versions)

    def _has_settled(self, path: Path, now: float) -> bool:
        return now - self._stirred[path] >= (SETTLES_S if self._stamps[path] else GONE_S)
