"""Writing a report's files."""

from collections.abc import Sequence
from pathlib import Path

from sim_core.errors import InputError
from sim_core.recording.recording import Recording
from tools.lab.findings import Comparison
from tools.lab.report.comparison_page import comparison_page
from tools.lab.report.comparison_tables import comparison_sheets
from tools.lab.report.match import Match
from tools.lab.report.match_page import match_page
from tools.lab.report.match_tables import match_sheets
from tools.pages.page import save_page
from tools.pages.sheets import paths_of, save_sheets


def write_report(
    subject: Recording | Comparison, out: Path, folder: Path | None, sources: Sequence[Path] = ()
) -> None:
    """`folder` is for the tables. `sources` are the files that the subject was read from."""
    if isinstance(subject, Comparison):
        page, sheets = comparison_page(subject), comparison_sheets(subject)
    else:
        match = Match(subject)
        page, sheets = match_page(match), match_sheets(match)
    for path in (out, *(() if folder is None else paths_of(sheets, folder))):
        if path.exists() and any(it.exists() and path.samefile(it) for it in sources):
            raise InputError(f"{path}: is being read, and would be lost. Choose another place.")
    save_page(page, out)
    if folder is not None:
        save_sheets(sheets, folder)
