import json
import os
from pathlib import Path

import pytest

from animation.captured import FITTED
from sim_core.errors import InputError
from tools.gaits.__main__ import fit_gait


def test_the_committed_run_is_what_the_capture_gives():
    if "SIDELINE_TEST_DATA" not in os.environ:
        pytest.skip("needs SIDELINE_TEST_DATA")
    fit = fit_gait(Path(os.environ["SIDELINE_TEST_DATA"]) / "mocap", "run")
    kept = json.loads(FITTED.read_text())["gaits"]["run"]
    assert fit["figures"] == pytest.approx(kept["figures"], abs=0.002)
    assert fit["swing"]["knee"] == pytest.approx(kept["swing"]["knee"], abs=0.11)


def test_a_missing_clip_is_named(tmp_path):
    with pytest.raises(InputError, match=r"has no 02_03\.bvh"):
        fit_gait(tmp_path, "jog")
