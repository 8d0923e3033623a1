"""Stills and clips, with no display."""

import math
import os
import time
from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path

from PIL import Image
from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from game.broadcast import Broadcast
from game.cameras.crew import DEFAULT_CAMERA, Crew
from game.encoder import FORMATS, Picture, encode
from game.playback import LEAD_S
from game.preparation import Job, Preparation, jobs_for
from game.screen import DEFAULT_SIZE, Size, check_size, parse_quality
from game.showing import Showing
from game.stage.display import open_display, read_pixels
from game.stage.quality import Quality
from game.stage.staging import AS_BUILT, Staging
from sim_core.errors import InputError, SidelineError
from sim_core.files import atomic_write, check_writable
from sim_core.recording.recording import Recording
from sim_core.recording.source import Source

STILL = ".png"
SHORT_CLIP_S = 6.0
_POLL_S = 0.2
_SLACK_S = 1e-6


def render(
    source: Source,
    out: str | os.PathLike[str],
    at: float,
    until: float | None = None,
    camera: str = DEFAULT_CAMERA,
    size: Size = DEFAULT_SIZE,
    quality: Quality | str | None = None,
    staging: Staging = AS_BUILT,
) -> Path:
    """Write the picture at `at` seconds as a .png, or the span to `until` as an .mp4 or a .gif.
    With no `until` a clip is a short one. The quality is high unless another is named."""
    path, recording = Path(out), source.recording
    on_air = Crew(recording.header, camera).on_air
    preset = Quality.HIGH if quality is None else parse_quality(quality)
    _check_request(path, at, until, size)
    end = at + SHORT_CLIP_S if until is None else until
    if recording.finished:
        _check_within(recording, at, until)

    prepare(source)
    source.extend_to(end + LEAD_S)
    _check_within(recording, at, until)
    base = open_display(size, offscreen=True)
    with closing(Broadcast(base, recording, preset, staging)) as broadcast:

        def picture(time: float) -> Picture:
            broadcast.show(Showing(time, time), on_air)
            return read_pixels(base)

        try:
            with atomic_write(path) as draft:
                if path.suffix.lower() == STILL:
                    Image.fromarray(picture(at)).save(draft)
                else:
                    times = _frame_times(path, at, min(end, recording.duration))
                    with closing(_tracked(times, f"Rendering {path.name}")) as tracked:
                        encode(map(picture, tracked), size, draft)
        except OSError as error:
            raise SidelineError(f"{path}: cannot be written: {error.strerror or error}.") from error
    return path


def prepare(source: Source) -> None:
    """Do the slow jobs of a first start, with their progress on standard error."""
    do_jobs(jobs_for(source))


def do_jobs(jobs: Sequence[Job]) -> None:
    if not jobs:
        return
    Console(stderr=True).print("Preparing for the first picture. Later ones start in seconds.")
    with Preparation(jobs) as preparation, _bars() as bars:
        tasks = [bars.add_task(job.title, total=1.0) for job in jobs]
        done = False
        while not done:
            time.sleep(_POLL_S)
            done = preparation.advance()
            for task, job in zip(tasks, preparation.progress(), strict=True):
                bars.update(task, completed=job.share)


def _check_request(path: Path, at: float, until: float | None, size: Size) -> None:
    suffix = path.suffix.lower()
    if suffix != STILL and suffix not in FORMATS:
        raise InputError(f"{path}: end the name in .png for a still, or .mp4 or .gif for a clip.")
    check_writable(path)
    check_size(size)
    if not 0 <= at < math.inf:
        raise InputError(f"--at {at:g} is outside the match. Give seconds from 0 upwards.")
    if until is not None and suffix == STILL:
        raise InputError(f"{path}: a still has no --until. Leave it out, or write an .mp4 or .gif.")
    if until is not None and not at < until < math.inf:
        raise InputError(f"--until {until:g} is not a time after --at {at:g}. Give a later one.")
    if form := FORMATS.get(suffix):
        longest = form.most_pixels / (size[0] * size[1] * form.rate)
        if (SHORT_CLIP_S if until is None else until - at) > longest:
            raise InputError(
                f"{path}: at {size[0]}x{size[1]} a {suffix} may last {longest:.1f} s. "
                "Make it shorter or smaller, or write an .mp4."
            )


def _check_within(recording: Recording, at: float, until: float | None) -> None:
    for option, seconds in (("--at", at), ("--until", until)):
        if seconds is not None and seconds > recording.duration + _SLACK_S:
            raise InputError(
                f"{option} {seconds:g} is outside the match. "
                f"Give seconds from 0 to {recording.duration:.2f}."
            )


def _frame_times(path: Path, start: float, end: float) -> list[float]:
    rate = FORMATS[path.suffix.lower()].rate
    return [start + frame / rate for frame in range(max(round((end - start) * rate), 1))]


def _tracked(times: list[float], title: str) -> Generator[float, None, None]:
    with _bars() as bars:
        yield from bars.track(times, description=title)


def _bars() -> Progress:
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TextColumn("{task.percentage:>3.0f}%"),
        TimeRemainingColumn(elapsed_when_finished=True),
        console=Console(stderr=True),
        redirect_stdout=False,
    )
