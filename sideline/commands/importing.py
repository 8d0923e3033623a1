"""The commands for real matches: `import` and `detect`."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sideline.commands.options import AsJson
from sim_core.errors import InputError

if TYPE_CHECKING:
    from tools.detection.scoring import Score
    from tools.importing.tracking import Tracking

_WINDOW_S, _WIDEST_WINDOW_S = 0.5, 60.0

Files = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...",
        help="One match: its positions, with any metadata and events. Each may be compressed, "
        "and a zip archive or a folder stands for its files.",
    ),
]
SportName = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="basketball or soccer. By default, as the files show."),
]
FormatName = Annotated[
    str | None,
    typer.Option(
        "--format", metavar="NAME", help="Such as table, rcg or sportvu. By default, by content."
    ),
]
HomeAttacks = Annotated[
    str | None,
    typer.Option(
        metavar="END",
        help="right (+x) or left (-x): in the file's first period. By default, as the play shows.",
    ),
]
Smoothing = Annotated[
    float | None,
    typer.Option(metavar="S", help="Seconds; 0 for none. By default, to suit the noise."),
]
SettingsFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="The soccer detector's, from `sideline detect --tune`."),
]
Changes = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="A setting of the soccer detector: vicinity, grace_period, goalpost_distance, "
        "min_failed_pass, min_turn or min_speed_change. Repeat it for more.",
    ),
]
TeamName = Annotated[str | None, typer.Option(metavar="NAME", help="In place of the file's.")]


def import_match(
    files: Files,
    out: Annotated[Path, typer.Option(metavar="FILE.sideline", help="The recording to write.")],
    sport: SportName = None,
    format_name: FormatName = None,
    home_attacks: HomeAttacks = None,
    smoothing: Smoothing = None,
    ignore_events: Annotated[
        bool, typer.Option("--ignore-events", help="Go by positions alone, not the file's events.")
    ] = False,
    home_name: TeamName = None,
    away_name: TeamName = None,
    settings: SettingsFile = None,
    changes: Changes = None,
) -> None:
    """Turn a real match's tracking data or a RoboCup log into a recording."""
    from sideline.progress import shown_progress, warn
    from sideline.real_matches import options_for
    from sim_core.recording.file import check_recording_path, save_recording
    from tools.importing import pipeline
    from tools.importing.summary import summary_of

    check_recording_path(out)
    options = options_for(
        sport=sport, format=format_name, home_attacks=home_attacks, smoothing=smoothing,
        source_events=not ignore_events, home_name=home_name, away_name=away_name,
        settings=settings, detector=_named_values(changes),
    )  # fmt: skip
    with shown_progress() as progress:
        imported = pipeline.import_match(files, options, progress)
    warn(imported.warnings)
    save_recording(imported.recording, out)
    typer.echo("\n".join(summary_of(imported)))
    typer.echo(f"Wrote {out}", err=True)


def detect(
    files: Files,
    window: Annotated[
        float, typer.Option(metavar="S", help="How far apart a found and a true event may be.")
    ] = _WINDOW_S,
    by_player: Annotated[
        bool, typer.Option("--by-player", help="They must be by the same player too.")
    ] = False,
    tune: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE.yaml", help="Soccer: search for better settings, and save them."
        ),
    ] = None,
    sport: SportName = None,
    format_name: FormatName = None,
    home_attacks: HomeAttacks = None,
    smoothing: Smoothing = None,
    settings: SettingsFile = None,
    changes: Changes = None,
    as_json: AsJson = False,
) -> None:
    """Score the events found from positions alone against a match's own, or tune the detector."""
    from sideline.progress import shown_progress, warn
    from sideline.real_matches import options_for
    from tools.detection import scoring, tuning
    from tools.importing import pipeline
    from tools.importing.detector_settings import check_settings_path, write_settings

    if not 0 < window <= _WIDEST_WINDOW_S:
        raise InputError(f"--window {window:g} is out of range. Give seconds, such as 0.5 or 4.")
    if tune is not None:
        check_settings_path(tune)
    options = options_for(
        sport=sport, format=format_name, home_attacks=home_attacks, smoothing=smoothing,
        settings=settings, detector=_named_values(changes),
    )  # fmt: skip
    with shown_progress() as progress:
        tracking = pipeline.cleaned_match(files, options, progress)
        _check_truth(files[0], tracking, tuning=tune is not None)
        if tune is not None:
            tuned = tuning.tune([tracking], window, by_player, options.detector, progress)
            options = replace(options, detector=tuned.settings)
        progress("Finding the events", 0.0)
        found = scoring.reports_of(tracking, pipeline.detected(tracking, options))
    warn(tracking.warnings)
    if tune is not None:
        write_settings(options.detector, tune)
        typer.echo(f"Wrote {tune}: F1 went from {tuned.before:.3f} to {tuned.after:.3f}", err=True)
    scores = scoring.scores(found, tracking.reports, window, by_player)
    if as_json:
        used = asdict(options.detector) if tracking.sport == "soccer" else {}
        figures = {name: _figures(score) for name, score in scores.items()}
        typer.echo(json.dumps({"settings": used, "scores": figures}))
    else:
        _print_scores(scores)


def _check_truth(file: Path, tracking: "Tracking", tuning: bool) -> None:
    if not any(report.type in ("pass", "shot") for report in tracking.reports):
        raise InputError(
            f"{file}: comes with no passes or shots to score against. Give its events too, as in "
            "`sideline detect tracking.csv events.csv`. To list what is found, run "
            "`sideline export tracking.csv --events found.csv`."
        )
    if tuning and tracking.sport != "soccer":
        raise InputError(f"{file}: only soccer's detector has settings. Leave out --tune.")


def _figures(score: "Score") -> dict[str, float]:
    names = ("true", "found", "matched", "precision", "recall", "f1")
    return {name: round(getattr(score, name), 4) for name in names}


def _print_scores(scores: dict[str, "Score"]) -> None:
    typer.echo(
        f"{'':18}{'true':>6}{'found':>7}{'matched':>9}{'precision':>11}{'recall':>8}{'F1':>7}"
    )
    for name, it in scores.items():
        shares = f"{it.precision:11.3f}{it.recall:8.3f}{it.f1:7.3f}" if it.true or it.found else ""
        typer.echo(f"{name:18}{it.true:6}{it.found:7}{it.matched:9}{shares}")


def _named_values(pairs: list[str] | None) -> dict[str, object]:
    values: dict[str, object] = {}
    for pair in pairs or []:
        name, _, value = pair.partition("=")
        if not (name and value):
            raise InputError(f"--set {pair} needs a name and a value, as in --set vicinity=1.2.")
        values[name] = value
    return values
