"""The commands that need no picture: `simulate` and `export`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sideline.arguments import DEFAULT_SEED
from sideline.commands.options import (
    AsJson,
    Away,
    Beside,
    Home,
    Jobs,
    Knockout,
    Minutes,
    Recorded,
    Rules,
    Seed,
    Sport,
)
from sim_core.errors import InputError

if TYPE_CHECKING:
    from sim_core.statistics.basketball import PlayerLine
    from tools.fixtures import Fixture
    from tools.season import Result


def simulate(
    sport: Sport,
    home: Home = None,
    away: Away = None,
    seed: Seed = None,
    rules: Rules = None,
    minutes: Minutes = None,
    knockout: Knockout = False,
    matches: Annotated[int, typer.Option(metavar="N", min=1, help="Seeds count up.")] = 1,
    jobs: Jobs = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.sideline", help="Save the game, to watch or export."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play with no picture, and print the box score, or a summary of many games."""
    from rich.console import Console

    from sim_core.recording.file import check_recording_path, save_recording
    from sim_core.statistics.basketball import player_lines
    from tools.fixtures import arrange
    from tools.scoresheet import game_sheet, season_sheet
    from tools.season import play

    fixture = arrange(sport, home, away, rules, minutes, knockout)
    seed = DEFAULT_SEED if seed is None else seed
    if out is not None:
        check_recording_path(out)
        if matches > 1:
            raise InputError(f"{out}: a file holds one game. Leave out --matches, or --out.")
    sheet: Any
    players = None
    if matches == 1:
        match = fixture.match(seed, frames=out is not None)
        _warm_up(fixture)
        results, sheet = [play(match)], game_sheet(match.recording)
        players = player_lines(match.recording) if fixture.sport.name == "basketball" else None
        if out is not None:
            save_recording(match.recording, out)
            typer.echo(f"Wrote {out}", err=True)
    else:
        results = _play_season(fixture, seed, matches, jobs)
        sheet = season_sheet(fixture, results)
    if as_json:
        typer.echo(json.dumps(_as_json(fixture, results, players)))
    else:
        Console().print(sheet)


def _warm_up(fixture: "Fixture") -> None:
    from sideline.first_start import compile_game

    compile_game(fixture.sport.name)
    fixture.warm_up()


def _play_season(fixture: "Fixture", seed: int, matches: int, jobs: int | None) -> list["Result"]:
    from rich.console import Console
    from rich.progress import track

    from tools.fixtures import check_seed
    from tools.season import play_season

    check_seed(seed)
    _warm_up(fixture)
    console = Console(stderr=True)
    results = play_season(fixture, seed, matches, jobs)
    quiet = not console.is_terminal
    return list(track(results, "Playing", matches, console=console, transient=True, disable=quiet))


def _as_json(
    fixture: "Fixture", results: list["Result"], players: list["PlayerLine"] | None
) -> dict[str, Any]:
    """`players` are those of a single game of basketball."""
    games = [
        {name: value for name, value in asdict(result).items() if value is not None}
        for result in results
    ]
    if players:
        games[0]["players"] = [asdict(line) for line in players]
    seconds = round(sum(game.pop("cpu_seconds") for game in games), 3)
    return {
        "sport": fixture.sport.name,
        "rules": fixture.rules,
        "cpu_seconds": seconds,
        "matches": games,
    }


def export(
    recording: Recorded,
    beside: Beside = None,
    tracking: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Positions, as .csv or .parquet.")
    ] = None,
    events: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Events, as .csv or .parquet.")
    ] = None,
) -> None:
    """Write a match's positions and events as tables."""
    from sideline.api.game import Game
    from sideline.real_matches import open_aloud
    from tools.tables import check_exports

    sources = [recording, *(beside or ())]
    check_exports(tracking, events, sources)
    Game(open_aloud(sources).recording).export(tracking=tracking, events=events)
    for path in filter(None, (tracking, events)):
        typer.echo(f"Wrote {path}", err=True)
