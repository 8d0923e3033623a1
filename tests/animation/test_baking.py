import numpy as np
import pytest
from scipy.ndimage import correlate1d

from animation import animator
from animation.animator import GRAPHS
from animation.arrays import window_sums
from animation.baking import bake, baked_before


def test_kept_clips_are_those_that_were_baked_even_after_damage(tmp_path, monkeypatch):
    graph, path = GRAPHS["soccer"], tmp_path / "soccer.clips"
    fresh = baked_before(graph, path)
    whole = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.delattr("animation.baking.bake")
        kept = baked_before(graph, path)
    assert kept.clips.tobytes() == fresh.clips.tobytes() == bake(graph).clips.tobytes()
    assert kept.states.tobytes() == fresh.states.tobytes()
    assert graph.fidget in kept.rows and kept.rows.items() <= fresh.rows.items()
    assert kept.clips.flags.writeable and kept.clips.flags.aligned
    path.write_bytes(whole[:-8])
    assert baked_before(graph, path).clips.tobytes() == fresh.clips.tobytes()
    assert path.read_bytes() == whole


def test_refitted_gaits_are_baked_afresh(tmp_path, monkeypatch):
    monkeypatch.setattr(animator, "Poser", lambda graph, kept_at: kept_at)
    before = animator._bundled_poser("soccer")
    (refitted := tmp_path / "captured.json").write_bytes(animator.FITTED.read_bytes() + b" ")
    monkeypatch.setattr(animator, "FITTED", refitted)
    assert animator._bundled_poser("soccer") != before


@pytest.mark.parametrize("shape", [(1,), (40,), (0, 9), (3, 2), (5, 40)])
@pytest.mark.parametrize("before", [0, 3, 5])
def test_window_sums_agree_with_scipy(shape, before):
    luck = np.random.default_rng(1)
    values, weights = luck.random(shape), luck.random(7)
    expected = correlate1d(values, weights, mode="nearest", origin=before - 3)
    np.testing.assert_allclose(window_sums(values, weights, before), expected)
