"""The strategy lab's part of the public API."""

from collections.abc import Callable
from os import PathLike
from pathlib import Path

from sim_core.errors import InputError
from tools.lab import comparing, tuning
from tools.lab.comparison_file import check_comparison_path, save_comparison
from tools.lab.contestants import entered, entered_against
from tools.lab.findings import Comparison
from tools.lab.runner import Runner
from tools.lab.tuned_file import TunedFile
from tools.progress import unwatched

FilePath = str | PathLike[str]


def compare(
    *strategies: FilePath,
    matches: int = 200,
    seed: int = 1,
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
    contestants, terms = entered([_named(each) for each in strategies], rules, minutes)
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
    matches: int = 200,
    seed: int = 1,
    rules: str | None = None,
    minutes: float | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Callable[[str, float], None] | None = None,
) -> tuning.Tuned:
    """Learn the risks and rewards, write them to a new file, and check the gain on fresh seeds."""
    opponent = None if against is None else _named(against)
    sides = entered_against(_named(strategy), opponent, rules, minutes)
    file = TunedFile(_named(strategy), None if out is None else Path(out))
    with Runner(jobs, cluster, progress or unwatched) as runner:
        return tuning.tune(*sides, comparing.Schedule(matches, seed), file, runner)


def _named(file: FilePath) -> str | Path:
    """Only a string can be the name of a bundled strategy."""
    return file if isinstance(file, str) else Path(file)
