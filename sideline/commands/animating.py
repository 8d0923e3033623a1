"""`animate`: one athlete, in a window or on a contact sheet."""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from game.stage.quality import Quality
from sideline.commands.options import Athlete, Clips, Sport, clip_files
from sim_core.errors import InputError, SidelineError

if TYPE_CHECKING:
    from game.studio.takes import Angle, Casting, Picture, Take

CELL, WINDOW = "200x280", "720x800"
SHORTEST_M, TALLEST_M = 1.4, 2.4
_HEIGHTS = f"{SHORTEST_M} to {TALLEST_M} m"


class View(StrEnum):
    SIDE = "side"
    FRONT = "front"
    BACK = "back"
    QUARTER = "quarter"
    FACE = "face"


_ANGLES = {  # the fields of an Angle
    View.SIDE: (90.0,),
    View.FRONT: (0.0,),
    View.BACK: (180.0,),
    View.QUARTER: (40.0, 14.0),
    View.FACE: (25.0, 3.0, 0.9, 1.65),
}


def animate(
    sport: Sport,
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[NAME]...", help="Drills or clips. With none, drills are listed."),
    ] = None,
    list_clips: Annotated[
        bool, typer.Option("--list-clips", help="List the clips that --clip can replace.")
    ] = False,
    blend: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="RIGHT AHEAD", help="Move at this velocity, in m/s."),
    ] = None,
    guarding: Annotated[bool, typer.Option("--guarding", help="Blend a defender's gaits.")] = False,
    reach: Annotated[
        tuple[float, float, float] | None,
        typer.Option(metavar="RIGHT AHEAD UP", help="Reach for a ball here, in m from the soles."),
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.png", help="Write a contact sheet, with no window.")
    ] = None,
    view: Annotated[list[View] | None, typer.Option(help="Repeat it for more rows.")] = None,
    at: Annotated[float, typer.Option(metavar="S", help="The ball is met at 2.01.")] = 1.51,
    until: Annotated[
        float | None, typer.Option(metavar="S", help="The last picture. By default 1 s later.")
    ] = None,
    frames: Annotated[int, typer.Option(metavar="N", min=1, help="Pictures in a row.")] = 9,
    height: Annotated[float | None, typer.Option(metavar="M", help=f"From {_HEIGHTS}.")] = None,
    left: Annotated[bool, typer.Option("--left", help="Left-handed or left-footed.")] = False,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Of each picture.")] = None,
    quality: Quality = Quality.MEDIUM,
    athlete: Athlete = None,
    clips: Clips = None,
) -> None:
    """Show a drill, a clip, a blend or a reach on one athlete, or write a contact sheet."""
    from game.screen import parse_size
    from game.stage.staging import staging_for
    from game.studio.takes import CLIP, Angle, Casting, Picture
    from tools.fixtures import sport_named

    sport_named(sport)
    files = clip_files(clips)
    if not (names or blend or reach):  # what he has brought is what he wants to see
        names = [CLIP + name for name in files] or (["idle"] if athlete else [])
    if list_clips or not (names or blend or reach):
        typer.echo("\n".join(_clips(sport) if list_clips else _drills(sport)))
        return
    takes = _takes(Casting(sport, height, left), names or [], blend, guarding, reach)
    staging = staging_for(sport, athlete, files)
    picture = Picture(parse_size(size or (CELL if out else WINDOW)), quality, staging)
    views = view or ([View.SIDE, View.FRONT] if out else [View.QUARTER])
    angles = [Angle(*_ANGLES[each]) for each in views]
    if out is None:
        _show(takes, angles[0], picture)
        return
    from game.studio.sheets import Span, write_sheet

    write_sheet(out, takes, Span(at, until, frames), angles, picture)
    typer.echo(f"Wrote {out}", err=True)


def _drills(sport: str) -> list[str]:
    from animation.drills.catalogue import DRILLS

    return [name.replace(" ", "-") for name in DRILLS[sport]]


def _clips(sport: str) -> list[str]:
    from animation.animator import GRAPHS
    from animation.guests.catalogue import catalogue_of, described

    return [f"{name:24} {described(each)}" for name, each in catalogue_of(GRAPHS[sport]).items()]


def _takes(
    casting: "Casting",
    names: list[str],
    velocity: tuple[float, float] | None,
    guarding: bool,
    target: tuple[float, float, float] | None,
) -> dict[str, "Take"]:
    from animation.drills.catalogue import blend, reach
    from sim_core.recording.frames import Stance

    if casting.height is not None and not SHORTEST_M <= casting.height <= TALLEST_M:
        raise InputError(f"--height {casting.height:g} is no athlete's. Give {_HEIGHTS}.")
    if guarding and not velocity:
        raise InputError("--guarding chooses the gaits for --blend. Add that, as in --blend 1.5 0.")
    takes = {name: casting.take_named(name) for name in names}
    if velocity:
        stance = Stance.MARK if guarding else Stance.FREE
        takes["blend"] = casting.take_of(blend(casting.sport, *velocity, stance))
    if target:
        takes["reach"] = casting.take_of(reach(casting.sport, *target))
    return takes


def _show(takes: Mapping[str, "Take"], angle: "Angle", picture: "Picture") -> None:
    from game.screen import has_display
    from game.studio.turntable import KEYS, show_takes

    if not has_display():
        raise SidelineError("There is no display. Add --out sheet.png for a contact sheet.")
    typer.echo(KEYS, err=True)
    show_takes(takes, angle, picture)
