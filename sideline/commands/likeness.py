"""`sideline likeness`: how like its teacher a learned team is."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from sideline.arguments import DEFAULT_SEED
from sideline.commands.options import AsJson, Seed

if TYPE_CHECKING:
    from collections.abc import Iterator

    from tools.learning.likeness.findings import Findings
    from tools.learning.likeness.study import Plan
    from tools.learning.teaching import Named

Matches = Annotated[
    list[Path],
    typer.Argument(metavar="RECORDING...", help="Soccer matches, as `learn` takes them."),
]
Report = Annotated[
    Path | None, typer.Option(metavar="FILE.html", help="The report, with its charts.")
]
Teacher = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The teacher: home, away or a name. By default, both."),
]
Split = Annotated[
    str | None,
    typer.Option(
        metavar="HOW",
        help="time: hold out each second half. match: hold out the later half of the "
        "recordings, which is the default for several.",
    ),
]
Swap = Annotated[
    bool, typer.Option("--swap", help="Learn from the later part, and judge on the earlier.")
]
Players = Annotated[
    str, typer.Option(metavar="WHO", help="Whom the behaviour drives: ball or all.")
]
Opponent = Annotated[
    str | None,
    typer.Option(
        metavar="STRATEGY",
        help="In the simulated matches. By default the teacher's own, or else a plain team.",
    ),
]
Rival = Annotated[
    str | None,
    typer.Option(metavar="STRATEGY", help="Another style, to tell the teacher's from."),
]
Simulated = Annotated[
    int, typer.Option(metavar="N", min=0, help="Simulated at each sample size. 0 plays none.")
]
Half = Annotated[float, typer.Option(metavar="N", help="The length of their halves.")]


def likeness(
    recordings: Matches,
    out: Report = None,
    team: Teacher = None,
    split: Split = None,
    swap: Swap = False,
    players: Players = "ball",
    opponent: Opponent = None,
    rival: Rival = None,
    matches: Simulated = 12,
    minutes: Half = 15,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Learn from part of some soccer, and judge the learner on the part held out."""
    from tools.learning.likeness.study import Plan
    from tools.pages.page import check_page_path

    plan = Plan(
        split=split, swap=swap, matches=matches, minutes=minutes, opponent=opponent, rival=rival,
        players=players, seed=DEFAULT_SEED if seed is None else seed,
    )  # fmt: skip
    plan.check()
    if out is not None:
        check_page_path(out)
    _report(_studied(recordings, team, plan), out, as_json)


def _studied(recordings: list[Path], team: str | None, plan: "Plan") -> "Findings":
    from sideline.first_start import compile_game
    from sideline.progress import shown_progress, warn
    from sideline.teachers import matches_in
    from tools.learning.likeness import parts, study

    if plan.matches:
        compile_game("soccer")
    warnings: list[str] = []
    with shown_progress() as progress:
        files = cast("Iterator[Named]", matches_in(recordings, warnings, progress))
        watched = [parts.whole(name, recording, team) for name, recording in files]
        findings = study.study(watched, plan, progress)
    warn(warnings)
    return findings


def _report(findings: "Findings", out: Path | None, as_json: bool) -> None:
    from rich.console import Console

    from tools.learning.likeness import summary

    if out is not None:
        from tools.learning.likeness.page import write_page

        write_page(findings, out)
        typer.echo(f"Wrote {out}", err=True)
    if as_json:
        typer.echo(json.dumps(summary.as_data(findings)))
    else:
        Console().print(summary.sheet_of(findings))
