"""How much of a match has been played, by its own clock, and the stretches that it falls into."""

from functools import cache
from typing import NamedTuple

import numpy as np

from sim_core.basketball.officials.rulebook import rulebook_for
from sim_core.recording.header import Header
from sim_core.records import Table
from sim_core.statistics.seen import SHOOT_OUT, Numbers

_EXTRA_TIME = 1 / 3  # the length of one of its halves, as a share of an ordinary one
_INSTANT_S = 1e-3


class Stretch(NamedTuple):
    period: int
    start: float  # seconds played
    stop: float


def played_after(header: Header, periods: Numbers | int) -> Numbers:
    """Seconds played in that many whole periods. Added time is not counted."""
    if header.sport == "soccer":
        periods, extra = np.minimum(periods, SHOOT_OUT - 1), header.period_length * _EXTRA_TIME
    else:
        extra = _overtime(header.rules, header.period_length)
    regulation = np.minimum(periods, header.periods)
    return regulation * header.period_length + (periods - regulation) * extra


def played(header: Header, track: Table) -> Numbers:
    """Seconds played at each point of a track. Added time stays at its period's last instant."""
    periods, clock = np.maximum(track["period"], 1), track["game_clock"]
    start, stop = played_after(header, periods - 1), played_after(header, periods)
    return np.clip(clock if header.sport == "soccer" else stop - clock, start, stop - _INSTANT_S)


def stretches(header: Header, per_period: int, period: int) -> list[Stretch]:
    """Of regulation, and of any later periods up to `period`, which get fewer for being shorter."""
    found = []
    for each in range(1, max(period, header.periods) + 1):
        start, stop = float(played_after(header, each - 1)), float(played_after(header, each))
        if stop > start:
            count = max(round(per_period * (stop - start) / header.period_length), 1)
            edges = np.linspace(start, stop, count + 1).tolist()
            found += [Stretch(each, *edges[at : at + 2]) for at in range(count)]
    return found


def stretch_numbers(header: Header, parts: list[Stretch], track: Table) -> Numbers:
    """Which of `parts` each point of a track is in."""
    return np.searchsorted([part.start for part in parts], played(header, track), "right") - 1


@cache
def _overtime(rules: str, period_length: float) -> float:
    return float(rulebook_for(rules, period_length / 60).overtime_length)
