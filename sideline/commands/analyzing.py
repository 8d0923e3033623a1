"""The `analyze` command."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sideline.commands.options import AsJson


def analyze(
    strategy: Annotated[
        str,
        typer.Option("--strategy", metavar="STRATEGY", help="A file, or a bundled one's name."),
    ],
    files: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[RECORDING] [FILE]...",
            help="A .sideline file, or a real match's files. With none, only the structure.",
        ),
    ] = None,
    team: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="home, away or its name. By default, whoever played the strategy, or else both.",
        ),
    ] = None,
    every_row: Annotated[bool, typer.Option("--all", help="Print every row.")] = False,
    as_json: AsJson = False,
) -> None:
    """Measure a match against a strategy, from positions and events alone."""
    from rich.console import Console

    from sideline.api.analyzing import analyze_with
    from sideline.real_matches import open_aloud
    from tools.lab.analysis.sheets import analysis_sheets

    found = analyze_with(lambda paths: open_aloud(paths).recording, files or [], strategy, team)
    if as_json:
        typer.echo(json.dumps(found.model_dump(mode="json")))
        return
    console = Console()
    for sheet in analysis_sheets(found, every_row):
        console.print(sheet)
