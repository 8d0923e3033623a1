"""The commands that play strategies against each other: `compare` and `tune`."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sideline.arguments import DEFAULT_MATCHES, DEFAULT_SEED
from sideline.commands.options import AsJson, FirstSeed, Jobs, Minutes, Rules, Strategy

if TYPE_CHECKING:
    from tools.lab.runner import Runner

Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler, to play on its workers.")
]


def compare(
    strategies: Annotated[
        list[str],
        typer.Argument(metavar="A B [C]...", help="Strategy files, or the names of bundled ones."),
    ],
    matches: Annotated[
        int, typer.Option(metavar="N", min=1, help="For each pairing.")
    ] = DEFAULT_MATCHES,
    seed: FirstSeed = DEFAULT_SEED,
    independent: Annotated[
        bool, typer.Option("--independent", help="Give each match its own seed, not each pair.")
    ] = False,
    rules: Rules = None,
    minutes: Minutes = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    plays: Annotated[bool, typer.Option("--plays", help="Print every play in full.")] = False,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.comparison", help="Save it, for `sideline report`."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play strategies against each other many times, and say which is better, and why."""
    from tools.lab import comparing
    from tools.lab.comparison_file import check_comparison_path, save_comparison
    from tools.lab.contestants import entered
    from tools.lab.sheets import comparison_sheets

    contestants, terms = entered(strategies, rules, minutes)
    schedule = comparing.Schedule(matches, seed, independent)
    if out is not None:
        check_comparison_path(out)
    with _runner(terms.sport, jobs, cluster) as runner:
        found = comparing.compare(contestants, terms, schedule, runner)
        if out is not None:
            save_comparison(found, out)
            typer.echo(f"Wrote {out}", err=True)
    if as_json:
        headline = {"matches": found.matches, "margin": found.margin, "interval": found.interval}
        typer.echo(json.dumps(headline | found.model_dump(mode="json")))
    else:
        _print(comparison_sheets(found, plays))


def tune(
    strategy: Strategy,
    against: Annotated[
        str | None,
        typer.Option(metavar="STRATEGY", help="The opponent. By default, the sport's default."),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The new strategy. By default, NAME-tuned.yaml."),
    ] = None,
    matches: Annotated[
        int, typer.Option(metavar="N", min=2, help="To learn from. The check plays twice as many.")
    ] = DEFAULT_MATCHES,
    seed: FirstSeed = DEFAULT_SEED,
    rules: Rules = None,
    minutes: Minutes = None,
    jobs: Jobs = None,
    cluster: Cluster = None,
    as_json: AsJson = False,
) -> None:
    """Learn a strategy's risks and rewards from simulation, and check the gain on fresh seeds."""
    from pydantic import TypeAdapter

    from tools.lab import tuning
    from tools.lab.comparing import Schedule
    from tools.lab.contestants import entered_against
    from tools.lab.sheets import tuning_sheets
    from tools.lab.tuned_file import TunedFile

    sides, file = entered_against(strategy, against, rules, minutes), TunedFile(strategy, out)
    with _runner(sides[-1].sport, jobs, cluster) as runner:
        tuned = tuning.tune(*sides, Schedule(matches, seed), file, runner)
    typer.echo(f"Wrote {tuned.path}", err=True)
    if as_json:
        typer.echo(json.dumps(TypeAdapter(tuning.Tuned).dump_python(tuned, mode="json")))
    else:
        _print(tuning_sheets(tuned))


@contextmanager
def _runner(sport: str, jobs: int | None, cluster: str | None) -> Iterator["Runner"]:
    from sideline.first_start import compile_game
    from sideline.progress import shown_progress, tell
    from tools.lab.pools import RESUME
    from tools.lab.runner import Runner

    if cluster is None:
        compile_game(sport)
    runner = Runner(jobs, cluster, tell=tell)
    try:
        with shown_progress() as runner.progress, runner:
            yield runner
    except KeyboardInterrupt:
        tell(f"{runner.saved} matches are saved. {RESUME}")
        raise


def _print(sheets: Iterable[Any]) -> None:
    """Text is not wrapped, so that a command can be copied whole."""
    from rich.console import Console
    from rich.text import Text

    console = Console()
    for sheet in sheets:
        console.print(sheet, soft_wrap=isinstance(sheet, Text))
