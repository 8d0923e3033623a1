"""The figures of either sport, counted from a Recording's stream. This module has the box score."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.recording.result import Score, untracked_result
from sim_core.statistics import basketball, soccer
from sim_core.statistics.real import opening_score, uncounted
from sim_core.statistics.seen import THE_END, seen, track_at


@dataclass(frozen=True)
class BoxScore:
    """Each team's `Line`, which is the sport's own. Both sorts have a `score`."""

    home: Any
    away: Any
    uncounted: frozenset[str] = frozenset()  # the figures that a real match's file cannot give


def box_score(recording: Recording, until: float | None = None) -> BoxScore:
    """Up to `until` seconds of the recording, or for all of it."""
    until = THE_END if until is None else until
    if recording.header.sport == "soccer":
        counted = seen(recording, until, *soccer.COUNTED)
        lines: list[Any] = [soccer.team_line(counted, team) for team in (HOME, AWAY)]
    else:
        events, rules = seen(recording, until, *basketball.COUNTED).events, recording.header.rules
        lines = [basketball.team_line(events, team, rules) for team in (HOME, AWAY)]
    return BoxScore(lines[HOME], lines[AWAY], uncounted(recording))


def first_period(recording: Recording) -> int:
    """A real match's file may begin in any."""
    if not recording.header.origin:
        return 1
    return max(int(track_at(recording, np.zeros(1))["period"][0]), 1)


def period_scores(recording: Recording, team: int, until: float = THE_END) -> list[int]:
    """For each period that has begun."""
    events = recording.events_between(-1.0, until)
    scores = events[(events["kind"] == Kind.SCORE) & (events["team"] == team)]
    periods = int(events["period"].max(initial=0))
    return [int(scores["value"][scores["period"] == p].sum()) for p in range(1, periods + 1)]


def last_score(recording: Recording) -> Score:
    """As it stands at the end, or the real result if the tracking misses goals."""
    box, (home, away) = box_score(recording), opening_score(recording)
    return untracked_result(recording.header) or (home + box.home.score, away + box.away.score)
