"""The arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from game.screen import DEFAULT_SIZE
from sim_core.errors import InputError

USUAL_SIZE = "{}x{}".format(*DEFAULT_SIZE)
_STRATEGY = "A strategy file, or the name of a bundled one, such as motion or possession."

Source = Annotated[
    str,
    typer.Argument(
        metavar="SOURCE",
        help="`basketball` or `soccer`, a .sideline file, or any file that `import` reads.",
    ),
]
Sport = Annotated[str, typer.Argument(metavar="SPORT", help="basketball or soccer")]
Beside = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[FILE]...", help="A real match's other files, such as its events."),
]
Recorded = Annotated[
    Path, typer.Argument(metavar="RECORDING", help="A .sideline file, or any that `import` reads.")
]
Strategy = Annotated[
    str, typer.Argument(metavar="STRATEGY", help="A file, or the name of a bundled strategy.")
]
Home = Annotated[str | None, typer.Option(metavar="STRATEGY", help=_STRATEGY)]
Away = Annotated[str | None, typer.Option(metavar="STRATEGY", help=_STRATEGY)]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed plays the same game. By default 1.")
]
FirstSeed = Annotated[int, typer.Option(metavar="N", help="The first. The rest count up from it.")]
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
Athlete = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE.glb", help="A rigged glTF humanoid to play everyone, or its mapping file."
    ),
]
Clips = Annotated[
    list[str] | None,
    typer.Option(
        "--clip",
        metavar="NAME=FILE.bvh",
        help="Motion capture in place of a clip, or its mapping file. Repeat it for more. "
        "`sideline animate SPORT --list-clips` gives the names.",
    ),
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Processes. By default, one a core.")
]
PictureSize = Annotated[str, typer.Option(metavar="WxH", help="Width and height in pixels.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Floodlights = Annotated[bool, typer.Option("--floodlights", help="Soccer: play at night.")]


def clip_files(pairs: list[str] | None) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for pair in pairs or []:
        name, _, file = pair.partition("=")
        if not (name and file):
            raise InputError(f"--clip {pair} needs a name and a file, as in --clip run=mine.bvh.")
        if name in files:
            raise InputError(f"--clip {name} is given twice. Keep one.")
        files[name] = Path(file).expanduser()  # a shell leaves a ~ after the = as it is
    return files
