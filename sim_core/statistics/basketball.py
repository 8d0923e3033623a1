"""Basketball's totals, counted from a Recording's events."""

from dataclasses import dataclass

import numpy as np

from sim_core.recording.events import Kind, Miss, Rebound
from sim_core.recording.frames import NOBODY
from sim_core.recording.recording import Recording
from sim_core.records import Table
from sim_core.statistics.court_time import court_times
from sim_core.statistics.seen import THE_END, Numbers, seen

TEAMS = ("home", "away")
COUNTED = (
    Kind.SCORE, Kind.MISS, Kind.REBOUND, Kind.STEAL, Kind.BLOCK, Kind.TURNOVER, Kind.FOUL,
    Kind.PASS,
)  # fmt: skip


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


@dataclass(frozen=True)
class PlayerLine(Line):
    team: str  # "home" or "away"
    number: int
    name: str
    started: bool
    played: bool
    minutes: float  # of the game clock
    plus_minus: int


def counts_team_plays(rules: str) -> bool:
    """FIBA's totals include the team's own rebounds and turnovers; the NBA's leave them out."""
    return rules == "fiba"


def team_line(events: Table, team: int, rules: str) -> Line:
    own = events[events["team"] == team]
    if not counts_team_plays(rules):
        own = own[~_is_team_play(own)]
    return _totals(own)


def team_plays(events: Table, team: int) -> Line:
    """The rebounds and turnovers that are no player's."""
    return _totals(events[(events["team"] == team) & _is_team_play(events)])


def player_lines(recording: Recording, until: float | None = None) -> list[PlayerLine]:
    """Home's players and then away's, the starters first, up to `until` seconds or for all."""
    return list(lines_by_body(recording, THE_END if until is None else until).values())


def lines_by_body(recording: Recording, until: float) -> dict[int, PlayerLine]:
    cast, times = recording.header.cast, court_times(recording, until)
    counts = _by_body(seen(recording, until, *COUNTED).events, len(cast))
    return {
        body: PlayerLine(
            team=TEAMS[cast[body].team],
            number=cast[body].number,
            name=cast[body].name,
            started=time.started,
            played=time.played,
            minutes=round(time.seconds / 60, 3),
            plus_minus=time.plus_minus,
            **{name: each[body] for name, each in counts.items()},
        )
        for body, time in sorted(times.items(), key=lambda entry: cast[entry[0]].team)
    }


def _is_team_play(events: Table) -> Table:
    return np.isin(events["kind"], (Kind.REBOUND, Kind.TURNOVER)) & (events["player"] == NOBODY)


def _totals(events: Table) -> Line:
    return Line(**{name: int(adds.sum()) for name, adds in _additions(events).items()})


def _additions(events: Table) -> dict[str, Numbers]:
    """What each event adds to each figure of a Line."""
    kind, detail, value = (events[name].copy() for name in ("kind", "detail", "value"))
    made, rebound = kind == Kind.SCORE, kind == Kind.REBOUND
    tried = made | ((kind == Kind.MISS) & (detail != Miss.FOULED))
    return {
        "points": made * value,
        "fga": tried & (value > 1),
        "fgm": made & (value > 1),
        "fg3a": tried & (value == 3),
        "fg3m": made & (value == 3),
        "fta": tried & (value == 1),
        "ftm": made & (value == 1),
        "oreb": rebound & (detail == Rebound.OFFENSIVE),
        "dreb": rebound & (detail == Rebound.DEFENSIVE),
        "assists": made & (events["to_player"] != NOBODY),
        "steals": kind == Kind.STEAL,
        "blocks": kind == Kind.BLOCK,
        "turnovers": kind == Kind.TURNOVER,
        "fouls": kind == Kind.FOUL,
        "passes": kind == Kind.PASS,
    }


def _by_body(events: Table, bodies: int) -> dict[str, list[int]]:
    counts = {}
    for name, adds in _additions(events).items():
        who = events["to_player" if name == "assists" else "player"]
        known = who != NOBODY
        counts[name] = np.bincount(who[known], adds[known], bodies).astype(int).tolist()
    return counts
