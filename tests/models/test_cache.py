import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from models.cache import cached, path_for
from models.warm_up import is_warm


class Builder:
    calls = 0

    def __call__(self):
        self.calls += 1
        return {"a": np.arange(3), "b": np.eye(1)}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SIDELINE_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def is_whole(arrays):
    expected = Builder()()
    return arrays.keys() == expected.keys() and all(
        np.array_equal(arrays[key], expected[key]) for key in expected
    )


def test_a_model_is_built_once(folder):
    build = Builder()
    assert is_whole(cached("thing", build))
    assert is_whole(cached("thing", build))
    assert build.calls == 1


@pytest.mark.parametrize("share_kept", [0, 0.02, 0.5, 0.99])
def test_a_truncated_file_is_replaced(folder, share_kept):
    build = Builder()
    cached("thing", build)
    whole = path_for("thing").read_bytes()
    path_for("thing").write_bytes(whole[: int(share_kept * len(whole))])
    assert is_whole(cached("thing", build))
    cached("thing", build)
    assert build.calls == 2


def test_no_changed_byte_gives_a_wrong_model(folder, monkeypatch):
    cached("thing", Builder())
    monkeypatch.setattr("models.cache._store", lambda *_: None)  # the next damage overwrites it
    whole = path_for("thing").read_bytes()
    for place in range(len(whole)):
        damaged = bytearray(whole)
        damaged[place] ^= 0x55
        path_for("thing").write_bytes(damaged)
        assert is_whole(cached("thing", Builder())), place


def test_a_cache_that_cannot_be_written_only_costs_time(folder):
    folder.write_text("a file where the folder should be")
    assert is_whole(cached("thing", Builder()))


def test_old_versions_are_dropped(folder):
    (folder / "models").mkdir(parents=True)
    for version in range(9):
        (folder / "models" / f"thing-{version}.npz").touch()
    cached("thing", Builder())
    assert len(list((folder / "models").iterdir())) == 4


def test_an_empty_cache_is_cold(folder):
    assert not is_warm()


def test_one_sport_is_warm_without_the_other(folder, monkeypatch):
    monkeypatch.setattr("models.warm_up.is_compiled", lambda module: True)
    (folder / "models").mkdir(parents=True)
    for name in ("soccer", "goalkeeper", "shirt_and_trousers", "grass", "hairstyles", "crowd"):
        path_for(name).touch()
    assert is_warm("soccer")
    assert not is_warm("basketball")


def test_warming_up_leaves_nothing_to_build():
    """In a new process, since this one may remember models that it kept in another folder."""
    code = (
        "from models.warm_up import is_warm, warm_up\n"
        "for sport in ('basketball', 'soccer'): warm_up(sport); assert is_warm(sport), sport"
    )
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
