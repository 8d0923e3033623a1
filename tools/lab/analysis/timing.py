"""When a step might have begun, and how far the ball then went as it is drawn."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from sim_core.recording.frames import NOBODY
from sim_core.statistics.seen import Numbers
from tools.lab.analysis.holds import End, Holds
from tools.lab.analysis.steps import Picture, Step
from tools.lab.analysis.tolerances import Tolerances
from tools.runs import laid_end_to_end

GRID_S = 0.2
_BEFORE_THE_CATCH_S = 0.2  # a step may begin while the ball is still on its way
_PACES = (1.0, 1.25)  # of a step with no pass or shot to time it by
_BREAK_PACES = tuple(0.3 * 1.1**nth for nth in range(21))  # a break starts from anywhere
_TRAILER_PACES = tuple(1.25**nth for nth in range(8))  # and a free role may have far to come
_BREAK_SLACK_S = 2.0
_NEARLY_THERE_S = 0.45  # a carry that ends this early has still arrived


class Outcome(IntEnum):
    DONE = 0
    LOST = 1  # the ball was, or a pass did not arrive
    LEFT = 2  # the team kept the ball and did something else
    STOPPED = 3  # by a whistle, or out of the camera's sight


class Starts(NamedTuple):
    hold: Numbers
    time: Numbers

    def only(self, kept: Numbers) -> "Starts":
        return Starts(self.hold[kept], self.time[kept])


class Timings(NamedTuple):
    """A row for each start."""

    hold: Numbers
    knots: Numbers  # (starts, knots): the recording's times for the step's
    stop: Numbers  # when it was done, or broke off
    outcome: Numbers
    touches: Numbers  # how many of its passes and its shot were made
    lateness: Numbers  # the sum of their squared errors of timing, where 1 is the most allowed
    takers: Numbers  # (starts, passes): who received each, or NOBODY


def starts_in(holds: Holds) -> Starts:
    first = holds.start - _BEFORE_THE_CATCH_S
    counts = ((holds.stop - first) / GRID_S).astype(int) + 1
    hold, nth = laid_end_to_end(counts)
    return Starts(hold, first[hold] + nth * GRID_S)


def timings_of(
    step: Step, origin: Picture, starts: Starts, holds: Holds, allowed: Tolerances
) -> Timings:
    paces: tuple[float, ...] = (1.0,)
    if not (step.passes or step.shoots):
        paces = _BREAK_PACES if origin.on_the_break else _PACES
        if not origin.on_the_break and np.isfinite(step.runs[~origin.areas.drawn]).any():
            paces = _TRAILER_PACES
    hold, time = (np.repeat(column, len(paces)) for column in starts)
    gaps = np.diff(step.knots) * np.tile(paces, len(starts.hold))[:, None]
    knots = time[:, None] + np.cumsum(np.pad(gaps, ((0, 0), (1, 0))), axis=1)
    count, slack = len(hold), _BREAK_SLACK_S * origin.on_the_break
    timings = Timings(
        hold, knots, np.zeros(count), np.full(count, Outcome.DONE), np.zeros(count, int),
        np.zeros(count), np.full((count, len(step.passes)), NOBODY),
    )  # fmt: skip
    for nth in range(len(step.passes) + step.shoots):
        _follow(timings, nth, holds, allowed.early + slack, allowed.late + slack)
    going = timings.outcome == Outcome.DONE
    last = np.minimum(hold + len(step.passes), len(holds) - 1)
    arrived = np.maximum(knots[:, -1], holds.start[last])
    timings.stop[going] = np.minimum(arrived, holds.stop[last])[going]
    if not (step.passes or step.shoots):
        short = holds.stop[hold] < knots[:, -1] - _NEARLY_THERE_S
        timings.outcome[short] = _broken_by(holds.end[hold])[short]
    return timings


def _follow(timings: Timings, nth: int, holds: Holds, early: float, late: float) -> None:
    """Match the step's nth pass or its shot, in the rows that have come so far."""
    rows = np.flatnonzero(timings.outcome == Outcome.DONE)
    hold, due = timings.hold[rows] + nth, timings.knots[rows, nth + 1]
    end, delay = holds.end[hold], holds.stop[hold] - due
    is_pass = nth < timings.takers.shape[1]
    as_drawn = np.isin(end, (End.PASSED, End.MISPASSED)) if is_pass else end == End.SHOT
    made = as_drawn & (delay >= -early) & (delay <= late)
    timings.knots[rows[made], nth + 1 :] += delay[made, None]
    timings.touches[rows[made]] += 1
    timings.lateness[rows[made]] += (delay / np.where(delay < 0.0, early, late))[made] ** 2
    if is_pass:
        timings.takers[rows[made], nth] = holds.receiver[hold[made]]
    broken = ~made | (end == End.MISPASSED)
    why = np.where(made, Outcome.LOST, np.where(delay > late, Outcome.LEFT, _broken_by(end)))
    timings.outcome[rows[broken]] = why[broken]
    timings.stop[rows[broken]] = np.where(made, due + delay, due + np.minimum(delay, 0.0))[broken]


def _broken_by(end: Numbers) -> Numbers:
    """A pass that was not drawn leaves the play, whether it arrives or not."""
    lost, stopped = end == End.LOST, end == End.STOPPED
    return np.select([lost, stopped], [Outcome.LOST, Outcome.STOPPED], Outcome.LEFT)
