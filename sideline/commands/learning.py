"""The command that makes a behaviour file: `learn`."""

from pathlib import Path
from typing import Annotated

import typer


def learn(
    recordings: Annotated[
        list[Path],
        typer.Argument(
            metavar="RECORDING...",
            help="Soccer matches: each a .sideline file, or a file, folder or zip archive that "
            "`import` reads. A table of events goes with the file before it.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.behaviour", help="The file to write.")],
    team: Annotated[
        str | None, typer.Option(metavar="NAME", help="home, away or its name. By default, both.")
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="One player, by shirt number or by name.")
    ] = None,
    played: Annotated[
        bool, typer.Option("--played", help="Only what a person did, having taken over a player.")
    ] = False,
    start: Annotated[
        float, typer.Option("--from", metavar="S", help="Seconds into each recording.")
    ] = 0.0,
    until: Annotated[float | None, typer.Option(metavar="S", help="By default, its end.")] = None,
    ball_only: Annotated[
        bool, typer.Option("--ball-only", help="Leave out play off the ball: a far smaller file.")
    ] = False,
    add: Annotated[bool, typer.Option("--add", help="Add to the file, if it exists.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Start the file afresh, if it exists.")
    ] = False,
    credit: Annotated[
        str, typer.Option(metavar="TEXT", help="Whose data it is: kept in the file.")
    ] = "",
) -> None:
    """Learn a style of soccer from matches, for a strategy file to play."""
    from sideline.progress import shown_progress, warn
    from sideline.teachers import matches_in
    from tools.learning.choosing import Choice
    from tools.learning.summary import summary_of
    from tools.learning.teaching import teach

    choice = Choice(team, player, played, not ball_only, start, until)
    warnings: list[str] = []
    with shown_progress() as progress:
        matches = matches_in(recordings, warnings, progress)
        learned = teach(
            matches, out, choice, add=add, replace=replace, credit=credit, progress=progress
        )
    warn([*warnings, *learned.warnings])
    typer.echo("\n".join(summary_of(learned)))
