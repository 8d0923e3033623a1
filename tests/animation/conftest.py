from functools import cache

import pytest

from animation.drills.basketball import SCENES
from animation.drills.soccer import CONTROLS, KICKS, SOCCER_SCENES
from tests.animation.measures import Take


@pytest.fixture(scope="session")
def take():
    """A named scene, posed once for all the tests that look at it."""
    return cache(lambda name, **who: Take(SCENES[name](**who).recording(), 0.1, 3.6))


@pytest.fixture(scope="session")
def soccer():
    """Likewise, for the soccer scenes."""

    @cache
    def posed(name, **who):
        over = 3.0 if name in KICKS | CONTROLS else 3.7
        return Take(SOCCER_SCENES[name](**who).recording(), 1.3, over)

    return posed
