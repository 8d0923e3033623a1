"""What a first start costs: each slow job in a new process, with an empty cache."""

import importlib
import json
import os
import subprocess
import sys
import tempfile
import time

from sim_core.errors import SidelineError

JOBS = {
    "simulation": "sim_core.basketball.match",
    "animation": "animation.animator",
    "models": "models.warm_up",
}


def measure_start(job: str) -> tuple[float, float]:
    """CPU seconds with nothing cached, and then with what that left behind."""
    with tempfile.TemporaryDirectory() as cache:
        return _in_new_process(job, cache), _in_new_process(job, cache)


def _in_new_process(job: str, cache: str) -> float:
    command = [sys.executable, "-P", "-m", __name__, job]
    environment = os.environ | {"SIDELINE_CACHE": cache}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SidelineError(f"Preparing the {job} failed:\n{done.stderr}")
    return float(json.loads(done.stdout))


if __name__ == "__main__":
    importlib.import_module(JOBS[sys.argv[1]]).warm_up()
    print(json.dumps(time.process_time()))
