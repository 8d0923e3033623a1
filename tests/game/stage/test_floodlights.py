"""The stadium at night."""

from contextlib import closing

import numpy as np

from game.stage.quality import Quality
from game.stage.staging import Staging
from models.mesh import unit
from models.stadium.bowl import bowl_for
from models.stadium.floodlights import mast_head
from tests.game.stage.studio import Studio, is_blue, leave
from tests.game.stage.test_stadium import PITCH, PLACES, is_grass, one_goal


def test_floodlights_leave_the_sky_dark_and_throw_a_faint_shadow_from_each_mast(opengl, capfd):
    night = Studio(one_goal(), Quality.LOW, Staging(floodlights=True))
    with closing(night.stage):
        assert night.picture((0, 0, 40), (0, -20, -38), fov=60).mean() < 40
        head = mast_head(PITCH, bowl_for(PITCH))
        assert night.picture(head, (0, 0, 2) - head, fov=4).mean() > 150
        assert is_blue(night.colour((PLACES[0], -4, 1.25), (0, 3, 0.5)))
        feet = np.array([PLACES[0], -4, 0])
        for way in ((1, 1, 1), (1, -1, 1), (-1, 1, 1), (-1, -1, 1)):
            shot = (feet + 1.8 * unit((feet - head * way) * (1, 1, 0)), (0, 0.1, 1))
            lit = night.colour(*shot, change=leave)
            assert is_grass(lit)
            assert 0.7 < night.colour(*shot)[1] / lit[1] < 0.95
    assert capfd.readouterr() == ("", "")
