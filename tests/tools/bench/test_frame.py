from contextlib import closing

from sim_core.recording.source import Saved
from tests.game.matches import fast_break
from tools.bench.frame import FRAME_S, WIDE_SHOT, Bystander, drawn_ms, python_ms


def test_each_frame_that_is_measured_moves_the_match_on(opengl, monkeypatch):
    monkeypatch.setattr("game.video.jobs_for", lambda source: [])
    with closing(Bystander(Saved(fast_break(20)), WIDE_SHOT, size=(160, 90))) as bystander:
        before = bystander.playback.time
        assert drawn_ms(bystander, 2) >= 0 and len(python_ms(bystander, 4)) == 4
        assert round((bystander.playback.time - before) / FRAME_S) == 6
