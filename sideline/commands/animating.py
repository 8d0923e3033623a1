"""`animate`: one athlete, in a window or on a contact sheet."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.stage.quality import Quality
from sideline.commands.options import Athlete
from sim_core.errors import InputError, SidelineError

if TYPE_CHECKING:
    from animation.drills.catalogue import Drill

MOST_CELLS = 400
CELL, WINDOW = "200x280", "720x800"


class View(StrEnum):
    SIDE = "side"
    FRONT = "front"
    BACK = "back"
    QUARTER = "quarter"
    FACE = "face"


_ANGLES = {
    View.SIDE: (90.0,),
    View.FRONT: (0.0,),
    View.BACK: (180.0,),
    View.QUARTER: (40.0, 14.0),
    View.FACE: (25.0, 3.0, 0.9, 1.65),
}


def animate(
    sport: Annotated[str, typer.Argument(metavar="SPORT", help="basketball or soccer")],
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[DRILL]...", help="With none, they are listed.")
    ] = None,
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
    at: Annotated[float, typer.Option(metavar="S", min=0, help="The ball is met at 2.01.")] = 1.51,
    until: Annotated[float, typer.Option(metavar="S", min=0, help="The last picture.")] = 2.51,
    frames: Annotated[int, typer.Option(metavar="N", min=1, help="Pictures in a row.")] = 9,
    height: Annotated[float | None, typer.Option(metavar="M", min=1.4, max=2.4)] = None,
    left: Annotated[bool, typer.Option("--left", help="Left-handed or left-footed.")] = False,
    size: Annotated[str | None, typer.Option(metavar="WxH", help="Of each picture.")] = None,
    quality: Quality = Quality.MEDIUM,
    athlete: Athlete = None,
) -> None:
    """Show a move, a blend of gaits or a reach on one athlete, or write a contact sheet."""
    from animation.drills.catalogue import DRILLS
    from game.screen import parse_size
    from game.stage.staging import staging_for
    from tools.fixtures import sport_named

    sport_named(sport)
    drills = _chosen(sport, names or [], blend, guarding, reach)
    if not drills:
        typer.echo("\n".join(name.replace(" ", "-") for name in DRILLS[sport]))
        return
    who: dict[str, Any] = {"left_handed": left} | ({"height": height} if height else {})
    recordings = {name: drill(**who).recording() for name, drill in drills.items()}
    picture = (parse_size(size or (CELL if out else WINDOW)), quality, staging_for(sport, athlete))
    if out is None:
        _show(recordings, (view or [View.QUARTER])[0], picture)
    else:
        _write(out, recordings, (at, until, frames), view or [View.SIDE, View.FRONT], picture)


def _chosen(
    sport: str,
    names: list[str],
    velocity: tuple[float, float] | None,
    guarding: bool,
    target: tuple[float, float, float] | None,
) -> dict[str, "Drill"]:
    from animation.drills.catalogue import blend, drill_named, reach
    from sim_core.recording.frames import Stance

    drills = {name: drill_named(sport, name) for name in names}
    if velocity:
        drills["blend"] = blend(sport, *velocity, Stance.MARK if guarding else Stance.FREE)
    if target:
        drills["reach"] = reach(sport, *target)
    return drills


def _show(recordings: dict[str, Any], view: View, picture: Any) -> None:
    from game.screen import has_display
    from game.studio.studio import Angle
    from game.studio.turntable import KEYS, show_drills

    if not has_display():
        raise SidelineError("There is no display. Add --out sheet.png for a contact sheet.")
    typer.echo(KEYS, err=True)
    show_drills(recordings, Angle(*_ANGLES[view]), picture)


def _write(
    out: Path,
    recordings: dict[str, Any],
    span: tuple[float, float, int],
    views: list[View],
    picture: Any,
) -> None:
    import numpy as np

    from game.studio.sheets import write_sheet
    from game.studio.studio import Angle
    from sim_core.files import check_writable

    if out.suffix.lower() != ".png":
        raise InputError(f"{out}: a contact sheet is a picture. End its name in .png.")
    check_writable(out)
    end = min(recording.duration for recording in recordings.values())
    if not max(span[:2]) <= end:
        raise InputError(f"The drill ends at {end:g} s. Give --at and --until from 0 to {end:g}.")
    if span[2] * len(views) * len(recordings) > MOST_CELLS:
        raise InputError(f"{out}: a sheet holds {MOST_CELLS} pictures. Ask for fewer.")
    angles = [Angle(*_ANGLES[view]) for view in views]
    write_sheet(out, recordings, np.linspace(*span).tolist(), angles, picture)
    typer.echo(f"Wrote {out}", err=True)
