"""Basketball's totals, counted from a Recording's events."""

from dataclasses import dataclass

import numpy as np

from sim_core.recording.events import Kind, Miss, Rebound
from sim_core.recording.frames import NOBODY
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

    @property
    def score(self) -> int:
        return self.points


def team_line(events: Table, team: int) -> Line:
    own = events[events["team"] == team]
    return _line(own, _assists(own))


def player_line(recording: Recording, body: int) -> Line:
    events = recording.events
    own = events[events["player"] == body]
    return _line(own, _assists(events[events["to_player"] == body]))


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
