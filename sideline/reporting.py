"""`sideline.report`: a match or a comparison as a page."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sideline.api import FilePath, Game
from sideline.progress import tell
from sideline.sources import open_booking
from sim_core.errors import InputError
from sim_core.recording.recording import Recording
from sim_core.recording.source import Saved
from tools.sports import SPORTS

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

    page, folder, others = Path(out), None if csv is None else Path(csv), [*map(Path, beside)]
    check_page_path(page)
    if folder is not None:
        check_folder(folder)
    terms = {"home": home, "away": away, "seed": seed, "rules": rules, "minutes": minutes}
    terms["knockout"] = knockout or None
    given = {name: value for name, value in terms.items() if value is not None}
    if isinstance(source, Game | Comparison):
        _refuse_more(f"The {type(source).__name__.lower()}", given, others)
        write_report(source._recording if isinstance(source, Game) else source, page, folder)
    else:
        named = source if isinstance(source, str) else Path(source)
        write_report(_opened(named, given, others), page, folder, [Path(source), *others])
    return page


def _opened(
    source: str | Path, terms: dict[str, Any], beside: Sequence[Path]
) -> "Recording | Comparison":
    from tools.lab.comparison_file import SUFFIX, load_comparison

    if Path(source).suffix.lower() == SUFFIX:
        _refuse_more(f"{source}: a comparison", terms, beside)
        return load_comparison(Path(source))
    match = open_booking(source, **terms, beside=beside).source
    if not isinstance(match, Saved) and not SPORTS[match.recording.header.sport].is_compiled():
        tell("The first start compiles the game, which takes about a minute.")
    match.extend_to(math.inf)
    return match.recording


def _refuse_more(what: str, terms: dict[str, Any], beside: Sequence[Path]) -> None:
    if more := [*(f"--{name}" for name in terms), *map(str, beside)]:
        raise InputError(f"{what} is reported as it is. Leave out {', '.join(more)}.")
