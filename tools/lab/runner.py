"""Playing many matches, and losing none that has finished."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from sim_core.errors import InputError
from tools.fixtures import check_seed, sport_named
from tools.lab import pools
from tools.lab.contestants import Meeting
from tools.lab.journal import Journal, discard_stale_journals
from tools.lab.worker import Errand, Played, engine_version, packed
from tools.progress import Progress, unwatched

MOST_MATCHES = 1_000_000  # in a run


class Series(NamedTuple):
    meeting: Meeting
    seeds: range


@dataclass
class Runner:
    """Use it in a `with`. If that ends in an error, the next run of the same matches resumes."""

    jobs: int | None = None  # by default, one a core
    cluster: str | None = None  # a Dask scheduler's address
    progress: Progress = unwatched
    tell: Callable[[str], None] = lambda notice: None
    saved: int = field(default=0, init=False)  # matches in its journals
    _journals: list[Journal] = field(default_factory=list, init=False)
    _can_save: bool = field(default=True, init=False)

    def __enter__(self) -> Self:
        if self.jobs is not None and self.jobs < 1:
            raise InputError("The number of jobs must be 1 or more.")
        if self.jobs is not None and self.cluster is not None:
            raise InputError("A cluster's workers are its jobs. Leave out --jobs, or --cluster.")
        discard_stale_journals()
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if error is None:
            for journal in self._journals:
                journal.discard()

    def play(self, stage: str, series: Sequence[Series]) -> Iterator[tuple[int, Played]]:
        """Each match once, with the place of its series, in any order."""
        _check(series)
        journals = [Journal(each.meeting) for each in series]
        self._journals += journals
        left = [set(each.seeds) for each in series]
        whole = sum(map(len, left))
        for place, journal in enumerate(journals):
            for played in journal.read():
                if played.seed in left[place]:
                    left[place].remove(played.seed)
                    self.saved += 1
                    yield place, played
        errands = _errands(series, left)
        if len(errands) < whole:
            self.tell(f"Resuming: {whole - len(errands)} of {whole} matches were saved.")
        if not errands:
            return
        with closing(self._finished(errands, series[0].meeting)) as finished:
            self.progress(stage, 0.0)
            for done, (place, played) in enumerate(finished, 1):
                self._save(journals[place], played)
                yield place, played
                self.progress(stage, done / len(errands))

    def _finished(self, errands: list[Errand], meeting: Meeting) -> pools.Finished:
        if self.cluster is not None:
            return pools.on_a_cluster(errands, self.cluster, self.tell)
        sport = sport_named(meeting.terms.sport)
        if not sport.is_compiled():
            self.tell("The first start compiles the game, which takes about a minute.")
        sport.engine("match").warm_up()  # here first, or every worker would compile for itself
        return pools.on_this_machine(errands, self.jobs)

    def _save(self, journal: Journal, played: Played) -> None:
        try:
            if self._can_save:
                journal.add(played)
                self.saved += 1
        except OSError as error:
            self._can_save = False
            self.tell(
                f"{journal.path.parent}: cannot be written ({error.strerror}), so this run cannot "
                "be resumed. Set SIDELINE_CACHE to another folder."
            )


def check_matches(matches: int) -> None:
    if not 1 <= matches <= MOST_MATCHES:
        raise InputError(f"A run cannot have {matches:,} matches. Give 1 to {MOST_MATCHES:,}.")


def _check(series: Sequence[Series]) -> None:
    check_matches(sum(len(each.seeds) for each in series))
    for each in series:
        for seed in (*each.seeds[:1], *each.seeds[-1:]):
            check_seed(seed)


def _errands(series: Sequence[Series], left: list[set[int]]) -> list[Errand]:
    errands = []
    for place, seeds in enumerate(left):
        fixture = packed(series[place].meeting.fixture()) if seeds else b""
        errands += [Errand(place, fixture, seed, engine_version()) for seed in sorted(seeds)]
    return errands
