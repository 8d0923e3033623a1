"""The slow jobs of a first start, run in child processes so that a window stays responsive."""

import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from game.sound import bank
from models.warm_up import is_warm
from sim_core.errors import SidelineError
from sim_core.files import cache_folder
from sim_core.kernel_cache import is_compiled
from sim_core.recording.source import Saved, Source

AT_ONCE = 2
_ROOT = Path(__file__).resolve().parent.parent
_LINES_REPORTED = 6
_OBJECTS_BETWEEN_COLLECTIONS = 500_000


class Job(NamedTuple):
    title: str
    module: str  # its warm_up() does the work and leaves the result in the cache
    usual_s: float  # only paces the bar
    arguments: tuple[str, ...] = ()


class Progress(NamedTuple):
    title: str
    share: float  # 0 while it waits, and 1 only when it is done
    status: str


ANIMATION = Job("Compiling the animation", "animation.animator", 25.0)
TEACHING = Job("Compiling the learner", "sim_core.behaviour.warm_up", 4.0)
_VENUES = {"basketball": "arena", "soccer": "stadium"}


def simulation_job(sport: str) -> Job:
    return Job("Compiling the simulation", f"sim_core.{sport}.match", 60.0)


def models_job(sport: str) -> Job:
    return Job(f"Building the athletes and the {_VENUES[sport]}", "models.warm_up", 10.0, (sport,))


def sound_job(sport: str) -> Job:
    return Job("Synthesising the sound", "game.sound.bank", 5.0, (sport,))


def jobs_for(source: Source) -> list[Job]:
    """What showing `source` needs and the cache lacks. The simulation takes as long as all
    the rest, so it has one core from the start. The venue is first on the other, to be shown."""
    sport = source.recording.header.sport
    return [*([] if isinstance(source, Saved) else jobs_to_play(sport)), *jobs_to_show(sport)]


def jobs_to_play(sport: str) -> list[Job]:
    return _worth_doing({simulation_job(sport): is_compiled(f"sim_core.{sport}.step")})


def jobs_to_show(sport: str) -> list[Job]:
    cached = {
        models_job(sport): is_warm(sport),
        ANIMATION: is_compiled("animation.evaluate"),
        sound_job(sport): bank.is_warm(sport),
    }
    return _worth_doing(cached)


def jobs_to_teach(sport: str) -> list[Job]:
    return _worth_doing({TEACHING: sport != "soccer" or is_compiled("sim_core.behaviour.building")})


def jobs_for_the_studio() -> list[Job]:
    """It has no venue, and builds only the few meshes that it shows."""
    return _worth_doing({ANIMATION: is_compiled("animation.evaluate")})


def _worth_doing(cached: Mapping[Job, bool]) -> list[Job]:
    """A child hands its work over through the cache. Without one, it would all be done again."""
    lacking = [job for job, done in cached.items() if not done]
    return [] if lacking and why_cache_is_closed() else lacking


def why_cache_is_closed() -> str | None:
    """None if it can be written."""
    folder = cache_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"room?")
    except OSError as error:
        return error.strerror or str(error)
    return None


class _Child:
    def __init__(self, job: Job) -> None:
        self._job = job
        self._started = time.monotonic()
        # A file, since a pipe that nobody reads would fill up and block the child.
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        # -P keeps the user's own `models` folder off the path; the root puts ours on it.
        path = os.pathsep.join(filter(None, [str(_ROOT), os.environ.get("PYTHONPATH")]))
        # At its usual pace, the garbage collector takes a tenth of the compiler's time.
        script = (
            f"import gc, sys; gc.set_threshold({_OBJECTS_BETWEEN_COLLECTIONS}); "
            f"from {job.module} import warm_up; warm_up(*sys.argv[1:])"
        )
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", script, *job.arguments],
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            env={**os.environ, "PYTHONPATH": path},
        )

    def is_done(self) -> bool:
        status = self._process.poll()
        if status:
            self._log.seek(0)
            lines = self._log.read().decode(errors="replace").splitlines()[-_LINES_REPORTED:]
            raise SidelineError(
                "\n  ".join([f"{self._job.title} failed with exit status {status}.", *lines])
            )
        return status == 0

    def progress(self) -> Progress:
        if self._process.returncode == 0:
            return Progress(self._job.title, 1.0, "done")
        # A compiler reports no progress, so the bar follows the clock and slows before the end.
        elapsed = time.monotonic() - self._started
        share = 0.97 * math.tanh(1.3 * elapsed / self._job.usual_s)
        return Progress(self._job.title, round(share, 3), f"{elapsed:.0f} s")

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._log.close()


class Preparation:
    """Call `advance` until it returns True. Leaving the `with` block stops what still runs."""

    def __init__(self, jobs: Sequence[Job]) -> None:
        self._jobs = jobs
        self._children: dict[Job, _Child] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for child in self._children.values():
            child.stop()

    def advance(self) -> bool:
        """Start what can start, without waiting. Raises SidelineError if a job has failed."""
        running = sum(not child.is_done() for child in self._children.values())
        starting = [job for job in self._jobs if job not in self._children][: AT_ONCE - running]
        for job in starting:
            self._children[job] = _Child(job)
        return not running and not starting

    def unfinished(self) -> list[Job]:
        started = self._children
        return [job for job in self._jobs if job not in started or not started[job].is_done()]

    def progress(self) -> tuple[Progress, ...]:
        return tuple(
            child.progress() if (child := self._children.get(job)) else _waiting(job)
            for job in self._jobs
        )


def _waiting(job: Job) -> Progress:
    return Progress(job.title, 0.0, "waiting")
