"""Many matches of one fixture, on as many cores as are asked for."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from joblib import Parallel, cpu_count, delayed

from sim_core.basketball.match import Match, warm_up
from sim_core.errors import InputError
from sim_core.statistics import box_score
from sim_core.statistics.basketball import Line
from tools.fixtures import Fixture, check_seed

BATCH = 10  # matches that a worker takes at a time: sending it the fixture costs about one


@dataclass(frozen=True)
class Result:
    """One game, without its frames."""

    seed: int
    digest: str
    simulated_seconds: float
    home: Line
    away: Line
    cpu_seconds: float


def play(match: Match) -> Result:
    warm_up()
    started = time.process_time()
    recording = match.play_out()
    spent, box = time.process_time() - started, box_score(recording)
    seconds = round(float(match.state.time), 2)
    return Result(recording.header.seed, recording.digest(), seconds, box.home, box.away, spent)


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
    if workers == 1:
        yield from (play(fixture.match(seed, frames=False)) for seed in seeds)
        return
    warm_up()  # or every worker would compile the game for itself
    pool = Parallel(n_jobs=workers, return_as="generator")
    for results in pool(delayed(_play_batch)(fixture, seeds[at : at + BATCH]) for at in starts):
        yield from results


def _play_batch(fixture: Fixture, seeds: range) -> list[Result]:
    return [play(fixture.match(seed, frames=False)) for seed in seeds]
