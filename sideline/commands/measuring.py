"""`sideline bench`: every figure in the docs, measured again."""

import platform
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sim_core.errors import InputError
from tools.bench.rows import Row

if TYPE_CHECKING:
    from sim_core.recording.recording import Recording
    from tools.sports import Sport

Measure = Callable[["Sport"], Iterator[Row]]
SEASON = 200  # games
SPEED_GAMES = 5
MOTION_S = 300
DIRECTED_SEEDS = (1, 2, 3)


class Part(StrEnum):
    START = "start"
    JOBS = "jobs"
    SIMULATION = "simulation"
    IMPORT = "import"
    SCALING = "scaling"
    DETECTION = "detection"
    FRAME = "frame"
    PRESETS = "presets"
    SEEK = "seek"
    MEMORY = "memory"
    COMPILATIONS = "compilations"
    PLAYING = "playing"
    MOTION = "motion"
    DIRECTOR = "director"
    DESIGNER = "designer"
    CALLS = "calls"
    GAMES = "games"
    SOAK = "soak"
    ODDITIES = "oddities"
    LEARNING = "learning"
    LAB = "lab"
    ANALYSIS = "analysis"
    PLAYBOOKS = "playbooks"
    EXPERIMENTS = "experiments"


def bench(
    parts: Annotated[
        list[Part] | None,
        typer.Argument(metavar="[PART]...", help=f"Any of: {', '.join(Part)}."),
    ] = None,
    sport: Annotated[
        str | None, typer.Option(metavar="NAME", help="basketball or soccer. By default, both.")
    ] = None,
    games: Annotated[int, typer.Option(min=2, help="How many, for each figure of play.")] = SEASON,
    recording: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A saved game to measure the motion of, not a new one."),
    ] = None,
    seconds: Annotated[int, typer.Option(min=1, help="How much of a game's motion.")] = MOTION_S,
    worst: Annotated[
        int, typer.Option(min=0, help="Moments to name for each fault of motion.")
    ] = 3,
    spells: Annotated[
        Path | None,
        typer.Option(
            metavar="FOLDER",
            help="Real soccer to score detection on too: NAME.tracking.* with NAME.events.*",
        ),
    ] = None,
) -> None:
    """Measure compile time, speed, frame time, motion, director, designer, calls and games."""
    from tools.fixtures import sport_named
    from tools.sports import BASKETBALL, SPORTS

    saved, real = None, [] if spells is None else _spells(spells)
    if recording is not None:
        saved = _saved(recording, parts, sport)
        parts, sport = [Part.MOTION], saved.header.sport
    sports = list(SPORTS.values()) if sport is None else [sport_named(sport)]
    measures = _measures(games, real, partial(_motion, saved=saved, seconds=seconds, worst=worst))
    typer.echo(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}")
    for played, part in product(sports, parts or Part):
        if part in (Part.PLAYBOOKS, Part.EXPERIMENTS) and played is not BASKETBALL:
            continue
        if part is Part.LEARNING and played is BASKETBALL:
            continue
        typer.echo(f"\n{played.name}: {part}")
        for name, value in measures[part](played):
            typer.echo(f"  {name:44}{value}")


def _measures(games: int, spells: list[tuple[Path, Path]], motion: Measure) -> dict[Part, Measure]:
    from tools.bench.playbooks import measure_experiments, measure_playbooks

    return {
        Part.START: _start,
        Part.JOBS: _jobs,
        Part.SIMULATION: _simulation,
        Part.IMPORT: _import,
        Part.SCALING: _scaling,
        Part.DETECTION: partial(_detection, spells=spells),
        Part.FRAME: _frame,
        Part.PRESETS: _presets,
        Part.SEEK: _seek,
        Part.MEMORY: _memory,
        Part.COMPILATIONS: partial(_of_the_viewer, "compilations"),
        Part.PLAYING: _playing,
        Part.MOTION: motion,
        Part.DIRECTOR: _director,
        Part.DESIGNER: _designer,
        Part.CALLS: _calls,
        Part.GAMES: partial(_games, games=games),
        Part.SOAK: partial(_soak, games=games),
        Part.ODDITIES: partial(_oddities, games=games),
        Part.LEARNING: lambda _: _learning(games),
        Part.LAB: partial(_lab, games=games),
        Part.ANALYSIS: _analysis,
        Part.PLAYBOOKS: lambda _: measure_playbooks(games),
        Part.EXPERIMENTS: lambda _: measure_experiments(games),
    }


def _saved(path: Path, parts: list[Part] | None, sport: str | None) -> "Recording":
    from sim_core.recording.file import load_recording

    if set(parts or ()) - {Part.MOTION}:
        raise InputError(
            f"{path}: only the motion of a saved game can be measured. "
            "Run `sideline bench motion --recording FILE`, and the other parts without it."
        )
    saved = load_recording(path)
    if sport not in (None, saved.header.sport):
        raise InputError(f"{path}: is {saved.header.sport}, not {sport}. Leave out --sport.")
    return saved


def _apart(measure: str, sport: "Sport") -> list[str]:
    """Python's arguments for one of the measures in `tools.bench.viewing`."""
    return ["-m", "sideline.commands.measuring_apart", measure, sport.name]


