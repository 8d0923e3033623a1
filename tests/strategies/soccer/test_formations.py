import math
from itertools import combinations, product

import pytest

from strategies.compile import compile_soccer_team
from strategies.schema import Strategy
from strategies.soccer.formations import places
from tests.sim_core.planning.drawings import drawing, step

NAMED = ["4-3-3", "4-4-2", "4-2-3-1", "3-5-2", "5-4-1", "4-1-4-1", "3-4-3"]


def team(rules="ifab", **keys):
    heading = {"format": 1, "sport": "soccer", "name": "Test"}
    return compile_soccer_team(Strategy.model_validate(heading | keys), rules)


def shapes(rules="ifab", **tactics):
    sheet = team(rules, tactics=tactics)
    outfield = slice(1, sheet.starters)
    return sheet.tactics.with_ball[outfield].tolist(), sheet.tactics.without_ball[outfield].tolist()


@pytest.mark.parametrize("with_ball", [True, False])
def test_any_lines_fill_the_block_evenly_with_nobody_on_another(with_ball):
    for count in (2, 3, 4, 5):
        for lines in (each for each in product(range(1, 7), repeat=count) if sum(each) == 10):
            found = places("-".join(map(str, lines)), with_ball=with_ball)
            assert all(0 <= depth <= 1 and abs(side) <= 1 for depth, side in found)
            assert sum(side for _, side in found) == pytest.approx(0)
            assert min(math.dist(*pair) for pair in combinations(found, 2)) > 0.05


@pytest.mark.parametrize("spelling", ["433", "4 3 3", "4\u20133\u20133", "1-4-3-3"])
def test_a_formation_may_be_spelt_as_people_do(spelling):
    assert shapes(formation=spelling) == shapes(formation="4-3-3")


def test_wingers_drop_beside_the_midfield_and_the_pivot_stays():
    _, defence = shapes(formation="4-3-3", without_ball="4-1-4-1")
    pivot, right, striker, left = defence[5], *defence[7:]
    assert [*pivot, *right, *striker, *left] == pytest.approx([1 / 3, 0, 2 / 3, -1, 1, 0, 2 / 3, 1])


@pytest.mark.parametrize("formation", NAMED)
def test_nobody_changes_flank_or_end_when_the_ball_is_lost(formation):
    for second in NAMED:
        attack, defence = shapes(formation=formation, without_ball=second)
        assert sorted(defence) == sorted(places(second, with_ball=False))
        for (depth, side), (to_depth, to_side) in zip(attack, defence, strict=True):
            assert abs(depth - to_depth) <= 0.7
            assert abs(side - to_side) <= 0.7


def test_a_drawn_formation_keeps_its_shape_and_its_numbers():
    drawn = {role: [5 * role - 40, 20 - 4 * (role - 2)] for role in range(2, 12)}
    attack, defence = shapes(formation=drawn | {1: [-50, 0]})
    assert attack == defence
    assert [*attack[0], *attack[5], *attack[9]] == pytest.approx([0, 1, 5 / 9, 0, 1, -0.8])


def test_five_a_side_takes_the_keeper_a_defender_two_midfielders_and_the_striker():
    sheet = team("five", tactics={"formation": "4-3-3"})
    numbers = [person.number for person in sheet.people]
    assert (sheet.starters, numbers) in [(5, [1, back, 6, 8, 10]) for back in (3, 4)]
    assert [depth for depth, _ in shapes("five", five_a_side="2-2")[1]] == [0, 0, 1, 1]


def test_five_a_side_keeps_the_plays_that_fit_renumbered_and_scaled():
    start = drawing(*[None] * 6, (10, 17), None, (20, 0), ball=7)
    maps = {"start": start, "few": drawing(*[None] * 8, (30, 0), ball=9)}
    maps["many"] = drawing(None, (0, 0), (0, 5), (0, 10), ball=7)
    passes = [{"time": 1, "from": 7, "to": 9}]
    transitions = [step("start", "many"), step("start", "few", passes=passes)]
    sheet = team("five", maps=maps, transitions=transitions)
    book = sheet.playbook
    assert (sheet.side.maps, sheet.side.transitions) == (("start", "few"), ("start to few",))
    assert book.maps[0].roles[1].tolist()[:3] == pytest.approx((True, 4, 6.5))
    assert (book.maps[0].ball, book.maps[1].ball, book.near) == (1, 2, 2)
    assert book.passes[0].tolist()[:3] == pytest.approx((math.sqrt(0.4), 1, 2))
