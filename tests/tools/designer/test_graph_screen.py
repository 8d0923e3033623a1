import pytest

from game.widgets.events import DOWN, UP
from tests.tools.designer.test_graph_model import blank, horns
from tools.bench.designer import MAPS, TRANSITIONS, large_strategy
from tools.designer.model.document import Document
from tools.designer.model.graph.places import places_of
from tools.designer.model.graph.references import titles_of
from tools.designer.studio import GRAPH, MAP


def cards(coach):
    return {key: rect for key, rect in coach.ui.places.items() if key.startswith("map: ")}


def test_a_newcomer_is_led_from_a_blank_file_to_a_play(coach):
    coach.works_on(blank("soccer"))
    assert coach.sees("Draw your first play")
    coach.click("Corner")
    assert coach.sees("press P")
    coach.press("p")
    coach.press("f2")
    coach.write("Header")
    coach.press("enter")
    assert titles_of(coach.document) == ["Corner to Header"]
    coach.click("Reward", "colour: #46b36b")
    drawn = coach.document.maps["Header"]
    assert (drawn.reward, drawn.colour) == (0.5, "#46b36b")
    coach.click("transition: Corner to Header", "Risk")
    assert coach.document.transitions[0].risk == 0.5
    coach.point_at("map: Corner")
    for event in (DOWN, UP, DOWN, UP):
        coach.send(event, "mouse1")
    assert (coach.studio.tab, coach.studio.map) == (MAP, "Corner")


def test_arrows_are_pulled_out_of_a_map_and_say_what_is_wrong(coach):
    coach.works_on(blank())
    coach.click("Horns")
    coach.drag("handle", (700, 300), (800, 200))
    coach.document.put(("maps", "Map 2", "ball"), 4)
    coach.drag("handle", (700, 300), "map: Horns")
    assert titles_of(coach.document) == ["Horns to Map 2", "Map 2 to Horns"]
    assert coach.sees("ends with role 4 on the ball")
    coach.press("delete")
    coach.point_at("transition: Horns to Map 2")
    assert coach.sees("ends with role 1 on the ball")
    coach.click("map: Map 2")
    coach.press("c")
    coach.click("map: Horns")
    assert coach.studio.transition == 1


def test_looking_changes_nothing_and_a_drag_is_one_step(coach):
    coach.works_on(Document(horns()))
    before, places = cards(coach), places_of(coach.document)
    assert len(before) == len(places)
    coach.drag((30, 130), (60, 140), (70, 150))
    assert cards(coach)["map: Horns"].x == pytest.approx(before["map: Horns"].x + 40, abs=1)
    coach.send(DOWN, "wheel_up")
    assert cards(coach)["map: Horns"].width > before["map: Horns"].width
    coach.press("control", "f")
    coach.write("zipper c")
    coach.press("enter")
    assert coach.studio.map == "Zipper catch"
    coach.press("f")
    assert cards(coach) == before
    assert not coach.document.is_changed
    coach.drag("map: Horns", (200, 200), (100, 170))
    assert [key for key, rect in cards(coach).items() if rect != before[key]] == ["map: Horns"]
    coach.press("control", "z")
    assert not coach.document.can_undo


def test_a_phase_dims_the_plays_that_it_leaves_out(coach):
    coach.works_on(blank())
    coach.click("Horns")
    coach.press("p")
    coach.click("map: Horns")
    coach.press("p")
    coach.document.put(("phases", "Late"), {"when": {"period": 4}, "plays": "Map 3"})
    coach.press("f")
    coach.click("phase", "phase: Late")
    assert [key for key in coach.ui.places if key.startswith("transition: ")] == [
        "transition: Horns to Map 3"
    ]


def test_a_broken_file_is_shown_and_can_be_mended(coach):
    sound = horns()["maps"]["Horns"]
    steps = [{"from": "A", "to": "Lost", "risk": "0"}, "text", {"from": "A", "to": "B"}]
    steps.append({"from": "A", "to": "A", "risk": "0"})
    data = {"maps": {"A": sound, "B": "text"}, "transitions": steps, "phases": {"Late": ["x"]}}
    coach.works_on(Document(blank().data | data))
    coach.click("phase", "phase: Late", "map: B")
    assert coach.sees("This map cannot be read")
    coach.press("delete")
    coach.click("go to 1", "Delete", "go to 0")
    assert coach.sees("'Lost' is missing")
    coach.click("Delete")
    assert (coach.studio.tab, titles_of(coach.document)) == (GRAPH, ["A to A"])


def test_only_what_is_in_sight_of_a_large_playbook_is_drawn(coach):
    coach.works_on(Document(large_strategy("basketball")))
    assert (len(cards(coach)), len(coach.document.transitions)) == (MAPS, TRANSITIONS)
    assert not any(coach.document.faults)
    coach.type("find", "five out 3")
    coach.press("enter")
    assert "map: Five out 3" in cards(coach)
    assert len(cards(coach)) < 30
