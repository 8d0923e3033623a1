import pytest

from sim_core.planning.playbook import Allocation, Metric, Realization
from strategies.explain import explain_plays
from strategies.load import load_strategy
from tools.designer.model import planner_entries
from tools.designer.model.document import Document
from tools.designer.model.playable import playable
from tools.designer.model.rehearsing import METHODS, Method, Rehearsals, Scene
from tools.designer.model.tree import as_read
from tools.designer.screens.testers import screen


@pytest.fixture(autouse=True)
def _as_plain_python(monkeypatch):
    """The same code, without the wait for the compiler."""
    for name in ("match", "choose", "list_plays", "write_script"):
        entry = getattr(planner_entries, name)
        monkeypatch.setattr(planner_entries, name, getattr(entry, "__wrapped__", entry))
    monkeypatch.setattr(screen, "is_compiled", lambda _: True)


def two_plays(sport="basketball", **first):
    def drawn(*places, **keys):
        roles = {role: {"at": at, "size": [0.2, 0.2]} for role, at in enumerate(places, 2)}
        return {"reward": 1, "ball": 2, "roles": roles, **keys}

    maps = {"Wing": drawn(4 + 4j, 8 + 4j, **first), "Rim": drawn(11 + 1j, 8 + 4j)}
    maps["Corner"] = drawn(4 + 4j, 12 + 6j, ball=3)
    throw = {"time": 0.5, "from": 2, "to": 3}
    steps = [
        {"name": "Drive", "from": "Wing", "to": "Rim", "risk": 0.25, "shot": 3},
        {"name": "Kick", "from": "Wing", "to": "Corner", "risk": 0.75, "passes": [throw]},
    ]
    keys = {"format": 1, "sport": sport, "name": "T", "maps": maps, "transitions": steps}
    return Document(as_read(keys))


def scene(second, third, holder=1):
    return Scene((-9 + 0j, second, third, -9 + 2j, -9 + 4j), (), holder)


def test_the_methods_differ_as_otranto_says():
    """Greedy gives the nearest pair their way, and leaves the other man a long walk."""
    rehearsals = Rehearsals(playable(two_plays()))
    laid_out = scene(5 + 4j, 1 + 4j, holder=-1)
    found = {method: rehearsals.match(laid_out, method) for method in METHODS}
    greedy, minimal = (
        found[each, Metric.TEMPORAL] for each in (Allocation.GREEDY, Allocation.MINIMAL)
    )
    assert [part.player for part in greedy.parts] == [1, 2] and greedy.distance == pytest.approx(
        6.9
    )
    assert [part.player for part in minimal.parts] == [2, 1] and minimal.distance == pytest.approx(
        2.9
    )
    assert found[Allocation.FIXED, Metric.SPATIAL].distance == pytest.approx(3.9)


def test_a_mirrored_play_is_realized_on_the_players_side():
    rehearsals = Rehearsals(playable(two_plays(mirror=True)))
    laid_out = scene(2 - 4j, 8 - 4j)
    matched = rehearsals.match(laid_out, Method(Allocation.MINIMAL, Metric.SPATIAL))
    assert matched.mirrored and matched.zones[0].centre == 4 - 4j
    drive, kick = (odds.steps for odds in rehearsals.plays("Wing", 0.5).odds)
    single = rehearsals.realized(matched, drive, Realization.SINGLE)
    relative = rehearsals.realized(matched, drive, Realization.RELATIVE)
    assert single.routes[1].start == 2 - 4j and single.shot.start == pytest.approx(11 - 1j)
    assert relative.routes[1].legs[-1].to == pytest.approx(9 - 1j)
    (throw,) = rehearsals.realized(matched, kick, Realization.SINGLE).passes
    assert (throw.passer, throw.receiver) == (1, 2) and throw.end.imag < -4


def test_the_odds_are_those_that_explain_gives():
    strategy, experience = load_strategy("horns"), 0.7
    rehearsals, (choice,) = Rehearsals(strategy), explain_plays(strategy, "Horns", experience)
    listed = rehearsals.plays("Horns", experience).odds
    assert {rehearsals.title_of(odds.steps): odds.probability for odds in listed} == {
        " › ".join(play.transitions): play.probability for play in choice.plays
    }
    assert rehearsals.draw("Horns", experience) in listed


def test_too_many_plays_are_sampled(monkeypatch):
    monkeypatch.setattr(planner_entries, "MOST_LISTED", 1)
    plays = Rehearsals(playable(two_plays())).plays("Wing", 0.5)
    assert not plays.exact and [odds.probability for odds in plays.odds] == [0.75, 0.25]


@pytest.mark.parametrize("sport", ["basketball", "soccer"])
def test_a_coach_tests_his_plays(coach, sport):
    coach.works_on(two_plays(sport), "Test")
    assert coach.sees("Player 2 takes role 2") and coach.ui.words.count("Wing") >= 7
    second, third = (coach.ui.places[f"player {who}"].middle for who in (2, 3))
    coach.drag("player 3", (second[0], second[1] + 60))
    coach.drag("player 2", third)
    assert coach.ui.places["player 2"].middle == pytest.approx(third, abs=2)
    coach.click("player 3", "Minimal, spatial")
    assert coach.sees("Player 3 takes role 2") and not coach.sees("Player 2 takes role 2")

    coach.click("Tester: Planning")
    assert coach.sees("Drive 75.0%") and coach.sees("Kick 25.0%")
    coach.press("d")
    assert coach.sees("drawn 1")
    coach.click("play 1")
    before = coach.ui.places["player 3"].middle
    coach.point_at("time", 0.99)
    coach.press("mouse1")
    assert coach.ui.places["player 3"].middle[0] > before[0] + 20
    assert not coach.document.can_undo


def test_a_document_with_no_play_says_so(coach):
    document = two_plays()
    document.put(("transitions",), None)
    coach.works_on(document, "Test")
    assert coach.sees("There is no play to test yet")
