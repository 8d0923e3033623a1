"""A Behaviour on disk: a zip of JSON and plain numbers. docs/learning.md has the layout."""

import json
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from sim_core.archives import ZIP_DAMAGE, read_member
from sim_core.behaviour.building import indexed
from sim_core.behaviour.graph import COLUMNS, Behaviour
from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable

FORMAT = 1  # also of what a situation's code and an arc's columns mean
SPORT = "soccer"
SUFFIX = ".behaviour"
MANIFEST = "behaviour.json"
MOST_ARCS = 4_000_000  # about 30 whole matches off the ball
LONGEST_TEXT = 1000
_LARGEST_MANIFEST = 8 * 2**20  # bytes
_NODE, _ARC = np.dtype("<i8"), np.dtype("<i4")
_STAMP = (1980, 1, 1, 0, 0, 0)  # so that the same lessons make the same bytes


def _plain(text: object) -> object:
    """One line that is safe to print, whoever wrote the file."""
    if not isinstance(text, str):
        return text
    return "".join(letter if letter.isprintable() else " " for letter in text[:LONGEST_TEXT])


_Text = Annotated[str, BeforeValidator(_plain)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)


class Selection(_Part):
    """Which of a recording's decisions are meant."""

    team: int | None = None  # HOME or AWAY
    player: int | None = None  # a column of the cast
    steered: bool = False  # only those that a person made
    off_ball: bool = True  # those without the ball too
    start: float = Field(ge=0)  # s of the recording
    stop: float = Field(ge=0)


class Source(_Part):
    """A recording that was learned from."""

    name: _Text
    who: _Text  # the selection in words
    selection: Selection
    digest: _Text  # of the match as far as the selection's end
    with_ball: int = Field(ge=0)  # lessons
    without_ball: int = Field(ge=0)
    credit: _Text = ""


class _Manifest(_Part):
    format: int
    sport: str
    nodes: int = Field(ge=1, le=MOST_ARCS)
    arcs: int = Field(ge=1, le=MOST_ARCS)
    sources: tuple[Source, ...]


class Style(NamedTuple):
    """All that a behaviour file holds."""

    behaviour: Behaviour
    sources: tuple[Source, ...]


class BehaviourError(InputError):
    """In parts, for whoever reports it at a line of a strategy."""

    def __init__(self, path: Path, fault: str, mend: str) -> None:
        super().__init__(path, fault, mend)
        self.path, self.fault, self.mend = path, fault, mend

    def __str__(self) -> str:
        return f"{self.path}: {self.fault}. {self.mend}"


def check_behaviour_path(path: Path) -> None:
    """Also what keeps a slip of the hand from overwriting a recording."""
    if path.suffix != SUFFIX:
        raise BehaviourError(
            path, f"a behaviour's name ends in {SUFFIX}", f"Try {path.stem}{SUFFIX}."
        )
    check_writable(path)


def save_behaviour(behaviour: Behaviour, path: Path, sources: Iterable[Source] = ()) -> None:
    """Never writes what `load_behaviour` would refuse."""
    nodes, arcs = len(behaviour.nodes), len(behaviour.arcs)
    if not arcs:
        raise BehaviourError(path, "nothing has been learned", "Learn from some open play.")
    listed = [source.model_dump() for source in sources]
    manifest = {"format": FORMAT, "sport": SPORT, "nodes": nodes, "arcs": arcs, "sources": listed}
    text = json.dumps(manifest, indent=1).encode()
    if arcs > MOST_ARCS or len(text) > _LARGEST_MANIFEST:
        fault = f"would hold {arcs:,} actions from {len(listed):,} recordings, which is too much"
        raise BehaviourError(path, fault, "Learn from fewer, or with --ball-only.")
    members = {
        MANIFEST: text,
        "nodes": _planes(behaviour.nodes.astype(_NODE)),
        "arcs": _planes(behaviour.arcs.T.astype(_ARC)),
    }
    with atomic_write(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        for name, data in members.items():
            archive.writestr(zipfile.ZipInfo(name, _STAMP), data, zipfile.ZIP_DEFLATED)


def load_behaviour(path: Path) -> Behaviour:
    return load_style(path).behaviour


def load_style(path: Path) -> Style:
    """The index is built again from checked numbers, so no file can lead a kernel astray."""
    try:
        with path.open("rb") as stored:
            return _read(stored, path)
    except OSError as error:
        raise BehaviourError(path, str(error.strerror or error), "Check the path.") from None


def _read(stored: Any, path: Path) -> Style:
    try:
        with zipfile.ZipFile(stored) as archive:
            manifest = _manifest(archive, path)
            nodes = _numbers(archive, "nodes", _NODE, manifest.nodes)
            arcs = _numbers(archive, "arcs", _ARC, COLUMNS * manifest.arcs)
        rows = np.ascontiguousarray(arcs.reshape(COLUMNS, -1).T, np.int32)
        return Style(indexed(nodes.astype(np.int64), rows), manifest.sources)
    except InputError:
        raise
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        fault = f"is damaged: {MANIFEST} has no proper {place}"
    except (json.JSONDecodeError, UnicodeDecodeError):
        fault = f"is damaged: {MANIFEST} cannot be read"
    except ValueError as error:
        fault = f"is damaged: {error}"
    except (OSError, *ZIP_DAMAGE):  # a damaged offset makes a seek fail
        fault = "is not a behaviour file, or it is damaged or cut short"
    raise BehaviourError(path, fault, "Copy it again, or make it again with `sideline learn`.")


def _manifest(archive: zipfile.ZipFile, path: Path) -> _Manifest:
    if "recording.json" in archive.namelist():
        mend = f"Learn one from it, with `sideline learn RECORDING --out FILE{SUFFIX}`."
        raise BehaviourError(path, "is a recording, not a behaviour", mend)
    told = json.loads(read_member(archive, MANIFEST, _LARGEST_MANIFEST))
    if not isinstance(told, dict) or type(version := told.get("format")) is not int:
        raise ValueError(f"{MANIFEST} names no format")
    if version != FORMAT:
        fault = f"has behaviour format {version}, and this Sideline reads format {FORMAT}"
        mend = "Update Sideline." if version > FORMAT else "Make it again with `sideline learn`."
        raise BehaviourError(path, fault, mend)
    if isinstance(sport := told.get("sport"), str) and sport != SPORT:
        fault = f"is a behaviour for {sport!r:.40}, and only {SPORT} teams play one"
        raise BehaviourError(path, fault, f"Learn one from a {SPORT} match.")
    return _Manifest.model_validate(told)


def _planes(numbers: NDArray[Any]) -> bytes:
    """Every number's lowest byte, then every number's next: like bytes pack well together."""
    return numbers.ravel().view(np.uint8).reshape(-1, numbers.itemsize).T.tobytes()


def _numbers(archive: zipfile.ZipFile, name: str, kind: np.dtype[Any], count: int) -> NDArray[Any]:
    planes = np.frombuffer(read_member(archive, name, count * kind.itemsize), np.uint8)
    if len(planes) != count * kind.itemsize:
        raise ValueError(f"its part {name!r} is cut short")
    return planes.reshape(kind.itemsize, count).T.copy().view(kind).ravel()
