"""`sideline bench`: every figure in the docs, measured again."""

import platform
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from itertools import product
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from tools.sports import Sport

Row = tuple[str, str]
SEASON = 200  # games
SPEED_GAMES = 5


class Part(StrEnum):
    START = "start"
    SIMULATION = "simulation"
    FRAME = "frame"
    GAMES = "games"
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
) -> None:
    """Measure compile time, simulation speed, frame time and the games' figures."""
    from tools.bench.playbooks import measure_experiments, measure_playbooks
    from tools.fixtures import sport_named
    from tools.sports import BASKETBALL, SPORTS

    sports = list(SPORTS.values()) if sport is None else [sport_named(sport)]
    measures: dict[Part, Callable[[Sport], Iterator[Row]]] = {
        Part.START: _start,
        Part.SIMULATION: _simulation,
        Part.FRAME: _frame,
        Part.GAMES: partial(_games, games=games),
        Part.PLAYBOOKS: lambda _: measure_playbooks(games),
        Part.EXPERIMENTS: lambda _: measure_experiments(games),
    }
    typer.echo(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}")
    for played, part in product(sports, parts or Part):
        if part in (Part.PLAYBOOKS, Part.EXPERIMENTS) and played is not BASKETBALL:
            continue
        typer.echo(f"\n{played.name}: {part}")
        for name, value in measures[part](played):
            typer.echo(f"  {name:44}{value}")


def _start(sport: "Sport") -> Iterator[Row]:
    from tools.bench.first_start import JOBS, measure_start

    for job in JOBS:
        cold, warm = measure_start(job, sport.name)
        yield job, f"{cold:.1f} CPU s at first, then {warm:.1f}"


def _simulation(sport: "Sport") -> Iterator[Row]:
    from tools.bench.simulation import measure_speed, measure_stages
    from tools.fixtures import arrange

    fixture = arrange(sport.name, *sport.contrasting)
    for name, frames in (("headless", False), ("keeping frames", True)):
        yield name, f"{measure_speed(fixture, SPEED_GAMES, frames):,.0f} simulated s per CPU s"
    for stage, cost in measure_stages(fixture).items():
        yield stage, f"{cost:.2f} µs a tick"


def _frame(sport: "Sport") -> Iterator[Row]:
    from game.stage.quality import Quality
    from sideline.sources import open_source
    from tools.bench.frame import measure_frame

    source = open_source(sport.name)
    for quality in Quality:
        cost = measure_frame(source, quality, frames=90 if quality == Quality.LOW else 20)
        shares = f"Python {cost.python_ms:.1f}, of which posing {cost.posing_ms:.2f}"
        yield f"{quality}, 1280x720", f"{cost.cpu_ms:.0f} CPU ms ({shares})"
    yield "renderer", cost.renderer


def _games(sport: "Sport", games: int) -> Iterator[Row]:
    from tools.bench.games import measure_games
    from tools.fixtures import arrange

    yield f"means of {games} games", "".join(f"{name:>12}" for name in sport.contrasting)
    for name, values in measure_games(arrange(sport.name, *sport.contrasting), games).items():
        yield name, "".join(f"{value:12.2f}" for value in values)
