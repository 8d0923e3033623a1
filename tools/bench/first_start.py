"""What a start costs, first with nothing cached and then with what that left behind."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import Any

from sim_core.errors import SidelineError
from tools.bench.rows import Row

JOBS = {  # each module's warm_up, and its arguments
    "simulation": "sim_core.{sport}.match",
    "animation": "animation.animator",
    "models": "models.warm_up {sport}",
    "sound": "game.sound.bank {sport}",
}
_TRIES = 3


def measure_starts(watcher: Sequence[str]) -> Iterator[Row]:
    """By the clock on the wall. `watcher` runs `tools.bench.viewing.start` in a new Python."""
    with tempfile.TemporaryDirectory() as cache:
        first = _timed(watcher, {"SIDELINE_CACHE": cache})
        yield "first start: the progress bars", f"{first['window']:.1f} s"
        yield "first start: the venue", f"{first['venue']:.1f} s"
        yield "first start: play", f"{first['play']:.1f} s"
        yield from measure_later_starts(watcher, {"SIDELINE_CACHE": cache})


def measure_later_starts(watcher: Sequence[str], environment: Mapping[str, str]) -> Iterator[Row]:
    later = [_timed(watcher, environment) for _ in range(_TRIES)]
    wall, cpu = (median(each[name] for each in later) for name in ("play", "cpu"))
    yield "later starts: play", f"{wall:.1f} s; {cpu:.1f} CPU s"
    yield "--help", f"{median(_help_s() for _ in range(_TRIES)):.2f} s"
    if sys.dont_write_bytecode:
        yield "PYTHONDONTWRITEBYTECODE is set", "so each start compiles Python's sources again"


def measure_jobs(sport: str) -> Iterator[Row]:
    """Each slow job of a first start by itself."""
    for job, words in JOBS.items():
        arguments = ["-m", __name__, *words.format(sport=sport).split()]
        with tempfile.TemporaryDirectory() as cache:
            cold, warm = (report_of(arguments, {"SIDELINE_CACHE": cache}) for _ in range(2))
        yield job, f"{cold:.1f} CPU s at first, then {warm:.1f}"


def report_of(arguments: Sequence[str], environment: Mapping[str, str]) -> Any:
    """The JSON that a new Python prints when it is given those."""
    return json.loads(_output_of(arguments, environment))


def _timed(watcher: Sequence[str], environment: Mapping[str, str]) -> dict[str, float]:
    began = time.time()
    times, cpu_s = report_of(watcher, environment)
    return {name: at - began for name, at in times.items()} | {"cpu": cpu_s}


def _help_s() -> float:
    began = time.perf_counter()
    _output_of(["-m", "sideline", "--help"], {})
    return time.perf_counter() - began


def _output_of(arguments: Sequence[str], environment: Mapping[str, str]) -> str:
    command, env = [sys.executable, "-P", *arguments], {**os.environ, **environment}
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SidelineError(f"`python {' '.join(arguments)}` failed:\n{done.stderr}")
    return done.stdout


if __name__ == "__main__":
    importlib.import_module(sys.argv[1]).warm_up(*sys.argv[2:])
    print(json.dumps(time.process_time()))
