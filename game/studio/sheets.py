"""Contact sheets: a row of instants for each take and each angle."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.preparation import jobs_for_the_studio
from game.stage.display import open_display, read_pixels
from game.studio.studio import Studio
from game.studio.takes import Angle, Picture, Take
from game.video import do_jobs
from models.colours import WHITE
from models.lettering import write
from sim_core.errors import InputError
from sim_core.files import atomic_write, check_writable

MOST_CELLS = 400
MOST_PIXELS = 80_000_000
USUAL_SPAN_S = 1.0
_LETTERS = 9  # pixels high


class Span(NamedTuple):
    start: float  # s
    stop: float | None
    frames: int


def write_sheet(
    out: Path, takes: Mapping[str, Take], span: Span, angles: Sequence[Angle], picture: Picture
) -> None:
    (width, height), rows = picture.size, len(takes) * len(angles)
    if out.suffix.lower() != ".png":
        raise InputError(f"{out}: a contact sheet is a picture. End its name in .png.")
    check_writable(out)
    if span.frames * rows > (most := min(MOST_CELLS, MOST_PIXELS // (width * height))):
        raise InputError(f"{out}: a sheet holds {most} pictures of this size. Ask for fewer.")
    times = _times(span, min(take.recording.duration for take in takes.values()))
    open_display(picture.size, offscreen=True)  # a lack of OpenGL should not wait for the compiler
    do_jobs(jobs_for_the_studio())
    sheet = Image.new("RGB", (width * len(times), height * rows))
    for index, cell in enumerate(_cells(takes, times, angles, picture)):
        row, column = divmod(index, len(times))
        sheet.paste(cell, (column * width, row * height))
    with atomic_write(out) as draft:
        sheet.save(draft)


def _times(span: Span, end: float) -> list[float]:
    stop = min(span.start + USUAL_SPAN_S, end) if span.stop is None else span.stop
    if not (0.0 <= span.start <= end and 0.0 <= stop <= end):
        raise InputError(f"The drill ends at {end:g} s. Give --at and --until from 0 to {end:g}.")
    return np.linspace(span.start, stop, span.frames).tolist()


def _cells(
    takes: Mapping[str, Take], times: Sequence[float], angles: Sequence[Angle], picture: Picture
) -> Iterator[Image.Image]:
    base, width = open_display(picture.size, offscreen=True), picture.size[0]
    for name, take in takes.items():
        with closing(
            Studio(base, take.recording, picture.quality, picture.staging, take.graph)
        ) as studio:
            for angle in angles:
                for time in times:
                    studio.show(time, angle)
                    cell = Image.fromarray(read_pixels(base)).convert("RGBA")
                    label = (width / 2, _LETTERS + 2, width, _LETTERS)
                    write(cell, f"{name} {time:.2f}", label, WHITE)
                    yield cell
