import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from tests.tools.importing.cleaning.scenes import game, match, speeds
from tools.importing.cleaning import clean


def kicked_back(time):
    """Along x at 10 m/s, and back at 15 m/s from 2.04 s, between two frames at 10 Hz."""
    return np.minimum(10 * (time - 2.04), -15 * (time - 2.04))


def test_a_kick_between_two_frames_keeps_its_corner():
    raw = match(4, rate=10)
    raw.ball[:, 0], raw.ball[:, 1] = kicked_back(raw.time), 0
    cleaned = clean(raw)
    assert_allclose(cleaned.ball[:, 0], kicked_back(cleaned.time), atol=0.001)


def test_a_noisy_ball_is_straightened_and_its_kick_stays_sharp():
    raw = match(4, rate=10)
    raw.ball[:, 0], raw.ball[:, 1] = kicked_back(raw.time), 0
    raw.ball[:, :2] += np.random.default_rng(2).normal(0, 0.1, (40, 2))
    velocity = np.diff(clean(raw).ball[:, 0]) * 25
    assert_allclose(velocity[:48], 10, atol=1)
    assert_allclose(velocity[54:], -15, atol=1)


def test_a_spare_ball_never_flies_in():
    raw = match(4, rate=10)
    raw.ball[20:, 0] += 30
    ball = clean(raw).ball
    assert np.nanmax(speeds(ball)) < 5
    assert_allclose(ball[50::5], raw.ball[20::2], atol=1e-4)


def test_one_jump_of_a_still_ball_is_not_taken_for_noise():
    raw = match(4)
    raw.ball[:, :2] = 0
    raw.ball[50:, 0] = 30
    assert_array_equal(clean(raw).ball, raw.ball)


def test_a_lost_ball_is_bridged_briefly_and_else_unseen():
    raw = match()
    raw.ball[50:60] = np.nan
    raw.ball[100:200, 2] = -10
    assert np.flatnonzero(np.isnan(clean(raw).ball[:, 0])).tolist() == list(range(100, 200))


def test_a_ball_whose_height_vanishes_falls():
    raw = match(4)
    raw.ball[:, 2] = np.where(raw.time < 1, 5, 0)
    assert abs(np.diff(clean(raw).ball[:, 2])).max() < 0.5


@pytest.mark.parametrize(("decay", "apex"), [(0.2, 5.0), (0.6, 0.11)])
def test_a_football_flies_if_it_keeps_its_speed(decay, apex):
    raw = match(4)
    flown = (raw.time - 1).clip(0, 2)
    raw.ball[:, 0] = 20 * (1 - np.exp(-decay * flown)) / decay
    raw.ball[:, 1:] = 31, 0
    cleaned = clean(raw)
    assert cleaned.ball[:, 2].max() == pytest.approx(apex, rel=0.1)
    assert not cleaned.measured_height


def test_a_basketball_is_dribbled_and_then_shot_through_the_hoop():
    raw = game(6)
    raw.places[:, 4, :2] = np.outer(raw.time.clip(max=3), [2, 0])
    raw.ball[:, 0] = np.interp(raw.time, [0, 3, 4.2], [0.3, 6.3, 12.725])
    raw.ball[:, 1:] = 0, np.nan
    height = clean(raw).ball[:, 2]
    assert height[:60].min() < 0.3 < 0.9 < height[:60].max() < 1.3
    assert 4 < height.max() < 5.5
    assert height[104] == pytest.approx(3.05, abs=0.3)
