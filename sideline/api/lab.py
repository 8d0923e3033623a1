"""Comparing strategies, and tuning one."""

from collections.abc import Callable
from pathlib import Path

from sideline.arguments import DEFAULT_MATCHES, DEFAULT_SEED, FilePath, named, path_or_none
from sim_core.errors import InputError
from tools.lab import comparing, tuning
from tools.lab.comparison_file import check_comparison_path, save_comparison
from tools.lab.contestants import entered, entered_against
from tools.lab.findings import Comparison
from tools.lab.runner import Runner
from tools.lab.tuned_file import TunedFile
from tools.progress import unwatched


def compare(
    *strategies: FilePath,
    matches: int = DEFAULT_MATCHES,
    seed: int = DEFAULT_SEED,
    independent: bool = False,
    rules: str | None = None,
    minutes: float | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    out: FilePath | None = None,
    progress: Callable[[str, float], None] | None = None,
) -> Comparison:
    """Play each pair of strategies `matches` times, on paired seeds with the sides swapped.
    `out` is a .comparison file to save it in. An interrupted call resumes when it is made again."""
    if len(strategies) < 2:
        raise InputError('A comparison takes two strategies or more, as in compare("a", "b").')
    contestants, terms = entered([named(each) for each in strategies], rules, minutes)
    schedule = comparing.Schedule(matches, seed, independent)
    if out is not None:
        check_comparison_path(Path(out))
    with Runner(jobs, cluster, progress or unwatched) as runner:
        found = comparing.compare(contestants, terms, schedule, runner)
        if out is not None:
            save_comparison(found, Path(out))
    return found


def tune(
    strategy: FilePath,
    *,
    against: FilePath | None = None,
    out: FilePath | None = None,
    matches: int = DEFAULT_MATCHES,
    seed: int = DEFAULT_SEED,
    rules: str | None = None,
    minutes: float | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[str, float], None] | None = None,
) -> tuning.Tuned:
    """Learn the risks and rewards, write them to a new file, and check the gain on fresh seeds."""
    sides = entered_against(named(strategy), named(against), rules, minutes)
    file = TunedFile(named(strategy), path_or_none(out))
    with Runner(jobs, cluster, progress or unwatched) as runner:
        return tuning.tune(*sides, comparing.Schedule(matches, seed), file, runner)
