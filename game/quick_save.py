"""Saving the match at one key, with no questions asked."""

from itertools import count
from pathlib import Path

from game.menus.saving import name_for
from sim_core.recording.file import save_recording
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording


def quick_save(recording: Recording) -> Path:
    """It goes in the working folder, and never replaces an earlier file."""
    path = _unused_path(recording.header)
    save_recording(recording, path)
    return path


def _unused_path(header: Header) -> Path:
    first = Path.cwd() / name_for(header)
    paths = (first.with_stem(f"{first.stem}-{copy}") if copy > 1 else first for copy in count(1))
    return next(path for path in paths if not path.exists())
