import gc

import pytest

from game.widgets.events import DOWN, UP
from tests.tools.designer.monkey import Monkey, fence_in
from tests.tools.designer.sketches import corner, sketch
from tools.designer.model.document import Document
from tools.designer.model.tree import put

QUICK_TABS = ["Plays", "Map", "Transition", "Phases", "Team"]


def broken():
    data = put(sketch("AB", "BC").data, ("maps", "C", "roles"), "x")
    return Document(data | {"players": ["x"], "phases": {"Late": {"when": "x"}}, "team": "x"})


@pytest.mark.parametrize(("make", "seed"), [(corner, 1), (broken, 2)])
def test_random_use_breaks_nothing_and_can_be_undone(coach, monkeypatch, make, seed):
    fence_in(monkeypatch)
    assert Monkey(coach, seed).visits(make(), 5, QUICK_TABS) > 0


def test_what_is_loaded_is_kept_from_the_collector_only_during_a_visit(coach, monkeypatch):
    frozen = []

    def next_frame(_):
        frozen.append(gc.get_freeze_count())
        coach.designer.exit.go_back()

    monkeypatch.setattr(coach.designer.window, "next_frame", next_frame)
    coach.works_on(sketch())
    coach.designer.visit()
    assert frozen[0] > 0 and gc.get_freeze_count() == 0


def test_the_way_back_is_in_the_same_place_in_both_editors(coach):
    coach.works_on(corner(), "Map", map="A")
    place = coach.ui.places["Back to the plays"]
    assert coach.sees("Called plays start here") and not coach.sees("gather")
    coach.works_on(corner(), "Transition", transition=0)
    assert coach.ui.places["Back to the plays"] == place


def test_the_tab_stays_for_as_long_as_something_is_held(coach):
    """Or it would be dropped on his return, wherever the pointer then was."""
    coach.works_on(sketch(), "Transition", transition=0)
    coach.press("r")
    coach.point_at("player 2")
    coach.send(DOWN, "mouse1")
    coach.at = 500, 300
    coach.wait()
    coach.press("control", "tab")
    coach.send(UP, "mouse1")
    coach.wait()
    assert coach.studio.tab == "Transition" and 2 in coach.document.transitions[0].paths
    coach.press("control", "tab")
    assert coach.studio.tab == "Phases"
