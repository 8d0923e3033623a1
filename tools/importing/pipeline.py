"""From a real match's files to a Recording: read, clean, detect, reconcile, film."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sim_core.errors import InputError
from sim_core.recording.result import Score, with_result
from tools.detection.soccer.settings import Settings
from tools.importing import formats
from tools.importing.inputs import cuts_in, inputs_of
from tools.importing.readers.table import events as table_events
from tools.importing.tracking import Sport, Team, Tracking
from tools.progress import Progress, unwatched

if TYPE_CHECKING:
    from sim_core.recording.recording import Recording
    from tools.detection.findings import Findings


@dataclass(frozen=True)
class Options:
    """What is None follows from the files."""

    sport: Sport | None = None
    format: str | None = None
    home_attacks: int | None = None  # +1 or -1: along the source's x, in its first period
    smoothing: float | None = None  # s
    source_events: bool = True  # False: the events are detected from positions alone
    home_name: str | None = None
    away_name: str | None = None
    detector: Settings = field(default_factory=Settings)  # soccer's


class Imported(NamedTuple):
    recording: "Recording"
    warnings: list[str]
    source_rate: float  # frames a second
    reports: int  # how many events the source told; not substitutions, which cleaning finds too


def import_match(
    paths: Iterable[Path], options: Options | None = None, progress: Progress = unwatched
) -> Imported:
    from tools.detection.reports import reconciled
    from tools.importing.filming import film

    options = options or Options()
    tracking = cleaned_match(paths, options, progress)
    progress("Finding the events", 0.0)
    findings = detected(tracking, options)
    if tracking.reports:
        findings = reconciled(tracking, findings)
    recording = film(tracking, findings, progress)
    warnings = [*tracking.warnings, *_note_result(tracking.result, recording)]
    told = sum(report.type != "substitution" for report in tracking.reports)
    return Imported(recording, warnings, tracking.measured_rate, told)


def read_match(
    paths: Iterable[Path], options: Options | None = None, progress: Progress = unwatched
) -> Tracking:
    """As the source has it. An events table among the files stands in for the source's events."""
    options, files = options or Options(), inputs_of(paths, progress)
    if not files:
        raise InputError("There is nothing to import. Name a match's files.")
    tables = [file for file in files if table_events.recognises(file)]
    if tables == files:
        raise InputError(
            f"{files[0]}: has events but no positions. Give its tracking file too, as in "
            "`sideline import tracking.csv events.csv --out match.sideline`."
        )
    known, sources = formats.recognise([it for it in files if it not in tables], options.format)
    tracking = known.reader.read(sources)
    if not options.source_events:
        tracking.reports = []
    elif tables:
        tracking.reports, tracking.exact_reports = table_events.read(tables, tracking), False
    tracking.home = _renamed(tracking.home, options.home_name)
    tracking.away = _renamed(tracking.away, options.away_name)
    tracking.warnings[:0] = cuts_in(sources + tables)
    return tracking


def cleaned_match(
    paths: Iterable[Path], options: Options | None = None, progress: Progress = unwatched
) -> Tracking:
    from tools.importing.cleaning import Cleaning, clean

    paths, options = list(paths), options or Options()
    asked = Cleaning(
        sport=options.sport, home_attacks=options.home_attacks, smoothing=options.smoothing
    )
    raw = read_match(paths, options, progress)
    try:
        return clean(raw, asked, progress)
    except InputError as error:  # cleaning knows no files
        raise InputError(f"{', '.join(map(str, paths))}: {error}") from None


def detected(tracking: Tracking, options: Options) -> "Findings":
    """From positions alone."""
    from tools.detection import basketball, soccer

    if tracking.sport == "basketball":
        return basketball.detect(tracking)
    return soccer.detect(tracking, options.detector)


def _note_result(result: Score | None, recording: "Recording") -> list[str]:
    """A broadcast cuts away from its goals, and none is made up to fit. Returns the warning."""
    from sim_core.statistics import last_score

    tracked = last_score(recording)
    if result is None or result == tracked:
        return []
    recording.header = with_result(recording.header, result)
    real, seen = ("{}–{}".format(*score) for score in (result, tracked))
    return [f"The match ended {real}, but its tracking shows {seen}, so no running score is shown."]


def _renamed(team: Team, name: str | None) -> Team:
    name = " ".join((name or "").split())
    return team._replace(name=name, short_name="") if name else team
