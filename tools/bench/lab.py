"""The lab's own figures: whether its intervals hold, and how it scales."""

import time
import tracemalloc
from collections.abc import Iterator

from tools.bench.rows import Row
from tools.lab.comparing import Schedule, compare
from tools.lab.contestants import entered
from tools.lab.findings import Comparison
from tools.lab.runner import Runner
from tools.sports import Sport

SHORT_MINUTES = {"basketball": 1.0, "soccer": 10.0}  # long enough for somebody to score
MATCHES_A_RUN = 20


def measure_lab(sport: Sport, games: int) -> Iterator[Row]:
    sport.engine("match").warm_up()
    yield from measure_throughput(sport, games)
    yield from measure_memory(sport, games)
    yield from measure_coverage(sport, games)


def measure_throughput(sport: Sport, games: int) -> Iterator[Row]:
    """By the wall clock, with the workers' start."""
    rates = []
    for jobs in (1, 2):
        started = time.perf_counter()
        _compared(sport.contrasting, None, Schedule(games, 1), jobs)
        rates.append(games / (time.perf_counter() - started))
        yield (
            f"--jobs {jobs}",
            f"{rates[-1]:.2f} matches a second, {rates[-1] / rates[0]:.2f} times",
        )


def measure_memory(sport: Sport, games: int) -> Iterator[Row]:
    for matches in (games // 2, 5 * games):
        tracemalloc.start()
        _compared(sport.contrasting, SHORT_MINUTES[sport.name], Schedule(matches, 1), jobs=1)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        yield f"most allocated, {matches} short matches", f"{peak / 1e6:.1f} MB"


def measure_coverage(sport: Sport, runs: int) -> Iterator[Row]:
    itself, covered = (sport.contrasting[0],) * 2, 0
    for run in range(runs):
        schedule = Schedule(MATCHES_A_RUN, 1 + run * MATCHES_A_RUN, independent=True)
        interval = _compared(itself, SHORT_MINUTES[sport.name], schedule, jobs=None).interval
        covered += interval is not None and interval[0] <= 0 <= interval[1]
    yield "intervals that cover zero, against itself", f"{covered} of {runs}"


def _compared(
    names: tuple[str, str], minutes: float | None, schedule: Schedule, jobs: int | None
) -> Comparison:
    with Runner(jobs) as runner:
        return compare(*entered(names, None, minutes), schedule, runner)
