"""What `import sideline` offers. Panda3D is loaded only by the calls that draw."""

from collections.abc import Callable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, overload

from game.menus.setup import Booking
from sideline import sources
from sideline.sources import DEFAULT_SEED
from sim_core.errors import InputError
from sim_core.recording.file import check_recording_path, load_recording, save_recording
from sim_core.recording.recording import Recording
from sim_core.recording.source import Saved
from sim_core.statistics import BoxScore, box_score
from sim_core.statistics.basketball import PlayerLine, player_lines

if TYPE_CHECKING:
    import pyarrow

    from strategies.explain import PlayOdds
    from tools.lab.what_if.branching import Branch
    from tools.lab.what_if.chances import Chances
    from tools.learning.teaching import Learned
    from tools.season import Result

FilePath = str | PathLike[str]
Size = tuple[int, int]
DEFAULT_SIZE = (1280, 720)
DEFAULT_CAMERA = "director"


class Game:
    """A finished game, from `simulate`, `load` or `import_match`."""

    def __init__(self, recording: Recording, warnings: Iterable[str] = ()) -> None:
        self._recording = recording
        self.warnings = list(warnings)  # what was amiss in the files that it was imported from

    @property
    def box_score(self) -> BoxScore:
        return box_score(self._recording)

    def players(self, *, until: float | None = None) -> list[PlayerLine]:
        """A basketball game's line for each player, at its end or `until` seconds into it."""
        if self._recording.header.sport != "basketball":
            raise InputError("Only basketball has a line for each player. Use `events()`.")
        return player_lines(self._recording, until)

    @property
    def digest(self) -> str:
        """A hash of the game's course."""
        return self._recording.digest()

    @property
    def duration(self) -> float:
        """Seconds of the recording, stoppages included."""
        return self._recording.duration

    def tracking(self) -> "pyarrow.Table":
        from tools.tables import tracking_table

        return tracking_table(self._recording)

    def events(self) -> "pyarrow.Table":
        from tools.tables import events_table

        return events_table(self._recording)

    def save(self, path: FilePath) -> None:
        check_recording_path(Path(path))
        save_recording(self._recording, Path(path))

    def export(self, *, tracking: FilePath | None = None, events: FilePath | None = None) -> None:
        """Write either table or both, as .csv or .parquet."""
        from tools.tables import check_exports, write_table

        paths = [None if path is None else Path(path) for path in (tracking, events)]
        check_exports(paths[0], paths[1])
        for path, table in zip(paths, (self.tracking, self.events), strict=True):
            if path is not None:
                write_table(table(), path)

    def what_if(
        self,
        at: float,
        *,
        home: FilePath | None = None,
        away: FilePath | None = None,
        seed: int = DEFAULT_SEED,
    ) -> "Game":
        """This game until `at` seconds, and a simulated one from there to full time. `home` and
        `away` are strategies to change to."""
        branch = self._branch(at, home, away)
        return Game(branch.play_on(seed).match.play_out(), branch.notes)

    def chances(
        self,
        at: float,
        *,
        home: FilePath | None = None,
        away: FilePath | None = None,
        runs: int = 200,
        seconds: float | None = None,
        seed: int = DEFAULT_SEED,
    ) -> "Chances":
        """Each side's chance of scoring next, within so many `seconds` of play from `at`."""
        from tools.lab.what_if.chances import chances

        return chances(self._branch(at, home, away), runs, seconds, seed)

    def _branch(self, at: float, home: FilePath | None, away: FilePath | None) -> "Branch":
        from tools.lab.what_if.branching import Branch

        return Branch(Saved(self._recording), at, (_named(home), _named(away)))

    def render(
        self,
        out: FilePath,
        *,
        at: float | None = None,
        until: float | None = None,
        highlights: bool = False,
        camera: str = DEFAULT_CAMERA,
        speed: float = 1.0,
        size: Size = DEFAULT_SIZE,
        quality: str = "high",
        mute: bool = False,
        show: Iterable[str] = (),
        hide: Iterable[str] = (),
        athlete: FilePath | None = None,
        clips: Mapping[str, FilePath] | None = None,
        floodlights: bool = False,
    ) -> Path:
        """Write a .png, .mp4 or .gif, with no display. Give `at`, or `highlights`, or both.
        `show` and `hide` are names of graphics. `athlete` is a rigged glTF humanoid, and
        `clips` are BVH files by the names of the clips that they replace."""
        from game import video
        from game.stage.staging import staging_for

        staging = staging_for(self._recording.header.sport, athlete, clips, floodlights)
        source, settings = Saved(self._recording), video.settings_for(show, hide, mute)
        return video.render(
            source, out, at, until, camera, size, quality, staging,
            highlights=highlights, speed=speed, settings=settings,
        )  # fmt: skip

    def watch(
        self,
        *,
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
        """Show it in a window, until that is closed."""
        from game.stage.staging import staging_for

        staging = staging_for(self._recording.header.sport, athlete, clips, floodlights)
        booking = Booking(Saved(self._recording))
        sources.show(booking, camera, speed, quality, size, staging, at=at, highlights=highlights)

    def __rich__(self) -> Any:
        from tools.scoresheet import game_sheet

        return game_sheet(self._recording)

    def __repr__(self) -> str:
        header, box = self._recording.header, self.box_score
        return f"<Game {header.home.name} {box.home.score}, {header.away.name} {box.away.score}>"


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

    fixture = arrange(sport, _named(home), _named(away), rules, minutes, knockout)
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

    fixture = arrange(sport, _named(home), _named(away), rules, minutes, knockout)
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


def learn(
    *matches: Game | FilePath,
    out: FilePath,
    team: str | None = None,
    player: str | int | None = None,
    played: bool = False,
    start: float = 0.0,
    until: float | None = None,
    ball_only: bool = False,
    add: bool = False,
    replace: bool = False,
    credit: str = "",
    progress: Callable[[str, float], None] | None = None,
) -> "Learned":
    """Learn a style of soccer from games, or from their files, and write it to a .behaviour file.
    One that exists needs `add` or `replace`. `player` is a shirt number or a name."""
    from sideline.teachers import matches_in
    from tools.learning.choosing import Choice
    from tools.learning.teaching import teach
    from tools.progress import unwatched

    warnings: list[str] = []
    given = [it._recording if isinstance(it, Game) else Path(it) for it in matches]
    learned = teach(
        matches_in(given, warnings, progress or unwatched), Path(out),
        Choice(team, player, played, not ball_only, start, until),
        add=add, replace=replace, credit=credit, progress=progress or unwatched,
    )  # fmt: skip
    return learned._replace(warnings=[*warnings, *learned.warnings])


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
    from game.stage.staging import staging_for

    sides = _named(home), _named(away)
    booking = sources.open_booking(_named(source), *sides, seed, rules, minutes, knockout)
    staging = staging_for(booking.recording.header.sport, athlete, clips, floodlights)
    sources.show(booking, camera, speed, quality, size, staging, at=at, highlights=highlights)


def check(file: FilePath) -> list[str]:
    """The warnings about a strategy, roster, defence table or behaviour. Raises if broken."""
    from strategies.check import check_file
    from strategies.problems import listing

    verdict = check_file(_named(file))
    if not verdict.playable:
        raise InputError(listing(verdict.problems))
    return [str(problem) for problem in verdict.problems]


def plan(
    strategy: FilePath,
    start: str | None = None,
    *,
    experience: float | None = None,
    phase: str | None = None,
) -> list["PlayOdds"]:
    """The plays from the map `start`, or from each opening, with their probabilities."""
    from strategies.explain import explain_plays

    choices = explain_plays(_named(strategy), start, experience, phase)
    return [play for choice in choices for play in choice.plays]


@overload
def _named(file: FilePath) -> str | Path: ...
@overload
def _named(file: None) -> None: ...
def _named(file: FilePath | None) -> str | Path | None:
    """Only a string can be the name of a sport or of a bundled file."""
    return file if file is None or isinstance(file, str) else Path(file)
