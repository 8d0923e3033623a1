"""Coaching either team of a live match: calls, swaps, and reloading a strategy that is saved.

Each change takes effect at a time of the recording, and drops all that came after it. One that
raises an InputError has changed nothing.
"""

import math
from collections.abc import Callable, Iterator
from copy import copy, deepcopy
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import Any, NamedTuple

from sim_core.errors import InputError
from sim_core.live import time_of_effect
from sim_core.physics.constants import DT
from sim_core.recording.events import Kind
from sim_core.recording.frames import AWAY, HOME
from strategies.entry import Entry, Versions, versions_of
from strategies.named_defences import DEFENCES
from strategies.named_defences import OWN_DEFENCE as OWN_DEFENCE
from strategies.named_plays import NamedPlay, named_plays
from strategies.problems import BrokenFileError, quoted, suggestion
from strategies.watch import Watch
from tools.coaching_plans import CallDefence, CallPlay, ChangeStrategy, Instruction, Plan
from tools.fixtures import Fixture
from tools.sports import Match

POLL_S = 0.1  # between looks at the files
SLICE_S = 20.0  # of the match, between two reports of progress
_STOPPAGES_ADD = {"basketball": 1.4, "soccer": 1.05}  # a recording's length over the clock's, about


class Status(NamedTuple):
    strategy: str  # its name
    path: Path
    defence: str
    play: str | None  # called, and not yet run
    waits_for: str | None  # what that play does, as in "a corner"


class Reloaded(NamedTuple):
    team: int
    path: Path  # the file that was saved
    error: str | None  # if there is one, the team plays on as it was


