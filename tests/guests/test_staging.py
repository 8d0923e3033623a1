"""A guest on the stage."""

from contextlib import closing

import numpy as np

from game.stage.display import open_display, read_pixels
from game.stage.quality import Quality
from game.stage.stage import Stage
from game.stage.staging import staging_for
from sim_core.recording.moment import moment_at
from tests.game.stage.scenes import one_basket
from tests.game.stage.studio import is_blue
from tests.guests.puppet import Puppet


def test_he_wears_each_sides_colours_over_his_own_and_has_a_shadow(opengl, tmp_path):
    staging, recording = staging_for("basketball", Puppet().write(tmp_path / "a.glb")), one_basket()
    base, moment = open_display((64, 64), offscreen=True), moment_at(recording, 0.0)
    skinning = staging.animator(recording).pose(moment)
    with closing(Stage(base, recording, Quality.MEDIUM, staging, in_gym=True)) as stage:

        def colour(body, share, above=0.0):
            frame, height = moment.bodies[body], recording.header.cast[body].height
            target = np.array([frame["x"], frame["y"], share * height])
            ahead = np.array([np.cos(frame["facing"]), np.sin(frame["facing"]), above])
            stage.aim(target + ahead, target, 10)
            stage.show(moment, skinning)
            return read_pixels(base)[32, 32].astype(int)

        assert is_blue(colour(0, 0.58)) and is_blue(colour(1, 0.58)[::-1])
        assert is_blue(colour(0, 0.95)[::-1])  # his own red face
        under_him = colour(0, 0.0, 0.2)
        skinning[0] = 0.0
        assert under_him.sum() < 0.9 * colour(0, 0.0, 0.2).sum()
