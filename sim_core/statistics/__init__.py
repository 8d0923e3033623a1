"""The box score of either sport, counted from a Recording's events."""

from dataclasses import dataclass
from typing import Any

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics import basketball, soccer


@dataclass(frozen=True)
class BoxScore:
    """Each team's `Line`, which is the sport's own. Both sorts have a `score`."""

    home: Any
    away: Any


def box_score(recording: Recording, until: float | None = None) -> BoxScore:
    """Up to `until` seconds of the recording, or for all of it."""
    events = recording.events if until is None else recording.events_between(-1.0, until)
    if recording.header.sport == "soccer":
        return BoxScore(soccer.team_line(events, HOME), soccer.team_line(events, AWAY))
    rules = recording.header.rules
    return BoxScore(*(basketball.team_line(events, team, rules) for team in (HOME, AWAY)))


def period_scores(recording: Recording, team: int) -> list[int]:
    events = recording.events
    scores = events[(events["kind"] == Kind.SCORE) & (events["team"] == team)]
    periods = int(events["period"].max(initial=0))
    return [int(scores["value"][scores["period"] == p].sum()) for p in range(1, periods + 1)]
