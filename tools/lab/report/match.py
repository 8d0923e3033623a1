"""A match's figures, counted once for both its page and its tables."""

from functools import cached_property
from typing import Any, NamedTuple

from sim_core.recording.events import Card, Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.recording.result import untracked_result
from sim_core.statistics import box_score, first_period, last_score, period_scores
from sim_core.statistics.basketball import lines_by_body
from sim_core.statistics.footballers import footballer_lines
from sim_core.statistics.formation import formations_of
from sim_core.statistics.incidents import goal_of, minute_of
from sim_core.statistics.network import network_of
from sim_core.statistics.possession import possession_of
from sim_core.statistics.runs import course_of
from sim_core.statistics.seen import THE_END, seen
from sim_core.statistics.shots import Outcome, Shot, shots_of
from sim_core.statistics.soccer import shoot_out_kicks
from tools.lab.play_table import plays_of
from tools.lab.report.colours import colours_of
from tools.scoresheet import basketball, soccer

BOTH = (HOME, AWAY)


class Incident(NamedTuple):
    time: float  # s of the recording
    minute: str
    team: int
    kind: str  # goal, yellow, second yellow, red or substitution
    words: str


class Match:
    """Whatever is a pair is home's and then away's."""

    def __init__(self, recording: Recording) -> None:
        self.recording, self.header = recording, recording.header
        self.sides = self.header.home, self.header.away
        self.names = _told_apart(*(side.name for side in self.sides))
        self.colours = colours_of(self.header)
        box = box_score(recording)
        self.lines = box.home, box.away
        self.uncounted = box.uncounted.intersection(vars(box.home))
        self.score = last_score(recording)
        self.possession = possession_of(recording).shares
        self.networks = [network_of(recording, team) for team in BOTH]
        self.formations = [formations_of(recording, team) for team in BOTH]
        self.course = course_of(recording)
        self.plays = [plays_of(recording, team) for team in BOTH]
        self.shoot_out = [shoot_out_kicks(recording.events, team) for team in BOTH]
        self.last_period = max(int(recording.events["period"].max(initial=1)), self._first_period)
        self._shots = [shot for shot in shots_of(recording) if shot.outcome != Outcome.IN_THE_AIR]

    def shots(self, team: int) -> list[Shot]:
        return [shot for shot in self._shots if shot.team == team]

    def players(self, team: int) -> dict[int, Any]:
        """The sport's line for each, by body, the starters first."""
        own = (it for it in self._players.items() if self.header.cast[it[0]].team == team)
        return dict(sorted(own, key=lambda entry: (not entry[1].started, not entry[1].played)))

    @cached_property
    def periods(self) -> dict[str, tuple[int, int]]:
        """What was scored in each, by its name."""
        if untracked_result(self.header):
            return {}
        scores = zip(*(period_scores(self.recording, team) for team in BOTH), strict=True)
        return {
            name: (home, away)
            for period, (home, away) in enumerate(scores, 1)
            if period >= self._first_period and (name := period_name(self.header, period))
        }

    @cached_property
    def incidents(self) -> list[Incident]:
        """Soccer's."""
        events = seen(self.recording, THE_END, Kind.SCORE, Kind.CARD, Kind.SUBSTITUTION).events
        return [
            Incident(float(it.time), minute_of(self.recording, it), int(it.team), *self._told(it))
            for it in events
        ]

    def _told(self, event: Any) -> tuple[str, str]:
        if event.kind == Kind.SCORE:
            return "goal", soccer.scorer(self.header, goal_of(self.recording, event)).strip()
        player, other = (
            soccer.who(self.header, it).strip() for it in (event.player, event.to_player)
        )
        if event.kind == Kind.CARD:
            return soccer.CARDS[Card(event.detail)], player
        return "substitution", " for ".join(filter(None, (player, other)))

    @cached_property
    def _first_period(self) -> int:
        return first_period(self.recording)

    @cached_property
    def _players(self) -> dict[int, Any]:
        if self.header.sport == "basketball":
            return lines_by_body(self.recording, THE_END)
        return {line.body: line for line in footballer_lines(self.recording)}


def _told_apart(home: str, away: str) -> tuple[str, str]:
    return (home, away) if home != away else (f"{home} (home)", f"{away} (away)")


def period_name(header: Header, period: int) -> str | None:
    """A shoot-out has none."""
    if header.sport == "soccer":
        return soccer.PERIODS.get(period)
    return basketball.period_name(header, period)
