"""Simulated matches of one team at home, watched just as its teacher was."""

import dataclasses
import math
from collections import Counter
from typing import NamedTuple

from sim_core.behaviour.graph import Behaviour
from sim_core.recording.frames import HOME
from sim_core.soccer.learned.counting import Counts
from sim_core.soccer.match import Match
from sim_core.soccer.team_sheet import Taught, TeamSheet
from strategies.compile import compile_soccer_team
from strategies.entry import Entry
from strategies.schema import FORMAT, Strategy
from tools.estimates import Estimate, jackknifed
from tools.learning.likeness.choices import found_of
from tools.learning.likeness.findings import Found, Play, Setting
from tools.learning.likeness.outcomes import Tally, outcomes_of, tally_of
from tools.learning.likeness.profiles import Profile, distance_between, pooled, profile_of
from tools.learning.observing import lessons_of

PLAIN = "a plain team"
_WATCHED_MINUTES = 120  # of each team's matches keep their frames, which cost five times the play


class Run(NamedTuple):
    """What one team's matches gave, match by match."""

    tallies: list[Tally]
    profiles: list[Profile]  # of those that were watched
    decisions: list[Counts]  # on the ball

    @property
    def found(self) -> Found:
        taken = sum((Counter(counts.taken) for counts in self.decisions), Counter())
        return found_of(sum(counts.total for counts in self.decisions), taken)

    def judged(self, teacher: Profile, rival: Profile | None) -> Play:
        def distance_to(other: Profile) -> Estimate:
            return jackknifed(lambda some: distance_between(pooled(some), other), self.profiles)

        to_rival = None if rival is None else distance_to(rival)
        return Play(outcomes_of(self.tallies), distance_to(teacher), to_rival)


def team_sheet(strategy: str | None, rules: str) -> TeamSheet:
    """With none, average players with default tactics and no plays: a team with no style."""
    if strategy is not None:
        return compile_soccer_team(Entry(strategy).read("soccer", rules)[0], rules)
    plain = Strategy.model_validate({"format": FORMAT, "sport": "soccer", "name": PLAIN})
    return compile_soccer_team(plain, rules)


def having_learned(behaviour: Behaviour, setting: Setting) -> TeamSheet:
    taught = Taught(behaviour, all_players=setting.players == "all")
    return dataclasses.replace(team_sheet(None, setting.rules), taught=taught)


def matches_watched(matches: int, minutes: float) -> int:
    """Three at least, for an interval."""
    return min(matches, max(3, math.ceil(_WATCHED_MINUTES / (2 * minutes))))


def play(team: TeamSheet, opponent: TeamSheet, setting: Setting) -> Run:
    run = Run([], [], [])
    for number in range(setting.matches):
        watched, seed = number < setting.watched, setting.seed + number
        match = Match(
            team, opponent, seed, rules=setting.rules, minutes=setting.minutes, frames=watched
        )
        recording = match.play_out()
        run.tallies.append(tally_of(recording, HOME, 0.0, math.inf))
        run.decisions.append(match.decisions(HOME).on_ball)
        if watched:
            lessons = lessons_of(recording, HOME, off_ball=False)
            run.profiles.append(profile_of(lessons["saw"], lessons["action"]))
    return run
