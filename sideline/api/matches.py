"""Playing, opening and watching matches."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from game.screen import DEFAULT_SIZE, Size
from sideline import showing, sources
from sideline.api.game import Game
from sideline.arguments import DEFAULT_CAMERA, DEFAULT_SEED, FilePath, named
from sim_core.recording.file import load_recording

if TYPE_CHECKING:
    from tools.season import Result


def simulate(
    sport: str,
    *,
    home: FilePath | None = None,
    away: FilePath | None = None,
    seed: int = DEFAULT_SEED,
    rules: str | None = None,
    minutes: float | None = None,
    knockout: bool = False,
) -> Game:
    """Play one game. `home` and `away` are strategy files or the names of bundled ones.
    In soccer, `knockout` settles a draw by extra time and a shoot-out."""
    from tools.fixtures import arrange

    fixture = arrange(sport, named(home), named(away), rules, minutes, knockout)
    return Game(fixture.match(seed).play_out())


def simulate_many(
    sport: str,
    matches: int,
    *,
    home: FilePath | None = None,
    away: FilePath | None = None,
    seed: int = DEFAULT_SEED,
    rules: str | None = None,
    minutes: float | None = None,
    knockout: bool = False,
    jobs: int | None = None,
) -> list["Result"]:
    """Play games with seeds that count up from `seed`, keeping only their totals."""
    from tools.fixtures import arrange
    from tools.season import play_season

    fixture = arrange(sport, named(home), named(away), rules, minutes, knockout)
    return list(play_season(fixture, seed, matches, jobs))


def load(path: FilePath) -> Game:
    """Open a .sideline file."""
    return Game(load_recording(Path(path)))


def import_match(
    *files: FilePath,
    sport: str | None = None,
    format: str | None = None,
    home_attacks: str | None = None,
    smoothing: float | None = None,
    ignore_events: bool = False,
    home_name: str | None = None,
    away_name: str | None = None,
    settings: FilePath | Mapping[str, float] | None = None,
    progress: Callable[[str, float], None] | None = None,
) -> Game:
    """Read a real match from its files. `settings` are the soccer detector's: a file, or values
    by name. `progress` is called with each stage's name and the share of it that is done."""
    from sideline.real_matches import options_for
    from tools.importing import pipeline
    from tools.progress import unwatched

    options = options_for(
        sport=sport, format=format, home_attacks=home_attacks, smoothing=smoothing,
        source_events=not ignore_events, home_name=home_name, away_name=away_name,
        settings=None if settings is None or isinstance(settings, Mapping) else Path(settings),
        detector=settings if isinstance(settings, Mapping) else None,
    )  # fmt: skip
    imported = pipeline.import_match(map(Path, files), options, progress or unwatched)
    return Game(imported.recording, imported.warnings)


def watch(
    source: FilePath,
    *,
    home: FilePath | None = None,
    away: FilePath | None = None,
    seed: int | None = None,
    rules: str | None = None,
    minutes: float | None = None,
    knockout: bool = False,
    at: float = 0.0,
    camera: str = DEFAULT_CAMERA,
    speed: float = 1.0,
    highlights: bool = False,
    quality: str | None = None,
    size: Size = DEFAULT_SIZE,
    athlete: FilePath | None = None,
    clips: Mapping[str, FilePath] | None = None,
    floodlights: bool = False,
) -> None:
    """Show a new game of a sport, or a saved or a real one, in a window, until that is closed."""
    from game.menus.setup import Opener
    from game.stage.staging import staging_for

    sides = named(home), named(away)
    opener = Opener(sources.open_booking(named(source), *sides, seed, rules, minutes, knockout))
    staging = staging_for(opener.booking.recording.header.sport, athlete, clips, floodlights)
    showing.show(opener, camera, speed, quality, size, staging, at=at, highlights=highlights)
