"""Where matches are played: on this machine's cores, or on a Dask cluster.

Each pool gives the matches back as they finish, in any order.
"""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, CancelledError
from itertools import islice
from typing import Any

from joblib import Parallel, cpu_count, delayed

from sim_core.errors import InputError, SidelineError
from tools.interrupts import ignore_interrupts
from tools.lab.worker import Errand, Played, play

Finished = Generator[tuple[int, Played], None, None]
RESUME = "Run the same command again, and it goes on from there."
_MOST_LOSSES = 3  # of local workers, with no match finished in between
_CONNECTS_WITHIN_S = 10
_QUEUED = 500  # errands that a cluster has at a time


def on_this_machine(errands: Sequence[Errand], jobs: int | None) -> Finished:
    workers = min(jobs or cpu_count(), len(errands))
    if workers <= 1:
        yield from map(play, errands)
        return
    left, losses = {(errand.meeting, errand.seed): errand for errand in errands}, 0
    while left:
        pool = Parallel(
            workers, return_as="generator_unordered", batch_size=1, initializer=ignore_interrupts
        )
        try:
            for meeting, played in pool(map(delayed(play), list(left.values()))):
                del left[meeting, played.seed]
                losses = 0
                yield meeting, played
        except BrokenExecutor:
            losses += 1
            if losses == _MOST_LOSSES:
                message = "The workers keep dying, perhaps for lack of memory. Try fewer --jobs."
                raise SidelineError(message) from None


def on_a_cluster(errands: Sequence[Errand], address: str, tell: Callable[[str], None]) -> Finished:
    """The scheduler gives a lost worker's matches to the others."""
    with _connected(address) as client:
        from distributed import KilledWorker, as_completed

        if not client.nthreads():
            tell(f"Waiting for a worker: start one with `dask worker {address}`.")
        futures = (client.submit(play, errand, pure=False) for errand in errands)
        queue = as_completed(islice(futures, _QUEUED), loop=client.loop)
        try:
            for future in queue:
                yield future.result()
                queue.update(list(islice(futures, 1)))
        except (CancelledError, OSError, KilledWorker) as error:
            raise SidelineError(f"{address}: the cluster was lost ({error}). {RESUME}") from None


def _connected(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--cluster needs Dask. Install it: pip install distributed") from None
    try:
        return Client(address, timeout=_CONNECTS_WITHIN_S, set_as_default=False)
    except (OSError, ValueError):
        raise InputError(
            f"--cluster {address}: no scheduler answers there. Start one with `dask scheduler`, "
            "and give the address that it prints, such as tcp://127.0.0.1:8786."
        ) from None