class Coach:
    """The fixture is one from `arrange`, and the match one of its own."""

    def __init__(
        self, fixture: Fixture, match: Match, clock: Callable[[], float] = monotonic
    ) -> None:
        self._fixture, self._match, self._clock = fixture, match, clock
        sides = zip(fixture.entries, fixture.versions, (fixture.home, fixture.away), strict=True)
        self._first = [
            Plan(team, entry, files, sheet, self._plays_of(sheet))
            for team, (entry, files, sheet) in enumerate(sides)
        ]
        self._watches = [Watch(versions) for versions in fixture.versions]
        self._blamed: list[list[Path]] = [[], []]  # for the failure of the last reload
        self._newest: list[Versions] = [{}, {}]  # the files as they were last taken up
        self._next_poll = -math.inf

    def for_fork(self, match: Match) -> "Coach":
        """For a fork of this coach's match, which has had the same instructions so far."""
        twin = copy(self)
        twin._match, twin._watches = match, deepcopy(self._watches)
        twin._blamed, twin._newest = list(self._blamed), list(self._newest)
        return twin

    def plays(self, team: int, time: float = math.inf) -> tuple[str, ...]:
        return tuple(play.name for play in self.play_list(team, time))

    def play_list(self, team: int, time: float = math.inf) -> tuple[NamedPlay, ...]:
        return self._plan_at(team, time).plays

    def defences(self, team: int) -> tuple[str, ...]:
        """OWN_DEFENCE first. Both teams have the same."""
        return tuple(DEFENCES[self._fixture.sport.name])

    def status(self, team: int, time: float) -> Status:
        plan = self._plan_at(team, time)
        play = self._pending(plan, time)
        called = (play.name, play.waits_for) if play else (None, None)
        return Status(plan.sheet.side.strategy, plan.entry.path, plan.defence, *called)

    def call_play(self, team: int, name: str, time: float) -> None:
        """To be run once, at the next chance, in place of any other that is waiting."""
        plan = self._plan_at(team, time)
        if (play := plan.play_named(name)) is None:
            mend = suggestion(name, self.plays(team, time)) if plan.plays else "It has none at all."
            strategy = quoted(plan.sheet.side.strategy)
            raise InputError(f"{strategy} has no play called {quoted(name)}. {mend}")
        self._instruct(CallPlay(replace(plan, play=play, called_at=time)), time)

    def withdraw(self, team: int, time: float) -> None:
        """The play that is waiting, if there is one."""
        self._match.extend_to(time)
        plan = self._plan_at(team, time)
        if self._pending(plan, time):
            self._instruct(CallPlay(replace(plan, play=None)), time)

    def call_defence(self, team: int, name: str, time: float) -> None:
        """It holds through every phase, until another is called or the strategy is swapped."""
        if name not in self.defences(team):
            mend = suggestion(name, self.defences(team))
            raise InputError(f"There is no defence called {quoted(name)}. {mend}")
        self._instruct(CallDefence(replace(self._plan_at(team, time), defence=name)), time)

    def swap(self, team: int, strategy: str | Path, time: float) -> None:
        """For a bundled name or a file. The people, kit and name stay, and the calls lapse."""
        entry = replace(self._plan_at(team, time).entry, strategy=strategy)
        plan = self._read(team, entry)
        self._instruct(ChangeStrategy(plan), time)
        self._blamed[team], self._newest[team] = [], plan.files

    def reload(self, time: float) -> list[Reloaded]:
        """Take up each strategy whose files have been saved. Cheap enough for every frame."""
        if (now := self._clock()) < self._next_poll:
            return []
        self._next_poll, found = now + POLL_S, []
        for team in (HOME, AWAY):
            files = dict.fromkeys([*self._plan_at(team, time).files, *self._blamed[team]])
            if saved := self._watches[team].saved(files, now) or self._undone(team):
                found.append(Reloaded(team, saved[0], self._reload(team, time)))
        return found

    def play_out(self) -> Iterator[float]:
        """Play the rest in short slices, and yield about how much of the match is done, from 0 to
        1. Changes can still be made afterwards."""
        recording, header = self._match.recording, self._match.recording.header
        expected = header.periods * header.period_length * _STOPPAGES_ADD[header.sport]
        while not recording.finished:
            self._match.extend_to(self._match.state.time + SLICE_S)
            yield min(0.99, float(self._match.state.time) / expected)
        yield 1.0

    def _undone(self, team: int) -> list[Path]:
        """Files whose last save was dropped with the future, by a change at an earlier time."""
        in_force, newest = self._plan_at(team, math.inf).files, self._newest[team]
        return [path for path, version in in_force.items() if newest.get(path, version) != version]

    def _reload(self, team: int, time: float) -> str | None:
        """Returns the error, if there is one."""
        self._newest[team] = {}
        self._match.extend_to(time)
        old = self._plan_at(team, time)
        try:
            new = self._read(team, old.entry)
            waiting = self._pending(old, time)
            play = new.play_named(waiting.name) if waiting else None
            plan = replace(new, defence=old.defence, play=play, called_at=time)
            theirs = old.entry.roster is not None or old.entry.path == self._first[team].entry.path
            self._instruct(ChangeStrategy(plan, keeps_phase=True, rates_people=theirs), time)
        except InputError as error:
            problems = error.problems if isinstance(error, BrokenFileError) else ()
            # The file may now name another table, whose mending is a save too.
            self._blamed[team] = [Path(problem.file).absolute() for problem in problems]
            self._watches[team].know(versions_of(set(self._blamed[team]) - set(old.files)))
            return str(error)
        self._blamed[team], self._newest[team] = [], new.files
        return None

    def _read(self, team: int, entry: Entry) -> Plan:
        sport, rules = self._fixture.sport, self._fixture.rules
        strategy, versions = entry.read(sport.name, rules)
        sheet = sport.team_sheet(strategy, rules)
        self._watches[team].know(versions)
        return Plan(team, entry, versions, sheet, self._plays_of(sheet))

    def _plays_of(self, sheet: Any) -> tuple[NamedPlay, ...]:
        fixture = self._fixture
        return named_plays(fixture.sport.name, fixture.rules, sheet.playbook, sheet.side)

    def _instruct(self, instruction: Instruction, time: float) -> None:
        if self._match.is_over_by(time):
            raise InputError("The match is over by then. Go back, and try again.")
        self._match.change(time, instruction)

    def _plan_at(self, team: int, time: float) -> Plan:
        if team not in (HOME, AWAY):
            raise InputError(f"There is no team {quoted(team)}. Give 0 for home, or 1 for away.")
        for at, edit, _ in reversed(self._match.changes):
            if (
                isinstance(edit, Instruction)
                and edit.plan.team == team
                and at <= time_of_effect(time)
            ):
                return edit.plan
        return self._first[team]

    def _pending(self, plan: Plan, time: float) -> NamedPlay | None:
        """As a change at that time would find it, which is before that tick's events."""
        if plan.play is None:
            return None
        first, last = (time_of_effect(each) - DT / 2 for each in (plan.called_at, time))
        since = self._match.recording.events_between(first, last)
        starts = since[(since["kind"] == Kind.PLAY_START) & (since["team"] == plan.team)]
        return None if starts["value"].any() else plan.play
