"""The commands that draw: `watch` and `render`."""

from pathlib import Path
from typing import Annotated

import typer

from game.stage.quality import Quality
from sideline.arguments import DEFAULT_CAMERA
from sideline.commands.options import (
    USUAL_SIZE,
    Athlete,
    Away,
    Beside,
    Clips,
    Floodlights,
    Home,
    Knockout,
    Minutes,
    PictureSize,
    Rules,
    Seed,
    Source,
    clip_files,
)

CameraName = Annotated[
    str,
    typer.Option(
        metavar="NAME",
        help="director, sideline, tactical, behind, follow, first-person, free, orbit, or fixed1 "
        "to fixed8. Name a player as in follow:home6 or first-person:away4.",
    ),
]
Speed = Annotated[float, typer.Option(metavar="X", help="From 0.25 to 16.")]


def watch(
    source: Source,
    beside: Beside = None,
    home: Home = None,
    away: Away = None,
    seed: Seed = None,
    rules: Rules = None,
    minutes: Minutes = None,
    knockout: Knockout = False,
    at: Annotated[
        float, typer.Option(metavar="S", help="Where to begin, in seconds of the recording.")
    ] = 0.0,
    camera: CameraName = DEFAULT_CAMERA,
    speed: Speed = 1.0,
    highlights: Annotated[
        bool, typer.Option("--highlights", help="Show only the best of the match.")
    ] = False,
    quality: Annotated[
        Quality | None, typer.Option(help="By default, chosen to suit the graphics card.")
    ] = None,
    size: PictureSize = USUAL_SIZE,
    athlete: Athlete = None,
    clips: Clips = None,
    floodlights: Floodlights = False,
) -> None:
    """Open a match in a window. H lists the keys."""
    from game.menus.setup import Opener
    from game.screen import parse_size
    from game.stage.staging import staging_for
    from sideline.showing import show
    from sideline.sources import open_booking

    opener = Opener(open_booking(source, home, away, seed, rules, minutes, knockout, beside or ()))
    sport = opener.booking.recording.header.sport
    staging = staging_for(sport, athlete, clip_files(clips), floodlights)
    show(opener, camera, speed, quality, parse_size(size), staging, at=at, highlights=highlights)


def render(
    source: Source,
    out: Annotated[Path, typer.Option(metavar="FILE", help="A .png, .mp4 or .gif.")],
    beside: Beside = None,
    at: Annotated[
        float | None, typer.Option(metavar="S", help="When, in seconds of the recording.")
    ] = None,
    until: Annotated[
        float | None, typer.Option(metavar="S", help="The end of a clip. By default 6 s later.")
    ] = None,
    highlights: Annotated[
        bool,
        typer.Option(
            "--highlights",
            help="The best of the match, with replays. --at and --until choose a part of it.",
        ),
    ] = False,
    home: Home = None,
    away: Away = None,
    seed: Seed = None,
    rules: Rules = None,
    minutes: Minutes = None,
    knockout: Knockout = False,
    camera: CameraName = DEFAULT_CAMERA,
    speed: Speed = 1.0,
    size: PictureSize = USUAL_SIZE,
    quality: Annotated[Quality, typer.Option(help="Low is much the fastest.")] = Quality.HIGH,
    mute: Annotated[bool, typer.Option("--mute", help="Give an .mp4 no sound.")] = False,
    show: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GRAPHIC", help="Add feed, strategy or prediction, or any that --hide all took."
        ),
    ] = None,
    hide: Annotated[
        list[str] | None,
        typer.Option(
            metavar="GRAPHIC",
            help="Leave out score-bug, name-tags, radar, captions, play-line, panels, summaries, "
            "or all. Repeat it for more.",
        ),
    ] = None,
    athlete: Athlete = None,
    clips: Clips = None,
    floodlights: Floodlights = False,
) -> None:
    """Write a still, a clip or the highlights of a match. Needs no display."""
    from game import video
    from game.screen import parse_size
    from game.stage.staging import staging_for
    from sideline.first_start import warn_of_lost_work
    from sideline.sources import open_booking

    match = open_booking(source, home, away, seed, rules, minutes, knockout, beside or ()).source
    staging = staging_for(match.recording.header.sport, athlete, clip_files(clips), floodlights)
    settings = video.settings_for(show or (), hide or (), mute)
    warn_of_lost_work(match.recording.header.sport)
    path = video.render(
        match, out, at, until, camera, parse_size(size), quality, staging,
        highlights=highlights, speed=speed, settings=settings,
    )  # fmt: skip
    typer.echo(f"Wrote {path}", err=True)
