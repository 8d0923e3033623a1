"""The delay from stick to picture, which is counted in frames and so does not vary."""

from tools.bench.playing import _delay
from tools.fixtures import arrange
from tools.sports import SPORTS


def test_a_trial_waits_until_the_man_has_met_his_pass():
    fixture = arrange("soccer", *SPORTS["soccer"].contrasting)
    assert _delay(fixture, seed=5) <= 0.2
