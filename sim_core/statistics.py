"""The box score, counted from a Recording's events."""

from dataclasses import dataclass

import numpy as np

from sim_core.recording.events import Kind, Miss, Rebound
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.recording.recording import Recording
from sim_core.records import Table


@dataclass(frozen=True)
class Line:
    """A team's or a player's totals."""

    points: int
    fga: int
    fgm: int
    fg3a: int
    fg3m: int
    fta: int
    ftm: int
    oreb: int
    dreb: int
    assists: int
    steals: int
    blocks: int
    turnovers: int
    fouls: int
    passes: int


@dataclass(frozen=True)
class BoxScore:
    home: Line
    away: Line


def box_score(recording: Recording, until: float | None = None) -> BoxScore:
    """Up to `until` seconds of the recording, or for all of it."""
    events = recording.events if until is None else recording.events_between(-1.0, until)
    home, away = (events[events["team"] == team] for team in (HOME, AWAY))
    return BoxScore(_line(home, _assists(home)), _line(away, _assists(away)))


def player_line(recording: Recording, body: int) -> Line:
    events = recording.events
    own = events[events["player"] == body]
    return _line(own, _assists(events[events["to_player"] == body]))


def period_scores(recording: Recording, team: int) -> list[int]:
    events = recording.events
    scores = events[(events["kind"] == Kind.SCORE) & (events["team"] == team)]
    periods = int(events["period"].max(initial=0))
    return [int(scores["value"][scores["period"] == p].sum()) for p in range(1, periods + 1)]


def _assists(events: Table) -> int:
    return int(np.sum((events["kind"] == Kind.SCORE) & (events["to_player"] != NOBODY)))


def _line(events: Table, assists: int) -> Line:
    kind, detail = events["kind"], events["detail"]
    made = events["value"][kind == Kind.SCORE]
    missed = events["value"][(kind == Kind.MISS) & (detail != Miss.FOULED)]
    tried = np.concatenate([made, missed])
    rebounds = detail[kind == Kind.REBOUND]
    counts = {
        "points": made,
        "fga": tried > 1,
        "fgm": made > 1,
        "fg3a": tried == 3,
        "fg3m": made == 3,
        "fta": tried == 1,
        "ftm": made == 1,
        "oreb": rebounds == Rebound.OFFENSIVE,
        "dreb": rebounds == Rebound.DEFENSIVE,
        "steals": kind == Kind.STEAL,
        "blocks": kind == Kind.BLOCK,
        "turnovers": kind == Kind.TURNOVER,
        "fouls": kind == Kind.FOUL,
        "passes": kind == Kind.PASS,
    }
    return Line(assists=assists, **{name: int(values.sum()) for name, values in counts.items()})
