"""The `print` command."""

from pathlib import Path
from typing import Annotated

import typer

from sideline.commands.options import Strategy


def print_playbook(
    strategy: Strategy,
    out: Annotated[
        Path, typer.Option(metavar="FILE", help="A .pdf, or for one play a .png or .svg.")
    ],
    play: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Only this play, or all that start from this map."),
    ] = None,
    paper: Annotated[str, typer.Option(metavar="SIZE", help="a4 or letter.")] = "a4",
    page_per_play: Annotated[
        bool,
        typer.Option("--page-per-play", help="Give each play a page, with all its steps."),
    ] = False,
) -> None:
    """Print a playbook as PDF, or a play as a picture, in coaches' notation."""
    from strategies.load import load_strategy
    from tools.designer.printing.binding import Job
    from tools.designer.printing.book import Book
    from tools.designer.printing.press import print_to

    job = Job(play, paper=paper.lower(), page_per_play=page_per_play)
    typer.echo(print_to(out, Book(load_strategy(strategy)), job))
