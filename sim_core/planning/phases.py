"""Phases (Otranto 3.1.3): a state machine over the scoreboard, whose states are parts of the graph.

Phase 0 is the default, in which the whole playbook applies. The conditions are data, and a sport
only has to fill in the scoreboard.
"""

from enum import IntEnum
from typing import Annotated

from sim_core.kernel import kernel
from sim_core.records import Record

MAX_PHASES = 16  # with the default
MAX_TESTS = 32  # in one condition
MAX_SQUAD = 16
DEFAULT_PHASE = 0


class Gauge(IntEnum):
    """What a test looks at, from the team's own point of view."""

    PERIOD = 0
    CLOCK = 1  # s left in the period
    SHOT_CLOCK = 2
    MINUTE = 3  # of the match
    MARGIN = 4
    SCORE = 5
    THEIR_SCORE = 6
    TEAM_FOULS = 7
    THEIR_TEAM_FOULS = 8
    BONUS = 9  # 1 if their next foul gives us free throws
    THEIR_BONUS = 10
    MEN_SHORT = 11  # sent off
    THEIR_MEN_SHORT = 12
    YELLOW_CARDS = 13
    THEIR_YELLOW_CARDS = 14
    # Of the player with the test's shirt number.
    PLAYING = 15  # 1 or 0
    FOULS = 16  # in soccer, 1 if he is booked


TEAM_GAUGES = Gauge.PLAYING.value


class Shirt(Record):
    number: int
    playing: bool
    fouls: int


class Scoreboard(Record):
    gauges: Annotated[list[float], TEAM_GAUGES]
    shirt_count: int
    shirts: Annotated[list[Shirt], MAX_SQUAD]


class Bounds(Record):
    """One test: it passes from `low` to `high`, both included."""

    gauge: int  # Gauge
    number: int
    low: float
    high: float


class Condition(Record):
    """It holds when all of its tests pass."""

    count: int
    tests: Annotated[list[Bounds], MAX_TESTS]


class PhaseRule(Record):
    when: Condition
    follows: int  # a bit for each phase that it can be entered from; none for any
    latches: bool
    until: Condition


class Phases(Record):
    count: int  # besides the default
    rules: Annotated[list[PhaseRule], MAX_PHASES]


@kernel
def next_phase(phases: Phases, current: int, board: Scoreboard) -> int:
    """First a phase that names this one as its `from`; then this one, if it is latched; then the
    first in the file that can be entered or kept."""
    here = phases.rules[current]
    holds_on = current != DEFAULT_PHASE and _is_due(here, board)
    first = DEFAULT_PHASE
    for index in range(1, phases.count + 1):
        rule = phases.rules[index]
        named = (rule.follows & (1 << current)) != 0
        if not _is_due(rule, board):
            continue
        if holds_on and index != current and (here.follows & (1 << index)) != 0:
            continue  # it has just given way to this one
        if named and current != DEFAULT_PHASE:
            return index
        if first == DEFAULT_PHASE and (named or rule.follows == 0 or index == current):
            first = index
    return current if here.latches and not _holds(here.until, board) else first


@kernel
def _is_due(rule: PhaseRule, board: Scoreboard) -> bool:
    return _holds(rule.when, board) and not (rule.latches and _holds(rule.until, board))


@kernel
def _holds(condition: Condition, board: Scoreboard) -> bool:
    for index in range(condition.count):
        test = condition.tests[index]
        if not test.low <= _reading(board, test) <= test.high:
            return False
    return True


@kernel
def _reading(board: Scoreboard, test: Bounds) -> float:
    if test.gauge < TEAM_GAUGES:
        return board.gauges[test.gauge]
    for index in range(board.shirt_count):
        shirt = board.shirts[index]
        if shirt.number == test.number:
            return 1.0 * shirt.playing if test.gauge == Gauge.PLAYING else 1.0 * shirt.fouls
    return 0.0
