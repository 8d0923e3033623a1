"""BVH motion capture, read into joint positions and rotations. Units and axes are the file's."""

import difflib
import gzip
import io
import lzma
import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from animation.arrays import Floats
from sim_core.errors import InputError

MOST_BYTES = 64 * 2**20  # of text, once unpacked
MOST_JOINTS = 500
MOST_PLACINGS = 2_000_000  # frames times joints
FRAME_TIMES = (0.0005, 0.5)  # s
END = " end"  # an End Site is named after its joint, with this added
_CHANNELS = [axis + kind for kind in ("position", "rotation") for axis in "xyz"]
_LARGEST = 1e9


@dataclass(frozen=True, eq=False)
class Capture:
    path: Path
    names: tuple[str, ...]  # parents come before their children
    parents: tuple[int, ...]  # -1 for the root
    offsets: Floats  # (joints, 3), from the parent in the zero pose
    frame_time: float  # s
    positions: Floats  # (frames, joints, 3), in the world
    rotations: Floats  # (frames, joints, 3, 3), from the zero pose to the world

    def index(self, name: str) -> int:
        if name not in self.names:
            guess = "".join(difflib.get_close_matches(name, self.names, 1, cutoff=0.0))
            raise InputError(f"{self.path}: has no joint {name!r}. The nearest name is {guess!r}.")
        return self.names.index(name)


def read_bvh(path: Path) -> Capture:
    """A name that ends in .xz or .gz is unpacked."""
    lines = _text_of(path).splitlines()
    words = _Words(path, lines)
    joints = _hierarchy(words)
    frames, frame_time = _timing(words, len(joints))
    width = sum(len(joint.channels) for joint in joints)
    positions, rotations = _played(joints, _motion(path, lines, words.line, frames, width))
    names, parents = tuple(j.name for j in joints), tuple(j.parent for j in joints)
    offsets = np.array([joint.offset for joint in joints])
    return Capture(path, names, parents, offsets, frame_time, positions, rotations)


def _text_of(path: Path) -> str:
    opener = {".xz": lzma.open, ".gz": gzip.open}.get(path.suffix.lower(), open)
    try:
        with opener(path, "rb") as file:  # type: ignore[operator]
            raw = file.read(MOST_BYTES + 1)
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read: {reason}. Name a whole BVH file.") from error
    if len(raw) > MOST_BYTES:
        raise InputError(f"{path}: is over {MOST_BYTES >> 20} MB. Export only the part you want.")
    return io.TextIOWrapper(io.BytesIO(raw), "utf-8-sig", errors="replace").read()


@dataclass
class _Joint:
    name: str
    parent: int
    offset: tuple[float, ...] = (0.0, 0.0, 0.0)
    channels: list[int] = field(default_factory=list)  # places in _CHANNELS


class _Words:
    """The words of the header, and the line that the latest was on."""

    def __init__(self, path: Path, lines: list[str]) -> None:
        self._path, self.line = path, 1
        self._words = self._split(lines)

    def _split(self, lines: list[str]) -> Iterator[str]:
        for self.line, text in enumerate(lines, 1):
            yield from text.replace("{", " { ").replace("}", " } ").replace(":", ": ").split()

    def error(self, problem: str) -> InputError:
        return InputError(f"{self._path}, line {self.line}: {problem}")

    def next(self, wanted: str) -> str:
        if (word := next(self._words, None)) is None:
            raise self.error(f"the file ends where {wanted} should be. Export it again as BVH.")
        return word

    def one_of(self, *keywords: str) -> str:
        wanted = " or ".join(keywords)
        word = self.next(wanted)
        for keyword in keywords:
            if word.lower().rstrip(":") == keyword.lower().rstrip(":"):
                return keyword
        raise self.error(f"{word[:30]!r} stands where {wanted} should. Export it again as BVH.")

    def number(self, wanted: str) -> float:
        word = self.next(wanted)
        if not _is_number(word):
            raise self.error(f"{word[:30]!r} stands where {wanted} should. Write it like -1.25.")
        return float(word)

    def name(self) -> str:
        """All up to the brace, since a name may have spaces."""
        parts, line = [], self.line
        while (word := self.next("{")) != "{":
            if self.line > line:
                raise self.error(f"{word[:30]!r} stands where {{ should. Add the brace.")
            parts.append(word)
        return " ".join(parts).replace(": ", ":")


