"""What `sideline check` would say of the document, and the part of it that each remark is about."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from strategies.advice import advise
from strategies.load import strategy_in
from strategies.problems import BrokenFileError, Finding, Place, Problem
from strategies.yaml_file import Document as Reading
from tools.designer.model.document import Document, Version
from tools.designer.model.playable import reading_of

QUIET_S = 0.4  # since the last edit


class Remark(NamedTuple):
    place: Place
    message: str
    mend: str
    is_warning: bool


@dataclass
class _Tracing(Reading):
    """A problem's line is its number among the findings, since no text has been written."""

    numbers: dict[Finding, int] = field(default_factory=dict)

    def trace(self, finding: Finding) -> Problem:
        line = self.numbers.setdefault(finding, len(self.numbers))
        return Problem("", line, finding.message, finding.mend, finding.warning)


def remarks_on(version: Version, path: Path | None) -> list[Remark]:
    """Its problems, or if it has none, its warnings."""
    reading = reading_of(version, path)
    tracing = _Tracing(reading.path, reading.data)
    try:
        findings = dict.fromkeys(advise(strategy_in(tracing)))
    except BrokenFileError as error:
        traced = list(tracing.numbers)
        return [_remark(problem, traced) for problem in error.problems]
    return [Remark(it.place, it.message, it.mend, it.warning) for it in findings]


def _remark(problem: Problem, findings: list[Finding]) -> Remark:
    if not problem.file:
        return Remark(findings[problem.line or 0].place, problem.message, problem.mend, False)
    where = Path(problem.file).name + (f", line {problem.line}" if problem.line else "")
    return Remark((), f"in {where}, {problem.message}", problem.mend, False)


class Checker:
    """It works in a thread, once the edits have paused, so that no frame waits for it."""

    def __init__(self) -> None:
        self.remarks: list[Remark] | None = None  # the latest for this document
        self.is_current = False
        self._worker = ThreadPoolExecutor(1, "checker")
        self._work: Future[list[Remark]] | None = None
        self._document: Document | None = None
        self._state: tuple[Version, Path | None] | None = None
        self._working_on: object = None
        self._changed_at = 0.0

    def follow(self, document: Document, now: float, is_busy: bool) -> None:
        """Once a frame. `now` is in seconds."""
        if document is not self._document:
            self._document, self.remarks, self._state = document, None, None
        state = self._state
        if state is None or state[0] is not document.version or state[1] != document.path:
            self._state = state = document.version, document.path
            self._changed_at, self.is_current = now, False
        if self._work and self._work.done():
            work, self._work = self._work, None
            if self._working_on is state:
                self.remarks, self.is_current = _outcome(work), True
        if not (self.is_current or self._work or is_busy) and now - self._changed_at >= QUIET_S:
            self._work, self._working_on = self._worker.submit(remarks_on, *state), state

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)


def _outcome(work: Future[list[Remark]]) -> list[Remark]:
    """Not being able to check the work is no reason to stop it."""
    if error := work.exception():
        return [Remark((), f"the strategy could not be checked ({error})", "", is_warning=False)]
    return work.result()
