"""Looking after the work between saves: its draft, and an eye on its file."""

import operator
import time
from functools import partial
from pathlib import Path

from sim_core.errors import InputError
from tools.designer import filing
from tools.designer.model import storage
from tools.designer.model.drafts import Drafts, drafts_folder, read_draft
from tools.designer.studio import Question, Step, Studio

INTERVAL_S = 1.0
_LONGEST_WAIT_S = 5.0  # for a drag or a typing to end


class Safeguard:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._drafts = studio, Drafts(drafts_folder())
        self._looked_at = -_LONGEST_WAIT_S
        self._drafted: tuple[object, ...] = ()  # what the draft holds, or could not be written
        self._has_complained = False
        self._seen: object = None  # on the disk, at the last look
        self._asked_about: object = None

    def look(self, is_busy: bool) -> None:
        """Once a frame."""
        studio, now = self._studio, self._studio.clock()
        if not (studio.has_document and studio.document.is_changed):
            self.keep_draft()  # a draft of what has been saved should not last a moment
        if now - self._looked_at < (_LONGEST_WAIT_S if is_busy else INTERVAL_S):
            return
        self._looked_at = now
        self.keep_draft()
        if studio.has_document and not (is_busy or studio.dialog):
            self._watch_the_file()

    def keep_draft(self) -> None:
        studio = self._studio
        if not (studio.has_document and studio.document.is_changed):
            self._drafts.drop()
            self._drafted = ()
            return
        document = studio.document
        state = (document.version, document.path, document.origin)
        if self._drafted and all(map(operator.is_, state, self._drafted)):
            return
        self._drafted = state
        try:
            self._drafts.keep(document)
        except (InputError, OSError, ValueError) as error:
            if not self._has_complained:
                studio.tell(f"No draft can be kept, so save often. {error}", is_error=True)
            self._has_complained = True

    def close(self) -> None:
        """Any changes that are left were not given up by the user."""
        self.keep_draft()
        self._drafts.release()

    def offer_drafts(self) -> None:
        self._offer([*self._drafts.left_behind()])

    def _watch_the_file(self) -> None:
        document = self._studio.document
        if document.origin.on_disk is None:
            return
        found = storage.on_disk(document)
        before, self._seen = self._seen, (document.path, document.origin.on_disk, found)
        # Some editors delete a file and write it again, so a change must last for two looks.
        if found != document.origin.on_disk and before == self._seen != self._asked_about:
            self._asked_about = self._seen
            filing.ask_about_the_disk(self._studio)

    def _offer(self, paths: list[Path]) -> None:
        while paths:
            path = paths.pop()
            try:
                draft = read_draft(path)
            except InputError as error:
                self._studio.tell(str(error), is_error=True)
                continue
            when = time.strftime("%d %B at %H:%M", time.localtime(draft.written)).lstrip("0")
            text = (
                f"{filing.title_of(draft.document())} had changes that were not saved when the "
                f"designer last stopped, on {when}. Cancel keeps them for another time."
            )
            answers: dict[str, Step] = {
                "Recover": partial(self._recover, path, len(paths)),
                "Discard": partial(self._discard, path, paths),
            }
            self._studio.dialog = Question("Recover your work?", text, answers)
            return

    def _recover(self, path: Path, others: int) -> str:
        self._studio.work_on(self._drafts.recover(path))
        more = " Another draft will be offered at the next start." * bool(others)
        return f"Your work is back. Save it to keep it.{more}"

    def _discard(self, path: Path, others: list[Path]) -> None:
        self._drafts.discard(path)
        self._offer(others)