def _is_number(word: str) -> bool:
    try:
        return abs(float(word)) < _LARGEST
    except ValueError:
        return False


def _hierarchy(words: _Words) -> list[_Joint]:
    words.one_of("HIERARCHY")
    words.one_of("ROOT")
    joints, inside = [_Joint(words.name(), -1)], 0
    while inside >= 0:
        joint, word = joints[inside], words.one_of("OFFSET", "CHANNELS", "JOINT", "End", "}")
        if word == "OFFSET":
            joint.offset = tuple(words.number("a number of the OFFSET") for _ in range(3))
        elif word == "CHANNELS":
            count = words.number("the number of CHANNELS")
            known = [name.capitalize() for name in _CHANNELS]
            joint.channels = [known.index(words.one_of(*known)) for _ in range(int(count))]
        elif word == "}":
            inside = joint.parent
        elif len(joints) == MOST_JOINTS:
            raise words.error(f"there are over {MOST_JOINTS} joints. Export the body alone.")
        else:
            name = words.name()
            joints.append(_Joint(name if word == "JOINT" else joint.name + END, inside))
            inside = len(joints) - 1
    return joints


def _timing(words: _Words, joints: int) -> tuple[int, float]:
    if words.one_of("MOTION", "ROOT") == "ROOT":
        raise words.error("a second skeleton starts here. Export one person to a file.")
    words.one_of("Frames:")
    frames, most = words.number("the number of frames"), MOST_PLACINGS // joints
    if not 1 <= frames <= most or frames % 1:
        raise words.error(f"there are {frames:g} frames. Export from 1 to {most} of them.")
    words.one_of("Frame")
    words.one_of("Time:")
    frame_time = words.number("the frame time")
    if not FRAME_TIMES[0] <= frame_time <= FRAME_TIMES[1]:
        raise words.error(f"a frame lasts {frame_time:g} s. Give seconds: 0.0333 for 30 a second.")
    return int(frames), frame_time


def _motion(path: Path, lines: list[str], header: int, frames: int, width: int) -> Floats:
    rows = [(number, text) for number, text in enumerate(lines, 1) if text.strip()]
    rows = [row for row in rows if row[0] > header]
    if len(rows) != frames:
        raise InputError(
            f"{path}, line {len(lines)}: there are {len(rows)} lines of motion, but the header "
            f"says {frames}. Correct `Frames:`, or export the file again."
        )
    values = np.empty((frames, width))
    for frame, (number, text) in enumerate(rows):
        words = text.split()
        if len(words) != width:
            raise InputError(
                f"{path}, line {number}: has {len(words)} numbers for {width} channels. "
                "Give one for each, with spaces between them."
            )
        try:
            values[frame] = words
        except ValueError:
            values[frame] = math.nan
        if not (np.abs(values[frame]) < _LARGEST).all():
            word = next((word for word in words if not _is_number(word)), text)
            raise InputError(
                f"{path}, line {number}: {word[:30]!r} is no usable number. Write it like -1.25."
            )
    return values


def _played(joints: list[_Joint], values: Floats) -> tuple[Floats, Floats]:
    """Rotations apply in the order of their channels. A position channel replaces the offset."""
    frames, columns = len(values), iter(values.T)
    positions, rotations = np.empty((frames, len(joints), 3)), np.empty((frames, len(joints), 3, 3))
    for index, joint in enumerate(joints):
        shift, turn = np.tile(joint.offset, (frames, 1)), np.tile(np.eye(3), (frames, 1, 1))
        for channel in joint.channels:
            if channel < 3:
                shift[:, channel] = next(columns)
            else:
                turn = turn @ _about(channel - 3, np.radians(next(columns)))
        if joint.parent >= 0:
            above = rotations[:, joint.parent]
            shift = positions[:, joint.parent] + np.einsum("fij,fj->fi", above, shift)
            turn = above @ turn
        positions[:, index], rotations[:, index] = shift, turn
    return positions, rotations


def _about(axis: int, angles: Floats) -> Floats:
    turns, a, b = np.zeros((len(angles), 3, 3)), (axis + 1) % 3, (axis + 2) % 3
    turns[:, axis, axis] = 1.0
    turns[:, a, a] = turns[:, b, b] = np.cos(angles)
    turns[:, b, a], turns[:, a, b] = np.sin(angles), -np.sin(angles)
    return turns
