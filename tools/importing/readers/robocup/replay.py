"""RoboCup 3D replays (.rpl3d), the compact logs that the JaSMIn web player shows."""

import json
import re

from sim_core.errors import InputError
from tools.importing.inputs import Input
from tools.importing.readers.robocup.humanoids import Sitting, heading, read_halves
from tools.importing.readers.robocup.log import LEFT, NOWHERE, RIGHT, Robot, State, slot
from tools.importing.readers.robocup.parameters import figure
from tools.importing.readers.salvage import Salvage, name_from
from tools.importing.tracking import Tracking

_HEADER = re.compile(rb"RPL ([23]D) (\d+)")
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_SIDES = {"l": LEFT, "r": RIGHT}
_POSE = 7  # figures: x, y, z, and a quaternion with w first


def recognises(file: Input) -> bool:
    return bool(_HEADER.match(file.head))


def read(files: list[Input]) -> Tracking:
    for file in files:
        header = _HEADER.match(file.head)
        if not header or header.groups() != (b"3D", b"1"):
            raise InputError(
                f"{file}: of RoboCup's replays, only those that begin with `RPL 3D 1` are read. "
                "Import the .rcg or sparkmonitor.log from which it was made."
            )
    return read_halves(files, _sitting)


def _sitting(salvage: Salvage) -> Sitting:
    replay = _Replay()
    salvage.lines(replay.take_line)
    states = replay.sitting.states
    if len(states) > 1 and _is_partial(states[-1], states[-2]):
        states.pop()
        salvage.file.cut_short = True
    return replay.sitting


def _is_partial(last: State, before: State) -> bool:
    """Robots are listed in order, so a cut leaves only the first few, if any."""
    listed, expected = list(last.robots), list(before.robots)
    return last.ball is NOWHERE or (listed != expected and listed == expected[: len(listed)])


class _Replay:
    """A state is an `S` line, followed by a line for the ball and one for each robot."""

    def __init__(self) -> None:
        self.sitting = Sitting()
        self._names = ("", "")

    def take_line(self, data: bytes) -> None:
        kind, _, rest = data.decode(errors="replace").partition(" ")
        if kind in ("l", "L", "r", "R"):
            self._take_robot(kind, rest)
        elif kind == "b":
            x, y, z, *_ = _pose(rest.split())
            self.sitting.states[-1].ball = (x, y, z)
        elif kind == "S":
            clock, mode, left, right, *_ = rest.split()
            score = (int(left), int(right))
            self.sitting.states.append(State(float(clock), mode, self._names, score))
        elif kind == "T":
            self._take_teams(rest)
        elif kind == "EP":
            self.sitting.parameters = dict(json.loads(rest))
            self.sitting.step = figure(self.sitting.parameters, "log_step", 40, 1, 1000) / 1000
        elif kind not in ("RPL", "PP", "PT"):
            raise ValueError("not a record")

    def _take_teams(self, line: str) -> None:
        left, right, *colours = line.split(" ")  # a team yet to connect leaves its word empty
        self._names = name_from(left), name_from(right)
        for name, colour in zip(self._names, colours, strict=False):
            if _COLOUR.fullmatch(colour):
                self.sitting.shirts.setdefault(name, colour)

    def _take_robot(self, kind: str, line: str) -> None:
        """His number, his model if `kind` is a capital, flags, the torso's pose, and joints."""
        pose, _, joints = line.partition("(")
        if joints and not joints.endswith(")"):
            raise ValueError("not a whole robot")
        words = pose.split()
        x, y, _, w, i, j, k = _pose(words[3 if kind.isupper() else 2 :])
        forward = (1 - 2 * (j * j + k * k), 2 * (i * j + w * k))
        left = (2 * (i * j - w * k), 1 - 2 * (i * i + k * k))
        robot = slot(_SIDES[kind.lower()], int(words[0]))
        self.sitting.states[-1].robots[robot] = Robot(x, y, heading(forward, left))


def _pose(words: list[str]) -> list[float]:
    if len(words) != _POSE:
        raise ValueError("not a pose")
    return [float(word) for word in words]
