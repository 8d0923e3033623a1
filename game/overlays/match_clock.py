"""Where each moment of a match lies along the timeline, as a share from 0 to 1.

The scale depends on the rules alone. Every match has the same room for added time and overtime,
whether it needs it or not, so the timeline tells nothing of what is to come. A real match's
file may hold any part of it, so there the scale is the recording's own time.
"""

import math
from bisect import bisect_left
from itertools import pairwise, starmap
from typing import NamedTuple

import numpy as np

from animation.frames import frame_number
from game.overlays.basketball import wording
from sim_core.basketball.officials.rulebook import Rulebook
from sim_core.recording.frames import FRAME_RATE
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.statistics.incidents import clock_span
from sim_core.statistics.soccer import SHOOT_OUT

REGULATION = 0.9  # of the timeline; the rest is for overtime
_OVERTIME_TAKES = 0.6  # of the room that is left, as there may always be another
_EXTRA_TIME = (0.0, 0.33, 0.66, 1.0)  # of that room: its halves, and then the shoot-out
_ADDED_TIME = 0.1  # room for it, as a share of the half's length
_SHOOT_OUT_S = 120.0  # about two thirds of its room go to this much of it


class Span(NamedTuple):
    start: float
    stop: float


def span_of(header: Header, period: int) -> Span:
    extra = period - header.periods
    if extra <= 0:
        return Span(*(REGULATION * done / header.periods for done in (period - 1, period)))
    if header.sport == "soccer":
        shares = [_EXTRA_TIME[min(done, len(_EXTRA_TIME) - 1)] for done in (extra - 1, extra)]
    else:
        shares = [1 - (1 - _OVERTIME_TAKES) ** done for done in (extra - 1, extra)]
    return Span(*(REGULATION + (1 - REGULATION) * share for share in shares))


def spans_of(recording: Recording) -> dict[int, Span]:
    """By period, of those that are drawn as a line."""
    header = recording.header
    if not header.origin:
        return {period: span_of(header, period) for period in range(1, header.periods + 1)}
    periods, firsts = np.unique(stream_of(recording).track["period"], return_index=True)
    edges = [_share_of_frame(recording, frame) for frame in firsts.tolist()]
    return dict(zip(periods.tolist(), starmap(Span, pairwise([*edges, 1.0])), strict=True))


def share_at(recording: Recording, time: float) -> float:
    track = stream_of(recording).track
    return _share_of_frame(recording, min(max(frame_number(time), 0), len(track) - 1))


def has_reached(recording: Recording, share: float) -> bool:
    return recording.frame_count > 0 and share_at(recording, recording.duration) >= share


def time_at(recording: Recording, share: float) -> float:
    """The first moment that is so far along, or else the last that has been played."""
    return time_before(recording, share, recording.duration)


def time_before(recording: Recording, share: float, playhead: float) -> float:
    """The first moment that is so far along, or else the playhead."""
    frames = range(len(stream_of(recording).track_until(playhead)) - 1)
    return bisect_left(frames, share, key=lambda n: _share_of_frame(recording, n)) / FRAME_RATE


def clock_at(recording: Recording, time: float) -> str:
    """As a reporter gives it: 2nd 7:41 in basketball, and 23' or 45+2' in soccer."""
    track, header = stream_of(recording).track, recording.header
    point = track[min(math.ceil(time * FRAME_RATE - 1e-6), len(track) - 1)]
    return _reading(header, int(point["period"]), float(point["game_clock"]))


def reading_of(header: Header, share: float) -> str:
    """What the clock shows at that place, if the match gets so far."""
    if share > REGULATION:
        return "Extra time, or the end" if header.sport == "soccer" else "Overtime, or the end"
    periods = share / REGULATION * header.periods
    period = min(int(periods) + 1, header.periods)
    played = (periods - period + 1) * header.period_length
    if header.sport != "soccer":
        return _reading(header, period, header.period_length - played)
    start, end = clock_span(header, period)
    clock = start + played * (1 + _ADDED_TIME)
    return _reading(header, period, clock) if clock < end else "Added time"


def period_label(header: Header, period: int) -> str:
    if header.sport != "soccer":
        return wording.period_name(period, header.periods)
    if period <= header.periods:
        return f"{wording.period_name(period, header.periods)} half"
    return "Pens" if period == SHOOT_OUT else "ET"


def _reading(header: Header, period: int, clock: float) -> str:
    if header.sport != "soccer":
        return f"{period_label(header, period)} {wording.game_clock(clock)}"
    if period == SHOOT_OUT:
        return "Pens"
    end = clock_span(header, period)[1]
    if clock < end:
        return f"{int(clock // 60) + 1}'"
    return f"{math.ceil(round(end) / 60)}+{int((clock - end) // 60) + 1}'"


def _share_of_frame(recording: Recording, frame: int) -> float:
    header, track = recording.header, stream_of(recording).track
    if header.origin:
        return frame / max(len(track) - 1, 1)
    period, clock = max(int(track[frame]["period"]), 1), float(track[frame]["game_clock"])
    if header.sport != "soccer":
        length = header.period_length
        played = 1 - clock / (
            min(length, Rulebook.overtime_length) if period > header.periods else length
        )
    elif period == SHOOT_OUT:
        first = bisect_left(track["period"], period)
        played = -math.expm1((first - frame) / FRAME_RATE / _SHOOT_OUT_S)
    else:
        played = _share_of_half(clock, *clock_span(header, period))
    start, stop = span_of(header, period)
    return start + (stop - start) * min(max(played, 0.0), 1.0)


def _share_of_half(clock: float, start: float, end: float) -> float:
    """Added time is squeezed more and more, so that any amount of it fits."""
    room = _ADDED_TIME * (end - start)
    added = -room * math.expm1(-max(clock - end, 0.0) / room)
    return (min(clock, end) - start + added) / (end - start + room)
