"""A match or a comparison as a page."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sideline.api.game import Game
from sideline.arguments import FilePath, flags_given, named, path_or_none
from sideline.first_start import played_out
from sideline.sources import open_booking
from sim_core.errors import InputError
from sim_core.recording.recording import Recording

if TYPE_CHECKING:
    from tools.lab.findings import Comparison


def report(
    source: "Game | Comparison | FilePath",
    *beside: FilePath,
    out: FilePath,
    csv: FilePath | None = None,
    home: FilePath | None = None,
    away: FilePath | None = None,
    seed: int | None = None,
    rules: str | None = None,
    minutes: float | None = None,
    knockout: bool = False,
) -> Path:
    """Write one .html page, and return its path. `source` is a game, a comparison, the file of
    either, or a sport to play now. `beside` are a real match's other files. `csv` is a folder for
    the tables."""
    from tools.lab.findings import Comparison
    from tools.lab.report.writing import write_report
    from tools.pages.page import check_page_path
    from tools.pages.sheets import check_folder

    page, folder, others = Path(out), path_or_none(csv), [*map(Path, beside)]
    check_page_path(page)
    if folder is not None:
        check_folder(folder)
    terms = {"home": home, "away": away, "seed": seed, "rules": rules, "minutes": minutes}
    terms["knockout"] = knockout
    if isinstance(source, Game | Comparison):
        _refuse_more(f"The {type(source).__name__.lower()}", terms, others)
        write_report(source._recording if isinstance(source, Game) else source, page, folder)
    else:
        write_report(_opened(named(source), terms, others), page, folder, [Path(source), *others])
    return page


def _opened(
    source: str | Path, terms: dict[str, Any], beside: Sequence[Path]
) -> "Recording | Comparison":
    from tools.lab.comparison_file import SUFFIX, load_comparison

    if Path(source).suffix.lower() == SUFFIX:
        _refuse_more(f"{source}: a comparison", terms, beside)
        return load_comparison(Path(source))
    return played_out(open_booking(source, **terms, beside=beside).source)


def _refuse_more(what: str, terms: dict[str, Any], beside: Sequence[Path]) -> None:
    if more := [*flags_given(**terms), *map(str, beside)]:
        raise InputError(f"{what} is reported as it is. Leave out {', '.join(more)}.")
