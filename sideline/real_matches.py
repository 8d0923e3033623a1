"""Opening a match from its files: a recording as it is, and anything else by importing it."""

import zipfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, cast

from game.menus.setup import Booking
from sideline.progress import shown_progress, warn
from sideline.teaching import teach
from sim_core.errors import InputError
from sim_core.recording.file import SUFFIX, load_recording
from sim_core.recording.source import Saved
from tools.importing.inputs import RECORDING_MEMBER
from tools.progress import Progress

if TYPE_CHECKING:
    from tools.importing.pipeline import Options
    from tools.importing.tracking import Sport

_ENDS = {"right": 1, "+x": 1, "left": -1, "-x": -1}


def open_files(paths: Sequence[Path], progress: Progress) -> Booking:
    if len(paths) == 1 and _is_recording(paths[0]):
        return Booking(Saved(load_recording(paths[0])), teach=teach)
    from tools.importing.pipeline import import_match

    imported = import_match(paths, progress=progress)
    return Booking(Saved(imported.recording), warnings=imported.warnings, teach=teach)


def open_aloud(paths: Sequence[Path]) -> Booking:
    """With its progress and warnings on standard error."""
    with shown_progress() as progress:
        booking = open_files(paths, progress)
    warn(booking.warnings)
    return booking


def options_for(
    *,
    sport: str | None = None,
    format: str | None = None,
    home_attacks: str | None = None,
    smoothing: float | None = None,
    source_events: bool = True,
    home_name: str | None = None,
    away_name: str | None = None,
    settings: Path | None = None,
    detector: Mapping[str, object] | None = None,
) -> "Options":
    """Refuses a wrong one before any of the match is read."""
    from tools.fixtures import sport_named
    from tools.importing.cleaning.steps import WIDEST_SMOOTHING_S
    from tools.importing.detector_settings import settings_from
    from tools.importing.formats import format_named
    from tools.importing.pipeline import Options

    if home_attacks is not None and home_attacks.lower() not in _ENDS:
        raise InputError(f"--home-attacks {home_attacks} is no end. Write right (+x) or left (-x).")
    if smoothing is not None and not 0 <= smoothing <= WIDEST_SMOOTHING_S:
        raise InputError(
            f"--smoothing {smoothing:g} is out of range. "
            f"Give seconds, from 0 for none to {WIDEST_SMOOTHING_S:g}."
        )
    return Options(
        sport=None if sport is None else cast("Sport", sport_named(sport).name),
        format=None if format is None else format_named(format).name,
        home_attacks=None if home_attacks is None else _ENDS[home_attacks.lower()],
        smoothing=smoothing,
        source_events=source_events,
        home_name=home_name,
        away_name=away_name,
        detector=settings_from(settings, detector or {}),
    )


def _is_recording(path: Path) -> bool:
    """By its name too, so that a damaged one is refused as a recording."""
    try:
        with zipfile.ZipFile(path) as archive:
            return RECORDING_MEMBER in archive.namelist() or path.suffix.lower() == SUFFIX
    except (OSError, zipfile.BadZipFile, NotImplementedError, ValueError):
        return path.suffix.lower() == SUFFIX
