"""A Recording on disk: a zip of JSON and plain numbers. docs/recordings.md has the layout."""

import io
import json
import zipfile
import zlib
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np

from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable
from sim_core.recording import codec
from sim_core.recording.branch import BranchHeader
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import AWAY, HOME, NOBODY, OFFICIALS
from sim_core.recording.header import Header, Side
from sim_core.recording.intents import Call, PathPoint
from sim_core.recording.recording import CHUNK_FRAMES, Chunk, Log, Recording, Swap
from sim_core.records import Record, Table, table

FORMAT = 1
SUFFIX = ".sideline"
_MANIFEST = "recording.json"
_LARGEST_MEMBER = 256 * 2**20  # bytes unpacked; a whole game's events take 3 MB
_DAMAGE = (
    zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, NotImplementedError,
    RuntimeError,
)  # fmt: skip


def save_recording(recording: Recording, path: Path) -> None:
    """A match still under way is saved as far as it has got."""
    manifest = {
        "format": FORMAT,
        "header": recording.header.model_dump(),
        "swaps": [swap._asdict() | {"side": swap.side.model_dump()} for swap in recording.swaps],
        "frame_count": recording.frame_count,
        "match_columns": recording.match_columns,
        "body_columns": recording.body_columns,
    }
    with atomic_write(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.writestr(_MANIFEST, json.dumps(manifest, indent=1), zipfile.ZIP_DEFLATED)
        for name, _, log in _logs(recording):
            packed = io.BytesIO()
            np.save(packed, log.rows, allow_pickle=False)
            archive.writestr(name, packed.getvalue(), zipfile.ZIP_DEFLATED)
        for index, chunk in enumerate(recording.all_chunks()):
            archive.writestr(f"frames/{index}.match", chunk.match)
            archive.writestr(f"frames/{index}.bodies", chunk.bodies)


def load_recording(path: Path) -> Recording:
    try:
        with zipfile.ZipFile(path) as archive:
            return _read(archive, path)
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{path}: {error.strerror or error}. Check the path.") from None
    except _DAMAGE:
        raise InputError(
            f"{path}: is not a Sideline recording, or it is damaged or cut short. "
            "Copy it again, or make one with `sideline simulate basketball --out FILE.sideline`."
        ) from None


def _logs(recording: Recording) -> list[tuple[str, type[Record], Log]]:
    return [
        ("events.npy", Event, recording.event_log),
        ("calls.npy", Call, recording.call_log),
        ("paths.npy", PathPoint, recording.path_log),
    ]


def _read(archive: zipfile.ZipFile, path: Path) -> Recording:
    if any(member.file_size > _LARGEST_MEMBER for member in archive.infolist()):
        raise ValueError("far larger than any recording")
    manifest: dict[str, Any] = json.loads(archive.read(_MANIFEST))
    if manifest["format"] != FORMAT:
        raise InputError(
            f"{path}: has recording format {manifest['format']}, and this Sideline reads format "
            f"{FORMAT}. Update Sideline."
        )
    kind = BranchHeader if "what_if" in manifest["header"] else Header
    recording = Recording(kind.model_validate(manifest["header"]))
    recording.swaps = [
        Swap(float(swap["time"]), int(swap["team"]), Side.model_validate(swap["side"]))
        for swap in manifest.get("swaps", ())
    ]
    recording.frame_count = int(manifest["frame_count"])
    recording.match_columns = {k: float(v) for k, v in dict(manifest["match_columns"]).items()}
    recording.body_columns = {k: float(v) for k, v in dict(manifest["body_columns"]).items()}
    for name, layout, log in _logs(recording):
        log.add(_as(layout, np.load(io.BytesIO(archive.read(name)), allow_pickle=False)))
    recording.chunks = [
        Chunk(archive.read(f"frames/{index}.match"), archive.read(f"frames/{index}.bodies"))
        for index in range(-(-recording.frame_count // CHUNK_FRAMES))
    ]
    recording.finish()
    _check(recording)
    return recording


def _check(recording: Recording) -> None:
    """Find any damage now, and not in the middle of watching."""
    header, events = recording.header, recording.events
    if not recording.frame_count:
        raise ValueError("no frames")
    for index, chunk in enumerate(recording.chunks):
        for packed, shape in zip(chunk, recording.chunk_shapes(index), strict=True):
            codec.inflate(packed, shape)
    ranges = {
        "player": len(header.cast), "to_player": len(header.cast), "team": OFFICIALS + 1,
        "cause": len(events),
    }  # fmt: skip
    for name, limit in ranges.items():
        if ((events[name] < NOBODY) | (events[name] >= limit)).any():
            raise ValueError(f"an event's {name} is out of range")
    if not np.isin(events["kind"], list(Kind)).all():
        raise ValueError("an unknown kind of event")
    times = [0.0, *(swap.time for swap in recording.swaps)]
    in_order = all(earlier <= later for earlier, later in pairwise(times))
    if not in_order or any(swap.team not in (HOME, AWAY) for swap in recording.swaps):
        raise ValueError("a swap is out of order, or of no team")


def _as(layout: type[Record], stored: Table) -> Table:
    """By name, so that a layout can gain fields and old files still open."""
    rows = table(layout, len(stored))
    for name in set(rows.dtype.names or ()) & set(stored.dtype.names or ()):
        rows[name] = stored[name]
    return rows


def check_recording_path(path: Path) -> None:
    """Also what keeps a slip of the hand from overwriting a strategy."""
    if path.suffix != SUFFIX:
        raise InputError(f"{path}: a recording's name ends in {SUFFIX}. Try {path.stem}{SUFFIX}.")
    check_writable(path)
