import pytest

from tests.tools.designer.test_map_edits import two_plays


def beside(coach, key, right=0, down=0):
    x, y = coach.ui.places[key].middle
    return x + right, y + down


def test_roles_are_dragged_freed_and_brought_back(coach):
    coach.works_on(two_plays(), "Map", map="Rim")
    document = coach.document
    coach.click("role 2")
    assert not document.is_changed
    coach.drag("role 2", beside(coach, "role 2", 400), beside(coach, "role 2", 58))
    x, y = document.maps["Rim"].roles[2].at
    assert (x, y) == pytest.approx((11, 1), abs=0.15)
    coach.drag("role 2", beside(coach, "role 2", 30), beside(coach, "role 2", 250))
    assert 2 not in document.maps["Rim"].roles
    assert document.transitions[1].paths[2][-1].to == (x, y)
    coach.press("control", "z")
    assert document.maps["Rim"].roles[2].at == (x, y)

    coach.drag("role 4", (500, 500))
    coach.drag("opponent 1", (450, 450))
    coach.drag("ball", "role 4")
    drawn = document.maps["Rim"]
    assert (set(drawn.roles), set(drawn.opponents), drawn.ball) == ({1, 2, 4}, {1}, 4)
    assert coach.sees("To mend")
    coach.drag("opponent 1", "opponent 3")
    assert not document.maps["Rim"].opponents


def test_handles_and_arrows_shape_a_role_in_a_rotated_view(coach):
    coach.works_on(two_plays(), "Map", map="Rim")
    coach.press("v")
    coach.click("role 2")
    coach.drag("length handle", beside(coach, "length handle", down=-30))
    coach.drag("facing handle", beside(coach, "role 2", -90))
    coach.press("arrow_up")
    role = coach.document.maps["Rim"].roles[2]
    assert role.size == pytest.approx((4, 2), abs=0.15)
    assert (role.facing, role.at) == (90, (9.1, 1))


def test_a_corner_is_made_mirrored_and_stepped_from(coach):
    coach.works_on(two_plays("soccer"), "Map", map="Left")
    coach.click("Played from", "Played from: A corner")
    coach.drag("role 1", "opponent 3")
    assert coach.document.maps["Left"].roles[1].at == (52, 33.5)
    coach.press("escape")
    coach.press("m")
    coach.click("Copy of play")
    assert coach.document.maps[coach.studio.map].roles[1].at == (52, -33.5)
    coach.click("right along 2")
    assert coach.studio.map == "Rim (mirrored)"


def test_a_map_that_cannot_be_read_says_why(coach):
    document = two_plays()
    document.put(("maps", "Rim", "ball"), "nine")
    coach.works_on(document, "Map", map="Rim")
    assert coach.sees("Use a role from 1 to 5")
    coach.works_on(document, "Map", map="Left")
    assert coach.sees("cannot be read")
