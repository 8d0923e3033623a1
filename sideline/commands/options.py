"""The arguments that several commands share."""

from typing import Annotated

import typer

_STRATEGY = "A strategy file, or the name of a bundled one: motion or horns."

Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="`basketball` for a new game, or a .sideline file.")
]
Home = Annotated[str | None, typer.Option(metavar="STRATEGY", help=_STRATEGY)]
Away = Annotated[str | None, typer.Option(metavar="STRATEGY", help=_STRATEGY)]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed plays the same game. By default 1.")
]
Rules = Annotated[str | None, typer.Option(metavar="NAME", help="The league's rules: nba.")]
Minutes = Annotated[float | None, typer.Option(metavar="N", help="The length of a period.")]
