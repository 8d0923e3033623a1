"""A Recording on disk: a zip of JSON and plain numbers. docs/recordings.md has the layout."""

import io
import json
import warnings
import zipfile
from functools import partial
from itertools import pairwise
from pathlib import Path
from tokenize import TokenError
from typing import Any

import numpy as np
from numpy.lib import format as npy

from sim_core.archives import ZIP_DAMAGE, read_member, unpacked_size
from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable
from sim_core.recording import codec
from sim_core.recording.branch import BranchHeader
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import AWAY, FRAME_RATE, HOME, NOBODY, OFFICIALS
from sim_core.recording.header import Header, Side
from sim_core.recording.intents import Call, PathPoint
from sim_core.recording.recording import CHUNK_FRAMES, Chunk, Log, Recording, Swap
from sim_core.recording.result import ResultHeader
from sim_core.records import Record, Table, table

FORMAT = 1
SUFFIX = ".sideline"
_MANIFEST = "recording.json"
MAX_UNPACKED_BYTES = 2**30  # of all the parts; a whole match takes under 30 MB
MAX_FRAMES = 24 * 3600 * FRAME_RATE
_LARGEST_PART = 256 * 2**20  # bytes unpacked; a whole game's events take 3 MB
_MOST_COLUMNS = 64
_MOST_ROWS = 2_000_000  # of events, calls or paths
_DAMAGE = (*ZIP_DAMAGE, KeyError, ValueError, TypeError)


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
    if unpacked_size(archive) > MAX_UNPACKED_BYTES:
        raise _too_large(path, f"unpacks to over {MAX_UNPACKED_BYTES // 2**30} GB")
    part = partial(read_member, archive, largest=_LARGEST_PART)
    manifest: dict[str, Any] = json.loads(part(_MANIFEST))
    if manifest["format"] != FORMAT:
        raise InputError(
            f"{path}: has recording format {manifest['format']!r:.20}, and this Sideline reads "
            f"format {FORMAT}. Update Sideline."
        )
    recording = _described(manifest)
    if recording.frame_count > MAX_FRAMES:
        raise _too_large(path, f"lasts over {MAX_FRAMES // FRAME_RATE // 3600} hours")
    for name, layout, log in _logs(recording):
        log.add(_as(layout, _rows_in(part(name))))
    recording.chunks = [
        Chunk(part(f"frames/{index}.match"), part(f"frames/{index}.bodies"))
        for index in range(-(-recording.frame_count // CHUNK_FRAMES))
    ]
    recording.finish()
    _check(recording)
    return recording


def _too_large(path: Path, how: str) -> InputError:
    return InputError(f"{path}: {how}, far more than any recording. Copy or make it again.")


def _described(manifest: dict[str, Any]) -> Recording:
    """With no frames or rows in it yet."""
    header = manifest["header"]
    kind = BranchHeader if "what_if" in header else ResultHeader if "result" in header else Header
    recording = Recording(kind.model_validate(header))
    recording.swaps = [
        Swap(float(swap["time"]), int(swap["team"]), Side.model_validate(swap["side"]))
        for swap in manifest.get("swaps", ())
    ]
    recording.frame_count = int(manifest["frame_count"])
    recording.match_columns = _columns(manifest["match_columns"])
    recording.body_columns = _columns(manifest["body_columns"])
    return recording


def _columns(stored: Any) -> codec.Columns:
    columns = {name: float(step) for name, step in dict(stored).items()}
    if not 0 < len(columns) <= _MOST_COLUMNS or not all(0 < it <= 1 for it in columns.values()):
        raise ValueError("the columns are not those of frames")
    return columns


def _rows_in(data: bytes) -> Table:
    """Of a .npy file. np.load would first make room for as many rows as its header claims."""
    stream = io.BytesIO(data)
    is_first_version = npy.read_magic(stream) == (1, 0)
    read_header = npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0
    try:
        with warnings.catch_warnings(action="error"):
            (count,), _, dtype = read_header(stream)
    except (SyntaxError, TokenError, Warning):
        raise ValueError("no header") from None
    if not 0 <= count <= _MOST_ROWS:
        raise ValueError("far more rows than in any match")
    return np.frombuffer(data, dtype, count, stream.tell())


def _check(recording: Recording) -> None:
    """Find any damage now, and not in the middle of watching."""
    header, events = recording.header, recording.events
    if recording.frame_count <= 0:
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
    if not (np.abs(events["time"]) <= MAX_FRAMES / FRAME_RATE).all():
        raise ValueError("an event has no time")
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
