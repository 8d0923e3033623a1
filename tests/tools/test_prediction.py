import numpy as np

from sim_core.prediction.presence import grid_for, presence, standardised
from tests.game.matches import recorded
from tests.sim_core.prediction.drills import changing_at, drill
from tools.prediction.report import Request, report_on
from tools.prediction.samples import split
from tools.prediction.scoring import Judge


def forecasts(recording):
    database, judged = split(("drill", recording), None, [10], False)
    assert len(database.samples[0].situations.live) == 100
    grid = grid_for(recording.header)
    truth = standardised(presence(grid, judged.after(10)))
    return dict(Judge("basketball", grid, database, judged).forecasts(10, truth))


def test_no_method_sees_what_is_to_come():
    usual, changed = forecasts(drill(40)), forecasts(recorded(*changing_at(750, 40)))
    for method, maps in usual.items():
        assert np.allclose(maps[:50], changed[method][:50], atol=1e-6), method
        assert not np.allclose(maps[50], changed[method][50], atol=1e-3), method


def test_extrapolation_wins_at_first_and_the_predictor_later():
    report = report_on(("drill", drill(40)), Request(ahead=[3, 0.2]))
    assert report.scores["kinematic"][0] > 0.94
    assert report.scores["blended"][1] > 0.85 > 0.3 > report.scores["still"][1]
    assert report.overtakes("blended", "kinematic") == 3
