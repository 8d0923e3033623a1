"""The course of the score: leads, changes of lead, and runs that went unanswered."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.recording import Recording
from sim_core.statistics.clock import played
from sim_core.statistics.real import opening_score
from sim_core.statistics.seen import THE_END, seen, track_at


class Run(NamedTuple):
    team: int
    points: int


class Course(NamedTuple):
    played: tuple[float, ...]  # seconds of the match's clock, at each score
    margins: tuple[int, ...]  # home's lead after each
    runs: tuple[Run, ...]  # the last is still going

    def biggest_lead(self, team: int) -> int:
        return max([0, *(margin if team == HOME else -margin for margin in self.margins)])

    def best_run(self, team: int) -> int:
        return max((run.points for run in self.runs if run.team == team), default=0)

    @property
    def lead_changes(self) -> int:
        leaders = [margin > 0 for margin in self.margins if margin]
        return max(len(list(groupby(leaders))) - 1, 0)

    @property
    def ties(self) -> int:
        return self.margins.count(0)


def course_of(recording: Recording, until: float = THE_END) -> Course:
    scores = seen(recording, until, Kind.SCORE).events
    home, away = opening_score(recording)
    margins = home - away + np.cumsum(np.where(scores["team"] == AWAY, -1, 1) * scores["value"])
    by_team = groupby(scores[["team", "value"]].tolist(), key=lambda score: score[0])
    return Course(
        tuple(played(recording.header, track_at(recording, scores["time"])).tolist()),
        tuple(margins.tolist()),
        tuple(Run(team, sum(points for _, points in run)) for team, run in by_team),
    )
