"""Work that goes on in the background, while the window keeps drawing."""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from threading import Thread
from typing import Generic, TypeVar

from sim_core.errors import SidelineError

Result = TypeVar("Result")


class Errand(Generic[Result]):
    """The work tells its progress through `note`, which is also where it can be stopped."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self.share, self.outcome = 0.0, Future[Result]()
        self._is_wanted = True
        self._thread = Thread(target=self._run, args=(work,), daemon=True)
        self._thread.start()

    def note(self, share: float) -> None:
        if not self._is_wanted:
            raise CancelledError
        self.share = share

    def cancel(self, wait: bool = False) -> None:
        self._is_wanted = False
        if wait:
            self._thread.join()

    def _run(self, work: Callable[[], Result]) -> None:
        try:
            self.outcome.set_result(work())
        except Exception as error:
            self.outcome.set_exception(error)


def is_foreseen(error: BaseException) -> bool:
    """Or else it is a fault of ours."""
    return isinstance(error, SidelineError | OSError)


def in_words(error: BaseException) -> str:
    return str(error) if is_foreseen(error) else f"That could not be done: {error!r}"
