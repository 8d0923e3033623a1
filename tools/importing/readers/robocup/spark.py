"""RoboCup 3D server logs (sparkmonitor.log): what rcssserver3d tells a monitor, a line a state."""

import re

import numpy as np

from tools.importing.inputs import Input
from tools.importing.readers.robocup.humanoids import Sitting, read_halves
from tools.importing.readers.robocup.log import State, slot
from tools.importing.readers.robocup.scene import Scene
from tools.importing.readers.salvage import Salvage, name_from
from tools.importing.tracking import Tracking

_OPENING = re.compile(rb"\s*\(\((?:FieldLength|time) [^\n]*?\)\(R[SD][GS] \d+ \d+\)")
_SCENE = re.compile(rb"\((RSG|RDS) \d+ \d+\)")
_FACT = re.compile(r"\((\w+) ([^()]*)\)")
_FULL_SCENE_EVERY_S = 3.0
_SERVER_STEP_S = 0.02
_USUAL_STEPS_S = (0.2, 0.1, 0.04, 0.02)  # between lines; the server's default first


def recognises(file: Input) -> bool:
    return bool(_OPENING.match(file.head))


def read(files: list[Input]) -> Tracking:
    return read_halves(files, _sitting)


def _sitting(salvage: Salvage) -> Sitting:
    monitor = _Monitor()
    with np.errstate(all="ignore"):  # damaged figures may overflow; the Log drops them
        salvage.lines(monitor.take_line)
        return Sitting(monitor.states, monitor.facts, monitor.step())


class _Monitor:
    """A line is the game's facts, as far as they have changed, and then the scene."""

    def __init__(self) -> None:
        self.states: list[State] = []
        self.facts: dict[str, str] = {}
        self._scene = Scene()
        self._full_scenes: list[int] = []  # which states they are
        self._fouls: set[str] = set()  # every full scene tells them all again

    def take_line(self, line: bytes) -> None:
        scene = _SCENE.search(line)
        if not scene:
            raise ValueError("not a state")
        told = _FACT.findall(line[: scene.start()].decode(errors="replace"))
        facts = self.facts | dict(told)
        state = _state(facts)
        self.facts = facts  # kept though the scene be damaged: a change is told only once
        if line.count(b"(") != line.count(b")") or scene.end() == len(line):
            raise ValueError("not a whole scene")
        if scene[1] == b"RSG":
            self._scene = Scene(line[scene.end() :])
            self._full_scenes.append(len(self.states))
        elif self._scene.size:
            self._scene.update(line[scene.end() :])
        state.ball, state.robots = self._scene.ball, self._scene.robots
        fouls = [foul for name, foul in told if name == "foul" and foul not in self._fouls]
        self._fouls.update(fouls)
        state.fouls = [_offender(foul) for foul in fouls]
        self.states.append(state)

    def step(self) -> float:
        """The log does not say. It shows in the clock, or else in how often the scene is full."""
        ticks = np.diff([state.clock for state in self.states])
        ticks = ticks[(ticks > 0) & (ticks < _FULL_SCENE_EVERY_S)]
        if len(ticks):
            return max(round(float(np.median(ticks)) / _SERVER_STEP_S), 1) * _SERVER_STEP_S
        if len(self._full_scenes) < 2:
            return _USUAL_STEPS_S[0]
        roughly = _FULL_SCENE_EVERY_S / int(np.diff(self._full_scenes).max())
        return min(_USUAL_STEPS_S, key=lambda step: abs(step - roughly))


def _state(facts: dict[str, str]) -> State:
    return State(
        clock=float(facts["time"]),
        mode=facts.get("play_modes", "BeforeKickOff").split()[int(facts.get("play_mode", 0))],
        names=(name_from(facts.get("team_left")), name_from(facts.get("team_right"))),
        score=(int(facts.get("score_left", 0)), int(facts.get("score_right", 0))),
        half=int(facts.get("half", 0)),
    )


def _offender(foul: str) -> int:
    """A foul is its serial number, its kind, the side (1 is left) and the robot's number."""
    *_, side, number = foul.split()
    return slot(int(side) - 1, int(number))
