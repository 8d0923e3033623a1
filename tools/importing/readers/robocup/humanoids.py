"""A game of the 3D league, from either kind of log, with its robots grown to the size of men."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from sim_core.errors import InputError
from sim_core.recording.header import Lines
from tools.importing.inputs import Input
from tools.importing.readers.robocup.log import SQUAD, Log, State, peopled, robot_in
from tools.importing.readers.robocup.modes import live_in, report_of, spells_of
from tools.importing.readers.robocup.parameters import figure
from tools.importing.readers.salvage import Salvage
from tools.importing.tracking import Report, Tracking, Wholes

SCALE = 1.8 / 0.57  # a man's height over a Nao's
_LONGEST_FIELD, _WIDEST_FIELD = 60.0, 45.0  # m, real: what a recording can hold once scaled
# No log gives the penalty area, so these are the server's own: 1.8 m deep and 3.9 m wider than
# the goal on the league's field, and smaller on the 9 m field of the real Naos.
_BOX, _SMALL_BOX, _SMALL_FIELD = (1.8, 3.9), (0.6, 0.7), 12.0
_CLOCK_NOISE = 1.0  # s; the server's clock is a sum of small floats


@dataclass
class Sitting:
    """What one file holds. At a competition each half is played, and logged, by itself."""

    states: list[State] = field(default_factory=list)
    parameters: dict[str, Any] = field(default_factory=dict)
    step: float = 0.04  # s between states
    shirts: dict[str, str] = field(default_factory=dict)  # by team name


def heading(forward: tuple[float, float], left: tuple[float, float]) -> float:
    """Of a torso, from the level parts of two of its axes: one survives any way he may fall."""
    return math.atan2(forward[1] - left[0], forward[0] + left[1])


def read_halves(files: list[Input], sitting_of: Callable[[Salvage], Sitting]) -> Tracking:
    sittings, warnings = [], []
    for file in files:
        salvage = Salvage(file)
        sitting = sitting_of(salvage)
        sitting.states = peopled(sitting.states)
        if len(sitting.states) < 2 or not np.isfinite(Log(sitting.states, 1.0).robots).any():
            raise salvage.nothing_found("states with a robot")
        sittings.append(sitting)
        warnings += salvage.warnings()
    if len(sittings) > 2 or (len(sittings) == 2 and _names(sittings[0]) != _names(sittings[1])):
        raise InputError(
            f"{files[-1]} is not the other half of the game in {files[0]}. Give one RoboCup 3D "
            "log, or the two halves of one game."
        )
    tracking = _tracking(sorted(sittings, key=lambda s: round(s.states[0].clock)))
    tracking.warnings += warnings
    return tracking


def _names(sitting: Sitting) -> set[str]:
    return {name for state in sitting.states for name in state.names if name}


def _tracking(sittings: list[Sitting]) -> Tracking:
    first, *later = sittings
    half = figure(first.parameters, "RuleHalfTime", 300.0, 1.0, 86_400.0)
    for sitting in later:
        played = half if sitting.states[0].clock < half - _CLOCK_NOISE else 0.0
        for state in sitting.states:
            state.clock, state.half = state.clock + played, 2
    log = Log([state for sitting in sittings for state in sitting.states], first.step)
    spells = spells_of(log)
    cast, places, facing = log.people(keepers=np.arange(2 * SQUAD) % SQUAD == 0)
    calls = [report for spell in spells if (report := report_of(log, spell))]
    return Tracking(
        time=log.time,
        period=_periods(log, half),
        ball=log.ball,
        places=places,
        cast=cast,
        origin="RoboCup 3D",
        sport="soccer",
        rules="ifab",
        lines=_lines(first.parameters),
        scale=SCALE,
        home=log.home._replace(shirt=first.shirts.get(log.home.name)),
        away=log.away._replace(shirt=first.shirts.get(log.away.name)),
        period_length=half,
        live=live_in(log, spells),
        home_attacks=log.home_attacks,
        facing=facing,
        game_clock=log.clock,
        opening_score=log.opening_score,
        reports=sorted([*_fouls(log), *calls], key=lambda report: report.time),
        exact_reports=True,
    )


def _periods(log: Log, half: float) -> Wholes:
    """The second half is the one that the log calls so, or that lines up once time is up."""
    lining_up = np.array([state.mode == "BeforeKickOff" for state in log.states])
    lining_up[0] = True
    second = np.array([state.half == 2 for state in log.states])
    second |= lining_up & (log.clock > half - _CLOCK_NOISE)
    return 1 + np.maximum.accumulate(second).astype(np.int64)


def _fouls(log: Log) -> list[Report]:
    return [
        Report(float(time), "foul", None, log.team_on(side, frame), number)
        for frame, (time, state) in enumerate(zip(log.time, log.states, strict=True))
        for side, number in map(robot_in, state.fouls)
    ]


def _lines(parameters: Mapping[str, Any]) -> Lines:
    """As shown."""
    length = figure(parameters, "FieldLength", 30.0, 4.0, _LONGEST_FIELD)
    width = figure(parameters, "FieldWidth", 20.0, 3.0, _WIDEST_FIELD)
    goal = figure(parameters, "GoalWidth", 2.1, 0.2, 9.0)
    depth, beside_goal = _BOX if length >= _SMALL_FIELD else _SMALL_BOX
    return Lines(
        length=SCALE * length,
        width=SCALE * width,
        goal_width=SCALE * goal,
        goal_height=SCALE * figure(parameters, "GoalHeight", 0.8, 0.2, 3.0),
        box_depth=SCALE * depth,
        box_width=SCALE * min(goal + beside_goal, width),
        circle_radius=SCALE * figure(parameters, "FreeKickDistance", 2.0, 0.1, 9.0),
    )
