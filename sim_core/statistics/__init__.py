"""The figures of either sport, counted from a Recording's stream. This module has the box score."""

from dataclasses import dataclass
from typing import Any

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics import basketball, soccer
from sim_core.statistics.seen import THE_END, seen


@dataclass(frozen=True)
class BoxScore:
    """Each team's `Line`, which is the sport's own. Both sorts have a `score`."""

    home: Any
    away: Any


def box_score(recording: Recording, until: float | None = None) -> BoxScore:
    """Up to `until` seconds of the recording, or for all of it."""
    until = THE_END if until is None else until
    if recording.header.sport == "soccer":
        counted = seen(recording, until, *soccer.COUNTED)
        return BoxScore(soccer.team_line(counted, HOME), soccer.team_line(counted, AWAY))
    events, rules = seen(recording, until, *basketball.COUNTED).events, recording.header.rules
    return BoxScore(*(basketball.team_line(events, team, rules) for team in (HOME, AWAY)))


def period_scores(recording: Recording, team: int, until: float = THE_END) -> list[int]:
    """For each period that has begun."""
    events = recording.events_between(-1.0, until)
    scores = events[(events["kind"] == Kind.SCORE) & (events["team"] == team)]
    periods = int(events["period"].max(initial=0))
    return [int(scores["value"][scores["period"] == p].sum()) for p in range(1, periods + 1)]
