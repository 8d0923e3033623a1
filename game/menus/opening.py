"""Opening a match's file in the background, since a real match takes seconds to import."""

from pathlib import Path

from game.menus.errand import Errand
from game.menus.setup import Booking, Open

# What the browser lists. The format is told by content, so a typed name may end in anything.
MATCH_SUFFIXES = (
    ".csv", ".tsv", ".parquet", ".json", ".jsonl", ".xml", ".dat", ".txt", ".rcg", ".rpl3d", ".log",
    ".gz", ".bz2", ".xz", ".zst", ".zip",
)  # fmt: skip


class Opening(Errand[Booking]):
    def __init__(self, open_files: Open, path: Path) -> None:
        self.path, self.stage = path, ""
        super().__init__(lambda: open_files([path], self._note_stage))

    def booking(self) -> Booking | None:
        """None until it is ready. Raises whatever went wrong."""
        return self.outcome.result() if self.outcome.done() else None

    def _note_stage(self, stage: str, share: float) -> None:
        self.note(share)
        self.stage = stage
