"""What the logs of both leagues hold: a run of states, each told by the left and the right side."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.result import MOST_GOALS
from tools.importing.tracking import Flags, Floats, Places, Player, Team, Wholes

LEFT, RIGHT = 0, 1
SQUAD = 11
NOWHERE = (np.nan, np.nan, np.nan)
_FARTHEST = 200.0  # m from the centre spot; a greater figure is damage, or something parked
_CLOCK_SLIP = 2.0  # s from the clocks of the states around it, beyond which a clock is damage
_LONGEST_HOLE = 10.0  # s; where the clock leaps further, someone has set it
_NEIGHBOURS = 5


class Robot(NamedTuple):
    x: float  # m, with y to the left of +x
    y: float
    facing: float  # rad
    bits: int = 0  # in 2D, what he is doing: see `actions`


@dataclass
class State:
    clock: float  # s played; it stands still in some stoppages, while the states go on
    mode: str  # the play mode, in the server's words
    names: tuple[str, str]  # left, right
    score: tuple[int, int]
    ball: tuple[float, float, float] = NOWHERE
    robots: dict[int, Robot] = field(default_factory=dict)  # by `slot`
    fouls: Sequence[int] = ()  # in 3D, the slots of those just penalised
    half: int = 0  # 0 if the log does not say

    def __post_init__(self) -> None:
        check_score(self.score)
        if not np.isfinite(self.clock):
            raise ValueError("no such clock")


def check_score(score: tuple[int, int]) -> None:
    if not all(0 <= goals <= MOST_GOALS for goals in score):
        raise ValueError("no such score")


def slot(side: int, number: int) -> int:
    if side not in (LEFT, RIGHT) or not 1 <= number <= SQUAD:
        raise ValueError("no such robot")
    return side * SQUAD + number - 1


def robot_in(slot: int) -> tuple[int, int]:
    """His side, or his team where the slots are by team; and his number."""
    return slot // SQUAD, slot % SQUAD + 1


class Log:
    """States as arrays, by team rather than by side. Home is whoever starts on the left."""

    def __init__(self, states: list[State], step: float) -> None:
        """`step` is the time between states, in seconds."""
        self.states, self.step = states, step
        self.home, self.away, self.swapped = _teams(states)
        robots = np.full((len(states), 2 * SQUAD, len(Robot._fields)), np.nan)
        for row, state in zip(robots, states, strict=True):
            if state.robots:
                row[list(state.robots)] = list(state.robots.values())
        robots[self.swapped] = np.roll(robots[self.swapped], SQUAD, axis=1)
        self.bits: Wholes = np.nan_to_num(robots[..., 3]).astype(np.int64)  # (states, slots)
        robots[~(np.abs(robots[..., :3]) < _FARTHEST).all(axis=-1)] = np.nan
        self.robots = robots[..., :3]  # (states, slots, 3): x, y, facing; home's slots first

    def team_on(self, side: int, frame: int) -> int:
        return side ^ int(self.swapped[frame])

    @cached_property
    def clock(self) -> Floats:
        written = np.array([state.clock for state in self.states])
        around = np.pad(written, _NEIGHBOURS // 2, mode="reflect")
        usual = np.median(np.lib.stride_tricks.sliding_window_view(around, _NEIGHBOURS), axis=1)
        return np.maximum(np.where(np.abs(written - usual) > _CLOCK_SLIP, usual, written), 0.0)

    @cached_property
    def time(self) -> Floats:
        """Every state takes a step, though the clock stands; those that are missing do too."""
        passed = np.diff(self.clock)
        steps = np.where(passed > _LONGEST_HOLE, 1, np.maximum(np.round(passed / self.step), 1))
        return np.concatenate([[0.0], np.cumsum(steps)]) * self.step

    @cached_property
    def ball(self) -> Places:
        ball = np.array([state.ball for state in self.states])
        lost = ~(np.abs(ball[:, :2]) < _FARTHEST).all(axis=1) | (np.abs(ball[:, 2]) > _FARTHEST)
        ball[lost] = np.nan
        return ball.astype(np.float32)

    @property
    def opening_score(self) -> tuple[int, int]:
        left, right = self.states[0].score
        return left, right

    @property
    def home_attacks(self) -> Wholes:
        return np.where(self.swapped, -1, 1)

    def people(self, keepers: Flags) -> tuple[list[Player], Places, Places]:
        """The cast of those who ever play, with their places and facing. `keepers` is by slot."""
        slots = np.flatnonzero(np.isfinite(self.robots[..., 0]).any(axis=0))
        cast = [Player(*robot_in(s), "", bool(keepers[s])) for s in slots.tolist()]
        places = self.robots[:, slots].astype(np.float32)
        facing = places[..., 2].copy()
        places[..., 2] = np.where(np.isnan(facing), np.nan, 0.0)
        return cast, places, facing


def _teams(states: list[State]) -> tuple[Team, Team, Flags]:
    """Home, away, and in which states home is on the right. A team is named when it connects."""
    names = ["", ""]
    swapped = np.zeros(len(states), bool)
    now = False
    for frame, state in enumerate(states):
        left, right = state.names
        if left != right:
            if (left and left == names[AWAY]) or (right and right == names[HOME]):
                now = True
            elif (left and left == names[HOME]) or (right and right == names[AWAY]):
                now = False
        swapped[frame] = now
        for side, name in enumerate(state.names):
            names[side ^ now] = names[side ^ now] or name
    return Team(names[HOME]), Team(names[AWAY]), swapped


def peopled(states: list[State]) -> list[State]:
    """Without the wait for the first robot to connect, and what follows the last one's going."""
    with_robots = [frame for frame, state in enumerate(states) if state.robots]
    return states[with_robots[0] : with_robots[-1] + 1] if with_robots else []
