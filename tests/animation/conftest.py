from functools import cache

import pytest

from tests.animation.measures import Take
from tests.animation.scenes import SCENES


@pytest.fixture(scope="session")
def take():
    """A named scene, posed once for all the tests that look at it."""
    return cache(lambda name, **who: Take(SCENES[name](**who).recording(), 0.1, 3.6))
