"""Saving the match at one key, with no questions asked."""

import math
import re
from itertools import count
from pathlib import Path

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
    teams = re.findall(r"\w+", f"{header.home.short_name:.20} {header.away.short_name:.20}".lower())
    stem = "-".join([*teams, f"seed{header.seed}"])
    names = (f"{stem}-{copy}" if copy > 1 else stem for copy in count(1))
    return next(path for name in names if not (path := Path.cwd() / f"{name}.sideline").exists())
