"""The commands for writing a strategy: `design`, `check`, `schema` and `plan`."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from sideline.commands.options import USUAL_SIZE, AsJson, PictureSize, Strategy
from sim_core.errors import InputError

if TYPE_CHECKING:
    from strategies.explain import Choice

_HEADINGS = f"{'chance':>8}{'short':>8}{'long':>8}{'score':>10}  play"


def design(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="A strategy file, a new one to make, or a bundled strategy to start from.",
        ),
    ] = None,
    sport: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Of a new strategy: basketball, the default, or soccer."),
    ] = None,
    size: PictureSize = USUAL_SIZE,
) -> None:
    """Draw a strategy with the mouse, test it, and watch it played."""
    from game.screen import parse_size
    from sideline.designing import open_designer

    open_designer(file, sport, parse_size(size))


def check(
    files: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="Files, or the names of bundled ones."),
    ],
) -> None:
    """Check strategies, rosters, defence tables and behaviours, and say how to mend them."""
    from strategies.check import check_file
    from strategies.problems import listing

    errors = []
    for verdict in map(check_file, files):
        if not verdict.playable:
            errors.append(listing(verdict.problems))
            continue
        count = len(verdict.problems)
        caveat = f", with {count} warning{'s' * (count > 1)}" if count else ""
        if count:
            typer.echo(listing(verdict.problems), err=True)
        typer.echo(f"{verdict.file}: a valid {verdict.kind}{caveat}")
    if errors:
        raise InputError("\n".join(errors))


def schema() -> None:
    """Print the JSON Schema of a strategy file, for your editor."""
    from strategies.json_schema import schema_text

    typer.echo(schema_text(), nl=False)


def plan(
    strategy: Strategy,
    start: Annotated[
        str | None,
        typer.Option("--from", metavar="MAP", help="Where to start. By default, each opening."),
    ] = None,
    experience: Annotated[
        float | None, typer.Option(metavar="X", help="0 to 1, in place of the strategy's own.")
    ] = None,
    phase: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only the plays that this phase allows.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the plays from a map, with their scores and how often each is called."""
    from strategies.explain import explain_plays

    choices = explain_plays(strategy, start, experience, phase)
    if as_json:
        plays = [asdict(play) for choice in choices for play in choice.plays]
        options = dict.fromkeys(option for choice in choices for option in choice.options)
        exact = all(choice.exact for choice in choices)
        typer.echo(json.dumps({"plays": plays, "exact": exact, "options": [*map(asdict, options)]}))
    elif any(choice.plays for choice in choices):
        typer.echo("\n\n".join([*map(_table, choices), _legend(choices[0].experience)]))
    elif phase is not None:
        typer.echo(f"The phase {phase} allows no play{f' from {start}' if start else ''}.")
    elif start is None:
        typer.echo("This strategy has no transitions, and so no plays.")
    else:
        typer.echo(f"No transition leaves {start}, so no play starts there.")


def _table(choice: "Choice") -> str:
    title = f"Plays from {choice.start}"
    if not choice.exact:
        title += " (too many to list: this is a sample, and `long` is an estimate)"
    lines = [title, _HEADINGS]
    for play in choice.plays:
        figures = f"{play.probability:8.2%}{play.short_term:8.2%}{play.long_term:8.2%}"
        figures += f"{play.score:10.3g}"
        steps = zip(play.transitions, play.factors, strict=True)
        lines.append(f"{figures}  {' > '.join(play.maps)}")
        lines.append(
            f"{'':{len(figures)}}    {', '.join(f'{name} ({x:.3g})' for name, x in steps)}"
        )
    if choice.options:
        lines += ["Options, taken when the defence opens them", *(f"  {x}" for x in choice.options)]
    return "\n".join(lines)


def _legend(experience: float) -> str:
    return (
        "score   the product of each transition's (1 - risk) x reward, shown in brackets\n"
        "short   the chance if transitions are picked one at a time, each by its own score\n"
        "long    the chance if whole plays are picked, by their scores\n"
        f"chance  {1 - experience:g} x short + {experience:g} x long, at experience {experience:g}"
    )
