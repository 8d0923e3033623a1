"""Fixtures for all the tests."""

import pytest

from game.stage.display import open_display
from sim_core.errors import SidelineError


@pytest.fixture(scope="session")
def opengl():
    try:
        open_display((320, 180), offscreen=True)
    except SidelineError as error:
        pytest.skip(str(error))
