"""A behaviour file comes back as it was, or is refused."""

import json
import zipfile
from contextlib import suppress

import numpy as np
import pytest

from sim_core.behaviour.building import learned, nothing_learned
from sim_core.behaviour.file import MANIFEST, BehaviourError, load_behaviour, save_behaviour
from sim_core.behaviour.graph import END, START
from sim_core.recording.file import save_recording
from tests.tools.learning.scripted import move
from tools.learning.observing import lessons_of


@pytest.fixture(scope="module")
def behaviour():
    return learned(lessons_of(move().recording(), team=0))


@pytest.fixture
def path(behaviour, tmp_path):
    save_behaviour(behaviour, tmp_path / "a.behaviour")
    return tmp_path / "a.behaviour"


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewrite(path, members):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)


def scribbled(data, rng):
    changed = bytearray(data)
    changed[rng.integers(len(data))] = rng.integers(256)
    return bytes(changed)


def test_it_comes_back_the_same(behaviour, path):
    for loaded, saved in zip(load_behaviour(path), behaviour, strict=True):
        np.testing.assert_array_equal(loaded, saved, strict=True)


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"format": 2}, "format 2.*Update Sideline"),
        ({"format": 0}, "format 0.*Make it again"),
        ({"format": "1"}, "names no format"),
        ({"sport": "basketball"}, "for 'basketball', and only soccer"),
        ({"arcs": 10**12}, "no proper arcs"),
        ({"arcs": 1}, "'arcs' is too large"),
        ({"nodes": 100_000}, "'nodes' is cut short"),
        ({"sources": [{}]}, r"no proper sources\.0\.name"),
    ],
)
def test_a_wrong_manifest_is_explained(path, change, told):
    members = members_of(path)
    rewrite(path, members | {MANIFEST: json.dumps(json.loads(members[MANIFEST]) | change)})
    with pytest.raises(BehaviourError, match=f"a.behaviour: .*{told}"):
        load_behaviour(path)


def test_other_files_are_told_apart(path):
    with pytest.raises(BehaviourError, match="Check the path"):
        load_behaviour(path.with_name("none.behaviour"))
    save_recording(move().recording(), path)
    with pytest.raises(BehaviourError, match="is a recording"):
        load_behaviour(path)


def test_a_file_that_could_not_be_opened_is_never_written(behaviour, path, monkeypatch):
    before = path.read_bytes()
    monkeypatch.setattr("sim_core.behaviour.file.MOST_ARCS", 3)
    for refused, told in ((nothing_learned(), "nothing has been"), (behaviour, "too much")):
        with pytest.raises(BehaviourError, match=told):
            save_behaviour(refused, path)
    assert path.read_bytes() == before


def test_damage_on_disk_is_refused_or_harmless(behaviour, path):
    whole, rng = path.read_bytes(), np.random.default_rng(1)
    for trial in range(80):
        path.write_bytes(scribbled(whole, rng) if trial % 4 else whole[: rng.integers(len(whole))])
        with suppress(BehaviourError):
            np.testing.assert_array_equal(load_behaviour(path).arcs, behaviour.arcs)


def test_whatever_numbers_are_accepted_point_within_their_arrays(path):
    members, rng, accepted = members_of(path), np.random.default_rng(2), 0
    for name in rng.choice(list(members), 80):
        rewrite(path, members | {name: scribbled(members[name], rng)})
        with suppress(BehaviourError):
            it = load_behaviour(path)
            assert 0 <= it.arcs[:, START].min() <= it.arcs[:, [START, END]].max() < len(it.nodes)
            assert 0 <= it.entries.min() <= it.entries.max() < len(it.arcs)
            assert (np.diff(it.keys) >= 0).all()
            assert (np.diff(it.totals) > 0).all()
            accepted += 1
    assert 0 < accepted < 80
