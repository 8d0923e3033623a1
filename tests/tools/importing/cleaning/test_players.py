import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from sim_core.errors import InputError
from tests.tools.importing.cleaning.scenes import bring_on, game, match, speeds
from tools.importing.cleaning import Cleaning, clean
from tools.importing.tracking import Report


def substitutions(cleaned):
    return [(r.time, r.player, r.to_player) for r in cleaned.reports if r.type == "substitution"]


def test_clean_data_is_unchanged_with_its_substitute_and_spare_ball():
    raw = match()
    bring_on(raw, 14, column=5, frame=100)
    raw.ball[200:, 0] += 30
    cleaned = clean(raw)
    assert_array_equal(cleaned.places, raw.places)
    assert_array_equal(cleaned.ball, raw.ball)
    assert substitutions(cleaned) == [(4.0, 14, 6)]


def test_rounding_to_centimetres_moves_nobody_by_a_centimetre():
    raw = match()
    raw.places = raw.places.round(2)
    assert np.linalg.norm(clean(raw).places - raw.places, axis=-1).max() < 0.008


def test_noise_is_measured_and_halved_unless_smoothing_is_off():
    raw = match(rate=10)
    raw.places[:, :, :2] += np.random.default_rng(1).normal(0, 0.1, (120, 22, 2))
    cleaned, true = clean(raw), match().places[:298]
    assert cleaned.player_noise == pytest.approx(0.1, rel=0.1)
    assert (cleaned.places - true)[:, :, :2].std() < 0.05
    assert_allclose(clean(raw, Cleaning(smoothing=0)).places[::5], raw.places[::2], atol=1e-4)


def test_smoothing_does_not_slow_a_runner_at_the_ends():
    raw = match(4)
    raw.places[:, 3, 0] = 6 * raw.time - 20
    assert_allclose(
        clean(raw, Cleaning(smoothing=0.4)).places[:, 3, 0], 6 * raw.time - 20, atol=1e-3
    )


@pytest.mark.parametrize(("frames", "by"), [(1, 0.5), (1, 30), (20, 12), (40, np.nan)])
def test_spikes_excursions_and_short_gaps_leave_no_trace(frames, by):
    raw = match()
    raw.places[100 : 100 + frames, 4, 0] += by
    assert_allclose(clean(raw).places, match().places, atol=0.03)


def test_a_small_jump_is_eased_and_a_teleport_is_hidden():
    raw = match()
    raw.places[100:, 4, 0] += 2
    raw.places[100:, 5, 0] += 25
    cleaned = clean(raw)
    assert np.nanmax(speeds(cleaned.places)) < 6
    assert np.argwhere(np.isnan(cleaned.places[:, :, 0])).tolist() == [[99, 5]]
    assert_allclose(cleaned.places[150:], raw.places[150:])


def test_a_player_out_of_view_is_hidden_without_flicker_and_not_substituted():
    raw = match()
    raw.places[50:140, 4] = raw.places[150:250, 4] = np.nan
    raw.places[200:, 6] = raw.places[:200, 7] = np.nan
    cleaned = clean(raw)
    assert np.isnan(cleaned.places[50:250, 4]).all()
    assert substitutions(cleaned) == []


def test_a_basketball_player_may_return():
    raw = game()
    bring_on(raw, 9, column=2, frame=100)
    raw.places[150:, [2, 10]] = raw.places[150:, [10, 2]]
    cleaned = clean(raw)
    assert_array_equal(cleaned.places, raw.places)
    assert substitutions(cleaned) == [(4.0, 9, 3), (6.0, 3, 9)]


def test_breaks_and_holes_take_no_time_and_reports_follow():
    raw = match(reports=[Report(time, "foul") for time in (1, 65, 969, 5000)])
    raw.time[100:] += 60
    raw.time[200:] += 900
    raw.period[200:] = 2
    cleaned = clean(raw)
    assert np.flatnonzero(np.isnan(cleaned.places[:, 0, 0])).tolist() == [100]
    assert [report.time for report in cleaned.reports] == pytest.approx([1, 5.04, 9.04])
    assert cleaned.game_clock[101] == pytest.approx(64)
    assert "60 s in one place" in cleaned.warnings[0]


def test_the_basketball_clock_stops_with_the_ball():
    raw = game(live=np.arange(300) < 100)
    assert clean(raw).game_clock[[0, 100, -1]] == pytest.approx([720, 716, 716])


def test_sparse_frames_are_stills_and_milliseconds_are_refused():
    raw = match(1)
    raw.time *= 400
    assert np.nanmax(speeds(clean(raw).places)) == 0
    raw = match(20)
    raw.time *= 1000
    with pytest.raises(InputError, match="in seconds"):
        clean(raw)


@pytest.mark.parametrize(("pace", "faces"), [(0, np.pi / 2), (6, 0), (-6, np.pi)])
def test_a_player_faces_the_ball_or_his_run(pace, faces):
    raw = match(4)
    raw.ball[:, :2] = 0, 30
    raw.places[:, 4, :2] = np.outer(raw.time - 2, [pace, 0])
    assert np.cos(clean(raw).facing[50, 4] - faces) > 0.99


def test_a_defender_backs_away_and_turns_no_faster_than_a_man():
    raw = match(4)
    raw.places[:, 4, :2] = np.outer(raw.time, [-2, 0]) - [10, 0]
    assert np.cos(clean(raw).facing[50, 4]) > 0.9
    raw.facing = np.repeat(np.float32([0, 3]), 50)[:, None] + np.zeros(22, np.float32)
    facing = clean(raw).facing[:, 4]
    assert facing[[0, -1]] == pytest.approx([0, 3])
    assert abs(np.diff(facing)).max() * 25 < 9.01


@pytest.mark.parametrize("frames", [1, 2, 3, 7])
@pytest.mark.parametrize("scene", [match, game])
def test_a_few_frames_of_one_player_and_no_ball_are_enough(scene, frames):
    raw = scene(frames / 25)
    raw.ball[:] = raw.places[:, 1:] = np.nan
    cleaned = clean(raw)
    assert_array_equal(cleaned.places[:, :, 2], raw.places[:, :, 2])
    assert np.isfinite(cleaned.facing).all()
