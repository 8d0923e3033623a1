from functools import cache

import pytest

from animation.drills.basketball import SCENES
from animation.drills.soccer import SOCCER_SCENES
from tests.animation.measures import Take


@pytest.fixture(scope="session")
def take():
    """A named scene, posed once for all the tests that look at it."""
    return cache(lambda name, **who: Take(SCENES[name](**who).recording(), 0.1, 3.6))


@pytest.fixture(scope="session")
def soccer():
    """Likewise, for the soccer scenes."""
    return cache(lambda name, **who: Take(SOCCER_SCENES[name](**who).recording(), 1.3, 3.7))
