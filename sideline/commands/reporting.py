"""`sideline report`: a match or a comparison as a page."""

from pathlib import Path
from typing import Annotated

import typer

from sideline.commands.options import Away, Beside, Home, Knockout, Minutes, Rules, Seed


def report(
    source: Annotated[
        str,
        typer.Argument(
            metavar="SOURCE",
            help="`basketball` or `soccer`, a .sideline or .comparison file, or any file that "
            "`import` reads.",
        ),
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.html", help="The page.")],
    beside: Beside = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write the tables there too, as CSV.")
    ] = None,
    home: Home = None,
    away: Away = None,
    seed: Seed = None,
    rules: Rules = None,
    minutes: Minutes = None,
    knockout: Knockout = False,
) -> None:
    """Write a match or a comparison as one web page, with its charts and tables."""
    from sideline.api import reporting

    reporting.report(
        source, *(beside or ()), out=out, csv=csv,
        home=home, away=away, seed=seed, rules=rules, minutes=minutes, knockout=knockout,
    )  # fmt: skip
    typer.echo(f"Wrote {out}" + ("" if csv is None else f", and its tables in {csv}"), err=True)
