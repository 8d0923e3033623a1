"""`sideline bench`: every figure in the docs, measured again."""

import platform
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

import typer

Row = tuple[str, str]
SEASON = 100  # games
SPEED_GAMES = 5


class Part(StrEnum):
    START = "start"
    SIMULATION = "simulation"
    FRAME = "frame"
    GAMES = "games"


def bench(
    parts: Annotated[
        list[Part] | None,
        typer.Argument(metavar="[PART]...", help="Any of: start, simulation, frame, games."),
    ] = None,
) -> None:
    """Measure compile time, simulation speed, frame time and the games' figures."""
    measures = {
        Part.START: _start,
        Part.SIMULATION: _simulation,
        Part.FRAME: _frame,
        Part.GAMES: _games,
    }
    typer.echo(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}")
    for part in parts or list(Part):
        typer.echo(f"\n{part}")
        for name, value in measures[part]():
            typer.echo(f"  {name:44}{value}")


def _start() -> Iterator[Row]:
    from tools.bench.first_start import JOBS, measure_start

    for job in JOBS:
        cold, warm = measure_start(job)
        yield job, f"{cold:.1f} CPU s at first, then {warm:.1f}"


def _simulation() -> Iterator[Row]:
    from sideline.sources import CONTRASTING
    from tools.bench.simulation import measure_speed, measure_stages
    from tools.fixtures import arrange

    fixture = arrange("basketball", *CONTRASTING)
    for name, frames in (("headless", False), ("keeping frames", True)):
        yield name, f"{measure_speed(fixture, SPEED_GAMES, frames):,.0f} simulated s per CPU s"
    for stage, cost in measure_stages(fixture).items():
        yield stage, f"{cost:.2f} µs a tick"


def _frame() -> Iterator[Row]:
    from game.stage.quality import Quality
    from sideline.sources import open_source
    from tools.bench.frame import measure_frame

    source = open_source("basketball")
    for quality in Quality:
        cost = measure_frame(source, quality, frames=90 if quality == Quality.LOW else 20)
        shares = f"Python {cost.python_ms:.1f}, of which posing {cost.posing_ms:.2f}"
        yield f"{quality}, 1280x720", f"{cost.cpu_ms:.0f} CPU ms ({shares})"
    yield "renderer", cost.renderer


def _games() -> Iterator[Row]:
    from sideline.sources import CONTRASTING
    from tools.bench.games import measure_games
    from tools.fixtures import arrange

    yield f"means of {SEASON} games", "".join(f"{name:>10}" for name in CONTRASTING)
    for name, values in measure_games(arrange("basketball", *CONTRASTING), SEASON).items():
        yield name, "".join(f"{value:10.1f}" for value in values)
