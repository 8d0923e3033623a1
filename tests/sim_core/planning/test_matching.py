import math

import numpy as np
import pytest

from sim_core.planning.ellipse import distance_to
from sim_core.planning.matching import ENTRY_PASS_CHARGE, TURN_CHARGE, fit_map, match_map
from sim_core.planning.plan import Fit
from sim_core.planning.playbook import Role
from sim_core.planning.scratch import Scratch
from sim_core.records import blank, filled
from tests.sim_core.planning import naive
from tests.sim_core.planning.compiled import compiled_match_map
from tests.sim_core.planning.drawings import drawing, playbook, situation, step


def matched(book, scene, match=match_map):
    fit = blank(Fit)
    assert match(book, scene, blank(Scratch), fit)
    return fit


def book_of(*maps, **planner):
    """Each of these maps can start a play."""
    named = {str(index): each for index, each in enumerate(maps)}
    return playbook(named | {"end": drawing()}, [step(name, "end") for name in named], **planner)


def random_roles(random, count):
    return {
        int(role): {
            "at": random.uniform(-7, 7, 2).tolist(),
            "size": random.uniform(0.3, 6, 2).tolist(),
            "facing": random.uniform(-180, 180),
            "tolerance": random.choice([20.0, 90.0, 180.0]),
            "weight": random.uniform(0.2, 3),
        }
        for role in random.permutation(5)[:count] + 1
    }


def random_map(random):
    return {
        "reward": 0.5,
        "ball": int(random.integers(1, 6)),
        "roles": random_roles(random, random.integers(1, 6)),
        "opponents": random_roles(random, random.integers(0, 3)),
    }


@pytest.mark.parametrize(("match", "rounds"), [(match_map, 3), (compiled_match_map, 12)])
@pytest.mark.parametrize("matching", ["spatial", "temporal"])
@pytest.mark.parametrize("allocation", ["fixed", "greedy", "minimal"])
def test_matching_agrees_with_brute_force(allocation, matching, match, rounds):
    random = np.random.default_rng(rounds)
    for _ in range(rounds):
        maps = [random_map(random) for _ in range(3)]
        book = book_of(*maps, allocation=allocation, matching=matching)
        ours, theirs = random.uniform(-7, 7, (2, 5, 3))
        scene = situation(*ours, holder=random.integers(5), opponents=theirs)
        twins = [naive.map_distance(book, index, scene) for index in range(3)]
        fit = matched(book, scene, match)
        assert fit.distance == pytest.approx(min(least for least, _ in twins), abs=1e-6)
        assert sorted(fit.player_of[:5]) == [0, 1, 2, 3, 4]
        assert twins[fit.map][1](fit.player_of) == pytest.approx(fit.distance, abs=1e-6)


def test_the_distance_to_a_rotated_ellipse_is_exact():
    random = np.random.default_rng(0)
    for _ in range(200):
        a, b = 10 ** random.uniform(-2, 1, 2)
        role = filled(Role, x=1, y=-2, half_width=a, half_height=b, facing=random.uniform(-4, 4))
        x, y = random.uniform(-12, 12, 2)
        assert distance_to(role, x, y) == pytest.approx(
            naive.ellipse_distance(role, x, y), abs=1e-7
        )


@pytest.mark.parametrize(("x", "y", "metres"), [(0, 0, 0), (0, 2.9, 0), (0, 5, 2), (4, 0, 3)])
def test_facing_turns_the_ellipse(x, y, metres):
    book = book_of(drawing((0, 0), size=(6, 2), facing=90))
    assert matched(book, situation((x, y))).distance == pytest.approx(metres)


def test_only_a_turn_beyond_the_tolerance_is_charged():
    book = book_of(drawing((0, 0), facing=170, tolerance=30))
    assert matched(book, situation((0, 0, math.radians(-170)))).distance == 0
    turned = matched(book, situation((0, 0, math.radians(80))))
    assert turned.distance == pytest.approx(TURN_CHARGE * math.radians(60))


