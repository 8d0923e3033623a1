"""Undo, and what every edit must leave true."""

import copy
import random
from contextlib import suppress

import pytest

from sim_core.errors import InputError
from tests.tools.designer import edits_graph, edits_maps, edits_team, edits_transition
from tools.designer.model import storage, tree
from tools.designer.model.document import Document

EDITS = [*edits_graph.EDITS, *edits_maps.EDITS, *edits_team.EDITS, *edits_transition.EDITS]


def edited_at_random(document, seed, count):
    """Returns the version after each edit that changed something, the first as it was opened."""
    rng, versions = random.Random(seed), [document.version]
    for _ in range(count):
        with suppress(InputError):
            rng.choice(EDITS)(document, rng)
        document.settle()
        if document.version is not versions[-1]:
            versions.append(document.version)
    return versions


def start(name):
    return storage.blank(name, "New") if name in ("basketball", "soccer") else storage.opened(name)


@pytest.mark.parametrize("name", ["basketball", "soccer", "horns", "motion", "press"])
def test_random_edits_and_as_many_undos_restore_the_document(name):
    document = start(name)
    before = copy.deepcopy(document.data)
    versions = edited_at_random(document, name, 120)
    assert len(versions) > 30
    for _ in versions[1:]:
        document.undo()
    assert repr(document.data) == repr(before)  # in the same order too
    assert not (document.can_undo or document.version.attachments)
    for version in versions[1:]:
        document.redo()
        assert document.version is version


@pytest.mark.parametrize("name", ["soccer", "horns"])
def test_whatever_random_edits_make_is_saved_and_opens_the_same(name, tmp_path):
    document = start(name)
    edited_at_random(document, name, 60)
    storage.save(document, tmp_path / "mine.yaml")
    assert repr(storage.opened(tmp_path / "mine.yaml").data) == repr(document.data)


def test_edits_are_one_step_until_they_settle_and_a_new_one_ends_redo():
    document = Document({"sport": "soccer"})
    for line in (0.1, 0.2, 0.304):
        document.put(("tactics", "line"), line)
    assert document.get("tactics", "line") == "0.3"
    document.undo()
    assert (document.data, document.can_redo) == ({"sport": "soccer"}, True)
    document.put(("name",), "New")
    document.settle()
    assert not document.can_redo


def test_an_edit_shares_what_it_did_not_touch():
    before = {"maps": {"A": {"ball": "1"}, "B": {"ball": "2"}}, "transitions": [{"risk": "0"}]}
    after = tree.put(before, ("maps", "A", "ball"), "3")
    assert after["maps"]["B"] is before["maps"]["B"] and before["maps"]["A"] == {"ball": "1"}
    assert tree.put(before, ("transitions", 0), None)["transitions"] == []
    assert tree.put(before, ("team", "name"), None) is before
