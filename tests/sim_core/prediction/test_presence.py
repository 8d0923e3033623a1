import numpy as np
import pytest
from numpy.testing import assert_allclose

from sim_core.prediction.correcting import best_so_far, settled_by, trust_in
from sim_core.prediction.predicting import extrapolated, nearest, turned
from sim_core.prediction.presence import (
    Grid,
    agreements,
    likeness,
    likeness_from,
    mean_presence,
    presence,
    standardised,
)
from sim_core.prediction.situations import situations_of
from tests.game.matches import frames, recorded

GRID = Grid(52.5, 34.0, 32, 21, 4.0)


def scattered(count, seed=0):
    places = np.random.default_rng(seed).uniform(-1, 1, (count, 3, 11, 2)) * GRID.corner
    places[:, 2, 1:] = np.nan
    return places.astype(np.float32)


def maps_of(places):
    return standardised(presence(GRID, places))


def test_a_map_is_a_sum_of_gaussians_whoever_is_who():
    places = scattered(1)[0]
    x, y = np.meshgrid((np.arange(32) - 15.5) * 105 / 32, (np.arange(21) - 10) * 68 / 21)
    slowly = sum(np.exp(-((x - a) ** 2 + (y - b) ** 2) / 32) for a, b in places[0])
    assert_allclose(presence(GRID, places[:, ::-1])[0], slowly, atol=1e-4)


def test_the_metric_is_the_papers():
    pair = presence(GRID, scattered(2))
    correlations = [np.corrcoef(a.ravel(), b.ravel())[0, 1] for a, b in zip(*pair, strict=True)]
    assert min(correlations) < 0 < max(correlations)
    expected = 1 - np.exp(-sum(max(each, 0) ** 2 for each in correlations))
    maps = standardised(pair)
    assert likeness(*maps) == pytest.approx(expected, abs=1e-5)
    assert_allclose(likeness_from(agreements(maps, maps))[0], [0.9502, expected], atol=1e-4)


def test_a_ball_that_is_not_seen_agrees_with_nothing():
    places = scattered(1)
    places[:, 2] = np.nan
    assert likeness(maps_of(places), maps_of(places)) == pytest.approx(1 - np.exp(-2), abs=1e-5)


def test_a_mean_of_maps_is_the_same_made_in_one_go():
    places, weights = scattered(3), np.array([0.5, 0.3, 0.2], np.float32)
    slowly = np.tensordot(weights, presence(GRID, places), 1)
    assert_allclose(mean_presence(GRID, places, weights), slowly, atol=1e-5)


@pytest.mark.parametrize("turn", range(4))
def test_a_situation_is_found_on_the_other_wing_and_with_the_other_team(turn):
    places = scattered(30)
    found = nearest(GRID, turned(places)[turn, 7:8], maps_of(places), np.arange(2, 30))
    best = found.weight[0].argmax()
    assert (found.turn[0, best], found.entry[0, best]) == (turn, 7)


def test_extrapolation_is_exact_for_a_steady_run_whichever_end_home_attacks():
    match, bodies = frames(8)
    match["home_attacks"] = -1
    situations = situations_of(recorded(match, bodies))
    ahead = extrapolated(situations, 1.0)
    assert_allclose(ahead[25, :2], situations.places[30, :2], atol=0.05)
    assert situations.places[30, 0, 0, 0] == pytest.approx(-bodies["x"][154, 0], abs=0.01)


def test_no_successor_lies_across_a_break_or_in_a_hole():
    match, bodies = frames(4)
    match["period"][50:], bodies["present"][75:80] = 2, 0
    assert situations_of(recorded(match, bodies)).with_sequel(4).tolist() == [
        *range(6), 10, 12, 13, 14,
    ]  # fmt: skip


def test_the_corrector_rewards_an_entry_only_once_the_outcome_is_in():
    settled = settled_by(np.arange(5), 3)
    rewards = np.tile(np.float32([0.9, 0.1]), (5, 1))
    trust = trust_in(np.tile([0, 1], (5, 1)), rewards, settled, 0.5)
    assert_allclose(trust, [[1, 1]] * 3 + [[1.4, 0.6], [1.6, 0.4]], atol=1e-4)


def test_the_corrector_changes_its_blend_on_evidence():
    fits = np.zeros((9, 2, 1), np.float32)
    fits[:, 1] = 1
    assert best_so_far(fits, settled_by(np.arange(9), 3)).ravel().tolist() == [0] * 6 + [1] * 3