def test_a_map_with_one_role_does_not_win_by_having_few():
    book = book_of(drawing((2.5, 0)), drawing((2, 0), (2, 5), (2, -5)))
    assert matched(book, situation((0, 0), (0, 5), (0, -5))).map == 1


def test_the_holder_tells_maps_of_one_shape_apart():
    spots = (5, 0), (7, 5), (7, -5)
    book = book_of(drawing(*spots), drawing(*spots, ball=2), matching="temporal")
    assert matched(book, situation((5, 0), (7, 5), (0, -5), holder=1)).map == 1
    fit = blank(Fit)
    fit_map(book, 0, situation(*spots, holder=1), blank(Scratch), fit)
    assert (fit.map, fit.distance) == (0, ENTRY_PASS_CHARGE)


def test_a_holder_who_trails_keeps_the_ball_role():
    book = book_of(drawing((5, 0), (7, 3)), allocation="greedy")
    assert matched(book, situation((-9, 0), (-6, 0))).player_of[:2].tolist() == [0, 1]


def test_drawn_opponents_are_ignored_when_there_are_none():
    book = book_of(drawing((0, 0)) | {"opponents": {1: {"at": (9, 9)}}})
    assert matched(book, situation((3, 0))).distance == pytest.approx(2)


def test_only_a_map_with_a_transition_starts_a_play():
    maps = {"far": drawing((9, 0)), "near": drawing((0, 0))}
    assert matched(playbook(maps, [step("far", "near")]), situation((0, 0))).map == 0
    for transitions in ([], [step("near", "near")]):
        book = playbook(maps, transitions)
        assert not match_map(book, situation((0, 0)), blank(Scratch), blank(Fit))


def test_a_set_piece_starts_only_at_its_restart():
    book, scene = book_of(drawing((0, 0)), drawing((9, 0))), situation((0, 0))
    book.maps[0].restart = 4
    assert matched(book, scene).map == 1
    scene.restart = 4
    assert matched(book, scene).map == 0
    scene.restart = 2
    assert not match_map(book, scene, blank(Scratch), blank(Fit))


def test_a_flipped_situation_fits_only_mirrored_maps():
    book, scene = book_of(drawing((0, 0)), drawing((9, 0))), situation((0, 0))
    book.maps[1].mirrored = scene.mirrored = True
    assert matched(book, scene).map == 1


@pytest.mark.parametrize("allocation", ["greedy", "minimal"])
def test_a_holder_who_keeps_the_ball_takes_its_role_if_it_is_near(allocation):
    book = book_of(drawing((0, 0), (9, 0)), allocation=allocation)
    scene = situation((0, 0), (9, 0), holder=1)
    assert matched(book, scene).player_of[:2].tolist() == [0, 1]
    scene.holder_keeps_ball = True
    for book.near in (0.0, 4.1):
        fit = matched(book, scene)
        assert (fit.player_of[:2].tolist(), fit.distance) == ([1, 0], pytest.approx(8))
    book.near = 3.9
    assert not match_map(book, scene, blank(Scratch), blank(Fit))


@pytest.mark.parametrize("matching", ["spatial", "temporal"])
@pytest.mark.parametrize("allocation", ["fixed", "greedy", "minimal"])
def test_the_goalkeeper_takes_the_first_role_and_no_other(allocation, matching):
    random = np.random.default_rng(3)
    for _ in range(20):
        book = book_of(random_map(random), allocation=allocation, matching=matching)
        scene = situation(*random.uniform(-7, 7, (5, 3)), holder=random.integers(-1, 5))
        scene.fixed_first, scene.holder_keeps_ball = True, random.random() < 0.5
        fit, ball = blank(Fit), book.maps[0].ball
        if not match_map(book, scene, blank(Scratch), fit):
            assert scene.holder_keeps_ball
            assert scene.holder != ball
            continue
        assert (fit.player_of[0], sorted(fit.player_of[:5])) == (0, [0, 1, 2, 3, 4])
        assert not scene.holder_keeps_ball or scene.holder in (-1, fit.player_of[ball])
