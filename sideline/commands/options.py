"""The arguments that several commands share."""

from typing import Annotated

import typer

_STRATEGY = "A strategy file, or the name of a bundled one, such as motion or possession."

Source = Annotated[
    str, typer.Argument(metavar="SOURCE", help="`basketball` or `soccer`, or a .sideline file.")
]
Home = Annotated[str | None, typer.Option(metavar="STRATEGY", help=_STRATEGY)]
Away = Annotated[str | None, typer.Option(metavar="STRATEGY", help=_STRATEGY)]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed plays the same game. By default 1.")
]
Rules = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="Basketball: nba or fiba. Soccer: ifab, or five for five-a-side."
    ),
]
Minutes = Annotated[
    float | None, typer.Option(metavar="N", help="The length of a quarter, or of a half.")
]
Knockout = Annotated[
    bool, typer.Option("--knockout", help="Soccer: settle a draw by extra time and a shoot-out.")
]
