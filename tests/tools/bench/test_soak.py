"""Any strategy that passes `check` plays to the final whistle, with every index checked."""

import numpy as np
import pytest

from sim_core.kernel import entry, kernel
from sim_core.planning.plan import Play
from sim_core.recording.events import Kind
from sim_core.records import blank
from tools.bench.invariants import faults_in
from tools.bench.oddities import ODDITIES
from tools.bench.soak import odd_faults, odd_fixture
from tools.fixtures import arrange
from tools.sports import SPORTS

MINUTES = {"basketball": 1, "soccer": 4}


@kernel
def step_of(play, index):
    return play.steps[index]


@entry
def read_step(play, index):
    return step_of(play, index)


def test_the_kernels_under_test_check_their_indices():
    with pytest.raises(IndexError):
        read_step(blank(Play), 12)


@pytest.mark.parametrize("sport", SPORTS)
@pytest.mark.parametrize(("seed", "oddity"), list(enumerate(ODDITIES)))
def test_an_odd_strategy_plays_to_the_end(sport, seed, oddity):
    rules = SPORTS[sport].rules[seed % 2]
    assert odd_faults(sport, rules, oddity, seed, MINUTES[sport]) == []


@pytest.mark.parametrize("sport", SPORTS)
@pytest.mark.parametrize("oddity", ["standing still", "off the field"])
def test_odd_plays_are_really_called(sport, oddity):
    fixture = odd_fixture(sport, SPORTS[sport].rules[0], oddity, 1, MINUTES[sport])
    assert len(fixture.match(1, frames=False).play_out().calls) > 3


def test_a_broken_match_is_found_out():
    match = arrange("basketball", minutes=1).match(1, frames=False)
    events = match.play_out().events
    assert list(faults_in(match)) == []
    events["value"][events["kind"] == Kind.SCORE] += 1
    events["time"][-1] += 200
    match.state.ball.x = np.nan
    said = "; ".join(faults_in(match))
    assert "ball.x is NaN" in said and "nothing happened" in said and "scoreboard" in said
