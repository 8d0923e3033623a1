"""The window's picture after a jump."""

from contextlib import closing

import numpy as np

from animation.animator import Animator
from sim_core.recording.moment import moment_at
from tools.bench.frame import Bystander
from tools.fixtures import arrange


def test_a_paused_picture_becomes_exact_soon_after_a_seek(opengl):
    match = arrange("soccer", "possession", "possession").match(1)
    with closing(Bystander(match, size=(160, 90))) as bystander:
        broadcast, playback = bystander.broadcast, bystander.playback
        playback.paused = True
        playback.seek(25.0)
        bystander.set_up_frame()
        assert broadcast.catching_up
        for _ in range(25):
            bystander.set_up_frame()
        assert not broadcast.catching_up
        moment = moment_at(match.recording, 25.0)
        shown = broadcast.animator.pose(moment, hurried=True)
    assert np.array_equal(shown, Animator(match.recording).pose(moment))
