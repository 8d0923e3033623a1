import pytest

from game.stage.quality import Quality
from sim_core.errors import SidelineError
from sim_core.recording.source import Saved
from tests.game.matches import fast_break
from tools.bench.frame import measure_frame


def test_a_frame_is_measured_in_parts(monkeypatch):
    monkeypatch.setattr("game.video.jobs_for", lambda source: [])
    try:
        cost = measure_frame(Saved(fast_break(20)), Quality.LOW, (160, 90), frames=20)
    except SidelineError as error:
        pytest.skip(str(error))
    assert cost.renderer
    assert 0 <= cost.python_ms <= cost.cpu_ms
