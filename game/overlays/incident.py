"""An event as a commentator sees it: who was in it, what led to it and how the score stands."""

from typing import NamedTuple

import numpy as np

from game.facts import cause_of, known_score, score_at, score_in_words
from game.overlays.names import surname
from sim_core.recording.events import Event, Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Header
from sim_core.recording.recording import Recording
from sim_core.recording.stream import stream_of
from sim_core.records import Table
from sim_core.statistics.seen import turned


class Incident(NamedTuple):
    recording: Recording
    event: Event

    @property
    def header(self) -> Header:
        return self.recording.header

    @property
    def player(self) -> str:
        """Or his team, if the event names no player."""
        return surname(self.header, self.event.player) or self.team

    @property
    def other(self) -> str:
        return surname(self.header, self.event.to_player)

    @property
    def team(self) -> str:
        return team_name(self.header, self.event.team)

    @property
    def cause(self) -> Event | None:
        return cause_of(self.recording, self.event)

    @property
    def score(self) -> tuple[int, int]:
        recording, time = self.recording, self.event.time
        return known_score(recording, time) or score_at(recording, time)

    def place_of(self, event: Event) -> tuple[float, float]:
        """Where that happened, with its team attacking +x."""
        x, y = turned(self.recording, np.array([event]))
        return float(x[0]), float(y[0])

    def recent(self, kind: Kind, seconds: float) -> Table:
        """The events of that kind in the last so many seconds."""
        feed = stream_of(self.recording).subscribe(kind)
        return feed.between(self.event.time - seconds, self.event.time)

    def one_of(self, *phrases: str) -> str:
        """Always the same one for the same event."""
        return phrases[int(self.event.time * 7) % len(phrases)]

    def standing(self, leading: str = "lead", level: str = "Level at") -> str:
        if not known_score(self.recording, self.event.time):
            return ""
        home, away = self.score
        if home == away:
            return f"{level} {home}–{away}."
        leader = team_name(self.header, HOME if home > away else AWAY)
        return f"{leader} {leading} {max(home, away)}–{min(home, away)}."


def score_line(recording: Recording, time: float) -> str:
    """Such as HAR 2 – 1 MES."""
    header, score = recording.header, score_in_words(known_score(recording, time))
    return f"{header.home.short_name} {score} {header.away.short_name}"


def team_name(header: Header, team: int) -> str:
    return {HOME: header.home.name, AWAY: header.away.name}.get(team, "")
