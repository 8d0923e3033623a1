import random
from contextlib import suppress
from functools import cache

import pytest

from sim_core.errors import InputError
from strategies.sports import BASKETBALL
from tests.tools.designer import edits_maps
from tests.tools.designer.coach import bundled
from tools.designer.model import map_edits, mirroring, tree
from tools.designer.model.document import Document
from tools.designer.model.playable import playable


@cache
def _data(name):
    return bundled(name).data


def two_plays(sport="basketball"):
    """Left and Right both end in Rim. Role 2's last leg from Left spells out where it ends."""

    def drawn(y):
        roles = {1: {"at": [5, y], "facing": 30}, 2: {"at": [9, y]}}
        return {"reward": 0.5, "ball": 1, "roles": roles}

    def to_rim(origin, *legs):
        return {"from": origin, "to": "Rim", "risk": 0.1, "paths": {2: legs}, "shot": 4}

    data = {"format": 1, "sport": sport, "name": "Two"}
    data["maps"] = {"Left": drawn(5), "Right": drawn(-5), "Rim": drawn(1)}
    data["transitions"] = [to_rim("Left", {"to": [7, 3]}, {"to": [9, 1]}), to_rim("Right", {})]
    data["phases"] = {"Late": {"when": {}, "without": "Left to Rim"}}
    return Document(tree.as_read(data))


def ends(document, role=2):
    strategy = playable(document)
    return [
        step.legs(role, strategy.maps[step.destination])[-1][1] for step in strategy.transitions
    ]


def test_runs_follow_a_role_and_stay_where_he_stood_when_he_is_freed():
    document = two_plays()
    map_edits.move_role(document, "Rim", 2, 11 + 2j)
    assert ends(document) == [(11, 2)] * 2
    map_edits.free_role(document, "Rim", 2)
    assert 2 not in document.maps["Rim"].roles
    assert ends(document) == [(11, 2)] * 2
    map_edits.move_role(document, "Rim", 2, 6 - 1j)
    assert ends(document) == [(6, -1)] * 2


def test_a_players_own_path_follows_too():
    document = two_plays()
    own = {"own paths": {"Left to Rim": {2: [{"to": [9, 1]}]}}}
    document.put(("communication", "players", 7), own)
    map_edits.move_role(document, "Rim", 2, 11 + 2j)
    assert ends(document) == [(11, 2)] * 2


def test_a_screen_stays_where_it_was_set_when_the_screener_is_drawn_in():
    document = two_plays()
    map_edits.free_role(document, "Rim", 2)
    document.put(("transitions", 1, "paths", 2), [{"to": [6, 0], "hold": 1, "screen": 1}])
    map_edits.move_role(document, "Rim", 2, 11 + 2j)
    assert [leg.to for leg in playable(document).transitions[1].paths[2]] == [(6, 0), None]


@pytest.mark.parametrize(
    ("sport", "restart", "spot"),
    [
        ("soccer", "corner", (52, -33.5)),
        ("soccer", "throw-in", (5, -34)),
        ("soccer", "goal-kick", (-47, -5)),
        ("soccer", "kick-off", (0, 0)),
        ("soccer", "free-kick", (5, -5)),
        ("basketball", "throw-in", (5, -8.12)),
    ],
)
def test_the_taker_goes_to_his_restart_and_cannot_be_freed(sport, restart, spot):
    document = two_plays(sport)
    map_edits.set_restart(document, "Right", restart)
    assert document.maps["Right"].roles[1].at == spot
    map_edits.give_ball(document, "Right", 2)
    assert {n: role.at for n, role in document.maps["Right"].roles.items()} == {1: (9, -5), 2: spot}
    with pytest.raises(InputError, match="puts the ball into play"):
        map_edits.free_role(document, "Right", 2)


def test_only_the_man_with_the_ball_stands_outside_the_line():
    document = two_plays()
    map_edits.set_restart(document, "Left", "throw-in")

    def dropped(name, role, y):
        return map_edits.standing_place(BASKETBALL, document.maps[name], role, complex(5, y))

    assert dropped("Left", 1, 8.1) == 5 + 8.1j
    assert dropped("Left", 1, 12) == pytest.approx(5 + 8.52j)
    assert dropped("Left", 2, 8.1) == pytest.approx(5 + 7.62j)
    assert dropped("Left", 2, 12) is dropped("Right", 1, 12) is None


def test_defaults_are_not_written():
    document = two_plays()
    map_edits.shape_role(document, "Rim", 2, size=(3, 1), facing=270, weight=500)
    written = {"at": ["9", "1"], "size": ["3", "1"], "facing": "-90", "weight": "100"}
    assert document.get("maps", "Rim", "roles", 2) == written
    map_edits.shape_role(document, "Rim", 2, size=(2, 2), facing=360, weight=1)
    map_edits.move_role(document, "Rim", 3, 4j, opposing=True)
    map_edits.free_role(document, "Rim", 3, opposing=True)
    for mirror in (True, False):
        map_edits.set_key(document, "Rim", "mirror", mirror)
    assert not document.is_changed


def test_mirroring_a_play_leaves_a_shared_map_to_the_other():
    document = two_plays()
    before = playable(document)
    assert mirroring.mirror_play(document, "Left") == "Left"
    after = playable(document)
    assert (after.maps["Left"].roles[1].at, after.maps["Left"].roles[1].facing) == ((5, -5), -30)
    assert [leg.to for leg in after.transitions[0].paths[2]] == [(7, -3), (9, -1)]
    assert after.transitions[0].destination == "Rim (mirrored)"
    assert (after.maps["Rim"], after.transitions[1]) == (before.maps["Rim"], before.transitions[1])


def test_a_phase_that_leaves_out_a_play_leaves_out_its_copy():
    document = two_plays()
    assert mirroring.mirror_play(document, "Left", as_copy=True) == "Left (mirrored)"
    without = playable(document).phases["Late"].without
    assert without == ("Left to Rim", "Left (mirrored) to Rim (mirrored)")


def test_mirroring_twice_changes_nothing():
    document = Document(_data("possession"))
    mirroring.mirror_play(document, "Corner")
    assert document.maps["Corner"].roles[11].at[1] < 0
    mirroring.mirror_play(document, "Corner")
    assert not document.is_changed


@pytest.mark.parametrize("name", ["horns", "possession"])
def test_moving_freeing_and_mirroring_keep_a_playbook_playable(name):
    document, rng = Document(_data(name)), random.Random(1)
    may_need_a_new_pass = (edits_maps.give_ball, edits_maps.restart)
    for edit in [edit for edit in edits_maps.EDITS if edit not in may_need_a_new_pass] * 5:
        with suppress(InputError):
            edit(document, rng)
    assert playable(document).maps != playable(Document(_data(name))).maps
