"""A finished game, and all that can be done with it."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.menus.setup import Booking, Opener
from game.screen import DEFAULT_SIZE, Size
from sideline import showing
from sideline.arguments import (
    DEFAULT_CAMERA,
    DEFAULT_RUNS,
    DEFAULT_SEED,
    FilePath,
    named,
    path_or_none,
)
from sim_core.errors import InputError
from sim_core.recording.file import check_recording_path, save_recording
from sim_core.recording.recording import Recording
from sim_core.recording.source import Saved
from sim_core.statistics import BoxScore, box_score
from sim_core.statistics.basketball import PlayerLine, player_lines

if TYPE_CHECKING:
    import pyarrow

    from tools.lab.what_if.branching import Branch
    from tools.lab.what_if.chances import Chances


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

        paths = path_or_none(tracking), path_or_none(events)
        check_exports(*paths)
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
        runs: int = DEFAULT_RUNS,
        seconds: float | None = None,
        seed: int = DEFAULT_SEED,
    ) -> "Chances":
        """Each side's chance of scoring next, within so many `seconds` of play from `at`."""
        from tools.lab.what_if.chances import chances

        return chances(self._branch(at, home, away), runs, seconds, seed)

    def _branch(self, at: float, home: FilePath | None, away: FilePath | None) -> "Branch":
        from tools.lab.what_if.branching import Branch

        return Branch(Saved(self._recording), at, (named(home), named(away)))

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
        opener = Opener(Booking(Saved(self._recording)))
        showing.show(opener, camera, speed, quality, size, staging, at=at, highlights=highlights)

    def __rich__(self) -> Any:
        from tools.scoresheet import game_sheet

        return game_sheet(self._recording)

    def __repr__(self) -> str:
        from sim_core.statistics import last_score

        header, (home, away) = self._recording.header, last_score(self._recording)
        return f"<Game {header.home.name} {home}, {header.away.name} {away}>"
