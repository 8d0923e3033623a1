"""The commands that draw: `watch` and `render`."""

from pathlib import Path
from typing import Annotated

import typer

from game.stage.quality import Quality
from sideline.commands.options import Away, Home, Knockout, Minutes, Rules, Seed, Source

CameraName = Annotated[
    str, typer.Option(metavar="NAME", help="sideline, orbit, tactical, or fixed1 to fixed8.")
]
PictureSize = Annotated[str, typer.Option(metavar="WxH", help="Width and height in pixels.")]


def watch(
    source: Source,
    home: Home = None,
    away: Away = None,
    seed: Seed = None,
    rules: Rules = None,
    minutes: Minutes = None,
    knockout: Knockout = False,
    camera: CameraName = "sideline",
    speed: Annotated[float, typer.Option(metavar="X", help="From 0.25 to 16.")] = 1.0,
    quality: Annotated[
        Quality | None, typer.Option(help="By default, chosen to suit the graphics card.")
    ] = None,
    size: PictureSize = "1280x720",
) -> None:
    """Open a match in a window. H lists the keys."""
    from game import viewer
    from game.screen import parse_size
    from sideline.sources import open_source

    match = open_source(source, home, away, seed, rules, minutes, knockout)
    viewer.watch(match, camera, speed, quality, parse_size(size))


def render(
    source: Source,
    at: Annotated[float, typer.Option(metavar="S", help="When, in seconds of the recording.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="A .png, .mp4 or .gif.")],
    until: Annotated[
        float | None, typer.Option(metavar="S", help="The end of a clip. By default 6 s later.")
    ] = None,
    home: Home = None,
    away: Away = None,
    seed: Seed = None,
    rules: Rules = None,
    minutes: Minutes = None,
    knockout: Knockout = False,
    camera: CameraName = "sideline",
    size: PictureSize = "1280x720",
    quality: Annotated[Quality, typer.Option(help="Low is much the fastest.")] = Quality.HIGH,
) -> None:
    """Write a still or a clip of a match. Needs no display."""
    from game import video
    from game.screen import parse_size
    from sideline.sources import open_source

    match = open_source(source, home, away, seed, rules, minutes, knockout)
    path = video.render(match, out, at, until, camera, parse_size(size), quality)
    typer.echo(f"Wrote {path}", err=True)
