"""Many matches of one fixture, on as many cores as are asked for."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from joblib import Parallel, cpu_count, delayed

from sim_core.errors import InputError
from sim_core.recording.frames import AWAY, HOME, NOBODY
from sim_core.statistics import box_score
from sim_core.statistics.soccer import shoot_out_kicks
from tools.fixtures import Fixture, check_seed
from tools.interrupts import ignore_interrupts
from tools.sports import Match

BATCH = 10  # matches that a worker takes at a time: sending it the fixture costs about one


@dataclass(frozen=True)
class Result:
    """One game, without its frames."""

    seed: int
    digest: str
    simulated_seconds: float
    home: Any  # the sport's Line
    away: Any
    cpu_seconds: float
    shoot_out: tuple[int, int] | None = None  # the kicks that home and away scored

    @property
    def winner(self) -> int:
        """HOME, AWAY, or NOBODY after a draw."""
        home, away = self.shoot_out or (self.home.score, self.away.score)
        return NOBODY if home == away else HOME if home > away else AWAY


def play(match: Match) -> Result:
    """Warm the fixture up first, or compiling is counted as the match's time."""
    started = time.process_time()
    recording = match.play_out()
    spent, box = time.process_time() - started, box_score(recording)
    home, away = (shoot_out_kicks(recording.events, team) for team in (HOME, AWAY))
    return Result(
        seed=recording.header.seed,
        digest=recording.digest(),
        simulated_seconds=round(float(match.state.time), 2),
        home=box.home,
        away=box.away,
        cpu_seconds=spent,
        shoot_out=(sum(home), sum(away)) if home or away else None,
    )


def play_season(
    fixture: Fixture, first_seed: int, matches: int, jobs: int | None
) -> Iterator[Result]:
    """In order of seed. `jobs` None uses every core that there is work for."""
    if matches < 1 or (jobs is not None and jobs < 1):
        raise InputError("The numbers of matches and of jobs must be 1 or more.")
    seeds = range(first_seed, first_seed + matches)
    check_seed(seeds[0])
    check_seed(seeds[-1])
    starts = range(0, matches, BATCH)
    workers = min(jobs or cpu_count(), len(starts))
    fixture.warm_up()  # here first, or every worker would compile the game for itself
    if workers == 1:
        yield from (play(fixture.match(seed, frames=False)) for seed in seeds)
        return
    pool = Parallel(n_jobs=workers, return_as="generator", initializer=ignore_interrupts)
    for results in pool(delayed(_play_batch)(fixture, seeds[at : at + BATCH]) for at in starts):
        yield from results


def speed_of(results: Sequence[Result]) -> float:
    """Simulated seconds per CPU second."""
    return sum(r.simulated_seconds for r in results) / sum(r.cpu_seconds for r in results)


def _play_batch(fixture: Fixture, seeds: range) -> list[Result]:
    fixture.warm_up()
    return [play(fixture.match(seed, frames=False)) for seed in seeds]
