"""The `predict` command."""

import json
from pathlib import Path
from typing import Annotated

import typer

from sideline.commands.options import AsJson, Away, Beside, Home, Minutes, Rules, Seed, Source
from sim_core.errors import InputError

Database = Annotated[
    list[Path] | None,
    typer.Option(
        metavar="FILE", help="Learn from this match, and judge all of SOURCE. Repeat it for more."
    ),
]
Share = Annotated[
    float | None,
    typer.Option(metavar="X", help="Learn from so much of SOURCE. By default its first half."),
]
Ahead = Annotated[
    list[float] | None,
    typer.Option(metavar="S", help="A look-ahead. Repeat it for more. By default 0.4 to 8 s."),
]
Sigma = Annotated[
    float | None,
    typer.Option(
        metavar="M",
        help="How far a player's presence spreads. By default 4 m in soccer, 1.6 in five-a-side "
        "and 1.2 in basketball.",
    ),
]


def predict(
    source: Source,
    beside: Beside = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Plot the scores: a .png, .svg or .pdf.")
    ] = None,
    database: Database = None,
    share: Share = None,
    ahead: Ahead = None,
    grid: Annotated[
        str, typer.Option(metavar="LxW", help="Cells along the field and across it.")
    ] = "32x21",
    sigma: Sigma = None,
    in_play: Annotated[
        bool, typer.Option("--in-play", help="Judge only forecasts made with the ball in play.")
    ] = False,
    home: Home = None,
    away: Away = None,
    seed: Seed = None,
    rules: Rules = None,
    minutes: Minutes = None,
    as_json: AsJson = False,
) -> None:
    """Score forecasts of where the players and the ball will be, against look-ahead."""
    from rich.console import Console

    from sideline.first_start import played_out
    from sideline.real_matches import open_aloud
    from sideline.sources import open_booking
    from tools.prediction import showing
    from tools.prediction.report import LOOK_AHEADS_S, Request, cells_from, report_on

    request = Request(ahead or LOOK_AHEADS_S, share, cells_from(grid), sigma, in_play)
    if database and share is not None:
        raise InputError("--share and --database both say what to learn from. Keep one.")
    if out:
        showing.check_plot_path(out)
    match = open_booking(source, home, away, seed, rules, minutes, beside=beside or ()).source
    others = [(str(path), open_aloud([path]).recording) for path in database or ()]
    report = report_on((source, played_out(match)), request, others)
    if as_json:
        typer.echo(json.dumps(report.as_json()))
    else:
        Console().print(showing.table_of(report))
    if out:
        showing.plot(report, out)
        typer.echo(f"Wrote {out}", err=True)
