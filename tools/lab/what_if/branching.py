"""The moment from which a what-if goes on, with the strategies that it is to be played with."""

import math
from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from sim_core.errors import InputError
from sim_core.live import LiveMatch
from sim_core.luck import seed_luck
from sim_core.physics.constants import DT, TICK_RATE
from sim_core.recording.branch import marked
from sim_core.recording.frames import AWAY, HOME
from sim_core.recording.header import Side
from sim_core.recording.recording import Recording
from sim_core.recording.result import untracked_result
from sim_core.recording.source import Source
from strategies.load import bundled_names, default_strategy, load_strategy
from tools.coaching import Coach
from tools.fixtures import arrange, check_seed
from tools.lab.what_if.rebuilt import rebuild
from tools.lab.what_if.replaying import replayed
from tools.lab.what_if.scene import Scene

Strategies = Sequence[str | Path | None]  # home's and away's; None keeps the team's own


class Continuation(NamedTuple):
    match: LiveMatch  # its recording has the past too
    coach: Coach


class Branch:
    """A live match with its `coach` gives its exact state, and is left as it is. So does a saved
    one that can be played again. Any other's is built from its frames, as is every one with
    `from_frames`. Raises an InputError if play cannot go on from `time`."""

    def __init__(
        self,
        source: Source,
        time: float,
        strategies: Strategies = (None, None),
        coach: Coach | None = None,
        from_frames: bool = False,
    ) -> None:
        _check_time(source.recording, time)
        self.notes: list[str] = []  # what had to be assumed
        tick = math.ceil(time * TICK_RATE - 1e-6)
        if isinstance(source, LiveMatch) and coach and tick >= source.first_tick:
            self.is_exact, self._match = True, _stopped_at(source, tick)
            self._coach = coach.for_fork(self._match)
        else:
            strategies = self._set_up(source.recording, time, strategies, from_frames)
        self.time = self._match.first_tick * DT
        for team, strategy in enumerate(strategies):
            if strategy is not None:
                self._coach.swap(team, strategy, self.time)
        self._match.go_back_to_tick(self._match.first_tick)

    @property
    def sport(self) -> str:
        return self._match.recording.header.sport

    @property
    def sides(self) -> tuple[Side, Side]:
        """With the strategies that they go on with."""
        home, away = (self._match.recording.side_at(team, self.time) for team in (HOME, AWAY))
        return home, away

    def play_on(self, seed: int) -> Continuation:
        """To watch or to save. It takes the same course as `rehearse` with that seed."""
        check_seed(seed)
        match = self._match.fork()
        match.recording.header = marked(match.recording.header, self.time, seed)
        match.change(self.time, partial(_reseed, seed=seed))
        return Continuation(match, self._coach.for_fork(match))

    def rehearse(self, seed: int) -> LiveMatch:
        """Quick to make: it has no past, and keeps no frames."""
        match = self._match.rehearsal()
        _reseed(match, seed)
        return match

    def _set_up(
        self, recording: Recording, time: float, chosen: Strategies, from_frames: bool
    ) -> Strategies:
        """Returns the strategies to change to."""
        header = recording.header
        if untracked_result(header):
            self.notes.append("The real score is not known here, so only tracked goals count.")
        own = [
            _named(header.sport, side.strategy, choice) or default_strategy(header.sport)
            for side, choice in zip((header.home, header.away), chosen, strict=True)
        ]
        minutes = header.period_length / 60.0
        extra_time = header.sport == "soccer" and bool((recording.events["period"] > 2).any())
        fixture = arrange(header.sport, own[HOME], own[AWAY], header.rules, minutes, extra_time)
        exact = None if from_frames else replayed(recording, time, fixture)
        self._match, self.is_exact = exact or rebuild(Scene(recording, time), fixture), bool(exact)
        self._coach = Coach(fixture, self._match)
        if exact:
            return [None if new == old else new for new, old in zip(chosen, own, strict=True)]
        return [
            choice or self._own_strategy(recording, team, time)
            for team, choice in enumerate(chosen)
        ]

    def _own_strategy(self, recording: Recording, team: int, time: float) -> str | Path:
        sport, side = recording.header.sport, recording.side_at(team, time)
        if found := _named(sport, side.strategy):
            return found
        if side.strategy:
            self.notes.append(
                f"The recording does not hold the strategy of {side.name}, {side.strategy}, so "
                f"they play {default_strategy(sport)}. Choose its file to play on with it."
            )
        return default_strategy(sport)


def _check_time(recording: Recording, time: float) -> None:
    if not 0.0 <= time <= recording.duration:
        raise InputError(
            f"The match has no moment at {time:g} s. "
            f"Give --at from 0 to {math.floor(recording.duration)}."
        )


def _stopped_at(match: LiveMatch, tick: int) -> LiveMatch:
    fork = match.fork()
    fork.go_back_to_tick(tick)
    if fork.recording.finished:
        raise InputError(f"The match is over by {tick * DT:g} s. Choose an earlier moment.")
    fork.first_tick = tick
    return fork


def _reseed(match: Any, seed: int) -> None:
    match.state.pad.held = False  # nobody steers in a what-if until he takes over again
    for stream, owner in enumerate((*match.state.players, *match.state.teams)):
        seed_luck(owner.luck, seed, stream)


def _named(sport: str, name: str, offered: str | Path | None = None) -> str | Path | None:
    """The strategy that a recording calls `name`: the one that is offered, or a bundled one."""
    if not name:
        return None
    if offered is not None and load_strategy(offered).name == name:
        return offered
    return next((each for each in bundled_names(sport) if _title_of(each) == name), None)


@cache
def _title_of(bundled: str) -> str:
    return load_strategy(bundled).name
