"""The scoreboard's clocks: the source's, or else counted from the positions."""

from dataclasses import replace

import numpy as np

from sim_core.recording.frames import FRAME_RATE
from sim_core.statistics.seen import SHOOT_OUT
from tools.importing.cleaning.arrays import spans
from tools.importing.cleaning.timeline import Timeline
from tools.importing.tracking import PERIOD_S, SWITCHED_OFF, Floats, Tracking

OVERTIME_S = 300.0
QUARTERS, HALVES = 4, 2
MINUTE = 60.0
MOST_OF_IT = 0.7  # of a period: with this much play, all of it is taken to be there


def with_clocks(tracking: Tracking, source: Tracking, timeline: Timeline) -> Tracking:
    length = source.period_length or _period_length(tracking, source, timeline)
    if source.game_clock is not None and _known(source.game_clock):
        clock = _read_off(source.game_clock, source, timeline)
    elif tracking.sport == "soccer":
        clock = _counted_up(tracking, timeline, length)
    else:
        clock = _counted_down(tracking, length)
    shot_clock = None
    if source.shot_clock is not None:
        shot_clock = _read_off(np.nan_to_num(source.shot_clock, nan=SWITCHED_OFF), source, timeline)
    return replace(tracking, game_clock=clock, shot_clock=shot_clock, period_length=length)


def _known(clock: Floats | None) -> bool:
    return clock is not None and bool(np.isfinite(clock).any())


def _read_off(clock: Floats, source: Tracking, timeline: Timeline) -> Floats:
    """It runs evenly between the source's frames, but a reset takes no time."""
    known = np.isfinite(clock)
    clock = np.interp(source.time, source.time[known], clock[known])
    held, running = timeline.held(clock), np.interp(timeline.source_time, source.time, clock)
    change = timeline.held(abs(np.diff(clock, append=clock[-1])))
    taken = timeline.held(np.diff(source.time, append=source.time[-1]))
    return np.where(change <= 2 * taken, running, held)


def _period_length(tracking: Tracking, source: Tracking, timeline: Timeline) -> float:
    """The rules' own, unless a whole first period is plainly shorter."""
    usual, periods = PERIOD_S[tracking.rules or ""], spans(tracking.period)
    if tracking.period[0] != 1 or len(periods) < 2 or _known(source.game_clock):
        return usual
    times = timeline.source_time[periods[0]]
    if tracking.sport == "soccer":  # whatever is over the minute was added on
        played = MINUTE * ((times[-1] - _kick_off(times, 1, usual) + 1) // MINUTE)
    else:
        played = MINUTE * np.round(_running(tracking)[periods[0]].sum() / MINUTE)
    return float(played) if MINUTE <= played < MOST_OF_IT * usual else usual


def _kick_off(times: Floats, period: int, length: float) -> float:
    """An excerpt of the first half keeps its minute, if its clock can be the match's."""
    return 0.0 if period == 1 and 0 <= times[0] < length else float(times[0])


def _counted_up(tracking: Tracking, timeline: Timeline, half: float) -> Floats:
    clock = np.empty(len(tracking.time))
    for span in spans(tracking.period):
        period, times = int(tracking.period[span.start]), timeline.source_time[span]
        before = half * min(period - 1, HALVES) + half / 3 * max(period - 1 - HALVES, 0)
        clock[span] = before + (period != SHOOT_OUT) * (times - _kick_off(times, period, half))
    return clock


def _running(tracking: Tracking) -> Floats:
    """The seconds of play in each frame."""
    return (np.ones(len(tracking.time)) if tracking.live is None else tracking.live) / FRAME_RATE


def _counted_down(tracking: Tracking, quarter: float) -> Floats:
    """It runs while the ball is live, at the pace that brings a whole period to zero."""
    clock, running = np.empty(len(tracking.time)), _running(tracking)
    for span in spans(tracking.period):
        length = quarter if tracking.period[span.start] <= QUARTERS else min(quarter, OVERTIME_S)
        played = np.cumsum(running[span]) - running[span]
        if played[-1] >= MOST_OF_IT * length:
            clock[span] = length * (1 - played / played[-1])
        else:
            clock[span] = (length if span.stop == len(clock) else played[-1]) - played
    return clock
