"""The `whatif` command."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sideline.arguments import DEFAULT_RUNS, DEFAULT_SEED
from sideline.commands.options import AsJson, Away, Beside, FirstSeed, Home, Recorded

if TYPE_CHECKING:
    from tools.lab.what_if.chances import Chances


def what_if(
    recording: Recorded,
    at: Annotated[float, typer.Option(metavar="S", help="When, in seconds of the recording.")],
    beside: Beside = None,
    home: Home = None,
    away: Away = None,
    runs: Annotated[int, typer.Option(metavar="N", help="How many continuations.")] = DEFAULT_RUNS,
    seconds: Annotated[
        float | None,
        typer.Option(
            metavar="S", help="Of play, to score in. By default 24 in basketball and 30 in soccer."
        ),
    ] = None,
    seed: FirstSeed = DEFAULT_SEED,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE.sideline", help="Save the first run, played to full time."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play on from a moment of a saved or a real match, for each side's chance of scoring next."""
    from sideline.first_start import compile_game
    from sideline.progress import shown_progress, warn
    from sideline.real_matches import open_aloud
    from sim_core.errors import InputError
    from sim_core.recording.file import check_recording_path, save_recording
    from tools.lab.what_if.branching import Branch
    from tools.lab.what_if.chances import chances

    if out:
        check_recording_path(out)
        if out.exists() and recording.exists() and out.samefile(recording):
            raise InputError(f"{out}: is the match itself. Give --out another name.")
    source = open_aloud([recording, *(beside or ())]).source
    compile_game(source.recording.header.sport)
    with shown_progress() as progress:
        progress("Setting the moment up", 0.0)
        branch = Branch(source, at, (home, away))
        found = chances(branch, runs, seconds, seed, lambda share: progress("Playing on", share))
    warn(found.notes)
    if out:
        save_recording(branch.play_on(seed).match.play_out(), out)
        typer.echo(f"Wrote {out}", err=True)
    typer.echo(json.dumps(asdict(found)) if as_json else _report(found))


def _report(found: "Chances") -> str:
    from tools.words import counted

    sides, runs = (found.home, found.away), counted(found.runs, "run")
    names = [f"{side.team} ({side.strategy})" for side in sides]
    width, nobody = max(map(len, [*names, "Nobody"])), found.runs - sum(s.scored for s in sides)
    lines = [f"{found.question}, from {found.at:g} s: {runs}, with 95% intervals"]
    for name, side in zip(names, sides, strict=True):
        example = "" if side.seed is None else f", as with --seed {side.seed}"
        lines.append(f"  {name:<{width}}  {side}{example}")
    return "\n".join([*lines, f"  {'Nobody':<{width}}  {nobody / found.runs:.1%}"])
