"""Each side's chance of scoring next, from many continuations of one moment."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sim_core.basketball.officials.scorers_table import Phase as CourtPhase
from sim_core.errors import InputError
from sim_core.live import LiveMatch
from sim_core.physics.constants import DT, TICK_RATE
from sim_core.recording.events import Kind, Restart
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.soccer.state import Phase as PitchPhase
from tools.estimates import wilson
from tools.fixtures import check_seed
from tools.lab.what_if.branching import Branch

RUNS = 200
SECONDS = {"basketball": 24.0, "soccer": 30.0}  # of play: a shot clock, and a long attack
_DECIDES = {Kind.SCORE, Kind.SHOOT_OUT_KICK, Kind.PERIOD_END}  # with a value, it is a score
_STRIDE_TICKS = 2 * TICK_RATE  # between looks: less than any stoppage lasts
_DECIMALS = 4


@dataclass(frozen=True)
class Chance:
    team: str
    strategy: str
    scored: int  # the runs in which it scored first
    chance: float  # from 0 to 1
    interval: tuple[float, float]  # 95%, Wilson's
    seed: int | None  # of the first such run, to watch it with

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.chance:.1%} ({low:.1%} to {high:.1%})"


@dataclass(frozen=True)
class Chances:
    at: float  # seconds of the recording
    runs: int
    seconds: float  # of play
    home: Chance
    away: Chance
    exact: bool  # or else the state was built from the frames
    notes: tuple[str, ...]  # what had to be assumed

    @property
    def question(self) -> str:
        return f"Who scores next, within {self.seconds:g} s of play"


def chances(
    branch: Branch,
    runs: int = RUNS,
    seconds: float | None = None,
    seed: int = 1,
    progress: Callable[[float], None] = lambda share: None,
) -> Chances:
    """The runs' seeds count up from `seed`. `progress` is told the share that is done after every
    two seconds of the match, and may raise to stop them."""
    seconds = SECONDS[branch.sport] if seconds is None else seconds
    if runs < 1 or not 0.0 < seconds < math.inf:
        raise InputError("The numbers of runs and of seconds must be more than 0.")
    check_seed(seed)
    check_seed(seed + runs - 1)
    won: dict[int, list[int]] = {HOME: [], AWAY: [], NOBODY: []}
    for run in range(runs):
        match, played, scorers = branch.rehearse(seed + run), 0.0, None
        while scorers is None:
            progress(run / runs)
            played += _play_a_little(match, seconds - played)
            scorers = _scorers(match, played > seconds - DT / 2)
        won[scorers].append(seed + run)
    home, away = (
        _chance(side.name, side.strategy, won[team], runs) for team, side in enumerate(branch.sides)
    )
    return Chances(
        round(branch.time, 2), runs, seconds, home, away, branch.is_exact, tuple(branch.notes)
    )


def _play_a_little(match: LiveMatch, left: float) -> float:
    """Returns the seconds of play that it took."""
    start, was_live = float(match.state.time), _phase_of(match)[0]
    ticks = min(round(left * TICK_RATE), _STRIDE_TICKS) if left > DT / 2 else _STRIDE_TICKS
    match.play_to_tick(match.state.tick + ticks)
    is_live, since = _phase_of(match)
    if is_live == was_live:
        return ticks * DT * is_live
    return max(since - start, 0.0) if was_live else match.state.time - max(since, start)


def _phase_of(match: LiveMatch) -> tuple[bool, float]:
    """Whether the ball is in play, and when that changed, if it did so lately."""
    state = match.state
    if match.recording.header.sport != "soccer":
        return state.phase == CourtPhase.LIVE, state.phase_since
    if state.phase == PitchPhase.LIVE:
        return True, state.possession.spell_began
    return False, state.stoppage.since


def _scorers(match: LiveMatch, time_is_up: bool) -> int | None:
    """NOBODY if neither team has scored in time, and None while that is open."""
    events = match.recording.events
    for kind, team, value in events[["kind", "team", "value"]].tolist():
        if kind in _DECIDES:
            return int(team) if value else NOBODY
    return (
        NOBODY if match.recording.finished or (time_is_up and not _is_owed_a_shot(match)) else None
    )


def _is_owed_a_shot(match: LiveMatch) -> bool:
    """One in the air, a free throw or a penalty still counts."""
    state: Any = match.state
    if match.recording.header.sport == "soccer":
        awarded = state.phase == PitchPhase.STOPPED and state.stoppage.kind == Restart.PENALTY
    else:
        awarded = state.phase == CourtPhase.FREE_THROW
    return bool(state.shot.pending or awarded)


def _chance(team: str, strategy: str, seeds: list[int], runs: int) -> Chance:
    low, high = wilson(len(seeds) / runs, runs)
    interval = round(low, _DECIMALS), round(high, _DECIMALS)
    return Chance(team, strategy, len(seeds), len(seeds) / runs, interval, min(seeds, default=None))
