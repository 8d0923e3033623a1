"""How long the picture takes to follow a seek, and how large a whole match is."""

import tempfile
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sim_core.recording.file import SUFFIX, load_recording, save_recording
from sim_core.recording.source import Saved
from tools.bench.frame import Bystander
from tools.bench.rows import Row
from tools.fixtures import Fixture

_SEEKS = 40


def measure_seeking(fixture: Fixture) -> Iterator[Row]:
    """A seek is timed until the frame is set up, under the director. Drawing it costs the usual."""
    match = fixture.match(1)
    with closing(Bystander(match)) as bystander:
        yield "live, to the end: the match is played", f"{_seek(bystander, np.inf):.0f} CPU ms"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "match").with_suffix(SUFFIX)
        save_recording(match.recording, path)
        size, saved = path.stat().st_size / 1e6, load_recording(path)
    yield "a whole recording", f"{size:.1f} MB, of {saved.duration / 60:.0f} minutes"
    with closing(Bystander(Saved(saved))) as bystander:
        yield (
            "saved, first to near the end",
            f"{_seek(bystander, 0.99 * saved.duration):.0f} CPU ms",
        )
        times = np.random.default_rng(1).uniform(0, saved.duration, _SEEKS)
        costs, lags = np.array([(_seek(bystander, at), _lag(bystander)) for at in times]).T
    yield f"then {_SEEKS} anywhere", _spread(costs, "CPU ms")
    yield "until every contact and dodge is exact", _spread(lags, "frames")


def _spread(values: NDArray[np.float64], unit: str) -> str:
    return f"median {np.median(values):.0f} {unit}, at most {values.max():.0f}"


def _lag(bystander: Bystander) -> int:
    frames = 0
    while bystander.broadcast.catching_up:
        bystander.set_up_frame()
        frames += 1
    return frames


def _seek(bystander: Bystander, at: float) -> float:
    start = time.thread_time()
    bystander.playback.seek(at)
    bystander.set_up_frame()
    return 1000 * (time.thread_time() - start)
