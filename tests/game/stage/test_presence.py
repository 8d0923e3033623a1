"""The prediction overlay in an offscreen frame."""

from contextlib import closing

import numpy as np

from game.overlays.prediction_key import inks_of
from game.stage.quality import Quality
from sim_core.recording.moment import moment_at
from tests.game.matches import frames, recorded
from tests.game.stage.studio import Studio, leave


def test_each_team_has_its_colour_where_it_will_be_until_it_is_switched_off(opengl):
    match, bodies = frames(1)
    bodies["x"][:, :5], bodies["y"][:, :5] = 5, 4
    bodies["x"][:, 5:], bodies["y"][:, 5:] = -4, -5
    studio = Studio(recorded(match, bodies), Quality.LOW)

    def colours(on):
        studio.stage.show_prediction(moment_at(studio.recording, 0.5), on)
        spots = (5, 4, 0), (-4, -5, 0)
        return np.array([studio.colour(spot, (0, -0.01, 3), change=leave) for spot in spots])

    with closing(studio.stage):
        before, shown, after = map(colours, (False, True, False))
    inks = np.array(inks_of(studio.recording.header))[:2, :3]
    assert np.linalg.norm(shown[:, None] - inks, axis=2).argmin(axis=1).tolist() == [0, 1]
    assert np.array_equal(before, after)