def _start(sport: "Sport") -> Iterator[Row]:
    from tools.bench.first_start import measure_starts

    return measure_starts(_apart("start", sport))


def _jobs(sport: "Sport") -> Iterator[Row]:
    from tools.bench.first_start import measure_jobs

    return measure_jobs(sport.name)


def _memory(sport: "Sport") -> Iterator[Row]:
    if platform.system() != "Linux":
        return iter([("not measured", "it is read from Linux's /proc")])
    return _of_the_viewer("memory", sport)


def _of_the_viewer(measure: str, sport: "Sport") -> Iterator[Row]:
    from tools.bench.first_start import report_of

    return iter(report_of(_apart(measure, sport), {}))


def _seek(sport: "Sport") -> Iterator[Row]:
    from tools.bench.seeking import measure_seeking
    from tools.fixtures import arrange

    return measure_seeking(arrange(sport.name, *sport.contrasting))


def _simulation(sport: "Sport") -> Iterator[Row]:
    from tools.bench.simulation import measure_speed, measure_stages
    from tools.fixtures import arrange

    fixture = arrange(sport.name, *sport.contrasting)
    for name, frames in (("headless", False), ("keeping frames", True)):
        yield name, f"{measure_speed(fixture, SPEED_GAMES, frames):,.0f} simulated s per CPU s"
    for stage, cost in measure_stages(fixture).items():
        yield stage, f"{cost:.2f} µs a tick"


def _soak(sport: "Sport", games: int) -> Iterator[Row]:
    from tools.bench.soak import measure_soak

    return measure_soak(sport, games)


def _oddities(sport: "Sport", games: int) -> Iterator[Row]:
    from tools.bench.soak import measure_oddities

    return measure_oddities(sport, games)


def _lab(sport: "Sport", games: int) -> Iterator[Row]:
    from tools.bench.lab import measure_lab

    return measure_lab(sport, games)


def _import(sport: "Sport") -> Iterator[Row]:
    from tools.bench.importing import measure_import
    from tools.fixtures import arrange

    return measure_import(arrange(sport.name, *sport.contrasting).match(1).play_out())


def _scaling(sport: "Sport") -> Iterator[Row]:
    from tools.bench.scaling import measure_scaling

    return measure_scaling(sport)


def _spells(folder: Path) -> list[tuple[Path, Path]]:
    from tools.bench.detection import spells_in

    return spells_in(folder)


def _detection(sport: "Sport", spells: list[tuple[Path, Path]]) -> Iterator[Row]:
    from tools.bench.detection import SEEDS, measure_basketball, measure_real, measure_simulated
    from tools.fixtures import arrange

    fixture = arrange(sport.name, *sport.contrasting)
    matches = (fixture.match(seed).play_out() for seed in SEEDS)
    if sport.name == "basketball":
        yield from measure_basketball(list(matches))
    else:
        yield from measure_real(spells)
        yield from measure_simulated(matches)


def _playing(sport: "Sport") -> Iterator[Row]:
    from tools.bench.playing import measure_playing
    from tools.fixtures import arrange

    return measure_playing(arrange(sport.name, *sport.contrasting))


def _frame(sport: "Sport") -> Iterator[Row]:
    from tools.bench.frame import measure_frames
    from tools.fixtures import arrange

    return measure_frames(arrange(sport.name, *sport.contrasting))


def _presets(sport: "Sport") -> Iterator[Row]:
    from tools.bench.frame import measure_presets
    from tools.fixtures import arrange

    return measure_presets(arrange(sport.name, *sport.contrasting))


def _motion(sport: "Sport", saved: "Recording | None", seconds: int, worst: int) -> Iterator[Row]:
    from sideline.sources import open_booking
    from tools.bench.motion.report import rows_of
    from tools.bench.motion.survey import Survey

    if saved is None:
        source = open_booking(sport.name).source
        source.extend_to(seconds + 2.0)  # poses read ahead
        saved = source.recording
    return rows_of(Survey(saved, seconds), worst)


def _analysis(sport: "Sport") -> Iterator[Row]:
    from tools.bench.analysis import measure_analysis

    return measure_analysis(sport)


def _calls(sport: "Sport") -> Iterator[Row]:
    from tools.bench.calls import measure_calls

    return measure_calls(sport)


def _designer(sport: "Sport") -> Iterator[Row]:
    from tools.bench.designer import measure_designer

    return measure_designer(sport.name)


def _director(sport: "Sport") -> Iterator[Row]:
    from tools.bench.director import measure_director
    from tools.fixtures import arrange

    for rules in sport.rules:
        fixture = arrange(sport.name, *sport.contrasting, rules=rules)
        yield rules, f"{len(DIRECTED_SEEDS)} matches, whole and as highlights"
        yield from measure_director(fixture.match(seed).play_out() for seed in DIRECTED_SEEDS)


def _games(sport: "Sport", games: int) -> Iterator[Row]:
    from tools.bench.games import measure_games
    from tools.fixtures import arrange

    yield f"means of {games} games", "".join(f"{name:>12}" for name in sport.contrasting)
    for name, values in measure_games(arrange(sport.name, *sport.contrasting), games).items():
        yield name, "".join(f"{value:12.2f}" for value in values)


def _learning(games: int) -> Iterator[Row]:
    from tools.bench.learning import measure_learning

    return measure_learning(games)
