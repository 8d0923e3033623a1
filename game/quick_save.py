"""Saving the match at one key, with no questions asked."""

import math
from itertools import count
from pathlib import Path

from game.menus.saving import name_for
from sim_core.recording.file import save_recording
from sim_core.recording.header import Header
from sim_core.recording.source import Source


def quick_save(source: Source) -> Path:
    """All of it, so a live match is first played out. It goes in the working folder, and never
    replaces an earlier file."""
    source.extend_to(math.inf)
    path = _unused_path(source.recording.header)
    save_recording(source.recording, path)
    return path


def _unused_path(header: Header) -> Path:
    first = Path.cwd() / name_for(header)
    paths = (first.with_stem(f"{first.stem}-{copy}") if copy > 1 else first for copy in count(1))
    return next(path for path in paths if not path.exists())
