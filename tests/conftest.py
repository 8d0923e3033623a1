"""Fixtures for all the tests."""

import time

import pytest

from game.preparation import ANIMATION, Preparation, models_job, simulation_job, sound_job
from game.stage.display import open_display
from sideline.cli import collect_garbage_seldom
from sim_core.errors import SidelineError

collect_garbage_seldom()


def pytest_xdist_setupnodes():
    """Fill the cache before the workers start, or each would compile everything for itself."""
    sports = ("basketball", "soccer")
    shorter = [job(sport) for job in (models_job, sound_job) for sport in sports]
    with Preparation([*map(simulation_job, sports), ANIMATION, *shorter]) as jobs:
        while not jobs.advance():
            time.sleep(0.2)


@pytest.fixture(scope="session", autouse=True)
def _settings_apart(tmp_path_factory):
    """No test reads or writes the user's own, or makes a noise."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIDELINE_CONFIG", str(tmp_path_factory.mktemp("config")))
        patch.setenv("ALSOFT_DRIVERS", "none")
        yield


@pytest.fixture(scope="session")
def opengl():
    try:
        open_display((320, 180), offscreen=True)
    except SidelineError as error:
        pytest.skip(str(error))
