import numpy as np
import pytest

from sim_core.prediction.forecaster import AHEAD_S, Forecaster
from sim_core.prediction.presence import grid_for, likeness, presence, standardised
from sim_core.prediction.situations import situations_of
from sim_core.recording.frames import FRAME_RATE
from tests.game.matches import recorded
from tests.sim_core.prediction.drills import changing_at, drill, laps

DRILL = drill(60)


@pytest.mark.parametrize("frame", [0, 3, 249, 250, 752, 1249])
def test_changing_the_future_changes_nothing(frame):
    other, time = recorded(*changing_at(frame + 1, 60)), (frame + 0.9) / FRAME_RATE
    seen_it_all = Forecaster(other)
    assert not np.array_equal(seen_it_all.at(60), Forecaster(DRILL).at(60))
    assert np.array_equal(seen_it_all.at(time), Forecaster(DRILL).at(time))


def test_seeking_gives_what_playing_would():
    playing = Forecaster(DRILL)
    for time in np.arange(0, 41.3, 0.9):
        played = playing.at(time, hurried=True)
    assert np.array_equal(played, Forecaster(DRILL).at(time))


def test_in_a_hurry_it_goes_by_momentum_until_it_has_read_the_past():
    forecaster, whole = Forecaster(DRILL), Forecaster(DRILL).at(45)
    shown = [(forecaster.at(45, hurried=True), forecaster.is_behind) for _ in range(4)]
    assert [behind for _, behind in shown] == [True, True, True, False]
    assert shown[0][0].max() > 0.5
    assert np.array_equal(shown[-1][0], whole)


@pytest.mark.parametrize("frame", [480, 1245])
def test_what_is_rewritten_is_forgotten(frame):
    live, (match, bodies) = drill(60), changing_at(frame, 60)
    forecaster = Forecaster(live)
    before = forecaster.at(50.1)
    live.cut_back(live.extent._replace(frames=frame))
    live.add_frames(match[frame:], bodies[frame:])
    assert not np.array_equal(forecaster.at(50.1), before)
    assert np.array_equal(forecaster.at(50.1), Forecaster(recorded(match, bodies)).at(50.1))


@pytest.mark.parametrize("home_attacks", [1, -1])
def test_it_learns_a_drill_at_either_end(home_attacks):
    match, bodies = laps(130)
    match["home_attacks"] = home_attacks
    forecaster, places = Forecaster(recorded(match, bodies)), situations_of(drill(20)).places
    came = standardised(presence(grid_for(DRILL.header), places[5 * (2 + AHEAD_S)]))
    at_first, in_the_end = (likeness(standardised(forecaster.at(t)), came) for t in (2.3, 122.3))
    assert in_the_end > max(at_first + 0.1, 0.8)


def test_at_the_first_whistle_everyone_is_expected_where_he_stands():
    first = DRILL.frames(0, 1).bodies[0]
    home = np.column_stack([first["x"][:5], first["y"][:5]]).astype(np.float32)
    assert np.allclose(Forecaster(DRILL).at(0)[0], presence(grid_for(DRILL.header), home))


def test_nothing_is_forecast_in_a_hole_in_the_tracking():
    match, bodies = laps(30)
    bodies["present"][500:], match["ball_unseen"][500:] = 0, 1
    assert not Forecaster(recorded(match, bodies)).at(25).any()
