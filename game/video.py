"""Stills and clips, with no display."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from pathlib import Path

from PIL import Image
from rich.console import Console

from game.broadcast import Broadcast
from game.cameras.crew import DEFAULT_CAMERA, Crew
from game.encoder import FORMATS, Frame, encode
from game.footage import Excerpt, footage_of
from game.preparation import Job, Preparation, jobs_for
from game.progress_bars import progress_bars, tracked
from game.screen import DEFAULT_SIZE, Size, check_size, parse_quality
from game.settings import Graphics, Settings
from game.showing import Showing
from game.sound.soundtrack import Soundtrack
from game.stage.display import open_display, read_pixels
from game.stage.quality import Quality
from game.stage.staging import AS_BUILT, Staging
from sim_core.errors import InputError, SidelineError
from sim_core.files import atomic_write, check_writable
from sim_core.recording.source import Source

STILL = ".png"
_EVERY_GRAPHIC = "all"
_POLL_S = 0.2


def render(
    source: Source,
    out: str | os.PathLike[str],
    at: float | None = None,
    until: float | None = None,
    camera: str = DEFAULT_CAMERA,
    size: Size = DEFAULT_SIZE,
    quality: Quality | str | None = None,
    staging: Staging = AS_BUILT,
    *,
    highlights: bool = False,
    speed: float = 1.0,
    settings: Settings | None = None,
) -> Path:
    """Write the picture at `at` seconds as a .png, or an `Excerpt` as an .mp4 or a .gif.
    The quality is high unless another is named."""
    path, recording, settings = Path(out), source.recording, settings or Settings()
    excerpt, form = Excerpt(at, until, highlights, speed), FORMATS.get(path.suffix.lower())
    crew = Crew(recording.header, camera)
    preset = Quality.HIGH if quality is None else parse_quality(quality)
    _check_file(path, excerpt)
    check_size(size)
    excerpt.check(recording)

    base = open_display(size, offscreen=True)  # a lack of OpenGL should not wait for the compiler
    prepare(source)
    footage = footage_of(source, excerpt, form.rate if form else 1)
    soundtrack = None
    if form and form.has_sound and settings.sound.on:
        soundtrack = Soundtrack(recording, settings.sound, len(footage), form.rate)
    with closing(Broadcast(base, recording, preset, staging, settings)) as broadcast:
        broadcast.gallery.highlights_only = highlights and settings.graphics.score_bug  # its badge
        broadcast.gallery.followed = crew.subject.chosen

        def film(showing: Showing) -> Frame:
            view = broadcast.show(showing, crew.on_air)
            sound = soundtrack.next_frame(showing, view) if soundtrack else None
            return Frame(read_pixels(base), sound)

        _write(path, footage, film, size)
    return path


def _write(
    path: Path, footage: Sequence[Showing], film: Callable[[Showing], Frame], size: Size
) -> None:
    try:
        if form := FORMATS.get(path.suffix.lower()):
            title = f"Rendering {path.name} ({len(footage) / form.rate:.1f} s)"
            with closing(tracked(footage, title)) as showings:
                encode(map(film, showings), size, path)
        else:
            with atomic_write(path) as draft:
                Image.fromarray(film(footage[0]).picture).save(draft)
    except OSError as error:
        raise SidelineError(f"{path}: cannot be written: {error.strerror or error}.") from error


def settings_for(
    show: Iterable[str] = (), hide: Iterable[str] = (), mute: bool = False
) -> Settings:
    """The defaults, and never the user's stored ones, so that a command always makes one video.
    A graphic that is named wins over `all`."""
    shown, hidden = _graphics_named(show), _graphics_named(hide)
    if both := sorted(shown & hidden):
        raise InputError(f"--show and --hide both name {both[0]}. Keep one.")
    choices = dict.fromkeys(shown, True) | dict.fromkeys(hidden, False)
    settings = Settings()
    for field, usual in Graphics():
        wanted = choices.get(field.replace("_", "-"), choices.get(_EVERY_GRAPHIC, usual))
        setattr(settings.graphics, field, wanted)
    settings.sound.on = not mute
    return settings


def prepare(source: Source) -> None:
    """Do the slow jobs of a first start, with their progress on standard error."""
    do_jobs(jobs_for(source))


def do_jobs(jobs: Sequence[Job], wait: Callable[[float], object] = time.sleep) -> None:
    """`wait` lets so many seconds pass."""
    if not jobs:
        return
    Console(stderr=True).print("Preparing for the first picture. Later ones start in seconds.")
    with Preparation(jobs) as preparation, progress_bars() as bars:
        tasks = [bars.add_task(job.title, total=1.0) for job in jobs]
        done = False
        while not done:
            wait(_POLL_S)
            done = preparation.advance()
            for task, job in zip(tasks, preparation.progress(), strict=True):
                bars.update(task, completed=job.share)


def _graphics_named(names: Iterable[str]) -> set[str]:
    # The timeline is a control, and a video has none.
    known = [field.replace("_", "-") for field in Graphics.model_fields if field != "timeline"]
    known.append(_EVERY_GRAPHIC)
    listed = [names] if isinstance(names, str) else names
    given = [name.strip().lower().replace("_", "-") for each in listed for name in each.split(",")]
    if unknown := [name for name in given if name not in known]:
        raise InputError(f"A video has no graphic {unknown[0]!r}. Choose from: {', '.join(known)}.")
    return set(given)


def _check_file(path: Path, excerpt: Excerpt) -> None:
    suffix = path.suffix.lower()
    if suffix != STILL and suffix not in FORMATS:
        raise InputError(f"{path}: end the name in .png for a still, or .mp4 or .gif for a clip.")
    check_writable(path)
    for_clips = {
        "--highlights": excerpt.highlights,
        "--until": excerpt.until is not None,
        "--speed": excerpt.speed != 1,
    }
    for option, is_given in for_clips.items():
        if is_given and suffix == STILL:
            raise InputError(
                f"{path}: a still has no {option}. Leave it out, or write an .mp4 or .gif."
            )
