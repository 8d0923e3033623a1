"""Live matches with a coach, for either sport."""

from functools import cache

import pytest

from sim_core.recording.events import Kind
from tools.coaching import Coach
from tools.fixtures import arrange
from tools.sports import SPORTS

either_sport = pytest.mark.parametrize("sport", SPORTS)


@cache
def fixture_of(sport):
    return arrange(sport, *SPORTS[sport].contrasting)


def coached(sport, seed=1, frames=False):
    match = fixture_of(sport).match(seed, frames)
    return match, Coach(fixture_of(sport), match)


def called_plays(recording):
    """The starts of those that were called from the bench."""
    events = recording.events
    return events[(events["kind"] == Kind.PLAY_START) & (events["value"] == 1)]


def course(match, until):
    match.extend_to(until)
    return match.recording.events_between(-1.0, until).tobytes()
