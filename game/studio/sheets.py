"""Contact sheets: a row of instants for each drill and each angle."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path

from PIL import Image

from game.screen import Size
from game.stage.display import open_display, read_pixels
from game.stage.quality import Quality
from game.stage.staging import Staging
from game.studio.studio import Angle, Studio
from models.colours import WHITE
from models.lettering import write
from sim_core.files import atomic_write
from sim_core.recording.recording import Recording

_LETTERS = 9  # pixels high


def write_sheet(
    out: Path,
    drills: Mapping[str, Recording],
    times: Sequence[float],
    angles: Sequence[Angle],
    picture: tuple[Size, Quality, Staging],
) -> None:
    (width, height), rows = picture[0], len(drills) * len(angles)
    sheet = Image.new("RGBA", (width * len(times), height * rows))
    for index, cell in enumerate(_cells(drills, times, angles, *picture)):
        row, column = divmod(index, len(times))
        sheet.paste(cell, (column * width, row * height))
    with atomic_write(out) as draft:
        sheet.convert("RGB").save(draft)


def _cells(
    drills: Mapping[str, Recording],
    times: Sequence[float],
    angles: Sequence[Angle],
    size: Size,
    quality: Quality,
    staging: Staging,
) -> Iterator[Image.Image]:
    base, label = open_display(size, offscreen=True), (size[0] / 2, _LETTERS + 2, size[0], _LETTERS)
    for name, recording in drills.items():
        with closing(Studio(base, recording, quality, staging)) as studio:
            for angle in angles:
                for time in times:
                    studio.show(time, angle)
                    cell = Image.fromarray(read_pixels(base)).convert("RGBA")
                    write(cell, f"{name} {time:.2f}", label, WHITE)
                    yield cell
