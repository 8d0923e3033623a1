"""The matches that a user names for learning from, opened one at a time."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from sideline.real_matches import open_files
from sim_core.errors import InputError
from sim_core.recording.file import SUFFIX
from sim_core.recording.recording import Recording
from tools.importing.inputs import Input
from tools.learning.teaching import Named
from tools.progress import Progress


def matches_in(
    given: Sequence[Path | Recording], warnings: list[str], progress: Progress
) -> Iterator[Named | Recording]:
    """What is amiss in an imported one is added to `warnings`."""
    paths = [it for it in given if isinstance(it, Path)]
    matches = _grouped(paths)
    yield from (it for it in given if isinstance(it, Recording))
    for files in matches:
        try:
            booking = open_files(files, progress)
        except InputError as error:
            if sum(path.is_file() and path.suffix != SUFFIX for path in paths) <= len(files):
                raise
            hint = "Each file is read as one match. Give a match of several files as a folder."
            raise InputError(f"{error}\n{hint}") from None
        warnings += [f"{files[0]}: {warning}" for warning in booking.warnings]
        yield Named(str(files[0]), booking.recording)


def _grouped(paths: Sequence[Path]) -> list[list[Path]]:
    """A table of events goes with the positions before it."""
    matches: list[list[Path]] = []
    for path in paths:
        try:
            path.stat()  # so that a slip in the last name does not waste the work on the others
        except OSError as error:
            raise InputError(f"{path}: {error.strerror or error}. Check the path.") from None
        if matches and matches[-1][0].suffix != SUFFIX and _is_events_table(path):
            matches[-1].append(path)
        else:
            matches.append([path])
    return matches


def _is_events_table(path: Path) -> bool:
    from tools.importing.readers.table import events

    return path.is_file() and path.suffix != SUFFIX and events.recognises(Input(path))
