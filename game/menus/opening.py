"""Opening a match's file in the background, since a real match takes seconds to import."""

from concurrent.futures import CancelledError, Future
from pathlib import Path
from threading import Thread

from game.menus.setup import Booking, Open

# What the browser lists. The format is told by content, so a typed name may end in anything.
MATCH_SUFFIXES = (
    ".csv", ".tsv", ".parquet", ".json", ".jsonl", ".xml", ".dat", ".txt", ".rcg", ".rpl3d", ".log",
    ".gz", ".bz2", ".xz", ".zst", ".zip",
)  # fmt: skip


class Opening:
    def __init__(self, open_files: Open, path: Path) -> None:
        self.path, self.stage, self.share = path, "", 0.0
        self._outcome = Future[Booking]()
        self._is_wanted = True
        Thread(target=self._work, args=(open_files,), daemon=True).start()

    def booking(self) -> Booking | None:
        """None until it is ready. Raises whatever went wrong."""
        return self._outcome.result() if self._outcome.done() else None

    def cancel(self) -> None:
        """The work stops when it next tells its progress."""
        self._is_wanted = False

    def _work(self, open_files: Open) -> None:
        try:
            self._outcome.set_result(open_files([self.path], self._note))
        except Exception as error:
            self._outcome.set_exception(error)

    def _note(self, stage: str, share: float) -> None:
        if not self._is_wanted:
            raise CancelledError
        self.stage, self.share = stage, share
