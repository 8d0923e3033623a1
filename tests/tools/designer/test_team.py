"""The tactics, the club and the players."""

import random
from contextlib import suppress

import pytest

from sim_core.errors import InputError
from strategies.soccer.formations import places
from tests.tools.designer.edits_team import EDITS
from tools.designer.model import club, rotation, squad, storage, tactics
from tools.designer.model.playable import playable
from tools.designer.model.tactics import FIVE_A_SIDE, WITH_BALL, WITHOUT_BALL, tactics_of

SPORTS = "basketball", "soccer"


@pytest.mark.parametrize("sport", SPORTS)
def test_no_edit_makes_a_strategy_unplayable(sport, tmp_path, monkeypatch):
    monkeypatch.setenv("SIDELINE_CACHE", str(tmp_path))
    document, rng = storage.blank(sport), random.Random(1)
    for _ in range(60):
        before = document.version
        with suppress(InputError):
            rng.choice(EDITS)(document, rng)
            before = document.version
        assert document.version == before
    assert playable(document).sport == sport and document.is_changed


def test_a_setting_keeps_its_spelling_and_a_default_leaves_no_key():
    document = storage.blank("soccer")
    document.put(("tactics", "line"), "high")
    tactics_of(document).set("line", 0.8)
    assert document.get("tactics") == {"line": "high"}
    tactics_of(document).set("line", 0.5)
    assert not document.is_changed


@pytest.mark.parametrize("shape", [WITH_BALL, WITHOUT_BALL, FIVE_A_SIDE])
def test_drawing_one_player_leaves_the_others_where_they_were(shape):
    document = storage.blank("soccer")
    before = tactics.formation_of(tactics_of(document).read(), shape)
    tactics.move_player(document, shape, 3, 4 + 500j)
    after = tactics.formation_of(tactics_of(document).read(), shape)
    assert after == pytest.approx(
        before | {3: 4 + tactics.pitch_of(shape).half_width * 1j}, abs=0.08
    )
    assert places(getattr(playable(document).tactics, shape), with_ball=True)[1].side == 1


def test_whatever_names_a_player_follows_him():
    document = storage.blank("basketball")
    document.put(("rotation",), {"starters": [3, 11, 23, 8, "Elbow"], "minutes": {3: 30}})
    document.put(("defence", "match_ups"), {3: 3})
    document.put(("phases", "Trouble", "when"), {"fouls": {3: ">= 4"}, "on court": [3, 11]})
    squad.set_number(document, 1, "77")
    squad.set_name(document, 9, "Ann Other")
    assert document.get("rotation") == {
        "starters": ["77", "11", "23", "8", "21"],
        "minutes": {"77": "30"},
    }
    assert document.get("defence", "match_ups") == {"77": "3"}
    when = document.get("phases", "Trouble", "when")
    assert when == {"fouls": {"77": ">= 4"}, "on court": ["77", "11"]}


def test_a_player_who_leaves_takes_his_minutes_and_his_start():
    document = storage.blank("basketball")
    squad.add_player(document)
    rotation.set_starter(document, 1, 13)
    rotation.set_minutes(document, 13, "40")
    assert rotation.minutes_planned(document, squad.squad_of(document))[13] == pytest.approx(
        40, 1e-3
    )
    squad.reset_player(document, 13)
    assert not document.is_changed


def test_one_colour_of_an_automatic_kit_leaves_the_rest():
    document = storage.blank("soccer")
    before = club.colours_of(document)["change"]
    club.set_colour(document, "change", "socks", "red")
    assert club.colours_of(document)["change"] == before | {"socks": "#ff0000"}


def test_half_typed_text_never_reaches_the_document(coach):
    coach.works_on(storage.blank("basketball"), "Team")
    coach.click("view: Players")
    for key, text in (("number 1", "123"), ("height 1", "1.9x"), ("three 1", "101")):
        coach.click(key)
        for letter in text:
            coach.write(letter)
        assert coach.studio.message.is_error and not coach.document.is_changed
    coach.click("height 2")
    coach.write("6'6")
    coach.click("number 2")
    coach.write("77")
    coach.press("escape")
    coach.click("speed 2")
    coach.write("90")
    coach.press("enter")
    assert coach.document.get("players") == {"2": {"height": "1.98", "skills": {"speed": "0.9"}}}
    coach.click("Undo")
    assert coach.document.get("players") == {"2": {"height": "1.98"}}


def test_a_coach_chooses_a_roster_file(coach, tmp_path):
    rows = (f"Owl {letter},{number},2" for number, letter in enumerate("ABCDE"))
    (tmp_path / "owls.csv").write_text("\n".join(["name,number,height", *rows]))
    coach.works_on(storage.asked_for("owls.yaml", "basketball"), "Team")
    coach.click("view: Players", "Roster", "Roster: Another file…", "entry: owls.csv")
    assert coach.document.get("roster") == "owls.csv" and coach.sees("4 E")


def test_a_coach_draws_a_formation_and_sees_the_block_follow_the_ball(coach):
    coach.works_on(storage.blank("soccer"), "Tactics")
    coach.click("Without", "Without: 5-4-1")
    high = coach.ui.places["in the block 3"].y
    coach.drag("ball", "in the block 1")
    assert coach.ui.places["in the block 3"].y > high + 50
    coach.click("ball: With the ball")
    coach.drag("player 7", "player 10")
    drawn = coach.document.get("tactics", "formation")
    assert complex(*map(float, drawn["7"])) == pytest.approx(
        complex(*map(float, drawn["10"])), abs=0.5
    )
    coach.click("Undo")
    assert coach.document.get("tactics") == {"without_ball": "5-4-1"}


@pytest.mark.parametrize("sport", SPORTS)
def test_a_file_broken_by_hand_is_shown_and_left_alone(coach, sport):
    document = storage.blank(sport)
    nonsense = {
        "name": [1],
        "team": {"kit": {"shirt": None}, "short": "Too long"},
        "planner": "x",
        "players": {"1": {"height": "tall", "skills": [3]}, "2": "x", "99": {}},
        "rotation": {"starters": [1, 1, 1, 1, 1], "minutes": {"Nobody": 5}},
        "tactics": {"formation": {"2": [0, 0]}, "line": 7},
    }
    for key, value in nonsense.items():
        document.put((key,), value)
    before = document.data
    coach.works_on(document, "Tactics" if sport == "soccer" else "Defence")
    coach.click("tab: Team")
    assert coach.sees("cannot be read")
    coach.click("view: Players")
    assert coach.sees("cannot be read") and document.data == before
