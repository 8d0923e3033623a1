"""What a first start costs: each slow job in a new process, with an empty cache."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
import time

from sim_core.errors import SidelineError

JOBS = {  # each module's warm_up, and its arguments
    "simulation": "sim_core.{sport}.match",
    "animation": "animation.animator",
    "models": "models.warm_up {sport}",
}


def measure_start(job: str, sport: str) -> tuple[float, float]:
    """CPU seconds with nothing cached, and then with what that left behind."""
    with tempfile.TemporaryDirectory() as cache:
        return _in_new_process(job, sport, cache), _in_new_process(job, sport, cache)


def _in_new_process(job: str, sport: str, cache: str) -> float:
    command = [sys.executable, "-P", "-m", __name__, *JOBS[job].format(sport=sport).split()]
    environment = os.environ | {"SIDELINE_CACHE": cache}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SidelineError(f"Preparing the {job} failed:\n{done.stderr}")
    return float(json.loads(done.stdout))


if __name__ == "__main__":
    importlib.import_module(sys.argv[1]).warm_up(*sys.argv[2:])
    print(json.dumps(time.process_time()))
